"""Puts seats in order, and finds the ties that matter."""

from collections.abc import Collection, Iterable, Mapping
from itertools import groupby

from venue_app.rules.scorecard import House

# Seats that nothing separates, in seat order but with partners together.
Group = tuple[int, ...]

# Each seat's results in tie hands and tiebreaks, oldest first. Higher is better. They only ever
# separate equal cards, and are wiped when another card comes level with those.
Marks = Mapping[int, tuple[int, ...]]


def groups_by_merit(
    seats: Iterable[int], houses: Mapping[int, House], marks: Marks, sign: int
) -> list[Group]:
    def merit(seat: int) -> tuple[int, ...]:
        return sign * houses[seat].card, houses[seat].on_board, *marks[seat]

    return [tuple(group) for _, group in groupby(sorted(seats, key=merit, reverse=True), merit)]


def ties_across(lines: Collection[int], groups: Iterable[Group]) -> list[Group]:
    """The groups that have seats on both sides of a line. Line 2 runs below second place."""
    ties, above = [], 0
    for group in groups:
        if any(above < line < above + len(group) for line in lines):
            ties.append(group)
        above += len(group)
    return ties


def marked(marks: Marks, results: Mapping[int, int]) -> Marks:
    """The marks with one more result for some of the seats."""
    return {**marks, **{seat: (*marks[seat], result) for seat, result in results.items()}}
