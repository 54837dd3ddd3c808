"""A game: its header, its record of entries, and the position after each that still stands."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from venue_app.rules import referee
from venue_app.rules.chain import Chain
from venue_app.rules.entries import Entry, Undo
from venue_app.rules.hand import Hand
from venue_app.rules.header import Header
from venue_app.rules.notation import numbered_lines, read_line
from venue_app.rules.position import Position, State
from venue_app.rules.refusal import Refused
from venue_app.rules.scorecard import House


@dataclass(frozen=True)
class Step:
    entry: Entry
    before: Position
    after: Position


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    """Immutable: `enter` returns a new game. Games are equal when header and record are."""

    _start: Position
    _steps: Chain[Step] = field(default_factory=Chain)
    _record: Chain[str] = field(default_factory=Chain)

    @classmethod
    def start(cls, header: Header) -> "Game":
        return cls(Position.start(header))

    def enter(self, text: str) -> "Game":
        """The game after one or more entries. If one is refused, none is taken."""
        game = enter_lines(self, numbered_lines(text))
        if game is self:
            raise Refused("There is no entry here. Enter a tile, or an entry such as hand 1.", 1)
        return game

    @property
    def header(self) -> Header:
        return self._start.header

    @property
    def record(self) -> tuple[str, ...]:
        """Every entry ever accepted, undos included."""
        return tuple(self._record)

    @property
    def standing(self) -> tuple[str, ...]:
        """The entries that have not been undone."""
        return tuple(str(step.entry) for step in self._steps)

    @property
    def state(self) -> State:
        return self._position.state

    @property
    def advancing(self) -> tuple[int, ...]:
        """The seats that go on, best first. Empty until the game is over."""
        return tuple(self._position.advancing)

    @property
    def tie_hand_due(self) -> bool:
        """Whether a tie waits that has yet to have its one more hand."""
        return bool(self._position.owed_a_tie_hand)

    @property
    def out(self) -> tuple[int, ...]:
        """The seats that left, in the order they did."""
        return self._position.out

    def summary(self) -> dict[str, Any]:
        """The scorecard, ready for JSON. In a list with an item for each seat, seat 1 is first."""
        position = self._position
        seats = range(1, len(self.header.players) + 1)
        houses = [position.houses.get(seat, House()) for seat in seats]
        places = position.places
        return {
            "hands": [_hand_summary(hand) for hand in position.hands],
            "cards": [house.card for house in houses],
            "houses": [house.colour for house in houses],
            "state": position.state,
            "advancing": position.advancing,
            "ranking": position.ranking,
            "places": [places.get(seat) for seat in seats],
            "out": list(position.out),
            "tied": [list(group) for group in position.tied],
            "horn": position.horn,
            "turn": position.hand.turn if position.hand else None,
            "next_leader": position.next_leader,
        }

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return (self.header, self.record) == (other.header, other.record)

    def __hash__(self) -> int:
        return hash((self.header, self.record))

    def __repr__(self) -> str:
        return f"<Game {self.state} after {self._record.length} entries>"

    @property
    def _position(self) -> Position:
        step = self._steps.last
        return step.after if step else self._start

    def _after(self, entry: Entry | Undo) -> "Game":
        if isinstance(entry, Undo):
            steps = self._undone(entry.count)
        else:
            position = self._position
            steps = self._steps.plus(Step(entry, position, referee.after(position, entry)))
        return Game(self._start, steps, self._record.plus(str(entry)))

    def _undone(self, count: int) -> Chain[Step]:
        standing = self._steps.length
        if standing == 0:
            raise Refused("There is nothing to undo.")
        if count > standing:
            raise Refused(f"Can't take back {count} entries. Undo {standing} at most.")
        return self._steps.minus(count)


# For the rest of Big Six. They are functions so that they stay off the public class.


def enter_lines(game: Game, lines: Iterable[tuple[int, str]]) -> Game:
    for number, line in lines:
        try:
            for entry in read_line(line):
                game = game._after(entry)
        except Refused as refusal:
            raise Refused(refusal.message, number) from None
    return game


def position_of(game: Game) -> Position:
    return game._position


def length_of(game: Game) -> int:
    return game._record.length


def added_to(earlier: Game, later: Game) -> list[str]:
    """The entries that lead from a game to a later one, without going through all before them."""
    return later._record.tail(length_of(later) - length_of(earlier))


def steps_of(game: Game) -> Iterator[Step]:
    return iter(game._steps)


def _hand_summary(hand: Hand) -> dict[str, Any]:
    award = hand.award and {"seat": hand.award.seat, "points": hand.award.points}
    return {"leader": hand.leader, "counts": list(hand.counts), "end": hand.end, "award": award}
