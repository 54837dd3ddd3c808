"""Staff: invites, signing devices in and out, switching by PIN, rights, and the log."""

from typing import Annotated, Literal

from flask import request
from flask.typing import ResponseReturnValue
from pydantic import AfterValidator

from venue_app import subjects
from venue_app.errors import Forbidden
from venue_app.locale import for_players
from venue_app.store import Json, Transaction
from venue_app.tournament import events, fixtures, playing_staff
from venue_app.venue import invites, log, team
from venue_app.venue import staff as members
from venue_app.venue.invites import Invite
from venue_app.venue.staff import Staff
from venue_app.web import access
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Id, Line, Short
from venue_app.web.endpoints import get, post
from venue_app.web.pages import pages, public_page, staff_frame
from venue_app.web.runtime import guessing, url_with_code, venue
from venue_app.web.topics import Feed, topic

WRONG_PINS_A_MINUTE = 5
DEVICES = ("iPad", "iPhone", "Android", "CrOS", "Windows", "Mac", "Linux")
MOST_LINES = 2_000


def _digits(pin: str) -> str:
    if not (pin.isascii() and pin.isdigit() and 4 <= len(pin) <= 8):
        raise ValueError("a PIN is 4 to 8 digits")
    return pin


class NewPin(Body):
    pin: Annotated[str, AfterValidator(_digits)]


class Switch(NewPin):
    staff: Id


class Rights(Body):
    may_correct: bool | None = None
    may_pay: bool | None = None


class NewScorer(Body):
    impartial: bool = False  # True for someone who is not playing in the game.


class NewInvite(Body):
    role: Literal["director", "official"] = "official"


class SignIn(Body):
    code: Line
    name: Short = ""
    playing: bool = False  # They also play, so their own results need another official.


class Playing(Body):
    """A `player` or a `member` says who they are. Only a director may set `playing` to false."""

    playing: bool = True
    player: Id | None = None
    member: Id | None = None


@get("/me", Needs.ANYONE)
def me(tx: Transaction, staff: Staff | None) -> Json:
    return {"staff": access.describe(staff)}


@post("/invites", Needs.DIRECTOR)
def invite(tx: Transaction, body: NewInvite) -> Json:
    return describe(invites.create(tx, body.role))


@post("/games/<game_id>/scorers", Needs.OFFICIAL)
def invite_scorer(tx: Transaction, body: NewScorer, game_id: str) -> Json:
    fixture = fixtures.get(tx, game_id)
    return describe(invites.create(tx, "scorer", game_id=fixture.id, impartial=body.impartial))


@post("/me/invite", Needs.SCORER)
def invite_own_device(tx: Transaction, staff: Staff) -> Json:
    """For a camera app that opens its links in another browser."""
    if staff.follows_games:
        raise Forbidden(
            for_players("Another phone signs in with a player's PIN, or a code from an official.")
        )
    return describe(invites.create(tx, staff.role, staff_id=staff.id))


@post("/signin", Needs.ANYONE, keeps_keys=True)
def sign_in(tx: Transaction, body: SignIn) -> Json:
    """Sent again with its `key` after a lost reply, it signs the same device in."""
    sent = body.key and f"{request.remote_addr} {body.name} {body.key}"
    token = invites.repeat(tx, body.code, sent) if sent else None
    if token is None:
        invite = guess_invite(tx, body.code)
        token = invites.accept(tx, invite, body.name, body.playing, device_label(), sent)
        before, now = (members.device_with(tx, each) for each in (access.token(), token))
        members.note_handover(tx, before, now)
    access.remember(token)
    return {"staff": access.describe(members.with_token(tx, token))}


@post("/signout", Needs.SCORER)
def sign_out(tx: Transaction, staff: Staff) -> Json:
    members.sign_out(tx, staff.device_id or "")
    return {}


@post("/me/pin", Needs.OFFICIAL)
def set_pin(tx: Transaction, staff: Staff, body: NewPin) -> Json:
    team.set_pin(tx, staff, body.pin)
    return {}


@get("/me/colleagues", Needs.OFFICIAL)
def colleagues(tx: Transaction, staff: Staff) -> Json:
    """Those who can take this device over with a PIN, and whom it can be handed back to."""
    lender = team.lender(tx, staff)
    return {"staff": team.with_pins(tx), "lent_by": lender and lender.name}


@post("/me/hand-back", Needs.OFFICIAL)
def hand_back(tx: Transaction, staff: Staff) -> Json:
    """Return this device to the official who handed it over."""
    return {"staff": access.describe(team.hand_back(tx, staff))}


@post("/me/switch", Needs.OFFICIAL)
def switch(tx: Transaction, staff: Staff, body: Switch) -> Json:
    member = members.get(tx, body.staff)
    # Counted against whoever is guessing, so that nobody can lock a colleague out.
    with venue().guesses.guess(f"pin {staff.id}", WRONG_PINS_A_MINUTE):
        team.switch(tx, staff, member, body.pin)
    return {"staff": access.describe(member)}


@post("/staff/<staff_id>", Needs.DIRECTOR)
def change_rights(tx: Transaction, body: Rights, staff_id: str) -> Json:
    member = members.get(tx, staff_id)
    if body.may_correct is not None:
        team.allow_corrections(tx, member, body.may_correct)
    if body.may_pay is not None:
        team.allow_paying(tx, member, body.may_pay)
    return {}


@post("/staff/<staff_id>/playing", Needs.OFFICIAL)
def say_playing(tx: Transaction, staff: Staff, body: Playing, staff_id: str) -> Json:
    """An official says it of themselves, and a director of anyone."""
    member = members.get(tx, staff_id)
    if staff.role != "director" and not (body.playing and member.id == staff.id):
        raise Forbidden("You can only say that you are playing. Ask the director.")
    if body.playing:
        playing_staff.declare(tx, member, body.player or body.member)
    else:
        playing_staff.clear(tx, member)
    return {}


@post("/staff/<staff_id>/remove", Needs.DIRECTOR)
def dismiss(tx: Transaction, staff_id: str) -> Json:
    team.dismiss(tx, members.get(tx, staff_id))
    return {}


@post("/devices/<device_id>/signout", Needs.DIRECTOR)
def sign_out_device(tx: Transaction, device_id: str) -> Json:
    team.sign_out_lost_device(tx, device_id)
    return {}


def device_label() -> str:
    return next((name for name in DEVICES if name in request.user_agent.string), "a browser")


def guess_invite(tx: Transaction, code: str) -> Invite:
    with guessing("invite"):
        return invites.find(tx, code)


def describe(invite: Invite) -> Json:
    return {
        "code": invite.code,
        "role": invite.role,
        "path": invite.path,
        "url": url_with_code(invite.path),
        "expires_at": invite.expires_at,
    }


@topic("signed-in", Needs.SCORER)
def signed_in_topic(tx: Transaction) -> Feed:
    """It never changes. A page watches it to be refused the moment that it is signed out."""
    return Feed({}, [])


@topic("playing", Needs.OFFICIAL)
def playing_topic(tx: Transaction, staff_id: str, event_id: str) -> Feed:
    """Which `players` and `members` someone on the staff is. Null means that it could be any."""
    member = members.get(tx, staff_id)
    data = {
        "playing": not member.impartial,
        "names": playing_staff.names(tx, member),
        "players": playing_staff.own_players(tx, member, event_id),
        "members": playing_staff.own_accounts(tx, member),
    }
    return Feed(
        data,
        [subjects.STAFF]
        if member.impartial
        else [subjects.STAFF, subjects.MEMBERS, subjects.roster(event_id)],
    )


@topic("team", Needs.DIRECTOR)
def team_topic(tx: Transaction) -> Feed:
    listed = [
        {**one, "plays_as": playing_staff.names(tx, members.get(tx, one["id"]))}
        for one in team.view(tx)
    ]
    return Feed({"staff": listed}, [subjects.STAFF, subjects.LOG])


@topic("log", Needs.DIRECTOR)
def log_topic(tx: Transaction, event_id: str, limit: int, plays: int, query: str) -> Feed:
    event = events.get(tx, event_id)
    return Feed(
        {"lines": log.search(tx, event.id, query, min(limit, MOST_LINES), bool(plays))},
        [subjects.LOG],
    )


@pages.get("/signin")
def staff_sign_in_page() -> str:
    return staff_frame("signin", "Staff sign-in", None)


@public_page("/join/<code>")
def join_page(tx: Transaction, code: str) -> ResponseReturnValue:
    invite = guess_invite(tx, code)
    name = members.get(tx, invite.staff_id).name if invite.staff_id else None
    already = access.visitor(tx)
    offer = {"code": invite.code, "role": invite.role, "name": name}
    return staff_frame(
        "signin", "Staff sign-in", None, invite=offer, already=access.describe(already)
    )
