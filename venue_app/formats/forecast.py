"""When games will be called and end, found by playing out the whole floor on paper, many times.

One run with an average length would be too early, because a game waits for its slowest feeder.
"""

import heapq
import random
from bisect import bisect_right, insort
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf
from statistics import median
from typing import NamedTuple

MOST_RUNS = 21
GAMES_IN_ALL_RUNS = 2_500  # A larger floor gets fewer runs, so that none takes long.
GAMES_TO_LEARN_FROM = 3
UNTIMED_MINUTES = 40
TO_SIT_DOWN = 3 * 60
SHUFFLE = 60  # From the start of the clock to the first play.
TO_AGREE = 60  # From the last play to the result.
QUICKEST = 10 * 60  # Scores that come faster are being copied from paper.
LAST_HAND = 3 * 60  # What is allowed to a game that has outlasted every one before it.

# A game has the same luck in every forecast, so that its time moves only when the floor does.
_dice = random.Random(0)
_LUCK = [_dice.random() for _ in range(4_093)]


@dataclass(frozen=True, eq=False)
class Queue:
    """The games of one stage, and the tables that they may have."""

    tables: frozenset[int]
    event: int = 0  # The lower is called first.
    most: float = inf  # How many tables it may hold at once.
    yields: bool = False  # It gets only the tables that the event's other stages can't need.
    follows: bool = False  # It is played after the event's other stages, and not beside them.


@dataclass(frozen=True)
class Game:
    """One that has yet to end."""

    id: str
    number: int
    round: int
    queue: Queue
    lengths: Sequence[float]  # What such games take from their call to their result, in order.
    waits_for: frozenset[str] = frozenset()
    not_before: float = 0  # Infinite for a hold that has no set end.
    running_for: float = 0
    table: int | None = None  # If it is at one now.
    has_own_table: bool = False  # One is reserved for it, so it does not queue.


class Span(NamedTuple):
    start: float
    end: float


Run = dict[str, Span]  # By game. One that can never be called is left out.


def play_out(games: Sequence[Game], now: float) -> list[Run]:
    runs = max(1, min(MOST_RUNS, GAMES_IN_ALL_RUNS // max(1, len(games))))
    return [_Floor(games, now, run).play() for run in range(runs)]


def span(runs: Sequence[Run], ids: Sequence[str]) -> Span | None:
    """When the first of these games is likely to be called, and the last to end."""
    if not ids or any(id_ not in run for run in runs for id_ in ids):
        return None
    return Span(
        median(min(run[id_].start for id_ in ids) for run in runs),
        median(max(run[id_].end for id_ in ids) for run in runs),
    )


def starts(runs: Sequence[Run]) -> dict[str, float]:
    """When each game is likely to be called."""
    return {id_: median([run[id_].start if id_ in run else inf for run in runs]) for id_ in runs[0]}


def guessed_lengths(round_minutes: float | None, to_target: float = inf) -> list[float]:
    """Before any game has ended: most run to the clock, unless they reach the target first."""
    clock = (round_minutes or UNTIMED_MINUTES) * 60
    return [
        TO_SIT_DOWN + min(clock * (0.8 + step / 25), to_target * (0.65 + step * 0.07))
        for step in range(11)
    ]


def times_left(
    played: float, share: float, to_target: float, round_minutes: float | None
) -> list[float]:
    """For a running game whose leader has this share of the target. The horn may come first."""
    own_pace = (to_target + played) / (1 + share)  # The room's counts as one whole game.
    to_horn = round_minutes * 60 - played if round_minutes else inf
    lefts = (
        min((1 - share) * own_pace * (0.65 + step * 0.07), to_horn + LAST_HAND * step / 5)
        for step in range(11)
    )
    return [TO_AGREE + max(0, left) for left in lefts]


def time_to_target(progress: Iterable[tuple[float, float]]) -> float:
    """From each running game's seconds of play, and its leader's share of the target.

    One game's first hands say little, so the room is taken as one long game.
    """
    scoring = [(played - SHUFFLE, share) for played, share in progress if played > SHUFFLE]
    games_worth = sum(share for _, share in scoring)
    if games_worth < 1:
        return inf
    return max(QUICKEST, SHUFFLE + sum(played for played, _ in scoring) / games_worth)


def likely_lengths(
    ended: Sequence[float], running_for: Iterable[float], earlier: Sequence[float]
) -> list[float]:
    """What an event's games take, given those that have ended, or else `earlier` ones.

    The quick games end first. So each that is still running counts too, as one that went on longer.
    """
    if len(ended) < GAMES_TO_LEARN_FROM:
        return sorted([*ended, *earlier])
    lengths, longest = sorted(ended), max(ended)
    for so_far, luck in zip(sorted(running_for, reverse=True), _LUCK, strict=False):
        alike = lengths if so_far < longest else earlier
        insort(lengths, so_far + _time_left(alike, so_far, luck))
    return lengths


def _time_left(lengths: Sequence[float], running_for: float, luck: float) -> float:
    """What was left by then of one of the games that ran longer."""
    shorter = bisect_right(lengths, running_for)
    if shorter == len(lengths):
        return min(LAST_HAND, lengths[-1])
    return lengths[shorter + int(luck * (len(lengths) - shorter))] - running_for


class _Floor:
    """One run. It gives out tables in the order that real table calls do."""

    def __init__(self, games: Sequence[Game], now: float, run: int) -> None:
        self._now, self._run = now, run
        self._games = {game.id: game for game in games}
        self._spans: Run = {}
        self._diary: list[tuple[float, str]] = []  # When a game will end, or its hold will.
        self._lines: dict[Queue, list[tuple[int, float, int, str]]] = {g.queue: [] for g in games}
        self._free = {table for queue in self._lines for table in queue.tables}
        self._tables: dict[str, int | None] = {}
        self._playing: Counter[Queue] = Counter()
        self._open = Counter((game.queue, game.round) for game in games)
        self._held_until = {(game.queue, game.round): game.not_before for game in games}
        self._feeds = defaultdict(list)
        self._awaited: dict[str, int] = {}
        for game in games:
            feeders = [id_ for id_ in game.waits_for if id_ in self._games]
            self._awaited[game.id] = len(feeders)
            for feeder in feeders:
                self._feeds[feeder].append(game)

    def play(self) -> Run:
        for game in self._games.values():
            if game.table is not None:
                self._begin(game, game.table)
            elif not self._awaited[game.id]:
                self._join_queue(game)
        self._call_tables()
        while self._diary:
            self._now, game_id = heapq.heappop(self._diary)
            step = self._end if game_id in self._spans else self._join_queue
            step(self._games[game_id])
            if not self._diary or self._diary[0][0] > self._now:
                self._call_tables()
        return self._spans

    def _join_queue(self, game: Game) -> None:
        if game.not_before == inf:
            return
        if game.not_before > self._now:
            heapq.heappush(self._diary, (game.not_before, game.id))
        elif game.has_own_table:
            self._begin(game, None)
        else:
            turn = 0 if game.running_for else game.round  # One that has lost its table goes first.
            heapq.heappush(self._lines[game.queue], (turn, self._now, game.number, game.id))

    def _call_tables(self) -> None:
        while self._free:
            due = [queue for queue, line in self._lines.items() if line and self._has_room(queue)]
            if not due:
                return
            queue = min(due, key=lambda one: (one.yields, one.event, self._lines[one][0]))
            game = self._games[heapq.heappop(self._lines[queue])[-1]]
            self._begin(game, next(table for table in self._free if table in queue.tables))

    def _has_room(self, queue: Queue) -> bool:
        if self._playing[queue] >= queue.most or self._free.isdisjoint(queue.tables):
            return False
        if not queue.yields:
            return True
        taken, needs = 0, [0.0, 0.0]
        for other in (other for other in self._lines if other.event == queue.event):
            if other.yields:
                taken += self._playing[other]
            else:
                needs[other.follows] += min(other.most, self._widest_round(other))
        return taken + max(needs) < len(queue.tables)

    def _widest_round(self, queue: Queue) -> int:
        """How many games are left in it. A round that is held does not count."""
        rounds = (key for key in self._open if key[0] is queue)
        return max((self._open[k] for k in rounds if self._held_until[k] <= self._now), default=0)

    def _begin(self, game: Game, table: int | None) -> None:
        luck = _LUCK[(game.number * MOST_RUNS + self._run) % len(_LUCK)]
        end = self._now + _time_left(game.lengths, game.running_for, luck)
        self._spans[game.id], self._tables[game.id] = Span(self._now, end), table
        self._free.discard(table)
        self._playing[game.queue] += 1
        heapq.heappush(self._diary, (end, game.id))

    def _end(self, game: Game) -> None:
        if (table := self._tables[game.id]) is not None:
            self._free.add(table)
        self._playing[game.queue] -= 1
        self._open[game.queue, game.round] -= 1
        for later in self._feeds[game.id]:
            self._awaited[later.id] -= 1
            if not self._awaited[later.id]:
                self._join_queue(later)
