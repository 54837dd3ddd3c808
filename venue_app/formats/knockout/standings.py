"""Standings: by the round reached, then the place at that table, then the card."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

ELITE = 6


@dataclass(frozen=True)
class Run:
    """How far one player got. `place` is None while they are still in."""

    player: str
    level: int  # The round, counted so that flights of any size end level, before the finals.
    place: int | None = None
    card: int | None = None  # None for a grey house, which a yellow 0 beats.
    absent: bool = False  # They left without ever playing.
    expelled: bool = False

    @cached_property
    def merit(self) -> tuple[int, ...]:
        """Lower is better."""
        if self.expelled:
            return (3,)
        if self.absent:
            return (2,)
        if self.place is None:
            return (0, -self.level)
        return (1, -self.level, self.place, 1 if self.card is None else -self.card)


def rank(runs: Iterable[Run]) -> list[tuple[int, Run]]:
    """Each run with its place, best first. Equal runs share a place."""
    ranked: list[tuple[int, Run]] = []
    place, merit = 0, None
    for position, run in enumerate(sorted(runs, key=attrgetter("merit")), 1):
        if run.merit != merit:
            place, merit = position, run.merit
        ranked.append((place, run))
    return ranked
