// A player's road through the picture: the games that they have sat in, and those still open to them.

/**
 * @typedef {{ number: number, x: number, y: number, feeds: number[] }} Place
 * @typedef {{ x: number, y: number, game: number }} Label It is named after that game.
 * @typedef {{ width: number, height: number }} Size
 * @typedef {Size & { box: Size & { gap: number }, games: Place[], wires: number[][], parts: number,
 *   headings: Label[], titles: Label[] }} Outline
 * @typedef {{ player: string, name: string, number: number, result?: string, card?: number | string }} Seated
 * @typedef {{ player?: undefined, place: number, game: number }} Awaited
 * @typedef {{ id: string, number: number, round: number, stage: string, table: number | null,
 *   in_stage?: { round: number }, state: string, sides?: string, seats: (Seated | Awaited | null)[] }} Game
 */

/**
 * `taken` and `ahead` are places, and each has its `wires` as an SVG path.
 * @param {Outline} outline
 * @param {Record<number, Game>} games
 * @param {string | null} player
 */
export function roadOf(outline, games, player) {
  /** @param {Place} place */
  const seatAt = ({ number }) => games[number]?.seats.find((seat) => seat?.player === player);
  const taken = outline.games.filter(seatAt);
  const last = taken.at(-1);
  const stillIn = last && !(/** @type {Seated} */ (seatAt(last)).result);
  const open = new Set(stillIn ? [last] : []);
  const onward = [];
  // A set's loop also visits what is added on the way.
  for (const from of open) {
    for (const to of outline.games.filter(({ number }) => from.feeds.includes(number))) {
      open.add(to);
      onward.push(wire(outline, from, to));
    }
  }
  return {
    taken,
    ahead: [...open].slice(1),
    wires: {
      taken: taken
        .slice(1)
        .map((to, at) => (taken[at].feeds.includes(to.number) ? wire(outline, taken[at], to) : ""))
        .join(""),
      ahead: onward.join(""),
    },
  };
}

/**
 * From middle to middle, behind the boxes, turning where the trunks are. After a bye it skips a
 * column, and passes above any game that is in its way.
 * @param {Outline} outline
 * @param {Place} from
 * @param {Place} to
 */
function wire({ box: { width, height, gap }, games }, from, to) {
  const turn = (Math.sign(to.x - from.x) * (width + gap)) / 2;
  const [start, end] = [from.x + width / 2, to.x + width / 2];
  const inTheWay = games.find(
    ({ x, y }) => from.x < x && x < to.x && Math.abs(y - to.y) <= height / 2,
  );
  const lane = inTheWay ? inTheWay.y - 8 : to.y + height / 2;
  return `M${start} ${from.y + height / 2}H${start + turn}V${lane}H${end - turn}V${to.y + height / 2}H${end}`;
}

/**
 * The smallest area that holds these places' boxes.
 * @param {Size} box
 * @param {Place[]} places
 */
export function areaOf({ width, height }, places) {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + width, height: Math.max(...ys) - y + height };
}
