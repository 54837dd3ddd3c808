"""What is being played now: the tables, the calls to them, the featured game and the clocks."""

from collections import defaultdict
from math import inf
from typing import NamedTuple

from venue_app import subjects
from venue_app.displays.scenes import paging
from venue_app.store import Json, Transaction, cached
from venue_app.tournament import events, fixtures, public
from venue_app.tournament.fixtures import Fixture

GAMES = "FROM fixtures JOIN games USING (id) WHERE event_id = ?"
RESULT_SECONDS = 15
FIRST_ENTRY = """SELECT at FROM entries WHERE game_id = ? AND take = ? AND text GLOB ?
                 ORDER BY version LIMIT 1"""


class Seated(NamedTuple):
    """A game that has a table."""

    table: int
    id: str
    is_call: bool  # It has not begun.
    awaits_players: bool
    awaits_newcomer: bool  # One whose first game it is.


class _Feature(NamedTuple):
    """A game that could be featured. They sort with the best to watch first."""

    first_tile_at: float  # Like the next two, it is infinite until it happens.
    began_at: float
    called_at: float
    number: int
    id: str
    held_until: float  # A result stays on show for a while.
    ended_at: float
    table: int | None
    at_table: bool
    is_due_final: bool


class _Timed(NamedTuple):
    order: tuple[float, ...]
    table: int
    clock: tuple[float | None, float | None, bool]


@cached(subjects.setup, subjects.games, subjects.scores)
def at_tables(tx: Transaction, event_id: str) -> list[Seated]:
    """By table."""
    return sorted(_seated(tx, event_id).values())


def page(tx: Transaction, event_id: str, calls_only: bool, size: int, turn: int) -> Json:
    listed = [game.id for game in at_tables(tx, event_id) if game.is_call or not calls_only]
    shown, pages = paging.turn_to(listed, size, turn)
    return {**pages, "games": paging.games(tx, shown)}


def scored_by_tile(tx: Transaction, event_id: str) -> bool:
    return any(
        game.at_table and game.first_tile_at < inf for game in _features(tx, event_id).values()
    )


def featured(tx: Transaction, event_id: str, table: int | None) -> Json | None:
    """The game at a table, or else its last. With no table given, the best one to watch.

    That is the stream's, or the one whose first tile came first, so that no later game can cut in.
    A result is held.
    """
    features = _features(tx, event_id).values()
    if table:
        event = events.get(tx, event_id)
        number = event.first_table + table - 1 if event.on_screen else table
        there = [
            game for game in features if game.table == number and (game.at_table or game.ended_at)
        ]
        best = max(
            there, key=lambda g: (g.held_until > tx.now, g.at_table, g.ended_at, g), default=None
        )
    else:
        live = (g for g in features if g.at_table or g.is_due_final or g.held_until > tx.now)
        stream = tx.all("SELECT number FROM tables WHERE for_stream")
        streamed = {number for (number,) in stream}
        best = min(live, key=lambda game: (game.table not in streamed, game), default=None)
    if best is None:
        return None
    fixture = fixtures.get(tx, best.id)
    if events.get(tx, event_id).closed and not fixture.game.over:
        return None  # The event was abandoned.
    return {**public.game_by_id(tx, best.id), **paging.games(tx, [best.id])[0]}


def clocks(tx: Transaction, event_id: str, table: int | None) -> list[Json]:
    """Each game has its own clock. Those that agree are one, and the most shared comes first."""
    tables = defaultdict(list)
    for _, number, clock in sorted(_timed(tx, event_id).values()):
        if not table or number == table:
            tables[clock].append(number)
    shared = sorted(tables.items(), key=lambda clock: -len(clock[1]))
    return [
        {
            "deadline": deadline,
            "paused_left": left,
            "horn": horn,
            "table": min(at),
            "tables": len(at),
            "numbers": sorted(at),
        }
        for (deadline, left, horn), at in shared
    ]


@fixtures.for_each_game()
def _seated(tx: Transaction, fixture: Fixture) -> Seated | None:
    game = fixture.game
    if not game.at_table:
        return None
    is_call = not (game.has_play or game.clock.started)
    awaited = [seat for seat in game.seats if is_call and seat.occupant and seat.seated_at is None]
    newcomer = any(seat.source_game is None for seat in awaited)
    return Seated(game.table_number or 0, game.id, is_call, bool(awaited), newcomer)


@fixtures.for_each_game()
def _features(tx: Transaction, fixture: Fixture) -> _Feature | None:
    game, is_final = fixture.game, fixture.for_title
    if game.pending or not (game.at_table or game.over or is_final):
        return None

    def first(pattern: str) -> float:
        return (game.has_play and tx.value(FIRST_ENTRY, game.id, game.take, pattern)) or inf

    began_at = game.clock.started_at or first("?*")
    ended_at = game.ended_at or 0
    # A card that was typed in whole had no audience to keep.
    held_until = ended_at + RESULT_SECONDS if began_at < ended_at else 0
    merit = first("*[0-9]-[0-9]*"), began_at, game.called_at or inf, fixture.number
    return _Feature(
        *merit, game.id, held_until, ended_at, game.table_number, game.at_table, is_final
    )


@fixtures.for_each_game()
def _timed(tx: Transaction, fixture: Fixture) -> _Timed | None:
    game, clock = fixture.game, fixture.game.clock
    shown = clock.deadline, clock.paused_left, bool(game.summary["horn"])
    if game.over or not game.at_table or shown == (None, None, False):
        return None
    return _Timed((fixture.round, clock.started_at or 0, fixture.number), game.table or 0, shown)
