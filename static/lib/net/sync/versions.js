// What can be made of two versions of a game: this pad's, and the server's.

import { ownRecord, sameTake, sharedLength } from "./merge.js";
import { attempt, joined, linesOf, replay } from "./replay.js";

/**
 * @typedef {import("../../../rules/index.js").Game} Game
 * @typedef {import("./queue.js").Tap} Tap
 * @typedef {{ entries: string[], entry_times?: number[], played_at: number | null }} View
 * @typedef {{ text: string, at: number, side: string }} Timed
 */

/**
 * Where each standing entry is in a record.
 * @param {string[]} record
 * @returns {number[]}
 */
export function standingIndexes(record) {
  /** @type {number[]} */
  const indexes = [];
  for (const [index, entry] of record.entries()) {
    const [word, count = 1] = entry.split(" ");
    if (word === "undo") indexes.splice(-count);
    else indexes.push(index);
  }
  return indexes;
}

/**
 * Whether someone else has entered all that the queue would, and taken back all that it would.
 * @param {View} view
 * @param {Tap[]} queue
 */
export function isAlreadyThere(view, queue) {
  if (!queue.length || !queue.every((tap) => sameTake(view, tap))) return false;
  const { base, own, theirs } = threeWays(view, queue);
  const reach = own.standing.length;
  return (
    sharedLength(own.standing, theirs.standing) === reach &&
    sharedLength(base.standing, theirs.standing) <= reach
  );
}

/**
 * The games with both sides' new entries that the rules accept: in the order that they were
 * tapped, then with either side's first. What one side took back stays out.
 * @param {View} view
 * @param {Tap[]} queue
 * @returns {Game[]}
 */
export function withBoth(view, queue) {
  if (!queue.every((tap) => sameTake(view, tap))) return [];
  const { base, own, theirs, tapped } = threeWays(view, queue);
  const shared = sharedLength(own.standing, theirs.standing);

  /** @type {(game: Game, side: string, timeOf: (index: number) => number) => Timed[]} */
  const added = (game, side, timeOf) => {
    const { record } = game;
    return standingIndexes(record)
      .slice(Math.max(shared, sharedLength(base.standing, game.standing)))
      .map((index) => ({ text: record[index], at: timeOf(index), side }));
  };
  const untapped = base.record.length;
  const ours = added(own, "own", (index) => tapped[index - untapped] ?? 0);
  const others = added(theirs, "theirs", (i) => view.entry_times?.[i] ?? view.played_at ?? 0);

  const start = replay(view, joined(...own.standing.slice(0, shared)));
  const inTime = [...others, ...ours].sort((a, b) => a.at - b.at);
  return [inTime, [...others, ...ours], [...ours, ...others]]
    .map((order) => joined(...penaltiesKept(order).map(({ text }) => text)))
    .flatMap((text) => (text ? (attempt(start, text).after ?? []) : start))
    .filter((game) => ![own, theirs].some((one) => isSame(one, game)));
}

/**
 * A game as if its horn had not sounded, up to where that horn ended it, and the entries left over.
 * @param {Game} game
 * @returns {{ game: Game, dropped: string[] }}
 */
export function withoutHorn(game) {
  const { standing } = game;
  const horn = standing.indexOf("horn");
  if (horn < 0) return { game, dropped: [] };
  const end = game.steps().findIndex((step) => step.game.state !== "playing") + 1 || Infinity;
  const text = joined(`undo ${standing.length - horn}`, ...standing.slice(horn + 1, end));
  return { game: game.enter(text), dropped: ["horn", ...standing.slice(end)] };
}

/**
 * @param {Game} one
 * @param {Game} other
 */
export function isSame(one, other) {
  return one === other || String(one.standing) === String(other.standing);
}

/**
 * The game before the queue, after it, and on the server. `tapped` has each queued entry's time.
 * @param {View} view
 * @param {Tap[]} queue
 * @returns {{ base: Game, own: Game, theirs: Game, tapped: number[] }}
 */
function threeWays(view, queue) {
  const record = ownRecord(queue);
  const tapped = queue.flatMap((tap) => linesOf(tap.text).map(() => tap.at));
  return {
    base: replay(view, joined(...linesOf(record).slice(0, -tapped.length))),
    own: replay(view, record),
    theirs: replay(view, joined(...view.entries)),
    tapped,
  };
}

/**
 * One side's paper card would wipe out the other's penalties, so those go after it.
 * @param {Timed[]} order
 */
function penaltiesKept(order) {
  const paper = order.findLastIndex(({ text }) => /^(card|totals|order)/.test(text));
  const wiped = order.filter(
    ({ text, side }, at) => at < paper && side !== order[paper].side && text.startsWith("penalty"),
  );
  return [...order.filter((entry) => !wiped.includes(entry)), ...wiped];
}
