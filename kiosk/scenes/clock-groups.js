// Sorting the tables' clocks into the room's time and its exceptions.

/**
 * @typedef {{deadline: ?number, paused_left: ?number, horn: boolean, numbers: number[]}} Clock
 * @typedef {{state: "running" | "over" | "paused", left: number, numbers: number[]}} Group
 */

const STATES = ["running", "over", "paused"];
const ALIKE = 60; // Tables that are started one by one are seconds apart.

/**
 * Every table is in one group, which has the least time that any of its tables has.
 * The room's comes first: the largest group of the state that most tables are in.
 * @param {Clock[]} clocks
 * @param {number} now
 * @returns {Group[]}
 */
export function groupClocks(clocks, now) {
  const readings = clocks.map((clock) => read(clock, now));
  readings.sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state) || a.left - b.left);
  /** @type {Group[]} */
  const groups = [];
  for (const one of readings) {
    const last = groups.at(-1);
    const alike =
      last?.state === one.state && (one.state !== "running" || one.left - last.left < ALIKE);
    if (alike) last.numbers.push(...one.numbers);
    else groups.push(one);
  }
  /** @param {Group} group */
  const inState = ({ state }) =>
    groups.flatMap((one) => (one.state === state ? one.numbers : [])).length;
  const [room] = [...groups].sort(
    (a, b) => inState(b) - inState(a) || b.numbers.length - a.numbers.length,
  );
  return room ? [room, ...groups.filter((group) => group !== room)] : [];
}

/**
 * @param {Clock} clock
 * @param {number} now
 * @returns {Group}
 */
function read({ deadline, paused_left, horn, numbers }, now) {
  const left = horn ? 0 : Math.max(paused_left ?? (deadline ?? now) - now, 0);
  const state = paused_left !== null && !horn ? "paused" : left > 0 ? "running" : "over";
  return { state, left, numbers: [...numbers] };
}
