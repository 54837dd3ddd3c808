"""When each waiting game should get a table, who is next, and when the event should end."""

from dataclasses import dataclass, field
from functools import partial
from math import inf

from venue_app import subjects
from venue_app.formats import forecast, timetable
from venue_app.store import Transaction
from venue_app.store.caching import EVENTS_IN_PLAY
from venue_app.subjects import Subject
from venue_app.tournament import events
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.seating import games_ahead
from venue_app.tournament.stages import round_holds

SOON = 10 * 60


@dataclass(frozen=True)
class Times:
    starts: dict[str, int] = field(default_factory=dict)  # By game.
    next_up: frozenset[str] = frozenset()  # The games that are first in line, or due soon.
    finish: int | None = None
    learnt_from: int = 0
    breaks: dict[str, int] = field(default_factory=dict)  # By hold: when the games before it end.

    def expected_at(self, fixture: Fixture) -> int | None:
        return self.starts.get(fixture.id) if _waits(fixture) else None

    def is_next(self, fixture: Fixture) -> bool:
        return _waits(fixture) and fixture.id in self.next_up


def of_event(tx: Transaction, event_id: str) -> Times:
    """As of this minute. No result renews it, so it adds nothing to a result's cost.

    A topic that shows it depends on `subjects_of` the event.
    """
    return _kept(tx, of_event, event_id, [subjects.setup(event_id)])


def subjects_of(event_id: str) -> list[Subject]:
    return [subjects.MINUTE, subjects.setup(event_id)]


def up_to_date(tx: Transaction, event_id: str) -> Times:
    """As of the last result, for a reader that goes through every game anyway."""
    about = [subjects.TABLES, *subjects.of(event_id, subjects.setup, subjects.games)]
    return _kept(tx, up_to_date, event_id, about)


def _kept(tx: Transaction, reader: object, event_id: str, about: list[Subject]) -> Times:
    work_out = partial(_work_out, tx, event_id)
    if tx.cache is None:
        return work_out()
    minute = f"{event_id} {tx.now // 60}"
    times: Times = tx.cache.get(reader, minute, about, work_out, EVENTS_IN_PLAY)
    return times


def _work_out(tx: Transaction, event_id: str) -> Times:
    event = events.get(tx, event_id)
    if event.closed or not event.drawn:
        return Times()
    ahead, others = games_ahead.of(tx, event)
    runs = forecast.play_out(ahead.games + others, tx.now)
    whole = forecast.span(runs, [game.id for game in ahead.games if not game.queue.yields])
    finish = round(whole.end / 60) * 60 if whole else None
    if event.held:  # Nobody knows for how long.
        return Times(finish=finish, learnt_from=ahead.learnt_from)

    starts = forecast.starts(runs)
    waiting = [g for g in ahead.games if g.table is None and starts.get(g.id, inf) < inf]
    in_line = [game for game in waiting if not game.waits_for and game.not_before <= tx.now]
    first = sorted(in_line, key=lambda game: (starts[game.id], game.number))[:1]
    soon = [game for game in waiting if starts[game.id] <= tx.now + SOON]
    # A time that has passed would tell a player that they were late.
    earliest = int(tx.now // timetable.STEP + 1) * timetable.STEP
    shown = {game.id: max(earliest, _shown(game, starts[game.id])) for game in waiting}
    breaks = {
        hold.id: max(earliest, timetable.rounded(before.end))
        for hold in round_holds.of_event(tx, event_id)
        if (before := forecast.span(runs, _games_before(hold, ahead)))
        and before.end + timetable.STEP < (hold.until or inf)  # Else the games run through it.
    }
    next_up = frozenset(game.id for game in first + soon)
    return Times(shown, next_up, finish, ahead.learnt_from, breaks)


def _games_before(hold: round_holds.Hold, ahead: games_ahead.Ahead) -> list[str]:
    in_stage = (game for game in ahead.games if ahead.stages[game.queue].id == hold.stage_id)
    return [id_ for game in in_stage if game.round == hold.round for id_ in game.waits_for]


def _shown(game: forecast.Game, start: float) -> int:
    """To five minutes, but never before the end of its hold."""
    return max(timetable.rounded(start), round(game.not_before))


def _waits(fixture: Fixture) -> bool:
    return not (fixture.game.at_table or fixture.game.over)
