/**
 * Checks the pips reported at the end of a hand against the tiles that were not played.
 *
 * Any n tiles hold between the pips of the n lightest and of the n heaviest. When every tile was
 * dealt and every play entered, the two bounds on the total meet, and the check is exact.
 *
 * A domino or lock that the tiles don't show yet means that the scorer fell behind. Then any number
 * of tiles may have been played unseen, and only the upper bound holds.
 */

import { Refused, t } from "./refusal.js";
import { seatsOf, sum } from "./value.js";

export function checkDomino(hand, seat, pips) {
  const { goneOut } = hand;
  if (goneOut && goneOut !== seat) {
    throw new Refused(
      t("Seat {goneOut} went out, not seat {seat}. Check the seat, or undo.", { goneOut, seat }),
    );
  }
  if (hand.turn && hand.board.played.length && !hand.fitting.length) {
    throw new Refused(t("No tile fits, so nobody can go out. Enter lock with each seat's pips."));
  }
  const others = sum(hand.paying(seat).map((other) => (other === seat ? 0 : hand.held[other])));
  const where = hand.settings.award === "all" ? t("the other hands") : t("the other side's hands");
  check(hand, where, pips, goneOut ? [others, others] : [0, others + hand.boneyard]);
}

export function checkLock(hand, pips) {
  hand.checkNobodyWentOut();
  const total = sum(Object.values(pips));
  const seen = hand.isLocked;
  if (!seen && total === hand.pipsHeld) {
    // No pips have left the hands, so a tile that fits is still in one. Only 0-0 could have.
    const tile = hand.fitting.find((tile) => tile.pips);
    if (tile) {
      throw new Refused(
        t("The hand isn't locked: somebody holds {tile}, which fits. Play on.", { tile }),
      );
    }
  }

  const tiles = (held) => [seen ? held : 0, held + hand.boneyard];
  check(hand, t("all the hands"), total, tiles(sum(Object.values(hand.held))));
  for (const seat of seatsOf(hand.held)) {
    check(hand, t("seat {seat}'s hand", { seat }), pips[seat], tiles(hand.held[seat]));
  }
}

/** Refuse pips that no number of tiles from `fewestTiles` to `mostTiles` could hold. */
function check(hand, where, pips, [fewestTiles, mostTiles]) {
  const weights = hand.unplayed.map((tile) => tile.pips).sort((a, b) => a - b);
  const least = sum(weights.slice(0, fewestTiles));
  const most = sum(weights.reverse().slice(0, mostTiles));
  if (pips < least || pips > most) {
    const possible = least === most ? most : t("between {least} and {most}", { least, most });
    throw new Refused(
      t("The pips in {where} must come to {possible}, not {pips}. Count again, or undo.", {
        where,
        possible,
        pips,
      }),
    );
  }
}
