// Tells the tournament's officials and players about side games at the tables that they need.

import { useTopic } from "../../net/topics.js";
import { html } from "../../ui/ui.js";
import { t, tableOf } from "../../words.js";

/** @typedef {{id: string, table: number, gives_way_to: string | null, event: string | null}} SideGame */

/** @returns {SideGame[]} */
function useSideGames() {
  return useTopic("side-games").data?.side_games ?? [];
}

/** @param {SideGame[]} games */
function tablesOf(games) {
  const numbers = [...new Set(games.map(tableOf))];
  return `${numbers.length > 1 ? "tables" : "table"} ${numbers.join(", ")}`;
}

/**
 * For a player who is called to this game, until the side game at its table has moved.
 * @param {{gameId: string}} props
 * @returns {import("preact").ComponentChildren}
 */
export function SideGameAtYourTable({ gameId }) {
  const side = useSideGames().find(({ gives_way_to }) => gives_way_to === gameId);
  if (!side) return null;
  return html`<p class="notice warn" role="status">
    ${t("A side game was at table {table}. Its players have been asked to move, and the table is yours.", side)}
  </p>`;
}

/**
 * For officials: the side games that this event's calls have displaced, and that have yet to move.
 * @param {{eventId: string}} props
 * @returns {import("preact").ComponentChildren}
 */
export function SideGamesToMove({ eventId }) {
  const moving = useSideGames().filter(({ event }) => event === eventId);
  if (!moving.length) return null;
  return html`<p class="notice warn" role="status">
    A call took ${tablesOf(moving)} from a side game. Its players have been asked to move, and may
    still be there.
  </p>`;
}

/**
 * For the director, before the draw of an event that uses `tables` real tables, from `first`.
 * @param {{tables: number, first?: number}} props
 * @returns {import("preact").ComponentChildren}
 */
export function SideGamesBeforeDraw({ tables, first = 1 }) {
  const playing = useSideGames().filter(
    ({ table, event }) => !event && table >= first && table < first + tables,
  );
  if (!playing.length) return null;
  return html`<p class="notice">
    There is a side game at ${tablesOf(playing)}. The draw uses empty tables first, and then asks
    side games to move.
  </p>`;
}
