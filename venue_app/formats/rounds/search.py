"""Searches for good seats. Each is bounded by a count of steps, so a seed always ends the same.

Players are numbered from 0. A table is a list of them, and the searches change it in place.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from math import exp
from random import Random

Table = list[int]
Tables = list[Table]

NEARBY = 24  # Swiss tries swaps with those who are within so many places.
MOST_TRIES = 60_000


class Meetings:
    """How often each two players have sat together."""

    def __init__(self, players: int, tables: Iterable[Table] = ()) -> None:
        self.times = [array("b", bytes(players)) for _ in range(players)]
        self.add(tables)

    def add(self, tables: Iterable[Table], times: int = 1) -> None:
        for table in tables:
            for one, other in permutations(table, 2):
                self.times[one][other] += times

    def known_at(self, player: int, table: Table) -> int:
        return sum(self.times[player][other] for other in table)

    def repeats(self, tables: Iterable[Table]) -> int:
        """What a round would repeat. A third meeting counts as two."""
        return sum(self.times[a][b] for table in tables for a, b in combinations(table, 2))


@dataclass(frozen=True)
class Turns:
    """Whose turn it is at a short table: all who are `due`, and some of those who are `free`."""

    due: frozenset[int]
    free: frozenset[int]

    def allow(self, one: int, here: Table, other: int, there: Table) -> bool:
        """Whether these two may swap tables."""
        return len(here) == len(there) or (one in self.free and other in self.free)


def mix(rounds: Sequence[Tables], met: Meetings, turns: Turns, steps: int, dice: Random) -> None:
    """Anneal these rounds together towards no repeats. `met` counts them, before and after.

    `turns` is for the last. In the others nobody moves to a table of another size.
    """
    seats = [{player: table for table in tables for player in table} for tables in rounds]
    everyone = [list(seated) for seated in seats]
    times, chance, last = met.times, dice.random, len(rounds) - 1
    best, cost, least = _copy(rounds), 0, 0
    troubled: list[tuple[int, int]] = []
    for step in range(steps):
        if not troubled:
            troubled = [
                (n, player)
                for n, seated in enumerate(seats)
                for player, table in seated.items()
                if met.known_at(player, table) >= len(table)
            ] * 8
            if not troubled:
                return
            dice.shuffle(troubled)
        n, one = troubled.pop()
        other = everyone[n][int(chance() * len(everyone[n]))]
        here, there = seats[n][one], seats[n][other]
        if here is there or not (
            len(here) == len(there) or (n == last and turns.allow(one, here, other, there))
        ):
            continue
        mine, theirs = times[one], times[other]
        change = len(here) + len(there) - 2 - 2 * mine[other]
        for player in here:
            change += theirs[player] - mine[player]
        for player in there:
            change += mine[player] - theirs[player]
        if change <= 0 or chance() < exp(-change / (0.3 - 0.15 * step / steps)):
            met.add((here, there), -1)
            _swap(seats[n], one, other)
            met.add((here, there))
            if (cost := cost + change) < least:
                best, least = _copy(rounds), cost
    for tables, kept in zip(rounds, best, strict=True):
        met.add(tables, -1)
        tables[:] = kept
        met.add(tables)


def level(
    tables: Tables, met: Meetings, turns: Turns, points: Sequence[float], steps: int, dice: Random
) -> None:
    """Anneal one round towards no repeats, and then towards equals. Players go by their points."""
    seats = {player: table for table in tables for player in table}
    everyone, times, chance = sorted(seats), met.times, dice.random
    count = len(everyone)
    scale = max(1.0, (max(points) - min(points)) * min(1, NEARBY / count) / 4)
    repeats, gaps = met.repeats(tables), 0.0
    best, least = _copy([tables])[0], (repeats, gaps)
    for step in range(steps):
        at = int(chance() * count)
        low, high = max(0, at - NEARBY), min(count, at + NEARBY)
        one, other = everyone[at], everyone[low + int(chance() * (high - low))]
        here, there = seats[one], seats[other]
        if here is there or not turns.allow(one, here, other, there):
            continue
        mine, theirs, my_points, their_points = times[one], times[other], points[one], points[other]
        more, wider = -2 * mine[other], -2 * abs(my_points - their_points)
        for player in here:
            more += theirs[player] - mine[player]
            wider += abs(their_points - points[player]) - abs(my_points - points[player])
        for player in there:
            more += mine[player] - theirs[player]
            wider += abs(my_points - points[player]) - abs(their_points - points[player])
        done = step / steps
        # At first a repeat is worth a few points of gap. By the end it outweighs any.
        change = wider / scale + more * (3 + 5 * done if done < 0.85 else 100)
        if change <= 0 or chance() < exp(-change / (1.6 - 1.4 * done)):
            _swap(seats, one, other)
            repeats, gaps = repeats + more, gaps + wider
            if (repeats, gaps) < least:
                best, least = _copy([tables])[0], (repeats, gaps)
    tables[:] = best


def strangers(tables: Tables, met: Meetings, turns: Turns, full: int) -> Tables | None:
    """The same players at tables of the same sizes with no repeat, if backtracking finds a way.

    It tries the nearest numbers first, and finds a way in rooms too tight for annealing.
    """
    everyone = sorted(player for table in tables for player in table)
    unmet = {a: {b for b in everyone if a != b and not met.times[a][b]} for a in everyone}
    tries = iter(range(MOST_TRIES))

    def parties(table: Table, choice: list[int], size: int) -> Iterator[Table]:
        if len(table) == size:
            yield table
            return
        for n, player in enumerate(choice):
            if next(tries, None) is None:
                return
            rest = [other for other in choice[n + 1 :] if other in unmet[player]]
            yield from parties([*table, player], rest, size)

    def seat(left: set[int], sizes: list[int]) -> Tables | None:
        if not left:
            return []
        first = min(left, key=lambda player: (len(unmet[player] & left), player))
        for size in sorted(set(sizes)):
            fit = left - turns.due if size == full else left & (turns.due | turns.free)
            choice = sorted(unmet[first] & fit, key=lambda player: (abs(player - first), player))
            others = list(sizes)
            others.remove(size)
            for table in parties([first], choice, size) if first in fit else ():
                if (rest := seat(left.difference(table), others)) is not None:
                    return [table, *rest]
        return None

    return seat(set(everyone), list(map(len, tables)))


def part(movers: Iterable[int], tables: Tables, met: Meetings, turns: Turns) -> None:
    """Give each of these who sits with someone again the nearest swap that saves most."""
    seats = {player: table for table in tables for player in table}

    def saving(one: int, other: int) -> int:
        here, there = seats[one], seats[other]
        if here is there or not turns.allow(one, here, other, there):
            return 0
        before = met.known_at(one, here) + met.known_at(other, there)
        after = met.known_at(one, there) + met.known_at(other, here) - 2 * met.times[one][other]
        return before - after

    for mover in movers:
        if met.known_at(mover, seats[mover]):
            saved, _, other = max((saving(mover, one), -abs(one - mover), one) for one in seats)
            if saved > 0:
                _swap(seats, mover, other)


def _swap(seats: dict[int, Table], one: int, other: int) -> None:
    here, there = seats[one], seats[other]
    here[here.index(one)], there[there.index(other)] = other, one
    seats[one], seats[other] = there, here


def _copy(rounds: Sequence[Tables]) -> list[Tables]:
    return [[list(table) for table in tables] for tables in rounds]
