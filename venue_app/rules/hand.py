"""One hand: whose turn it is, how many tiles each seat holds, how it ends and who is awarded what.

Nobody tells the scorer which tiles were dealt to whom, so a hand knows only how many.
A table played on screen shows its deal afterwards: see `deals`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from venue_app.rules.board import Board
from venue_app.rules.refusal import Refused
from venue_app.rules.settings import Settings
from venue_app.rules.tiles import Tile, full_set


@dataclass(frozen=True)
class Award:
    seat: int
    points: int

    @classmethod
    def of(cls, seat: int, pips: int, settings: Settings) -> "Award":
        """The pips that were counted, to the nearest five in a game that goes by fives."""
        step = settings.step
        return cls(seat, (pips + step // 2) // step * step)


def points_for(count: int, settings: Settings) -> int:
    return count if settings.counts_score and count % 5 == 0 else 0


@dataclass(frozen=True)
class Hand:
    settings: Settings
    leader: int
    opens_highest: bool
    board: Board
    on_turn: int
    held: Mapping[int, int]  # Tiles, for each seat that was dealt in.
    undealt: int  # Tiles in the boneyard, or left out of play.
    made: Mapping[int, int]  # Counts and award of each seat's side, before any house is paid for.
    counts: tuple[int, ...] = ()
    knocks: int = 0  # Since the last tile.
    points_only: bool = False
    in_progress: bool = True
    end: Literal["domino", "lock"] | None = None
    award: Award | None = None
    closed: bool = False  # Until then, a `domino` entry may confirm an end that the tiles showed.
    turns: tuple[tuple[int, Tile | None], ...] = ()  # Who laid each tile. None is a draw.
    counted: tuple[tuple[tuple[int, ...], int], ...] = ()  # Seats, and their pips at the end.
    shown: Mapping[int, tuple[Tile, ...]] = field(default_factory=dict)  # Dealt, then drawn.

    @classmethod
    def deal(
        cls, settings: Settings, seats: Sequence[int], leader: int, *, opens_highest: bool
    ) -> "Hand":
        return cls(
            settings,
            leader,
            opens_highest,
            Board(allows_spinner=settings.spinner),
            on_turn=leader,
            held=dict.fromkeys(seats, settings.tiles),
            undealt=len(full_set(settings.set)) - len(seats) * settings.tiles,
            made=dict.fromkeys(seats, 0),
        )

    @property
    def boneyard(self) -> int:
        return self.undealt if self.settings.has_boneyard else 0

    @property
    def unplayed(self) -> list[Tile]:
        played = set(self.board.played)
        return [tile for tile in full_set(self.settings.set) if tile not in played]

    @property
    def fitting(self) -> list[Tile]:
        """The unplayed tiles that an open end would take."""
        numbers = self.board.numbers
        return [tile for tile in self.unplayed if any(map(tile.shows, numbers))]

    @property
    def pips_held(self) -> int | None:
        """The pips in all hands together, if the tiles tell."""
        if self.points_only or self.undealt:
            return None
        return sum(tile.pips for tile in self.unplayed)

    @property
    def gone_out(self) -> int | None:
        """The seat that was seen to lay its last tile."""
        return next((seat for seat, tiles in self.held.items() if tiles == 0), None)

    @property
    def turn(self) -> int | None:
        """The seat to play, while the tiles are being followed."""
        following = self.in_progress and not self.points_only and not self.gone_out
        return self.on_turn if following else None

    @property
    def is_locked(self) -> bool:
        """Whether the tiles show a lock, so that the hand waits for everybody's pips."""
        if not self.turn or not self.board.played:
            return False
        return self.knocks >= len(self.held) or not self.fitting

    def paying(self, winner: int) -> tuple[int, ...]:
        """The seats whose pips are awarded when this one wins the hand."""
        if self.settings.in_pairs and self.settings.award == "all":
            return tuple(self.held)
        return tuple(seat for seat in self.held if seat not in self.settings.side_of(winner))

    def left_with(self, seat: int) -> list[Tile]:
        """The tiles that a seat never laid, once its deal is shown."""
        return [tile for tile in self.shown[seat] if tile not in self.board.played]

    def play(self, tile: Tile, against: Tile | None) -> "Hand":
        self._check_following()
        if tile.high > self.settings.set:
            raise Refused(f"{tile} isn't in a double-{self.settings.set} set. Check the tile.")
        if self.opens_highest and not self.board.played:
            self._check_highest(tile)
        board = self.board.after(tile, against)
        seat, count = self.on_turn, board.count
        return replace(
            self,
            board=board,
            on_turn=self._next_seat(),
            held=_plus(self.held, seat, -1),
            made=self._made_with(seat, points_for(count, self.settings)),
            counts=(*self.counts, count),
            knocks=0,
            turns=(*self.turns, (seat, tile)),
        )

    def knock(self) -> "Hand":
        """A false knock is accepted: it happened, and it is for an official to judge."""
        self._check_led()
        if self.boneyard:
            raise Refused(
                f"Seat {self.on_turn} can't knock while the boneyard has tiles. "
                "Enter D for each tile drawn."
            )
        return replace(self, on_turn=self._next_seat(), knocks=self.knocks + 1)

    def draw(self) -> "Hand":
        self._check_led()
        if not self.boneyard:
            raise Refused(f"There is nothing to draw. If seat {self.on_turn} can't play, enter K.")
        held, turns = _plus(self.held, self.on_turn, 1), (*self.turns, (self.on_turn, None))
        return replace(self, held=held, undealt=self.undealt - 1, turns=turns)

    def score(self, seat: int, count: int) -> "Hand":
        self.check_nobody_went_out()
        if not self.settings.counts_score:
            raise Refused("Counts don't score in block. Enter only the domino or the lock.")
        if self.board.played and not self.fitting:
            raise Refused("No tile fits, so nobody can score. Enter lock with each seat's pips.")
        if count == 0 or count % 5:
            raise Refused(f"A count of {count} doesn't score. Enter only 5, 10, 15 and so on.")
        # No board counts more than the four highest doubles, one on each arm.
        most = sum(2 * (self.settings.set - arm) for arm in range(4)) // 5 * 5
        if count > most:
            raise Refused(f"No board scores {count}: the most is {most}. Enter each count alone.")
        return replace(self, made=self._made_with(seat, count), points_only=True)

    def domino(self, seat: int, pips: int) -> "Hand":
        counted = ((self.paying(seat), pips),)
        return replace(self._ended("domino", Award.of(seat, pips, self.settings)), counted=counted)

    def lock(self, pips: Mapping[int, int]) -> "Hand":
        sides = {side: sum(pips[at] for at in side) for side in map(self.settings.side_of, pips)}
        winner, *sharing = (side[0] for side in sides if sides[side] == min(sides.values()))
        won = sum(pips[seat] for seat in self.paying(winner))
        award = None if sharing else Award.of(winner, won, self.settings)
        counted = tuple(((seat,), held) for seat, held in pips.items())
        return replace(self._ended("lock", award), counted=counted)

    def cut_short(self) -> "Hand":
        return replace(self, in_progress=False)

    def check_nobody_went_out(self) -> None:
        if seat := self.gone_out:
            raise Refused(
                f"Seat {seat} has gone out. Enter domino {seat} with the pips in the other hands."
            )

    def _ended(self, end: Literal["domino", "lock"], award: Award | None) -> "Hand":
        made = self._made_with(award.seat, award.points) if award else self.made
        return replace(self, in_progress=False, end=end, award=award, made=made)

    def _made_with(self, seat: int, points: int) -> Mapping[int, int]:
        if not points:
            return self.made
        return {**self.made, **{at: self.made[at] + points for at in self.settings.side_of(seat)}}

    def _next_seat(self) -> int:
        return min((seat for seat in self.held if seat > self.on_turn), default=min(self.held))

    def _check_following(self) -> None:
        self.check_nobody_went_out()
        if self.points_only:
            raise Refused("This hand is being kept in points. Go on with score, domino or lock.")

    def _check_led(self) -> None:
        self._check_following()
        if not self.board.played:
            raise Refused(f"Seat {self.leader} has not led yet. Enter the first tile.")

    def _check_highest(self, lead: Tile) -> None:
        """A lead can be the highest tile held only if all those above it can be undealt."""
        higher = [tile for tile in self.unplayed if tile.rank > lead.rank]
        if len(higher) > self.undealt:
            best = "the highest double" if self.undealt else str(higher[-1])
            raise Refused(f"This hand must be led with {best}, not {lead}. Check the lead.")


def _plus(by_seat: Mapping[int, int], seat: int, more: int) -> dict[int, int]:
    return {**by_seat, seat: by_seat[seat] + more}
