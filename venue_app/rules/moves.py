"""What follows from knowing who holds which tile, as a dealer does and a scorer doesn't."""

from collections.abc import Iterable, Mapping, Sequence

from venue_app.rules.entries import Domino, Draw, Knock, Lock, Play, Turn
from venue_app.rules.hand import Hand, points_for
from venue_app.rules.position import Position
from venue_app.rules.tiles import Tile

Held = Mapping[int, Sequence[Tile]]


def highest(tiles: Iterable[Tile]) -> Tile:
    return max(tiles, key=lambda tile: tile.rank)


def opener(held: Held) -> int:
    """The seat with the best claim to open a hand."""
    return max(held, key=lambda seat: highest(held[seat]).rank)


def legal(hand: Hand, tiles: Sequence[Tile]) -> list[Turn]:
    """The turns open to whoever holds `tiles`: every play, or else the draw or the knock."""
    if not hand.board.played:
        return [Play(tile) for tile in ([highest(tiles)] if hand.opens_highest else tiles)]
    numbers = hand.board.numbers
    plays: list[Turn] = []
    for tile in tiles:
        if any(map(tile.shows, numbers)):
            ends = hand.board.choices(tile)
            plays += [Play(tile, end.tile if len(ends) > 1 else None) for end in ends]
    return plays or [Draw() if hand.boneyard else Knock()]


def least_scoring(hand: Hand, tiles: Sequence[Tile]) -> Turn:
    """Of plays that score alike, the lightest tile: no turn missed should pay."""

    def worth(turn: Turn) -> tuple[int, ...]:
        if not isinstance(turn, Play):
            return ()
        count = hand.board.after(turn.tile, turn.against).count
        return points_for(count, hand.settings), turn.tile.pips, turn.tile.high

    return min(legal(hand, tiles), key=worth)


def ending(position: Position, held: Held) -> Domino | Lock | None:
    """The entry that the hand in play waits for, if nobody has a turn left in it."""
    hand = position.hand_in_progress
    if hand is None or not (hand.gone_out or (not hand.boneyard and hand.is_locked)):
        return None
    pips = {seat: sum(tile.pips for tile in tiles) for seat, tiles in held.items()}
    if hand.gone_out:
        return Domino(hand.gone_out, sum(pips[seat] for seat in hand.paying(hand.gone_out)))
    return Lock(tuple(pips.get(seat) for seat in range(1, len(position.header.players) + 1)))
