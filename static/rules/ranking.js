/**
 * Puts seats in order, and finds the ties that matter.
 *
 * A group is the seats that nothing separates, in seat order but with partners together. A seat's
 * marks are its results in tie hands and tiebreaks, oldest first. Higher is better. They only ever
 * separate equal cards, and are wiped when another card comes level with those.
 */

import { forSeats, seatsOf } from "./value.js";

export function groupsByMerit(seats, houses, marks, sign) {
  const merit = (seat) => [sign * houses[seat].card, Number(houses[seat].onBoard), ...marks[seat]];
  const bestFirst = (seat, other) => compare(merit(other), merit(seat));
  const groups = [];
  for (const seat of [...seats].sort(bestFirst)) {
    const group = groups.at(-1);
    if (group && bestFirst(group[0], seat) === 0) group.push(seat);
    else groups.push([seat]);
  }
  return groups;
}

/** The groups that have seats on both sides of a line. Line 2 runs below second place. */
export function tiesAcross(lines, groups) {
  const ties = [];
  let above = 0;
  for (const group of groups) {
    if (lines.some((line) => above < line && line < above + group.length)) ties.push(group);
    above += group.length;
  }
  return ties;
}

/** The marks with one more result for some of the seats. */
export function marked(marks, results) {
  return { ...marks, ...forSeats(seatsOf(results), (seat) => [...marks[seat], results[seat]]) };
}

/** Orders two lists of numbers as Python orders tuples. */
function compare(one, other) {
  const index = one.findIndex((number, at) => at < other.length && number !== other[at]);
  return index < 0 ? one.length - other.length : one[index] - other[index];
}
