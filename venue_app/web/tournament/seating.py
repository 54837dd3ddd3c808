"""Putting games at tables and players in chairs: alternates, swaps and the floor board."""

from dataclasses import asdict
from typing import Annotated

from pydantic import AfterValidator, Field

from venue_app import subjects
from venue_app.names import tidy
from venue_app.store import Json, Transaction
from venue_app.subjects import Subject
from venue_app.tournament import events, fixtures, players, public
from venue_app.tournament.results.changes import Change
from venue_app.tournament.seating import (
    floor_board,
    lineups,
    outlook,
    reservations,
    room_tables,
    seats,
    substitutes,
)
from venue_app.venue import tables
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Id, OnePlayer, Shape
from venue_app.web.endpoints import get, post
from venue_app.web.topics import Feed, topic
from venue_app.web.tournament.games import Changing, Lineup, previewable

TableNumber = Annotated[int, Field(ge=1, le=tables.MOST_TABLES)]


class Seated(OnePlayer):
    seated: bool = True


class StandIn(OnePlayer, Changing):
    pass


class Order(Body):
    lineup: Lineup


class Move(Body):
    table: TableNumber


class InUse(Body):
    in_use: bool


class Reservation(Body):
    """With neither, the table is open to any game."""

    final: bool = False
    player: Id | None = None


class Description(Shape):
    """What is left out stays as it is, and blank text takes it away."""

    number: TableNumber
    name: Annotated[str, AfterValidator(tidy), Field(max_length=tables.LONGEST_NAME)] | None = None
    zone: Annotated[str, AfterValidator(tidy), Field(max_length=40)] | None = None


class Descriptions(Body):
    tables: Annotated[list[Description], Field(max_length=room_tables.MOST_NAMED)]


class Stream(Body):
    table: TableNumber | None


@get("/events/<event_id>/tables", Needs.OFFICIAL)
def event_tables(tx: Transaction, event_id: str) -> Json:
    return {
        "tables": [
            asdict(table) for table in tables.numbered(tx, events.get(tx, event_id).table_numbers)
        ]
    }


@post("/tables", Needs.DIRECTOR)
def describe_tables(tx: Transaction, body: Descriptions) -> Json:
    """Give `tables` a `name` or a `zone`, by `number`."""
    changes = {table.number: table.model_dump(exclude_none=True) for table in body.tables}
    room_tables.describe(tx, changes)
    return {"tables": [asdict(tables.get(tx, number)) for number in changes]}


@post("/events/<event_id>/stream", Needs.DIRECTOR)
def keep_for_stream(tx: Transaction, body: Stream, event_id: str) -> Json:
    """Keep one `table` for the stream, or none."""
    room_tables.keep_for_stream(tx, events.get(tx, event_id), body.table)
    return {"table": body.table}


@post("/tables/<int:number>/use", Needs.OFFICIAL)
def set_in_use(tx: Transaction, body: InUse, number: int) -> Json:
    reservations.set_in_use(tx, tables.get(tx, number), body.in_use)
    return asdict(tables.get(tx, number))


@post("/tables/<int:number>/reservation", Needs.OFFICIAL)
def reserve(tx: Transaction, body: Reservation, number: int) -> Json:
    player = players.get(tx, body.player) if body.player else None
    reservations.reserve(tx, tables.get(tx, number), body.final, player)
    return asdict(tables.get(tx, number))


@post("/games/<game_id>/seated", Needs.SCORER)
def mark_seated(tx: Transaction, body: Seated, game_id: str) -> Json:
    fixture, player = fixtures.get(tx, game_id), players.get(tx, body.player)
    return public.game(tx, seats.mark_seated(tx, fixture, player, body.seated))


@post("/games/<game_id>/seats", Needs.SCORER)
def reorder(tx: Transaction, body: Order, game_id: str) -> Json:
    return public.game(tx, seats.reorder(tx, fixtures.get(tx, game_id), body.lineup))


@post("/games/<game_id>/table", Needs.OFFICIAL)
def move(tx: Transaction, body: Move, game_id: str) -> Json:
    return public.game(tx, seats.move(tx, fixtures.get(tx, game_id), tables.get(tx, body.table)))


@post("/players/<player_id>/stand-in", Needs.OFFICIAL)
@previewable
def seat_alternate(tx: Transaction, body: StandIn, change: Change, player_id: str) -> Json:
    """The alternate in the path takes the seat that `player` left.

    In an event for pairs, a pair takes a pair's seats, and anyone else is `player`'s substitute.
    """
    comer, leaver = players.get(tx, player_id), players.get(tx, body.player)
    as_pair = comer.pair not in (None, leaver.pair) and not comer.replaced_by
    if events.get(tx, leaver.event_id).in_pairs and not as_pair:
        substitutes.bring_in(tx, change, comer, leaver)
    else:
        lineups.seat_alternate(tx, change, comer, leaver)
    return {}


@post("/players/<player_id>/stand-in/undo", Needs.OFFICIAL)
@previewable
def unseat_alternate(tx: Transaction, body: Changing, change: Change, player_id: str) -> Json:
    player = players.get(tx, player_id)
    if substitutes.stands_in_for(tx, player):
        substitutes.take_out(tx, change, player)
    else:
        lineups.unseat_alternate(tx, change, player)
    return {}


@post("/players/<player_id>/swap", Needs.DIRECTOR)
def swap(tx: Transaction, body: OnePlayer, player_id: str) -> Json:
    lineups.swap(tx, players.get(tx, player_id), players.get(tx, body.player))
    return {}


@topic("floor", Needs.OFFICIAL)
def floor_topic(tx: Transaction, event_id: str) -> Feed:
    return Feed(floor_board.view(tx, events.get(tx, event_id)), _anything_in(event_id))


@topic("floor-queue", Needs.OFFICIAL)
def floor_queue_topic(tx: Transaction, event_id: str) -> Feed:
    """The games without a table, and how many `parts` the tables come in."""
    event = events.get(tx, event_id)
    data = {"parts": len(floor_board.parts(event)), **floor_board.queued(tx, event)}
    about = subjects.of(event_id, subjects.setup, subjects.games, subjects.entrants)
    shown = [subjects.game(game["id"]) for game in data["games"]]
    return Feed(data, [*about, *shown, subjects.TABLES, subjects.EVENTS])


@topic("floor-tables", Needs.OFFICIAL)
def floor_tables_topic(tx: Transaction, event_id: str, part: int) -> Feed:
    """Parts count from 1. One that there is no longer has no tables."""
    event = events.get(tx, event_id)
    numbers = dict(enumerate(floor_board.parts(event), 1)).get(part, range(0))
    data = floor_board.at_tables(tx, event, numbers)
    # Another event's draw may be taken back, and its games with it.
    about = [subjects.EVENTS, *map(subjects.table, numbers)]
    about += [subjects.status(game["id"]) for game in data["games"]]
    if any(table["for_final"] or table["for_player"] for table in data["tables"]):
        # A table is the venue's, so the final or the player may be another event's.
        for one in {event_id, *(other.id for other in events.still_open(tx))}:
            about += _anything_in(one)
    return Feed(data, about)


@topic("outlook", Needs.OFFICIAL)
def outlook_topic(tx: Transaction, event_id: str) -> Feed:
    about = subjects.of(event_id, subjects.setup, subjects.games, subjects.roster)
    return Feed(outlook.view(tx, events.get(tx, event_id)), [*about, subjects.MINUTE])


def _anything_in(event_id: str) -> list[Subject]:
    kinds = subjects.setup, subjects.games, subjects.scores, subjects.roster
    return [subjects.TABLES, *subjects.of(event_id, *kinds)]
