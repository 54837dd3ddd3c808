"""Checks the pips reported at the end of a hand against the tiles that were not played.

Any n tiles hold between the pips of the n lightest and of the n heaviest. When every tile was
dealt and every play entered, the two bounds on the total meet, and the check is exact.

A domino or lock that the tiles don't show yet means that the scorer fell behind. Then any number
of tiles may have been played unseen, and only the upper bound holds.
"""

from collections.abc import Mapping

from venue_app.rules.hand import Hand
from venue_app.rules.refusal import Refused


def check_domino(hand: Hand, seat: int, pips: int) -> None:
    if hand.gone_out not in (None, seat):
        raise Refused(f"Seat {hand.gone_out} went out, not seat {seat}. Check the seat, or undo.")
    if hand.turn and hand.board.played and not hand.fitting:
        raise Refused("No tile fits, so nobody can go out. Enter lock with each seat's pips.")
    others = sum(hand.held[other] for other in hand.paying(seat) if other != seat)
    tiles = (others, others) if hand.gone_out else (0, others + hand.boneyard)
    where = "the other hands" if hand.settings.award == "all" else "the other side's hands"
    _check(hand, where, pips, tiles)


def check_lock(hand: Hand, pips: Mapping[int, int]) -> None:
    hand.check_nobody_went_out()
    total, seen = sum(pips.values()), hand.is_locked
    if not seen and total == hand.pips_held:
        # No pips have left the hands, so a tile that fits is still in one. Only 0-0 could have.
        for tile in hand.fitting:
            if tile.pips:
                raise Refused(f"The hand isn't locked: somebody holds {tile}, which fits. Play on.")

    def tiles(held: int) -> tuple[int, int]:
        return held if seen else 0, held + hand.boneyard

    _check(hand, "all the hands", total, tiles(sum(hand.held.values())))
    for seat, held in hand.held.items():
        _check(hand, f"seat {seat}'s hand", pips[seat], tiles(held))


def _check(hand: Hand, where: str, pips: int, tiles: tuple[int, int]) -> None:
    """Refuse pips that no number of tiles from `tiles[0]` to `tiles[1]` could hold."""
    fewest_tiles, most_tiles = tiles
    weights = sorted(tile.pips for tile in hand.unplayed)
    least, most = sum(weights[:fewest_tiles]), sum(weights[::-1][:most_tiles])
    if not least <= pips <= most:
        possible = str(most) if least == most else f"between {least} and {most}"
        raise Refused(
            f"The pips in {where} must come to {possible}, not {pips}. Count again, or undo."
        )
