"""The tiles on the table: where the next one may go, and what the ends add up to.

A board is a hub with arms. The hub is the first tile, with two arms, until a spinner is laid.
From then on the hub is the spinner, with four, which fill in order.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from venue_app.rules.refusal import Refused, listed
from venue_app.rules.tiles import Tile


@dataclass(frozen=True, slots=True)
class Laid:
    """A tile on an arm. Its inner half points to the hub."""

    tile: Tile
    outer: int

    @property
    def inner(self) -> int:
        return self.tile.other_half(self.outer)

    def turned(self) -> "Laid":
        return Laid(self.tile, self.inner)


@dataclass(frozen=True, slots=True)
class End:
    """A place for a tile that shows `number`."""

    arm: int
    tile: Tile
    number: int
    term: int | None  # What it adds to the count. None for the sides of a covered spinner.
    room: int = 1  # How many tiles it still takes.

    def is_like(self, other: "End") -> bool:
        """Whether a tile on either end leaves the same plays and the same counts."""
        same_count = (self.term or 0) == (other.term or 0)
        return self.number == other.number and self.room == other.room and same_count


Arms = tuple[tuple[Laid, ...], ...]


@dataclass(frozen=True)
class Board:
    allows_spinner: bool
    hub: Tile | None = None
    arms: Arms = ()
    played: tuple[Tile, ...] = ()
    # Other names for an open end. When a tile could have gone on either of two like ends, we
    # can't know which the table chose, so the one left open answers to both names.
    aliases: Mapping[Tile, tuple[Tile, ...]] = field(default_factory=dict)

    @property
    def spinner(self) -> Tile | None:
        return self.hub if len(self.arms) == 4 else None

    @property
    def ends(self) -> list[End]:
        tips = [
            End(index, tip.tile, tip.outer, tip.tile.pips if tip.tile.is_double else tip.outer)
            for index, arm in enumerate(self.arms)
            for tip in arm[-1:]
        ]
        return tips + self._hub_ends()

    @cached_property  # Each knock's are asked for again after every later play.
    def numbers(self) -> tuple[int, ...]:
        """The numbers that a tile can be laid against, lowest first."""
        return tuple(sorted({end.number for end in self.ends}))

    @property
    def terms(self) -> list[int]:
        return [end.term for end in self.ends if end.term is not None]

    @property
    def count(self) -> int:
        return sum(self.terms)

    def choices(self, tile: Tile) -> list[End]:
        """The ends that the tile fits, keeping one of any that are alike."""
        return _distinct([end for end in self.ends if tile.shows(end.number)])

    def after(self, tile: Tile, against: Tile | None = None) -> "Board":
        """The board with one more tile."""
        if tile in self.played:
            raise Refused(f"{tile} has already been played in this hand. Check the tile, or undo.")
        if self.hub is None:
            if against:
                raise Refused(f"{tile} is the lead, so it goes against nothing. Leave out the @.")
            arms = 4 if self._would_spin(tile) else 2
            return replace(self, hub=tile, arms=((),) * arms, played=(tile,))

        end, *alike = self._ends_meant(tile, against)
        aliases = {other.tile: self._names(end) + self._aliases(other) for other in alike}
        hub, grown = self._grown(self.hub, tile, end)
        return replace(
            self,
            hub=hub,
            arms=grown,
            played=(*self.played, tile),
            aliases={**self.aliases, **aliases},
        )

    def _hub_ends(self) -> list[End]:
        hub = self.hub
        bare = [index for index, arm in enumerate(self.arms) if not arm]
        if hub is None or not bare:
            return []
        if hub.is_double:
            touching = len(self.arms) - len(bare)
            return [End(bare[0], hub, hub.high, hub.pips if touching < 2 else None, len(bare))]
        halves = (hub.high, hub.low)
        return [End(index, hub, halves[index], halves[index]) for index in bare]

    def _aliases(self, end: End) -> tuple[Tile, ...]:
        return self.aliases.get(end.tile, ())

    def _names(self, end: End) -> tuple[Tile, ...]:
        return (end.tile, *self._aliases(end))

    def _ends_meant(self, tile: Tile, against: Tile | None) -> list[End]:
        """The ends that an entry could mean: at least one, and all alike."""
        fitting = [end for end in self.ends if tile.shows(end.number)]
        if not fitting:
            raise Refused(
                f"{tile} doesn't fit: the board takes {listed(self.numbers, 'or')}. "
                "Check the tile, or undo."
            )
        meant = [end for end in fitting if against is None or against in self._names(end)]
        if len(_distinct(meant)) == 1:
            return meant
        ways = listed((f"{tile}@{end.tile}" for end in _distinct(fitting)), "or")
        if meant:
            raise Refused(f"{tile} fits in more than one place. Enter {ways}.")
        raise Refused(f"{tile} can't go against {against}. Enter {ways}.")

    def _would_spin(self, tile: Tile) -> bool:
        return self.allows_spinner and tile.is_double and self.spinner is None

    def _grown(self, hub: Tile, tile: Tile, end: End) -> tuple[Tile, Arms]:
        arm = self.arms[end.arm]
        if self._would_spin(tile):
            # The spinner becomes the hub, and the whole line so far is its first arm.
            near = tuple(laid.turned() for laid in reversed(arm))
            old_hub = Laid(hub, hub.low if end.arm == 0 else hub.high)
            return tile, ((*near, old_hub, *self.arms[1 - end.arm]), (), (), ())
        longer = (*arm, Laid(tile, tile.other_half(end.number)))
        return hub, (*self.arms[: end.arm], longer, *self.arms[end.arm + 1 :])


def _distinct(ends: list[End]) -> list[End]:
    return [end for index, end in enumerate(ends) if not any(map(end.is_like, ends[:index]))]
