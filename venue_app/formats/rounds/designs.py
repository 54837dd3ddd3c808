"""Schedules in which nobody meets twice, built by arithmetic where a search would not find them.

Players are numbered from 0. Nothing here is random, so what holds for one seed holds for all.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations
from operator import xor

Schedule = list[list[list[int]]]  # Rounds, of tables, of players.
Shifts = tuple[int, ...]

MOST_ROUNDS = 20  # In an event.
MOST_TABLES = 24  # In a larger room, a search has no trouble.
MOST_STEPS = 60_000


@lru_cache(maxsize=16)
def schedule(tables: int, size: int) -> Schedule:
    """As many rounds as can be found for so many full tables. The first is 0, 1, 2 and on."""
    if size == 2:
        rounds = _round_robin(2 * tables)
    else:
        rounds = _transversal(tables, size) if tables <= MOST_TABLES else []
    if not rounds:
        return []
    numbers = {player: n for n, player in enumerate(p for table in rounds[0] for p in table)}
    return [[[numbers[player] for player in table] for table in round_] for round_ in rounds]


def _round_robin(players: int) -> Schedule:
    """One player stays put, and the others move round a circle."""
    last = players - 1
    return [
        [[turn, last], *([(turn + n) % last, (turn - n) % last] for n in range(1, players // 2))]
        for turn in range(min(last, MOST_ROUNDS))
    ]


def _transversal(tables: int, size: int) -> Schedule:
    """Players stand in `size` rows. Each round shifts the rows, and each column is then a table."""
    # Shifting by exclusive or, as a finite field adds, gives a power of two one more round.
    minus = xor if tables.bit_count() == 1 else lambda a, b: (a - b) % tables
    rounds = [
        [
            [row * tables + minus(table, shift) for row, shift in enumerate(shifts)]
            for table in range(tables)
        ]
        for shifts in _difference_matrix(tables, size, minus)
    ]
    if tables % size == 0:  # Those in one row have yet to meet.
        rounds += [
            [[row * tables + player for player in table] for row in range(size) for table in round_]
            for round_ in schedule(tables // size, size)
        ]
    return rounds


def _difference_matrix(tables: int, size: int, minus: Callable[[int, int], int]) -> list[Shifts]:
    """Each round's shifts, such that no two rows are ever the same distance apart again."""
    pairs = list(combinations(range(size), 2))
    used: set[tuple[int, int, int]] = set()
    chosen: list[Shifts] = []
    best: list[Shifts] = []
    steps = iter(range(MOST_STEPS))

    def completions(start: Shifts) -> Iterator[Shifts]:
        if (row := len(start)) == size:
            yield start
            return
        for shift in range(tables):
            if next(steps, None) is None:
                return
            if all((n, row, minus(shift, start[n])) not in used for n in range(row)):
                yield from completions((*start, shift))

    def extend() -> bool:
        if len(chosen) > len(best):
            best[:] = chosen
        if len(chosen) == min(tables, MOST_ROUNDS):
            return True
        # The first row stays put, and the second moves on by one each round.
        for shifts in completions((0, len(chosen))):
            distances = {(a, b, minus(shifts[b], shifts[a])) for a, b in pairs}
            chosen.append(shifts)
            used.update(distances)
            if extend():
                return True
            used.difference_update(distances)
            chosen.pop()
        return False

    extend()
    return best
