// Plays that have piled up go in one request, under the key of the last of them.

import { joined } from "./replay.js";

const MOST = 60;

export function isPlay(tap) {
  return !/^(penalty|out|undo|card|order)/.test(tap.text);
}

/** Whatever is not a play goes alone, so that its refusal holds up nothing before it. */
export function firstBatch(queue) {
  const end = queue.findIndex((tap, index) => index > 0 && !continues(queue[index - 1], tap));
  return queue.slice(0, Math.min(MOST, end < 0 ? queue.length : end));
}

/** The taps that the server must have, if it has accepted this one's key. */
export function batchEndingIn(last, queue) {
  const batch = [last];
  for (const tap of [...queue].reverse()) if (continues(tap, batch[0])) batch.unshift(tap);
  return batch;
}

function continues(tap, next) {
  const sameTake = tap.game.take === next.game.take;
  if (next.left !== undefined) return false; // A horn waits for a look at the server's clock.
  return sameTake && isPlay(tap) && isPlay(next) && next.seen === joined(tap.seen, tap.text);
}
