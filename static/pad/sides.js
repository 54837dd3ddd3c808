// Those who share a card: one player, or two partners. A side goes by its lower seat.

import { PlayerName } from "../lib/game/labels.js";
import { html } from "../lib/ui/ui.js";

/**
 * @typedef {import("../rules/index.js").Game} Game
 * @param {Game} game
 * @param {number[]} seats
 */
export function sidesAmong(game, seats) {
  return seats.filter((seat) => game.header.settings.sideOf(seat)[0] === seat);
}

/** @param {{ game: Game, players: object[], seat: number }} props */
export function SideName({ game, players, seat }) {
  const [one, partner] = game.header.settings
    .sideOf(seat)
    .map((/** @type {number} */ at) => html`<${PlayerName} player=${players[at - 1]} />`);
  return partner ? html`<span class="pad-side"><span>${one} &</span> ${partner}</span>` : one;
}
