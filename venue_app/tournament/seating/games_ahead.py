"""All the games that are still to end at an event's tables, as a forecast takes them."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from math import inf

from venue_app.errors import Impossible
from venue_app.formats import timetable
from venue_app.formats.forecast import Game, Queue
from venue_app.formats.knockout.plan import SEATS, PlannedGame
from venue_app.games.stored import StoredGame
from venue_app.rules import Settings
from venue_app.store import Transaction
from venue_app.tournament import events, fixtures
from venue_app.tournament.events import Event
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.seating import game_lengths, table_calls
from venue_app.tournament.stages import plans, round_holds, rounds, stages
from venue_app.tournament.stages.stages import Stage
from venue_app.venue import tables

IN_PLAY = """
    SELECT id FROM events WHERE NOT abandoned AND id IN (
        SELECT event_id FROM games INDEXED BY games_without_a_table CROSS JOIN fixtures USING (id)
        WHERE ended_at IS NULL AND NOT at_table
        UNION SELECT event_id FROM games INDEXED BY one_game_to_a_table
        CROSS JOIN fixtures USING (id) WHERE at_table)
    ORDER BY drawn_at, rowid"""


@dataclass
class Ahead:
    """One event's games. Those that are not drawn yet have made-up ids."""

    games: list[Game] = field(default_factory=list)
    stages: dict[Queue, Stage] = field(default_factory=dict)
    kinds: dict[str, str] = field(default_factory=dict)  # By game, such as "semi-final".
    learnt_from: int = 0
    why_not_planned: str | None = None


def of(tx: Transaction, event: Event, players: int | None = None) -> tuple[Ahead, list[Game]]:
    """The event's own games, and those of other events that want any of its tables.

    Stages that are not drawn are planned for so many `players`, or else for all who are entered.
    """
    in_play = [events.get(tx, event_id) for (event_id,) in tx.all(IN_PLAY)]
    turns = {one.id: turn for turn, one in enumerate(in_play)}
    others = [
        replace(game, not_before=inf) if other.held else game
        for other in in_play
        if other.id != event.id and not set(other.table_numbers).isdisjoint(event.table_numbers)
        for game in _ahead(tx, other, turns[other.id], None).games
    ]
    return _ahead(tx, event, turns.get(event.id, len(turns)), players), others


def entered(tx: Transaction, event_id: str) -> int:
    sql = "SELECT count(*) FROM players WHERE event_id = ? AND departure IS NULL"
    return int(tx.value(sql, event_id))


@fixtures.for_each_game()
def unfinished(tx: Transaction, fixture: Fixture) -> Fixture | None:
    return None if fixture.decided else fixture


def awaited(game: StoredGame) -> frozenset[str]:
    return frozenset(seat.source_game for seat in game.seats if seat.pending and seat.source_game)


def _ahead(tx: Transaction, event: Event, turn: int, players: int | None) -> Ahead:
    room = tables.numbered(tx, event.table_numbers)
    kept = [table for table in room if table.in_use and table_calls.reserved(tx, table)]
    closed = {table.number for table in room if not table.in_use}
    usable = frozenset(event.table_numbers) - closed - {table.number for table in kept}
    drawn = defaultdict(list)
    for fixture in sorted(unfinished(tx, event.id).values(), key=lambda one: one.number):
        drawn[fixture.stage_id].append(fixture)
    running = [f.game for its in drawn.values() for f in its if f.game.at_table and not f.game.over]

    ahead, paces = Ahead(), {}
    planned = _planned(tx, event, players, ahead)
    for stage in stages.of_event(tx, event.id):
        rules = _rules(event, stage)
        if rules not in paces:
            alike = [game for game in running if game.settings == rules]
            paces[rules] = game_lengths.pace(tx, event, rules, alike)
        pace = paces[rules]
        yields, follows = stage.role == "second-chance", stage.role == "finals"
        queue = Queue(usable, turn, stage.tables or inf, yields, follows)
        games = [_game(tx, fixture, queue, pace, kept) for fixture in drawn[stage.id]]
        kinds = [fixture.stage for fixture in drawn[stage.id]]
        if not stage.drawn:
            # Made-up games can't name the real ones that the finals will wait for.
            flights = (f.id for its in drawn.values() for f in its if f.decides == "flight")
            feeders = frozenset(flights if stage.role == "finals" else ())
            outline = planned.get(stage.id, [])
            games = [
                replace(game, waits_for=game.waits_for | feeders, not_before=stage.starts_at or 0)
                for game in timetable.games_of(outline, queue, pace.lengths, f"{event.id}:")
            ]
            kinds = [game.stage for game in outline]
        later = _later_rounds(tx, event, players, planned.get(stage.id))
        games += _in_turn(games, timetable.games_of(later, queue, pace.lengths, f"{event.id}:"))
        kinds += [game.stage for game in later]
        ahead.games += _held(tx, stage, games)
        ahead.stages[queue] = stage
        ahead.kinds |= zip((game.id for game in games), kinds, strict=True)
    ahead.learnt_from = sum(pace.learnt_from for pace in paces.values())
    return ahead


def _planned(
    tx: Transaction, event: Event, players: int | None, ahead: Ahead
) -> dict[str, list[PlannedGame]]:
    if all(stage.drawn for stage in stages.of_event(tx, event.id)):
        return {}
    try:
        outline = plans.outline(tx, event, players or entered(tx, event.id))
    except Impossible as too_few:
        ahead.why_not_planned = too_few.message
        return {}
    return {stage.id: games for stage, games in outline}


def _later_rounds(
    tx: Transaction, event: Event, players: int | None, first: list[PlannedGame] | None
) -> list[PlannedGame]:
    """Those of a rotation or a Swiss that are not seated yet. `first` is planned, before a draw."""
    now = rounds.progress(tx, event.id)
    if now is None or not now.to_come or not (event.drawn or first):
        return []
    if first:
        entrants = (players or entered(tx, event.id)) * event.table_size // SEATS
        return now.format.outline(entrants, 1, len(first))
    made = tx.value("SELECT max(number) FROM fixtures WHERE event_id = ?", event.id)
    return now.format.outline(len(rounds.entrants(tx, event.id)), now.seated, made)


def _in_turn(earlier: list[Game], later: list[Game]) -> list[Game]:
    """A game that waits for no other in particular waits for the whole round before."""
    by_round = defaultdict(set)
    for game in [*earlier, *later]:
        by_round[game.round].add(game.id)
    whole = {number + 1: frozenset(ids) for number, ids in by_round.items()}
    return [
        replace(game, waits_for=game.waits_for or whole.get(game.round, frozenset()))
        for game in later
    ]


def _rules(event: Event, stage: Stage) -> Settings:
    minutes = stage.round_minutes or event.settings.round_minutes
    return replace(event.settings, round_minutes=minutes)


def _game(
    tx: Transaction,
    fixture: Fixture,
    queue: Queue,
    pace: game_lengths.Pace,
    kept: list[tables.Table],
) -> Game:
    game = fixture.game
    return Game(
        game.id,
        fixture.number,
        fixture.stage_round,
        queue,
        game_lengths.of_game(game, pace, tx.now),
        awaited(game),
        running_for=game_lengths.running_for(game, pace.sitting_down, tx.now),
        table=game.table_number if game.at_table else None,
        has_own_table=game.over or any(table_calls.kept_for(table, fixture) for table in kept),
    )


def _held(tx: Transaction, stage: Stage, games: list[Game]) -> list[Game]:
    """A game that is under way is past any hold."""
    for hold in round_holds.of_event(tx, stage.event_id):
        if hold.stage_id == stage.id:
            games = [
                replace(game, not_before=max(game.not_before, hold.until or inf))
                if game.round >= hold.round and game.table is None and not game.running_for
                else game
                for game in games
            ]
    return games
