"""A game's pad: its page, its claim, its clock, its history and its call for an official."""

from typing import Annotated

from pydantic import Field

from venue_app import subjects
from venue_app.store import Json, Transaction
from venue_app.tournament import events, fixtures, public
from venue_app.tournament.results import clocks, pads
from venue_app.tournament.seating import official_calls
from venue_app.venue.staff import Staff
from venue_app.web import access, replies
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Id
from venue_app.web.endpoints import get, post
from venue_app.web.pages import page, public_frame, staff_page, t
from venue_app.web.topics import Feed, topic


class ClockChange(Body):
    action: clocks.Action
    seconds: Annotated[int, Field(ge=1, le=3600)] = 60


class Claim(Body):
    pad: Id
    take_over: bool = False


class SetAside(Body):
    text: Annotated[str, Field(min_length=1, max_length=20_000)]


@post("/games/<game_id>/clock", Needs.SCORER, replies.Game)
def clock(tx: Transaction, staff: Staff, body: ClockChange, game_id: str) -> Json:
    fixture = fixtures.get(tx, game_id)
    if body.action != "start" or fixture.game.clock.started:
        access.require(staff, Needs.OFFICIAL)
    return public.game(tx, clocks.operate(tx, fixture, body.action, body.seconds))


@post("/games/<game_id>/pad", Needs.SCORER)
def claim(tx: Transaction, staff: Staff, body: Claim, game_id: str) -> Json:
    return pads.view(tx, pads.claim(tx, fixtures.get(tx, game_id), staff, body.pad, body.take_over))


@post("/games/<game_id>/pad/release", Needs.OFFICIAL)
def release(tx: Transaction, game_id: str) -> Json:
    return pads.view(tx, pads.release(tx, fixtures.get(tx, game_id)))


@post("/games/<game_id>/pad/set-aside", Needs.SCORER)
def set_aside(tx: Transaction, body: SetAside, game_id: str) -> Json:
    pads.set_aside(tx, fixtures.get(tx, game_id), body.text)
    return {}


@get("/games/<game_id>/history", Needs.OFFICIAL)
def history(tx: Transaction, game_id: str) -> Json:
    return pads.history(tx, fixtures.get(tx, game_id))


@post("/games/<game_id>/summon", Needs.SCORER)
def summon(tx: Transaction, staff: Staff, game_id: str) -> Json:
    return public.game(tx, official_calls.summon(tx, fixtures.get(tx, game_id), staff.name))


@post("/games/<game_id>/summon/answer", Needs.OFFICIAL)
def answer_summons(tx: Transaction, game_id: str) -> Json:
    return public.game(tx, official_calls.answer(tx, fixtures.get(tx, game_id)))


@get("/games/<game_id>/pad", Needs.SCORER)
@topic("pad", Needs.SCORER)
def pad_topic(tx: Transaction, game_id: str) -> Feed:
    fixture = fixtures.get(tx, game_id)
    return Feed(pads.view(tx, fixture), [subjects.game(game_id)], at_once=True)


@staff_page("/pad/<game_id>", Needs.SCORER)
def pad_page(tx: Transaction, staff: Staff, game_id: str) -> str:
    fixture = fixtures.get(tx, game_id)
    event = public.event(tx, events.get(tx, fixture.event_id))
    shown: Json = {"game": pads.view(tx, fixture), "event": event}
    if (
        staff.follows_games
    ):  # In their own language, and with no call to the table that they are at.
        scorer = access.describe(staff)
        return public_frame("pad/players", t("Score pad"), scorer=scorer, calls=None, **shown)
    return page("static/pad/pad", "Pad", staff, **shown)
