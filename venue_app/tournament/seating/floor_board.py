"""The floor board: every table, and the games at them or queued for one.

Pages watch it in parts, so that a play in a large room costs what it does in a small one.
"""

from math import ceil

from venue_app.games import table_numbers
from venue_app.store import Json, Transaction
from venue_app.tournament import fixtures, players, public
from venue_app.tournament.events import Event
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.results import voiding
from venue_app.tournament.seating import table_calls
from venue_app.tournament.stages import round_holds
from venue_app.venue import tables
from venue_app.venue.tables import Table

TABLES_A_PART = 20
MOST_PARTS = 40  # Beyond that, they grow: one connection may watch only so many topics.
QUEUE_SHOWN = 24


def view(tx: Transaction, event: Event) -> Json:
    """The whole board. Games without a table are in the order in which they will be called."""
    room = tables.numbered(tx, event.table_numbers)
    seated = sorted(_games_at(tx, event, room), key=lambda fixture: fixture.number)
    waiting = [fixtures.get(tx, game_id) for game_id in _queue(tx, event)]
    return {
        "tables": _tables(tx, room),
        "games": _games(tx, event, seated + waiting),
        "others": others_at_tables(tx, event),
    }


def parts(event: Event) -> list[range]:
    """The numbers of the tables in each."""
    size = max(TABLES_A_PART, ceil(event.tables / MOST_PARTS))
    return [event.table_numbers[first : first + size] for first in range(0, event.tables, size)]


def at_tables(tx: Transaction, event: Event, numbers: range) -> Json:
    room = tables.numbered(tx, numbers) if numbers else []
    return {"tables": _tables(tx, room), "games": _games(tx, event, _games_at(tx, event, room))}


def queued(tx: Transaction, event: Event) -> Json:
    """How many games have no table, the next of them, and any others that need an official."""
    queue, wanted = _queue(tx, event), _without_a_table(tx, event.id)
    shown = queue[:QUEUE_SHOWN] + [game_id for game_id in queue[QUEUE_SHOWN:] if wanted[game_id]]
    return {
        "queued": len(queue),
        "games": _games(tx, event, [fixtures.get(tx, game_id) for game_id in shown]),
        "others": others_at_tables(tx, event) if queue else [],
    }


def others_at_tables(tx: Transaction, event: Event) -> list[Json]:
    """The other events that hold any of this one's tables, and how many."""
    sql = """SELECT events.id, name, count(*) AS tables FROM games JOIN fixtures USING (id)
             JOIN events ON events.id = event_id
             WHERE at_table AND table_number BETWEEN ? AND ? AND event_id != ? GROUP BY events.id"""
    return list(map(dict, tx.all(sql, event.table_numbers[0], event.table_numbers[-1], event.id)))


def _tables(tx: Transaction, room: list[Table]) -> list[Json]:
    return [
        {
            **vars(table),
            "label": table_numbers.label(table.number),
            "reserved": table_calls.reserved(tx, table),
            "for_player": table.for_player and public.player(players.get(tx, table.for_player)),
            "why_elsewhere": _why_elsewhere(tx, table),
        }
        for table in room
    ]


def _games_at(tx: Transaction, event: Event, room: list[Table]) -> list[Fixture]:
    found = (fixtures.get(tx, table.game_id) for table in room if table.game_id)
    return [fixture for fixture in found if fixture.event_id == event.id]


def _queue(tx: Transaction, event: Event) -> list[str]:
    """The next first. A result that waits to be confirmed needs no table, and comes before them."""
    waiting = {} if event.abandoned else _without_a_table(tx, event.id)
    turn = {id_: place for place, id_ in enumerate(table_calls.queue(tx) if waiting else ())}
    unqueued = fixtures.several(tx, [id_ for id_ in waiting if id_ not in turn])
    return [fixture.id for fixture in unqueued] + [id_ for id_ in turn if id_ in waiting]


@fixtures.for_each_game()
def _without_a_table(tx: Transaction, fixture: Fixture) -> bool | None:
    """For an open game that has its players and no table: whether it needs an official."""
    if fixture.decided or fixture.game.pending or fixture.game.at_table:
        return None
    return fixture.unconfirmed or fixture.summoned_at is not None


def _games(tx: Transaction, event: Event, shown: list[Fixture]) -> list[Json]:
    holds = tx.all("SELECT since, until FROM holds WHERE event_id = ?", event.id)
    waiting = {fixture.id for fixture in shown if not fixture.game.at_table}
    busy = table_calls.people_at_tables(tx) if waiting and table_calls.several_in_play(tx) else {}
    return [
        {
            **summary,
            "wait": _wait(fixture, [(since, until) for since, until in holds]),
            "why_waiting": _why_waiting(tx, fixture, busy) if fixture.id in waiting else None,
            "restorable": voiding.can_restore(fixture),
        }
        for fixture, summary in zip(shown, public.summaries(tx, shown), strict=True)
    ]


def _why_waiting(tx: Transaction, fixture: Fixture, busy: dict[str, str]) -> str | None:
    if busy and (elsewhere := table_calls.why_it_waits(tx, fixture, busy)):
        return elsewhere
    if round_holds.of_fixture(tx, fixture):
        return "Its round is held."
    spare_only = fixture.second_chance and not fixture.game.begun
    return "It gets a table when the other games can spare one." if spare_only else None


def _why_elsewhere(tx: Transaction, table: Table) -> str | None:
    found = table_calls.elsewhere(tx, table) if table.for_final or table.for_player else None
    return found[1] if found else None


def _wait(fixture: Fixture, holds: list[tuple[float, float | None]]) -> Json | None:
    """The no-show timer: it reads `(paused_at or now) - since`, and stands still during a hold."""
    called_at = fixture.game.called_at
    if called_at is None or not fixture.game.at_table:
        return None
    held = sum(max(0, until - max(since, called_at)) for since, until in holds if until)
    paused_at = next((max(since, called_at) for since, until in holds if until is None), None)
    return {"since": called_at + held, "paused_at": paused_at}
