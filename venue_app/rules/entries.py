"""The entries that a game is made of. `str` gives each one's canonical text."""

from collections.abc import Iterable
from dataclasses import dataclass

from venue_app.rules.tiles import Tile


def _line(word: str, numbers: Iterable[int | None]) -> str:
    return " ".join([word, *("-" if number is None else str(number) for number in numbers)])


@dataclass(frozen=True)
class NewHand:
    leader: int

    def __str__(self) -> str:
        return f"hand {self.leader}"


@dataclass(frozen=True)
class Play:
    tile: Tile
    against: Tile | None = None

    def __str__(self) -> str:
        return f"{self.tile}@{self.against}" if self.against else str(self.tile)


@dataclass(frozen=True)
class Knock:
    def __str__(self) -> str:
        return "K"


@dataclass(frozen=True)
class Draw:
    def __str__(self) -> str:
        return "D"


@dataclass(frozen=True)
class Score:
    seat: int
    count: int

    def __str__(self) -> str:
        return f"score {self.seat} {self.count}"


@dataclass(frozen=True)
class Domino:
    seat: int
    pips: int

    def __str__(self) -> str:
        return f"domino {self.seat} {self.pips}"


@dataclass(frozen=True)
class Lock:
    pips: tuple[int | None, ...]

    def __str__(self) -> str:
        return _line("lock", self.pips)


@dataclass(frozen=True)
class Horn:
    def __str__(self) -> str:
        return "horn"


@dataclass(frozen=True)
class Card:
    cards: tuple[int | None, ...]

    def __str__(self) -> str:
        return _line("card", self.cards)


@dataclass(frozen=True)
class Totals:
    cards: tuple[int | None, ...]

    def __str__(self) -> str:
        return _line("totals", self.cards)


@dataclass(frozen=True)
class Order:
    seats: tuple[int, ...]

    def __str__(self) -> str:
        return _line("order", self.seats)


@dataclass(frozen=True)
class Tiebreak:
    seats: tuple[int, ...]

    def __str__(self) -> str:
        return _line("tiebreak", self.seats)


@dataclass(frozen=True)
class Penalty:
    seat: int
    points: int

    def __str__(self) -> str:
        return f"penalty {self.seat} {self.points}"


@dataclass(frozen=True)
class Out:
    seat: int

    def __str__(self) -> str:
        return f"out {self.seat}"


@dataclass(frozen=True)
class Deal:
    seat: int
    tiles: tuple[Tile, ...]
    drawn: tuple[Tile, ...] = ()

    def __str__(self) -> str:
        drawn = ("+", *self.drawn) if self.drawn else ()
        return " ".join(map(str, ("deal", self.seat, *self.tiles, *drawn)))


@dataclass(frozen=True)
class Undo:
    """The one entry that acts on the record, and not on the position."""

    count: int = 1

    def __str__(self) -> str:
        return "undo" if self.count == 1 else f"undo {self.count}"


Turn = Play | Knock | Draw
Official = Card | Totals | Order | Tiebreak | Penalty | Out
Entry = NewHand | Turn | Score | Domino | Lock | Horn | Official | Deal
