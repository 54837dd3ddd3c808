"""What is fixed before a game begins: who sits where, the settings, and what is at stake."""

from dataclasses import dataclass, field

from venue_app.rules.refusal import Refused
from venue_app.rules.settings import Settings

_PLACES = (1, 2, 3)


@dataclass(frozen=True)
class Header:
    """`players` go clockwise from seat 1, and None is an empty seat.

    `advance` is how many go on, and `places` are those that may not be tied with the next one.
    With an `advance` of 0 the game is played for its places alone, and equals share them.
    Both count seats, so of two pairs 2 go on, and the losers are placed 3.
    """

    players: tuple[str | None, ...]
    settings: Settings = field(default_factory=Settings)
    advance: int | None = None
    places: tuple[int, ...] | None = None

    def __post_init__(self) -> None:
        # Headers often come from JSON, whose lists would make equal headers differ.
        object.__setattr__(self, "players", tuple(self.players))
        object.__setattr__(self, "places", tuple(self.places) if self.places else None)

        sizes, in_words = self._sizes()
        if len(self.players) not in sizes:
            raise Refused(
                f"A {self.settings.rules} table has {in_words} seats, not "
                f"{len(self.players)}. Put commas between the names, and - for an empty seat.",
                field="players",
            )
        if any(mate not in self.seats for at in self.seats for mate in self.settings.side_of(at)):
            raise Refused(
                "A side needs both its partners: seats 1 and 3, or 2 and 4. Name the other.",
                field="players",
            )
        if self.settings.set == 6 and self.settings.tiles == 9 and len(self.seats) > 2:
            raise Refused(
                "On double-six, 9 tiles each is for two players. Make tiles 7.", field="tiles"
            )
        if self.advance is not None and self.advance not in (0, *_PLACES):
            raise Refused("The number who advance must be 0, 1, 2 or 3.", field="advance")
        if any(place not in _PLACES for place in self.places or ()):
            raise Refused("The places must be among 1, 2 and 3, such as 2 3.", field="places")

    def _sizes(self) -> tuple[tuple[int, ...], str]:
        if self.settings.in_pairs:
            return (4,), "4"
        # A tournament, whose games say how many advance, can't do without tables of three.
        if self.settings.has_boneyard and self.advance is None:
            return (2, 4), "2 or 4"
        return (2, 3, 4), "2 to 4"

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that have a player."""
        return tuple(seat for seat, name in enumerate(self.players, 1) if name is not None)

    @property
    def going_on(self) -> int:
        """How many advance, with the preset's default filled in."""
        if self.settings.in_pairs:
            return 0 if self.advance == 0 else 2
        if self.advance is not None:
            return self.advance
        return 2 if self.settings.rules == "dcs" else 1

    @property
    def fewest(self) -> int:
        """With fewer players than this, there is nothing to play for."""
        return 4 if self.settings.in_pairs else max(self.going_on, 1) + 1

    @property
    def lines(self) -> frozenset[int]:
        """The places that a tie may not reach across. The advance line is always one."""
        if self.settings.in_pairs:
            return frozenset((2,) if self.going_on or self.places else ())
        return frozenset((self.going_on, *(self.places or ())))
