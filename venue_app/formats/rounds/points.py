"""Table points, and what an entrant's rounds add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from statistics import fmean

MOST = 6
SITTING_OUT = 3


@dataclass(frozen=True)
class Score:
    """One entrant's round. One who sat out has no game."""

    round: int
    points: float
    game: str | None = None
    place: int | None = None
    card: int = 0
    has_card: bool = False  # A finishing order gives none, nor does sitting out.


def table_points(places: Sequence[int]) -> list[float]:
    """For a table's places, such as 1, 2, 2, 4: even steps from 6 down to 0, which equals share.

    Someone who is left alone at a table scores as for sitting out.
    """
    if len(places) == 1:
        return [SITTING_OUT]
    step = MOST // (len(places) - 1) if places else 0
    return [whole(MOST - step * (place - 1 + (places.count(place) - 1) / 2)) for place in places]


def total(scores: Sequence[Score]) -> tuple[float, int]:
    """Their table points, and the total of their cards."""
    return whole(sum(score.points for score in scores)), sum(score.card for score in scores)


def by_cards(scores: Sequence[Score], sign: int) -> float:
    """What separates equals on table points. Higher is better.

    Where low wins, a total would reward each round without a card, so it goes by the average.
    """
    if sign > 0:
        return total(scores)[1]
    cards = [score.card for score in scores if score.has_card]
    return -fmean(cards) if cards else -inf


def whole(points: float) -> float:
    """So that 6 is never written as 6.0. Only a tie at a table of three gives a half."""
    return int(points) if points == int(points) else points
