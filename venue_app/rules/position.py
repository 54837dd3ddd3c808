"""Everything that is true of a game at one moment, and what follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from venue_app.rules.chain import Chain
from venue_app.rules.hand import Hand
from venue_app.rules.header import Header
from venue_app.rules.ranking import Group, Marks, groups_by_merit, ties_across
from venue_app.rules.scorecard import House

State = Literal["playing", "tied", "over"]


@dataclass(frozen=True, eq=False)
class Position:
    header: Header
    houses: Mapping[int, House]  # For each seat that has a player.
    marks: Marks
    hand: Hand | None = None  # The latest, whether or not it has ended.
    earlier_hands: Chain[Hand] = field(default_factory=Chain)
    out: tuple[int, ...] = ()
    horn: bool = False
    carried_over: bool = False  # The last hand was on paper, so how it ended is not known.
    finished: bool = False  # The cards are final but for corrections. A tie may still wait.

    @classmethod
    def start(cls, header: Header) -> "Position":
        return cls(
            header,
            houses=dict.fromkeys(header.seats, House.empty(header.settings)),
            marks=dict.fromkeys(header.seats, ()),
            finished=len(header.seats) < header.fewest,
        )

    @property
    def seats(self) -> list[int]:
        """The seats still in the game."""
        return [seat for seat in self.houses if seat not in self.out]

    @property
    def is_walkover(self) -> bool:
        return len(self.seats) < self.header.fewest

    @property
    def hands(self) -> list[Hand]:
        return [*self.earlier_hands, self.hand] if self.hand else []

    @property
    def hand_in_progress(self) -> Hand | None:
        return self.hand if self.hand and self.hand.in_progress else None

    @property
    def next_leader(self) -> int | None:
        """Whoever just went out. None if the next hand is led as after a lock, or there is none."""
        hand = self.hand
        if self.finished or self.carried_over or not (hand and hand.end == "domino" and hand.award):
            return None
        return None if hand.award.seat in self.out else hand.award.seat

    @property
    def groups(self) -> list[Group]:
        """Every player, best first, with equals together. The first to leave is last."""
        settings = self.header.settings
        leavers = list(dict.fromkeys(map(settings.side_of, reversed(self.out))))
        seats = sorted(self.seats, key=settings.side_of)
        return groups_by_merit(seats, self.houses, self.marks, settings.sign) + leavers

    @property
    def ranking(self) -> list[int]:
        return [seat for group in self.groups for seat in group]

    @property
    def places(self) -> dict[int, int]:
        places: dict[int, int] = {}
        for group in self.groups:
            places |= dict.fromkeys(group, len(places) + 1)
        return places

    @property
    def tied(self) -> list[Group]:
        """The ties that must be settled before the game is over."""
        if not self.finished or self.is_walkover or self.header.settings.tie == "none":
            return []
        return ties_across(self.header.lines, self.groups)

    @property
    def owed_a_tie_hand(self) -> list[Group]:
        """A tie gets one hand. After that, the players draw."""
        if self.header.settings.tie != "hand":
            return []
        return [group for group in self.tied if not self.marks[group[0]]]

    @property
    def state(self) -> State:
        if not self.finished:
            return "playing"
        return "tied" if self.tied else "over"

    @property
    def advancing(self) -> list[int]:
        if self.state != "over":
            return []
        return [seat for seat in self.ranking if seat not in self.out][: self.header.going_on]
