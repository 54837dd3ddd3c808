// Lays a queue on the server's record, and says when the two can't be joined unseen.

import { t } from "../../words.js";
import { attempt, joined, linesOf, replay } from "./replay.js";

const MORE_TIME = "This game was given more time before this pad sounded the horn.";
const CLOCKS_MAY_DIFFER = 30; // Seconds.

export function lineupOf({ seats }) {
  return seats.map((seat) => seat?.player ?? null);
}

export function sameSeats(one, other) {
  return String(lineupOf(one)) === String(lineupOf(other));
}

/** Whether the server's game is exactly the one that the tap was made on. */
export function follows(view, tap) {
  return sameTake(view, tap) && tap.seen === view.entries.join("\n") && !isEarlyHorn(view, tap);
}

/** The record as the pad had it after its last tap. */
export function ownRecord(queue) {
  return joined(queue.at(-1).seen, queue.at(-1).text);
}

/** Whether the tap sounded the horn at a time that the server had put off, unknown to this pad. */
export function isEarlyHorn({ clock: { deadline, paused_left } }, { at, left }) {
  if (left === undefined || (deadline ?? paused_left) === null) return false;
  return (paused_left ?? deadline - at) > Math.max(0, left) + CLOCKS_MAY_DIFFER;
}

/** `{record}` with every tap on it, or `{clash}`, the reason that an official has to choose. */
export function merge(view, queue) {
  let record = view.entries.join("\n");
  for (const tap of queue) {
    if (view.take !== tap.game.take)
      return { clash: t("This game was set aside, to be played afresh.") };
    if (!sameSeats(view, tap.game)) return { clash: t("The seats of this game have changed.") };
    const clash = tap.seen !== record && clashOf(view, record, tap);
    if (clash) return { clash };
    if (isEarlyHorn(view, tap)) return { clash: MORE_TIME };
    record = joined(record, tap.text);
  }
  return { record };
}

/** The entries that turn one game into another: undo back to what they share, then go on. */
export function correction(from, to) {
  const shared = sharedLength(from.standing, to.standing);
  const surplus = from.standing.length - shared;
  const undo = surplus === 1 ? "undo" : `undo ${surplus}`;
  return joined(surplus && undo, ...to.standing.slice(shared));
}

export function sharedLength(one, other) {
  const differs = one.findIndex((entry, index) => entry !== other[index]);
  return differs < 0 ? one.length : differs;
}

export function sameTake(view, tap) {
  return view.take === tap.game.take && sameSeats(view, tap.game);
}

/** A tap goes on past penalties and horns, and a penalty past plays, if neither changes the other. */
function clashOf(view, record, tap) {
  if (!includesAll(linesOf(record), linesOf(tap.seen))) {
    return t("The server's record is not the one that this pad went on from.");
  }
  const [own, theirs] = [replay(view, tap.seen), replay(view, record)];
  const differIn = (kinds) =>
    String(entriesLike(kinds, own)) !== String(entriesLike(kinds, theirs));
  const someoneElse = t("Someone else made entries in this game meanwhile.");
  if (differIn(/^(?!penalty|horn)/)) {
    const apart =
      !differIn(/^(penalty|out|card|totals|order)/) && costsTheSame(own, theirs, tap.text);
    return apart ? null : someoneElse;
  }
  const penalized = differIn(/^penalty/);
  const given = "A penalty was given meanwhile";
  if (takenBack(own, tap.text) !== takenBack(theirs, tap.text)) {
    return penalized ? `${given}, and an undo from this pad would take it back.` : someoneElse;
  }
  if (penalized && /^(card|totals|order|penalty)/m.test(tap.text)) {
    return `${given}, which an entry from this pad could wipe out or repeat.`;
  }
  const { after } = attempt(theirs, tap.text);
  if (after && ending(after) === ending(own.enter(tap.text))) return null;
  if (penalized) return `${given}, and it changes how the game ends.`;
  return own.summary().horn && !theirs.summary().horn
    ? "This game was given more time, so its horn no longer ends it."
    : someoneElse;
}

function entriesLike(kinds, game) {
  return game.standing.filter((entry) => kinds.test(entry));
}

/** Whether `text` is one penalty, which takes as much off in either game while play goes on. */
function costsTheSame(own, theirs, text) {
  const seat = /^penalty (\d) \d+$/.exec(text)?.[1];
  if (!seat || own.state !== "playing" || theirs.state !== "playing") return false;
  const card = (game) => game.summary().cards[seat - 1];
  const cost = (game) => card(game) - card(game.enter(text));
  return cost(own) === cost(theirs);
}

/** Whether `record` has all of `seen`, in order. */
function includesAll(record, seen) {
  let matched = 0;
  for (const entry of record) if (entry === seen[matched]) matched += 1;
  return matched === seen.length;
}

function takenBack(game, text) {
  const undo = /^undo(?: (\d+))?/.exec(text);
  return undo && String(game.standing.slice(-(undo[1] ?? 1)));
}

function ending(game) {
  const { state, ranking, tied } = game.summary();
  return JSON.stringify([state, tied, state === "over" && ranking]);
}
