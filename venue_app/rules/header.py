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
    """

    players: tuple[str | None, ...]
    settings: Settings = field(default_factory=Settings)
    advance: int | None = None
    places: tuple[int, ...] | None = None

    def __post_init__(self) -> None:
        # Headers often come from JSON, whose lists would make equal headers differ.
        object.__setattr__(self, "players", tuple(self.players))
        object.__setattr__(self, "places", tuple(self.places) if self.places else None)

        rules = self.settings.rules
        if len(self.players) not in ((2, 3, 4) if rules == "dcs" else (2, 4)):
            raise Refused(
                f"A {rules} table has {'2 to 4' if rules == 'dcs' else '2 or 4'} seats, not "
                f"{len(self.players)}. Put commas between the names, and - for an empty seat.",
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

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that have a player."""
        return tuple(seat for seat, name in enumerate(self.players, 1) if name is not None)

    @property
    def going_on(self) -> int:
        """How many advance, with the preset's default filled in."""
        if self.advance is not None:
            return self.advance
        return 2 if self.settings.rules == "dcs" else 1

    @property
    def fewest(self) -> int:
        """With fewer players than this, there is nothing to play for."""
        return max(self.going_on, 1) + 1

    @property
    def lines(self) -> frozenset[int]:
        """The places that a tie may not reach across. The advance line is always one."""
        return frozenset((self.going_on, *(self.places or ())))
