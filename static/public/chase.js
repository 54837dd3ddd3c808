// How far a player is from the last place that goes on, as the cards stand.

const FIVE = 5; // Every score is a multiple of it.

/**
 * `{ line, place, needs }` for a seat, counted from 1. `line` is the last place that goes on.
 * `needs` is the fewest points that would put the seat there with no tie: 0 if it is there now.
 */
export function chase(game, seat) {
  // A yellow 0 beats a grey house.
  const worth = (index) => (game.houses[index] === "yellow" ? game.cards[index] : -1);
  const own = worth(seat - 1);
  const rivals = game.seats
    .flatMap((player, i) => (player && i !== seat - 1 && !game.out.includes(i + 1) ? worth(i) : []))
    .sort((a, b) => b - a);
  const line = game.advance || 1; // Where nobody goes on, first place is the one to chase.
  const place = rivals.filter((rival) => rival > own).length + 1;
  const toPass = rivals[line - 1];
  if (toPass === undefined || own > toPass) return { line, place, needs: 0 };

  const above = (points) => (Math.floor(points / FIVE) + 1) * FIVE;
  if (own >= 0) return { line, place, needs: above(toPass - own) };
  const onBoard = game.settings["on-board"];
  const cost = game.settings["on-board-counts"] ? 0 : onBoard;
  return { line, place, needs: Math.max(onBoard, above(toPass + cost)) };
}
