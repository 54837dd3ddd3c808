"""Standings: by the round reached, then the place at that table, then the card.

Where everybody plays every round, table points and the total of cards follow those, and alone
order all who are in no knockout.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import inf
from operator import attrgetter
from typing import NamedTuple

ELITE = 6


class Merit(NamedTuple):
    """What orders the standings. Lower is better, and each counts if those before are equal."""

    departure: int
    progress: tuple[int, ...] = ()
    table_place: int = 0
    card: float = 0
    points: float = 0
    cards: float = 0

    def behind_on(self, better: "Merit") -> str:
        """The name of the rule that puts this after the other."""
        pairs = zip(self._fields, self, better, strict=True)
        return next(rule for rule, own, theirs in pairs if own != theirs)


@dataclass(frozen=True)
class Run:
    """How far one player got. `place` is None while they are still in."""

    player: str
    level: int  # The round, counted so that flights of any size end level, before the finals.
    place: int | None = None
    card: int | None = None  # None for a grey house, which a yellow 0 beats.
    absent: bool = False  # They left without ever playing.
    expelled: bool = False
    in_knockout: bool = True
    points: float | None = None  # Table points, in a rotation or a Swiss.
    cards: int = 0  # The total of their cards in its rounds.
    by_cards: float = 0  # What those cards are worth in a tie. Higher is better.
    sign: int = 1  # -1 where the low card wins.

    @cached_property
    def merit(self) -> Merit:
        if self.expelled:
            return Merit(departure=2)
        if self.absent:
            return Merit(departure=1)
        tally = -(self.points or 0), -self.by_cards
        if not self.in_knockout:
            return Merit(0, (2,), 0, 0, *tally)
        if self.place is None:
            return Merit(0, (0, -self.level), 0, 0, *tally)
        card = inf if self.card is None else -self.sign * self.card
        return Merit(0, (1, -self.level), self.place, card, *tally)


def rank(runs: Iterable[Run]) -> list[tuple[int, Run]]:
    """Each run with its place, best first. Equal runs share a place."""
    ranked: list[tuple[int, Run]] = []
    place, merit = 0, None
    for position, run in enumerate(sorted(runs, key=attrgetter("merit")), 1):
        if run.merit != merit:
            place, merit = position, run.merit
        ranked.append((place, run))
    return ranked
