// What the person who is signed in may change, so that a page offers nothing else.

import { boot } from "../../boot.js";
import { useTopic } from "../../net/topics.js";

/** Whether they may change what is settled: results, payments, passes and who holds them. */
export const mayCorrect = Boolean(boot.staff?.may_correct);

export const mayPay = Boolean(boot.staff?.may_pay);

export const NOT_YOURS_TO_CHANGE =
  "They have a game, a pass or a payment, so this takes an official who may change results.";
export const OWN_GAME = "You are playing, so another official has to do this.";

/**
 * @typedef {{ state: string, unconfirmed?: boolean, seats: ({ player: string } | null)[] }} Game
 * @typedef {object} Playing
 * @property {boolean} playing
 * @property {string[]} names Whom they have said that they are.
 * @property {string[] | null} players Their ids in this page's event, or null if it could be any.
 * @property {string[] | null} members The same in the lobby.
 */

/** @type {Playing} */
const NOT_PLAYING = { playing: false, names: [], players: [], members: [] };

/**
 * @param {{ id: string, role: string } | null} [staff]
 * @returns {Playing}
 */
export function usePlaying(staff = boot.staff) {
  const official = staff && staff.role !== "scorer";
  const topic = official ? `playing:${staff.id}:${boot.event?.id ?? ""}` : null;
  return useTopic(topic).data ?? NOT_PLAYING;
}

/**
 * @param {string[] | null} own The `players` or the `members` of `usePlaying`.
 * @param {Game} game
 * @returns {boolean}
 */
export function isOwn(own, game) {
  return own === null || game.seats.some((seat) => seat && own.includes(seat.player));
}

/**
 * Whether they may put out or bring back a player whose last game this is.
 * @param {Playing} playing
 * @param {Game | null} [game]
 * @returns {boolean}
 */
export function mayRule({ players }, game) {
  if (!game) return true;
  if (game.state !== "over") return !isOwn(players, game);
  return players?.length === 0 && (mayCorrect || Boolean(game.unconfirmed));
}

/**
 * Its children, if they may rule on this game. It watches the game only for those who may not always.
 * @param {{ gameId: string | null, children: unknown }} props
 */
export function IfMayRule({ gameId, children }) {
  const playing = usePlaying();
  const limited = playing.playing || !mayCorrect;
  const game = useTopic(limited && gameId ? `pad:${gameId}` : null).data;
  return mayRule(playing, game) ? children : null;
}

/**
 * @param {{ has_stake: boolean }} person
 * @returns {boolean}
 */
export function mayChange(person) {
  return mayCorrect || !person.has_stake;
}
