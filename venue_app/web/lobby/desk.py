"""Staff in the lobby: results, prizes, and pausing or closing a table."""

from typing import Annotated

from pydantic import Field

from venue_app import subjects
from venue_app.league import lost_payments
from venue_app.lobby import officials, private, prizes, stakes, tables
from venue_app.lobby.stakes import Stakes
from venue_app.names import fold
from venue_app.store import Json, Transaction
from venue_app.tournament import rights
from venue_app.venue.amounts import MOST_CENTS
from venue_app.venue.staff import Staff
from venue_app.web import access
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Cents, Line, Version
from venue_app.web.endpoints import get, post
from venue_app.web.topics import Feed, topic

Card = Annotated[int, Field(ge=0, le=9995)]


class SeenResult(Body):
    version: Version


class FinalCards(SeenResult):
    cards: Annotated[list[Card | None], Field(min_length=2, max_length=4)]


class WithReason(Body):
    reason: Line = ""


class NewStakes(Body):
    two_players: Cents
    four_players: Cents
    daily_limit: Cents


class SeenBalance(Body):
    amount: Annotated[int, Field(ge=-MOST_CENTS, le=MOST_CENTS)]
    signed: bool = False  # The director's word that a desk paid it before a restore.


@post("/lobby/tables/<table_id>/confirm", Needs.OFFICIAL)
def confirm(tx: Transaction, staff: Staff, body: SeenResult, table_id: str) -> Json:
    table = officials.confirm(tx, tables.get(tx, table_id), staff, body.version)
    return private.for_official(tx, table)


@post("/lobby/tables/<table_id>/correct", Needs.OFFICIAL)
def correct(tx: Transaction, staff: Staff, body: FinalCards, table_id: str) -> Json:
    table = officials.correct(tx, tables.get(tx, table_id), staff, body.version, body.cards)
    return private.for_official(tx, table)


@post("/lobby/tables/<table_id>/strike", Needs.OFFICIAL)
def strike(tx: Transaction, staff: Staff, body: WithReason, table_id: str) -> Json:
    table = officials.strike(tx, tables.get(tx, table_id), staff, body.reason)
    return private.for_official(tx, table)


@post("/lobby/tables/<table_id>/pause", Needs.OFFICIAL)
def pause(tx: Transaction, staff: Staff, table_id: str) -> Json:
    return private.for_official(tx, officials.pause(tx, tables.get(tx, table_id), staff, True))


@post("/lobby/tables/<table_id>/resume", Needs.OFFICIAL)
def resume(tx: Transaction, staff: Staff, table_id: str) -> Json:
    return private.for_official(tx, officials.pause(tx, tables.get(tx, table_id), staff, False))


@post("/lobby/tables/<table_id>/close", Needs.OFFICIAL)
def close(tx: Transaction, staff: Staff, body: WithReason, table_id: str) -> Json:
    table = officials.close(tx, tables.get(tx, table_id), staff, body.reason)
    return private.for_official(tx, table)


@post("/lobby/stakes", Needs.DIRECTOR)
def set_stakes(tx: Transaction, body: NewStakes) -> Json:
    stakes.change(tx, Stakes(body.two_players, body.four_players, body.daily_limit))
    return private.for_officials(tx)


@post("/lobby/prizes/<prize_id>/pay", Needs.OFFICIAL)
def pay(tx: Transaction, staff: Staff, body: SeenBalance, prize_id: str) -> Json:
    if body.signed:
        access.require(staff, Needs.DIRECTOR)
    prizes.pay(tx, prize_id, body.amount, body.signed)
    return private.for_officials(tx)


@post("/lobby/prizes/checked", Needs.DIRECTOR)
def end_doubt(tx: Transaction) -> Json:
    lost_payments.end_doubt(tx, "prize-tables")
    return private.for_officials(tx)


@post("/lobby/prizes/<prize_id>/undo", Needs.OFFICIAL)
def undo_payment(tx: Transaction, prize_id: str) -> Json:
    rights.require_right_to_correct(tx, "take back a payment")
    prizes.undo_payment(tx, prize_id)
    return private.for_officials(tx)


@get("/lobby/desk", Needs.OFFICIAL)
@topic("lobby-desk", Needs.OFFICIAL)
def lobby_desk_topic(tx: Transaction) -> Feed:
    return Feed(private.for_officials(tx), [subjects.LOBBY, subjects.STAKES])


@topic("lobby-tables", Needs.OFFICIAL)
def lobby_tables_topic(tx: Transaction, which: str, query: str) -> Feed:
    words = fold(query).split()[:4]
    return Feed(private.tables_for_officials(tx, which == "active", words), [subjects.LOBBY])
