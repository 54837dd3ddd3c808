"""Players keeping score: their PINs, signing in, tables' devices, agreeing and disputing."""

from flask import redirect, request
from flask.typing import ResponseReturnValue

from venue_app.errors import Conflict, Forbidden, Impossible, NotFound, TooFast
from venue_app.locale import for_players
from venue_app.store import Json, Transaction
from venue_app.store.ids import tidy_code
from venue_app.tournament import fixtures, players, public
from venue_app.tournament.players import Player
from venue_app.tournament.registration import pins
from venue_app.tournament.results import agreement
from venue_app.tournament.seating import player_status
from venue_app.venue import codes, invites, tables
from venue_app.venue import staff as all_staff
from venue_app.venue.staff import Staff
from venue_app.web import access, replies
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Id, Line, Version
from venue_app.web.endpoints import get, post
from venue_app.web.pages import public_frame, public_page, t
from venue_app.web.runtime import venue
from venue_app.web.tournament.following import player_topic, table_topic
from venue_app.web.venue.staff import describe, device_label

# Wrong tries in a minute. One guesser meets the second limit, and so never uses up the first.
FOR_ONE_PLAYER = 15
FOR_ONE_PLAYER_FROM_ONE_PLACE = 5
# Past this, an address has one try a minute for each player: a whole room may be behind it.
FROM_ONE_ADDRESS = 20


class SignIn(Body):
    """A badge's `code` or, for someone who has been called to a table, their id as `player`."""

    code: Line | None = None
    player: Id | None = None
    pin: Id
    remember: bool = False  # Sign this browser in, with a cookie.


class OldPin(Body):
    pin: Id | None = None  # If their PIN is no longer this one, nothing is cancelled.


class Dispute(Body):
    version: Version


class Agreement(Dispute):
    """On another's phone or the table's device, the witness gives their id and their PIN."""

    player: Id | None = None
    pin: Id = ""


@post("/badge/signin", Needs.ANYONE, keeps_keys=True)
def sign_in(tx: Transaction, body: SignIn) -> Json:
    """Its `key` is not kept, since a stranger's is stored with a hash of all that they sent."""
    guesses, address = venue().guesses, f"pins from {request.remote_addr}"
    crowded = guesses.misses(address) >= FROM_ONE_ADDRESS
    try:
        player, known_by = _who(tx, body)
        here = f"{known_by} {request.remote_addr}"
        if crowded and guesses.misses(f"pin {here}"):
            raise _too_many()
        _check_pin(tx, player, body.pin, known_by, here)
    except (NotFound, Forbidden):
        guesses.miss(address, FROM_ONE_ADDRESS)
        if crowded:  # One answer for both, or it would tell which codes are badges.
            raise _too_many() from None
        raise
    token = pins.sign_in(tx, player, device_label())
    if body.remember:
        access.remember(token)
    return {"token": token, **public.player(player), "event": player.event_id}


@post("/games/<game_id>/agree", Needs.SCORER, replies.Game)
def agree(tx: Transaction, staff: Staff, body: Agreement, game_id: str) -> Json:
    fixture = fixtures.get(tx, game_id)
    if (body.player or staff.id) not in fixture.game.in_play or not staff.follows_games:
        raise Forbidden(for_players("Only a player at this table can agree to its result."))
    player = players.get(tx, body.player or staff.id)
    if player.id != staff.id:
        _check_pin(tx, player, body.pin, f"witness {player.id}", f"{player.id} {staff.id}")
    return public.game(tx, agreement.agree(tx, fixture, player, body.version))


@post("/games/<game_id>/dispute", Needs.SCORER, replies.Game)
def dispute(tx: Transaction, staff: Staff, body: Dispute, game_id: str) -> Json:
    if not staff.follows_games:
        raise Forbidden(
            for_players("Only a player at this table can dispute its score. Call an official.")
        )
    objector = players.get(tx, staff.id) if staff.is_player else staff.name
    fixture = fixtures.get(tx, game_id)
    return public.game(tx, agreement.dispute(tx, fixture, objector, body.version))


@post("/games/<game_id>/dispute/settle", Needs.OFFICIAL, replies.Game)
def settle(tx: Transaction, game_id: str) -> Json:
    return public.game(tx, agreement.settle(tx, fixtures.get(tx, game_id)))


@post("/tables/<int:number>/device", Needs.OFFICIAL)
def invite_device(tx: Transaction, number: int) -> Json:
    table = tables.get(tx, number)
    device = all_staff.appoint_table(tx, table.number, f"Table {table.label}")
    return describe(invites.create(tx, "scorer", staff_id=device.id))


@post("/players/<player_id>/pin", Needs.OFFICIAL)
def replace_pin(tx: Transaction, body: OldPin, player_id: str) -> Json:
    pins.replace(tx, players.get(tx, player_id), body.pin)
    return read_pin(tx, player_id)


@get("/players/<player_id>/pin", Needs.OFFICIAL)
def read_pin(tx: Transaction, player_id: str) -> Json:
    return {"pin": pins.of(tx, players.get(tx, player_id))}


@public_page("/score")
def score_page(tx: Transaction) -> ResponseReturnValue:
    """Signs a player in. It then leads them or a table's device to the pad, or says what's next."""
    scorer = access.visitor(tx)
    shown: Json = {}
    if scorer and scorer.follows_games:
        game = fixtures.get(tx, scorer.game_id).game if scorer.game_id else None
        if game and scorer.id not in game.missing:
            return redirect(f"/pad/{game.id}")
        shown["scorer"] = access.describe(scorer)
        if scorer.table_number:
            shown["table"] = table_topic(tx, scorer.table_number).data
        else:
            shown["player"] = player_topic(tx, scorer.id).data
    styles = ["static/public/player.css"]
    return public_frame("public/score", t("Score pad"), None, styles, calls=None, **shown)


def _who(tx: Transaction, body: SignIn) -> tuple[Player, str]:
    """And what they are known by. Wrong tries count against that, so a new badge starts afresh."""
    if body.player and not body.code:
        player = players.get(tx, body.player)
        if player_status.call(tx, player)[1] is None:
            raise Conflict(for_players("This player has no table now. Use the code on the badge."))
        return player, player.id
    if not body.code:
        raise Impossible(for_players("Give the code on your badge, and your PIN."))
    if badge := players.with_code(tx, codes.read(body.code).code):
        return badge, badge.code
    message = for_players("No badge has this code. The desk can look you up by name.")
    raise NotFound(message, code="unknown-badge")


def _check_pin(tx: Transaction, player: Player, pin: str, known_by: str, here: str) -> None:
    guess = venue().guesses.guess
    try:
        with (
            guess(f"pin {here}", FOR_ONE_PLAYER_FROM_ONE_PLACE),
            guess(f"pin {known_by}", FOR_ONE_PLAYER),
        ):
            pins.check(tx, player, tidy_code(pin))
    except TooFast:
        raise _too_many() from None


def _too_many() -> TooFast:
    return TooFast(for_players("Too many wrong tries. Wait a minute, or ask at the desk."))
