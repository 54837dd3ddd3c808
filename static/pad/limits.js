// What a pad's holder may not enter, because it would overrule an official. The server refuses it too.

import { sharedLength } from "../lib/net/sync/merge.js";
import { standingIndexes } from "../lib/net/sync/versions.js";
import { currentStaff, mayRuleOn, onlyKeepsScore } from "./staff.js";

const RULING = /^(penalty|out)/;
const PAPER = /^(card|totals|order)/;

/**
 * @typedef {import("../rules/index.js").Game} Game
 * @typedef {object} View
 * @property {number[]} [by_officials]
 * @property {{ id: string, end: number }[]} [authors]
 * @property {object[]} [paper_penalties]
 */

/**
 * Whether they may undo the last `count` entries that stand.
 * @param {View} view
 * @param {Game} game
 * @param {number} count
 */
export function mayTakeBack(view, game, count) {
  if (count === 0 || mayRuleOn(view)) return true;
  return !entriesOf(view, game)
    .slice(-count)
    .some(({ text, isProtected }) => isProtected || RULING.test(text));
}

/**
 * A card or totals would replace any penalty, and any card before them.
 * @param {View} view
 * @param {Game} game
 */
export function mayEnterPaper(view, game) {
  if (!onlyKeepsScore(view)) return true;
  const overruled = entriesOf(view, game).some(
    ({ text, isProtected }) =>
      text.startsWith("penalty") || (isProtected && /^(card|totals|order|tiebreak)/.test(text)),
  );
  return !overruled && !view.paper_penalties?.length;
}

/**
 * Whether they may turn the server's game into another.
 * @param {View} view
 * @param {Game} from
 * @param {Game} to
 */
export function mayReplace(view, from, to) {
  const shared = sharedLength(from.standing, to.standing);
  /** @param {string} entry */
  const mayEnter = (entry) => {
    if (RULING.test(entry)) return mayRuleOn(view);
    if (PAPER.test(entry)) return mayEnterPaper(view, from);
    return !(entry.startsWith("tiebreak") && onlyKeepsScore(view));
  };
  return (
    mayTakeBack(view, from, from.standing.length - shared) &&
    to.standing.slice(shared).every(mayEnter)
  );
}

/**
 * The standing entries. Another official's are protected from whoever only keeps score.
 * @param {View} view
 * @param {Game} game
 */
function entriesOf(view, { record }) {
  const officials = new Set(onlyKeepsScore(view) ? view.by_officials : []);
  const authorOf = (/** @type {number} */ index) =>
    view.authors?.find(({ end }) => end > index)?.id;
  return standingIndexes(record).map((index) => ({
    text: record[index],
    isProtected: officials.has(index) && authorOf(index) !== currentStaff().id,
  }));
}
