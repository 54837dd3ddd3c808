// After a restore: sending the server this pad's copy of a game, with the unsent taps on top.

import { post } from "../api.js";
import { isPlay } from "./batches.js";
import { changed } from "./changes.js";
import { PAD } from "./claims.js";
import { dropCopy, noteEpoch, notWantedHere, owedCopy, saveCopy } from "./copies.js";
import { COPIES_ROUTE } from "./host.js";
import { merge } from "./merge.js";
import { dequeue, queueOf } from "./queue.js";
import { linesOf } from "./replay.js";
import { followAgain, learn } from "./views.js";

const MOST_AUTHORS = 200; // The server takes no more.
const answers = new Map();

/** Why the server has not taken an owed copy yet: `{outcome, why}`, or null before it has said. */
export function holdUpOf(gameId) {
  return answers.get(gameId) ?? null;
}

/** True once the copy is no longer owed. */
export async function resend(gameId, options) {
  const copy = owedCopy(gameId);
  const taps = merge(copy, queueOf(gameId)).clash ? [] : queueOf(gameId);
  const { epoch, outcome, why, game } = await answerTo(bodyOf(copy, taps), options);
  noteEpoch(epoch);
  if (outcome === "waiting" || outcome === "referred") {
    if (holdUpOf(gameId)?.why !== why) {
      answers.set(gameId, { outcome, why });
      changed();
    }
    return false;
  }
  answers.delete(gameId);
  if (outcome === "unwanted") notWantedHere(gameId);
  else {
    // The server has all that was sent, even where the director has set it aside.
    if (outcome === "dismissed" && !game) dropCopy(gameId);
    else saveCopy(game ?? { ...copy, epoch });
    if (game) {
      learn(game);
      followAgain(gameId);
    }
    dequeue(taps);
  }
  changed();
  return true;
}

async function answerTo(body, options) {
  try {
    return await post(COPIES_ROUTE, body, options);
  } catch (error) {
    if (![403, 404, 413, 422].includes(error.status)) throw error;
    return { outcome: "referred", why: error.message };
  }
}

/** Enough to open a side game again, if the snapshot is older than it. */
function sideGameOf({ lobby: { tier, rules }, settings: { set, tiles, target, spinner }, seats }) {
  const options = { tier, rules, players: seats.length, set, tiles, target, spinner };
  return { options, seats: seats.map((seat) => seat.player) };
}

function bodyOf(copy, taps) {
  const entries = [...copy.entries];
  const keys = Object.fromEntries(copy.key_ends.map((end, index) => [copy.keys[index], end]));
  for (const tap of taps) keys[tap.key] = entries.push(...linesOf(tap.text));
  const plays = taps.filter((tap) => isPlay(tap) && !tap.text.startsWith("tiebreak"));
  const { id, number, table, take, seats } = copy;
  return {
    ...{ pad: PAD, game: id, number, table, take, seats, entries, keys },
    ...(copy.lobby ? sideGameOf(copy) : { authors: copy.authors?.slice(0, MOST_AUTHORS) }),
    ...(copy.disputed_at && { disputed: true }),
    started_at: copy.clock.started_at ?? plays[0]?.at,
    played_at: plays.at(-1)?.at ?? copy.played_at,
  };
}
