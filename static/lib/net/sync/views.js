// The server's latest word on each game, from pushes, replies and other tabs.

import { socket } from "../link.js";
import { watch } from "../topics.js";
import { batchEndingIn } from "./batches.js";
import { changed } from "./changes.js";
import { currentEpoch, noteEpoch, owedCopy, updateCopy } from "./copies.js";
import { topicOf } from "./host.js";
import { dequeue, queueOf } from "./queue.js";
import { onStored, store } from "./storage.js";

const views = new Map();
const errors = new Map();
const watching = new Map();

/** A restored server may be behind this pad's copy of a game, which then stands in for it. */
export function viewOf(gameId) {
  return owedCopy(gameId) ?? views.get(gameId) ?? null;
}

/** Why the server won't show this game, if it won't: `{status, message}`. */
export function errorOf(gameId) {
  return errors.get(gameId) ?? null;
}

/** Whether the game is gone or someone else's. One that a restore lost is still this pad's. */
export function isRefused(gameId) {
  return [403, 404].includes(errorOf(gameId)?.status) && !owedCopy(gameId);
}

/** For a game that the server had refused to show, and now has again. */
export function followAgain(gameId) {
  if (!errors.delete(gameId)) return;
  const followed = followedGames();
  follow(followed.filter((id) => id !== gameId));
  follow(followed);
}

/** Take in a reply, unless something newer has come since `asked`, the view when it was sent. */
export function learn(reply, asked = null) {
  const known = views.get(reply.id);
  const restored = reply.epoch && reply.epoch !== known?.epoch;
  if (!known || known === asked || restored || reply.version > known.version) adopt(reply);
  else acknowledgeKeys(reply);
}

/** Other tabs hear of the new record first, so that they never show the game without the taps. */
export function acknowledge(tap) {
  store("latest", viewOf(tap.game.id));
  dequeue(batchEndingIn(tap, queueOf(tap.game.id)));
}

/** Watch these games and no others. */
export function follow(gameIds) {
  for (const [gameId, stop] of watching) {
    if (gameIds.includes(gameId)) continue;
    watching.delete(gameId);
    stop();
  }
  for (const gameId of gameIds) {
    if (!watching.has(gameId)) watching.set(gameId, watch(topicOf(gameId), listener(gameId)));
  }
}

export function followedGames() {
  return [...watching.keys()];
}

function listener(gameId) {
  let connection = null;
  return ({ data, error }) => {
    if (error) {
      errors.set(gameId, error);
      return changed();
    }
    errors.delete(gameId);
    // A reply can overtake a push. Only a restored server really goes back, on a new connection.
    const overtaken = connection === socket.id && data.version < views.get(gameId).version;
    connection = socket.id;
    const { scorer, false_knocks, reported_by, displaced_from } = data;
    adopt(overtaken ? { id: gameId, scorer, false_knocks, reported_by, displaced_from } : data);
  };
}

function adopt(news) {
  noteEpoch(news.epoch);
  // A game that is opened offline starts from the floor's summary, which has none of these.
  const blank = { epoch: currentEpoch(), keys: [], key_ends: [] };
  views.set(news.id, { ...(views.get(news.id) ?? owedCopy(news.id) ?? blank), ...news });
  updateCopy(views.get(news.id), news.epoch);
  acknowledgeKeys(news);
  changed();
}

function acknowledgeKeys({ id, keys }) {
  if (owedCopy(id)) return; // Its taps go with it.
  const accepted = new Set(keys);
  for (const tap of queueOf(id)) if (accepted.has(tap.key)) acknowledge(tap);
}

onStored((name, view) => {
  if (name !== "latest" || !view || !views.has(view.id)) return;
  const known = views.get(view.id);
  if (view.epoch !== known.epoch || view.version <= known.version) return;
  views.set(view.id, view);
  changed();
});
