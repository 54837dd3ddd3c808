"""Who sits with whom in the next round: by rotation, by Swiss, or mended for a changed room.

Entrants are opaque ids, and `size` is how many of them fill a table. The seats depend on the order
in which the entrants are listed, on the earlier rounds and on the seed, and on nothing else.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from random import Random
from statistics import fmean

from venue_app.formats.rounds import designs, search
from venue_app.formats.rounds.search import Meetings, Tables, Turns

STEPS_A_ROUND = 4_000
STEPS_A_SCHEDULE = 60_000
ATTEMPTS = 6  # In a small room, where repeats are hard to avoid.
SWISS_STEPS_EACH, MOST_SWISS_STEPS = 4_000, 200_000
SMALL_ROOM = 128


@dataclass(frozen=True)
class Round:
    tables: tuple[tuple[str, ...], ...]
    sits_out: str | None = None

    @property
    def entrants(self) -> set[str]:
        return {one for table in (*self.tables, (self.sits_out,)) for one in table if one}


def table_sizes(entrants: int, size: int) -> list[int]:
    """Full tables, and as few as can be that are one short. Anyone left over sits out."""
    count = -(-entrants // size)
    short = count * size - entrants
    if size > 2 and short <= count:
        return [size] * (count - short) + [size - 1] * short
    return [size] * (entrants // size) or [entrants] * (entrants > 1)


def rotation(
    entrants: Sequence[str], earlier: Sequence[Round], rounds: int, seed: str, size: int
) -> Round:
    """The next of so many `rounds`, in which everyone meets as many others as they can.

    All that are left are planned together. That plan is followed for as long as the room keeps it.
    """
    since = len(earlier)
    while since > 1 and earlier[since - 1].entrants == set(entrants):
        since -= 1
    plan = _schedule(tuple(entrants), tuple(earlier[:since]), rounds, seed, size)
    if all(map(_same, plan, earlier[since:])):
        return plan[len(earlier) - since]
    return _schedule(tuple(entrants), tuple(earlier), rounds, seed, size)[0]


def swiss(
    entrants: Sequence[str],
    earlier: Sequence[Round],
    points: Mapping[str, float],
    seed: str,
    size: int,
) -> Round:
    """As few repeats as can be found, and then equals together. The leaders' table is first."""
    dice = Random(f"{seed} {len(earlier)}")
    ranked = sorted(dice.sample(entrants, len(entrants)), key=lambda one: -points.get(one, 0))
    room, scores = _Room(ranked, earlier, size), [points.get(one, 0) for one in ranked]
    tables, turns = room.deal(room.everyone)
    steps = min(SWISS_STEPS_EACH * len(ranked), MOST_SWISS_STEPS)
    search.level(tables, room.met, turns, scores, steps, dice)
    search.part([player for table in tables for player in table], tables, room.met, turns)
    tight = room.met.repeats(tables) and len(ranked) <= SMALL_ROOM
    if tight and (found := search.strangers(tables, room.met, turns, size)):
        search.level(tables := found, room.met, turns, scores, steps // 2, dice)
    return room.named([dice.sample(table, len(table)) for table in sorted(tables, key=fmean)])


def mended(seated: Round, entrants: Sequence[str], earlier: Sequence[Round], size: int) -> Round:
    """A round for those who are here now, in which few have to move. Tables keep their order.

    A table that is no longer needed is left empty, and a new one comes last.
    """
    room = _Room(entrants, earlier, size)
    tables = room.numbered(seated)
    at_tables = {player for table in tables for player in table}
    playing = room.playing(sorted(room.everyone, key=lambda one: one not in at_tables))
    sizes, turns = table_sizes(len(entrants), size), room.turns(playing)
    tables = [[player for player in table if player in playing] for table in tables]
    tables += [[] for _ in sizes[len(tables) :]]
    owed = turns.due | turns.free
    fullest = sorted(tables, key=lambda table: (-len(table), len(owed.intersection(table))))
    wanted = list(zip(fullest, sizes + [0] * (len(tables) - len(sizes)), strict=True))
    for table, count in wanted:
        fit = [one for one in table if (one not in turns.due if count == size else one in owed)]
        table[:] = fit[:count]
    short = [(table, count) for table, count in wanted if count < size]
    at_tables = {player for table in tables for player in table}
    standing = [player for player in playing if player not in at_tables]
    # The short tables' chairs go to all who are due one, and then to others whose turn it may be.
    chairs = sum(count - len(table) for table, count in short)
    while chairs < len(turns.due.intersection(standing)):
        table, player = next((t, one) for t, _ in short for one in t if one in turns.free)
        table.remove(player)
        standing, chairs = [*standing, player], chairs + 1
    while chairs > len(owed.intersection(standing)):
        table, player = next((t, one) for t, n in wanted if n == size for one in t if one in owed)
        table.remove(player)
        standing.append(player)
    standing.sort(key=lambda player: (player not in turns.due, player not in owed))
    for n, player in enumerate(standing):
        choice = [t for t, count in (short if n < chairs else wanted) if len(t) < count]
        min(choice, key=lambda table: room.met.known_at(player, table)).append(player)
    search.part(standing, tables, room.met, turns)
    return room.named(tables)


@lru_cache(maxsize=8)
def _schedule(
    entrants: tuple[str, ...], earlier: tuple[Round, ...], rounds: int, seed: str, size: int
) -> list[Round]:
    """All the rounds that are left: from a design while the room fits one, and then by search."""
    dice = Random(f"{seed} {len(earlier)}")
    plan = _designed(entrants, earlier, size)[: rounds - len(earlier)]
    if left := rounds - len(earlier) - len(plan):
        attempts = []
        for _ in range(ATTEMPTS if len(entrants) <= SMALL_ROOM else 1):
            attempts.append(_searched(_Room(entrants, [*earlier, *plan], size), left, dice))
            if not attempts[-1][0]:
                break
        plan += min(attempts, key=lambda attempt: attempt[0])[1]
    return [
        Round(tuple(tuple(dice.sample(t, len(t))) for t in round_.tables), round_.sits_out)
        for round_ in plan
    ]


def _searched(room: "_Room", rounds: int, dice: Random) -> tuple[int, list[Round]]:
    """So many more rounds, found one by one and then improved together, after their repeats."""
    found: list[Tables] = []
    for _ in range(rounds):
        tables, turns = room.deal(dice.sample(room.everyone, len(room.everyone)))
        room.met.add(tables)
        search.mix([tables], room.met, turns, STEPS_A_ROUND, dice)
        room.count_turns(tables)
        found.append(tables)
    search.mix(found, room.met, turns, STEPS_A_SCHEDULE, dice)
    repeats = 0
    for tables in found:
        room.met.add(tables, -1)
        repeats += room.met.repeats(tables)
    return repeats, list(map(room.named, found))


def _designed(entrants: Sequence[str], earlier: Sequence[Round], size: int) -> list[Round]:
    """The rest of a design that has been followed so far. It has room for one empty chair.

    Any first round fits a design, since its players can be numbered in the order that they sat.
    """
    if not earlier or earlier[0].entrants != set(entrants) or -len(entrants) % size > 1:
        return []
    first = sorted(earlier[0].tables, key=len, reverse=True)
    if list(map(len, first)) != table_sizes(len(entrants), size):
        return []
    names = [one for table in (*first, (earlier[0].sits_out,)) for one in table if one]
    plan = []
    for round_ in designs.schedule(-(-len(names) // size), size):
        tables = [tuple(names[n] for n in table if n < len(names)) for table in round_]
        alone = next((table[0] for table in tables if len(table) == 1), None)
        plan.append(Round(tuple(table for table in tables if len(table) > 1), alone))
    return plan[len(earlier) :] if all(map(_same, plan, earlier)) else []


def _same(one: Round, other: Round) -> bool:
    return set(map(frozenset, one.tables)) == set(map(frozenset, other.tables))


class _Room:
    """The entrants by number, with whom they have met, and the turns that they have taken."""

    def __init__(self, entrants: Sequence[str], earlier: Sequence[Round], size: int) -> None:
        self._names, self._size = entrants, size
        self.everyone = range(len(entrants))
        self._numbers = {name: number for number, name in enumerate(entrants)}
        self.met = Meetings(len(entrants), (t for round_ in earlier for t in self.numbered(round_)))
        self._sat_out = Counter(self._numbers.get(round_.sits_out or "") for round_ in earlier)
        self._short = Counter(
            self._numbers.get(one)
            for round_ in earlier
            for table in round_.tables
            for one in table
            if len(table) < size
        )

    def numbered(self, round_: Round) -> Tables:
        numbers = self._numbers
        return [[numbers[one] for one in table if one in numbers] for table in round_.tables]

    def named(self, tables: Tables) -> Round:
        seated = tuple(tuple(self._names[player] for player in table) for table in tables)
        return Round(seated, next(iter(set(self._names) - Round(seated).entrants), None))

    def playing(self, order: Sequence[int]) -> list[int]:
        """All but one who has to sit out. That is the last of those whose turn it is."""
        if sum(table_sizes(len(order), self._size)) == len(order):
            return list(order)
        idle = min(reversed(order), key=lambda one: (self._sat_out[one], self._short[one]))
        return [player for player in order if player != idle]

    def turns(self, playing: Sequence[int]) -> Turns:
        """The short tables go to those who have had fewest of them."""
        chairs = sum(n for n in table_sizes(len(playing), self._size) if n < self._size)
        had = {player: self._short[player] + self._sat_out[player] for player in playing}
        most = sorted(had.values())[chairs - 1] if chairs else -1
        return Turns(
            due=frozenset(player for player in playing if had[player] < most),
            free=frozenset(player for player in playing if had[player] == most),
        )

    def deal(self, order: Sequence[int]) -> tuple[Tables, Turns]:
        """Fill the tables in this order, but for those whose turn it is at a short one."""
        playing = self.playing(order)
        turns = self.turns(playing)
        sizes = table_sizes(len(playing), self._size)
        line = sorted(playing, key=lambda one: (one in turns.due, one in turns.free))
        short = set(line[self._size * sizes.count(self._size) :])
        dealt = iter(sorted(playing, key=short.__contains__))
        return [list(islice(dealt, count)) for count in sizes], turns

    def count_turns(self, tables: Tables) -> None:
        seated = {player for table in tables for player in table}
        self._short.update(one for table in tables if len(table) < self._size for one in table)
        self._sat_out.update(set(self.everyone) - seated)
