"""A forecast as a timetable: when each round starts and ends, within the hours of each day."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from venue_app.formats import forecast
from venue_app.formats.forecast import Game, Queue, Span
from venue_app.formats.knockout.plan import Finisher, PlannedGame

STEP = 5 * 60  # No forecast is shown more exactly than this.

Round = tuple[Queue, int]


@dataclass(frozen=True)
class Line:
    games: list[Game]  # Those of one round.
    span: Span | None  # None behind a hold that has no set end.
    carried_over: bool  # It would have ended after hours, so it opens the next day.


def rounded(moment: float) -> int:
    return round(moment / STEP) * STEP


def games_of(
    planned: Iterable[PlannedGame], queue: Queue, lengths: Sequence[float], prefix: str = ""
) -> list[Game]:
    """Games that are not drawn yet. Each one's id is its number, after the `prefix`."""
    return [
        Game(
            f"{prefix}{game.number}",
            game.number,
            game.round,
            queue,
            lengths,
            frozenset(f"{prefix}{seat.game}" for seat in game.seats if isinstance(seat, Finisher)),
        )
        for game in planned
    ]


def by_round(
    games: Sequence[Game], now: float, days: Sequence[Span] = (), others: Sequence[Game] = ()
) -> list[Line]:
    """A line for each round, in the order given.

    `days` are the hours in which there is play, and `others` are games that share the tables.
    """
    carried_over: set[Round] = set()
    lines = _lines(games, others, now, carried_over)
    for day, next_day in pairwise(days):
        if all(line.span is None or line.span.end <= day.end for line in lines):
            break
        # A round that opens the day stays, however long it takes: no other day would be longer.
        late = {
            _round(line.games[0])
            for line in lines
            if line.span
            and line.span.end > day.end
            and day.start < line.span.start < next_day.start
        }
        games = [
            replace(game, not_before=max(game.not_before, next_day.start))
            if _round(game) in late
            else game
            for game in games
        ]
        carried_over |= late
        lines = _lines(games, others, now, carried_over) if late else lines
    openings = {day.start for day in days}
    return [
        line if line.span and line.span.start in openings else replace(line, carried_over=False)
        for line in lines
    ]


def _lines(
    games: Sequence[Game], others: Sequence[Game], now: float, carried_over: set[Round]
) -> list[Line]:
    runs, rounds = forecast.play_out([*games, *others], now), defaultdict(list)
    for game in games:
        rounds[_round(game)].append(game)
    return [
        Line(its, forecast.span(runs, [game.id for game in its]), key in carried_over)
        for key, its in rounds.items()
    ]


def _round(game: Game) -> Round:
    return game.queue, game.round
