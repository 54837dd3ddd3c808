"""One game: its entries and corrections, and the topic that is pushed at each play."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial, wraps
from typing import Annotated, Literal

from flask import Response
from pydantic import Field

from venue_app import subjects
from venue_app.errors import Problem
from venue_app.games.entry_checks import Entries
from venue_app.league import award_changes
from venue_app.lobby import hosts
from venue_app.store import Json, Transaction
from venue_app.tournament import events, fixtures, players, public
from venue_app.tournament.results import changes, pads, scoring
from venue_app.tournament.results.changes import Change
from venue_app.tournament.seating import lineups, next_round, times
from venue_app.venue import staff as staff_members
from venue_app.venue.staff import Staff
from venue_app.web import replies
from venue_app.web.access import Needs, allows
from venue_app.web.bodies import Body, Id, Line, Version
from venue_app.web.downloads import download
from venue_app.web.endpoints import get, post
from venue_app.web.pages import page, public_frame, public_page, staff_page, t
from venue_app.web.topics import Feed, topic
from venue_app.web.tournament.following import event_label

Lineup = Annotated[list[Id | None], Field(max_length=4)]


class Changing(Body):
    """With `preview`, nothing is stored, and the reply says what would follow."""

    preview: bool = False
    decision: Literal["keep", "replay"] | None = None  # The director's, if a later game has begun.
    reason: Line = ""

    def as_change(self) -> Change:
        return Change(self.decision, self.reason, self.preview)


class Decided(Changing):
    version: Version


class NewEntries(Decided):
    text: Annotated[str, Field(max_length=50_000)]
    at: float | None = None  # When it was tapped, by the server's clock.
    lineup: Lineup | None = None
    reinstate: bool = False  # Taking back an `out` also undoes that player's departure.

    def as_entries(self) -> Entries:
        request = self.text, self.version, self.key, self.at, self.lineup, self.reason or None
        return Entries(*request, reinstate=self.reinstate)


class Trade(Changing):
    players: Annotated[list[Id], Field(min_length=2, max_length=2)]


def previewable(handler: Callable[..., Json]) -> Callable[..., Json]:
    """For a route whose body is `Changing`. The handler is given the `change` to pass on."""

    @wraps(handler)
    def respond(tx: Transaction, body: Changing, **arguments: object) -> Json:
        change = body.as_change()
        if not change.previewed:
            return handler(tx, body=body, change=change, **arguments)
        with tx.trial():
            handler(tx, body=body, change=change, **arguments)
            foreseen = changes.describe(tx, change)
            change.notes += next_round.follow(tx)
            awards = award_changes.foresee(tx)
        notes = award_changes.notes(tx, awards)
        if awards and change.ripple.voided:
            kept = _notes_if_kept(tx, partial(handler, tx, body=body, **arguments))
            notes = [f"If you replay: {note}" for note in notes] + kept
        was = foreseen["game"] and public.game_by_id(tx, change.game_id or "")
        return {**foreseen, "notes": change.notes + (notes if _is_official(tx) else []), "was": was}

    return respond


def _notes_if_kept(tx: Transaction, make: Callable[..., Json]) -> list[str]:
    """Passes and prizes after the director's other answer, if that one can be given."""
    awards = []
    with suppress(Problem), tx.trial():
        make(change=Change("keep", "A preview"))
        awards = award_changes.foresee(tx)
    return [f"If you keep the advancement: {note}" for note in award_changes.notes(tx, awards)]


def _is_official(tx: Transaction) -> bool:
    """A scorer may be a player, who is not told of other people's money."""
    acting = staff_members.acting(tx)
    return acting is not None and acting.role != "scorer"


@get("/games/<game_id>/record.dcs", Needs.ANYONE)
def dcs_file(tx: Transaction, game_id: str) -> Response:
    name, text = hosts.dcs_file(tx, game_id)
    return download(text.encode(), name, "text/plain")


@post("/games/<game_id>/entries", Needs.SCORER, replies.Game, keeps_keys=True)
@previewable
def enter(tx: Transaction, staff: Staff, body: NewEntries, change: Change, game_id: str) -> Json:
    fixture = scoring.enter(tx, fixtures.get(tx, game_id), staff, body.as_entries(), change)
    shown = public.game(tx, fixture)
    # So that its watchers don't wait while it is read back.
    tx.offer(fixtures.get, game_id, fixture)
    tx.offer(public.game_by_id, game_id, shown)
    return _with_time(tx, shown)


@post("/games/<game_id>/preview", Needs.SCORER, keeps_keys=True)
def preview(tx: Transaction, staff: Staff, body: NewEntries, game_id: str) -> Json:
    previewed = body.model_copy(update={"key": None, "preview": True})
    return enter(tx, staff=staff, body=previewed, game_id=game_id)


@post("/games/<game_id>/confirm", Needs.OFFICIAL, replies.Game)
@previewable
def confirm(tx: Transaction, staff: Staff, body: Decided, change: Change, game_id: str) -> Json:
    fixture = fixtures.get(tx, game_id)
    return public.game(tx, scoring.confirm(tx, fixture, staff, body.version, change))


@post("/games/<game_id>/trade", Needs.OFFICIAL, replies.Game)
@previewable
def trade(tx: Transaction, staff: Staff, body: Trade, change: Change, game_id: str) -> Json:
    one, other = (players.get(tx, player_id) for player_id in body.players)
    fixture = lineups.trade(tx, staff, change, fixtures.get(tx, game_id), one, other)
    return _with_time(tx, public.game(tx, fixture))


@get("/games/<game_id>", Needs.ANYONE, replies.Game)
def one_game(tx: Transaction, staff: Staff | None, game_id: str) -> Json:
    if hosts.in_lobby(tx, game_id):
        return hosts.public_game(tx, game_id)
    shown = (public.game_by_id if allows(staff, Needs.OFFICIAL) else hosts.public_game)(tx, game_id)
    return _with_time(tx, shown, times.up_to_date)


@topic("game", Needs.ANYONE)
def game_topic(tx: Transaction, game_id: str) -> Feed:
    shown, about = hosts.public_game(tx, game_id), [subjects.game(game_id)]
    if _waits(shown):
        about += times.subjects_of(shown["event"])
    return Feed(_with_time(tx, shown), about, at_once=True)


def _with_time(
    tx: Transaction,
    shown: Json,
    forecast: Callable[[Transaction, str], times.Times] = times.of_event,
) -> Json:
    """Only a waiting game is given its `expected_at`, so no play pays for a forecast."""
    if not _waits(shown):
        return shown
    return {**shown, "expected_at": forecast(tx, shown["event"]).starts.get(shown["id"])}


def _waits(shown: Json) -> bool:
    return shown["state"] == "waiting" and shown["event"] is not None


@staff_page("/review/<game_id>", Needs.OFFICIAL)
def review_page(tx: Transaction, staff: Staff, game_id: str) -> str:
    fixture = fixtures.get(tx, game_id)
    event = public.event(tx, events.get(tx, fixture.event_id))
    game, styles = pads.view(tx, fixture), ["static/staff/frame.css", "static/replay.css"]
    title = f"Review game {fixture.number}"
    return page("static/review/review", title, staff, styles, game=game, event=event)


@public_page("/g/<game_id>")
def game_page(tx: Transaction, game_id: str) -> str:
    shown = hosts.public_game(tx, game_id)
    if shown["event"] is None:
        return public_frame("public/game", t("Lobby game"), game=shown, event=None)
    label = event_label(events.get(tx, shown["event"]))
    return public_frame(
        "public/game", t("Game {number}", number=shown["number"]), game=shown, event=label
    )
