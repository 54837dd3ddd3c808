"""What a badge's code can do by itself: show its player, take its seat, and call an official.

Anyone can photograph a badge, so these reply with what is public anyway. The one other thing that
it opens is its player's own prize, and only by the director's choice.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import request
from flask.typing import ResponseReturnValue

from venue_app.errors import Conflict, NotFound, TooFast
from venue_app.locale import for_players
from venue_app.store import Json, Transaction
from venue_app.store.ids import tidy_code
from venue_app.tournament import players
from venue_app.tournament.players import Player
from venue_app.tournament.seating import official_calls, player_status, seats
from venue_app.venue import tables
from venue_app.venue.tables import Table
from venue_app.web import access
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Id
from venue_app.web.endpoints import post
from venue_app.web.pages import public_page
from venue_app.web.runtime import guessing
from venue_app.web.tournament.following import player_card, player_topic, table_card, table_topic
from venue_app.web.tournament.scans import scanner

WRONG_CODES_A_MINUTE = 20


class Badge(Body):
    code: Id


class BadgeAtTable(Badge):
    table_code: Id


@post("/badge/seated", Needs.ANYONE)
def take_seat(tx: Transaction, body: BadgeAtTable) -> Json:
    """At any table but their own, nothing changes, and the reply's `player` says where to go."""
    player, table = guess_badge(tx, body.code), guess_table(tx, body.table_code)
    fixture = player_status.of(tx, player).called_to
    seated = fixture is not None and fixture.id == table.game_id
    if fixture and seated:
        seats.mark_seated(tx, fixture, player)
    return {"seated": seated, "player": player_topic(tx, player.id).data}


@post("/badge/summon", Needs.ANYONE)
def call_official(tx: Transaction, body: Badge) -> Json:
    player = guess_badge(tx, body.code)
    fixture = player_status.of(tx, player).called_to
    if fixture is None:
        raise Conflict(for_players("You have no table right now. Go to the desk for help."))
    return {"summoned_at": official_calls.summon(tx, fixture, player).summoned_at}


def guess_badge(tx: Transaction, code: str) -> Player:
    with _guessing():
        if player := players.with_code(tx, tidy_code(code)):
            return player
        message = for_players("No badge has this code. The desk can look you up by name.")
        raise NotFound(message, code="unknown-badge")


def guess_table(tx: Transaction, code: str) -> Table:
    with _guessing():
        if table := tables.with_code(tx, tidy_code(code)):
            return table
        raise NotFound(for_players("No table has this code. Ask an official."))


@public_page("/<any(p, t):kind>/<code>")
def badge_or_table_card_page(tx: Transaction, kind: str, code: str) -> ResponseReturnValue:
    staff = access.visitor(tx)
    if staff and access.allows(staff, Needs.OFFICIAL):
        return scanner(tx, staff, request.path)
    if kind == "p":
        return player_card(tx, guess_badge(tx, code), scanned=True)
    table = table_topic(tx, guess_table(tx, code).number).data
    return table_card(table, access.visiting_member(tx), scanned=True)


@contextmanager
def _guessing() -> Iterator[None]:
    try:
        with guessing("code", WRONG_CODES_A_MINUTE):
            yield
    except TooFast:
        # A message with the seconds in it could not be looked up in the catalogue.
        message = for_players("Too many wrong codes. Wait a minute, then try again.")
        raise TooFast(message) from None
