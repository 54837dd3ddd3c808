// One table on the floor board, and what it is doing in the one phrase that matters most.

import { House } from "../../lib/game/house.js";
import { nameOf, seatOrder, stageName } from "../../lib/game/labels.js";
import { callState } from "../../lib/ui/staff/calls.js";
import { minutesAndSeconds, secondsLeft } from "../../lib/ui/time.js";
import { html } from "../../lib/ui/ui.js";

const WITNESS_WAIT = 2 * 60;
// Long enough to shuffle, draw and play half a hand without a score.
export const SILENCE = 4 * 60;

/** Whether a result is still the table's own business. */
export function awaitsWitness(game, now) {
  return game.witnesses.length > 0 && now - game.ended_at < WITNESS_WAIT;
}

/** One table on the board, or a game that has none. */
export function Spot({ table, game, status, named, slowest, onOpen }) {
  const missing = status.missing?.map(({ name }) => name).join(", ");
  return html`<button class="spot ${status.kind}" onClick=${onOpen}>
    <span class="spot-head strip spread">
      <strong class="spot-number"><span class=${table ? "unseen" : ""}>${table ? "Table " : "Game "}</span>${table?.name ?? table?.label ?? game.number}</strong>
      ${" "}<span class="spot-status">${status.words} <b>${status.time}</b></span>
    </span>
    ${status.note && html`<span class="spot-note"><bdi>${status.note}</bdi></span>`}
    ${game && (named || !missing) && html`<span class="spot-note">${stageName(game)}</span>`}
    ${!named && missing && html`<span class="spot-note"><b>Missing</b> <bdi>${missing}</bdi></span>`}
    ${named && game && seatOrder(game).map((index) => game.seats[index] && html`<${Line} game=${game} index=${index} missing=${status.missing?.includes(game.seats[index])} />`)}
    ${table?.why_elsewhere && html`<span class="spot-note">${table.why_elsewhere}</span>`}
    ${slowest && html`<span class="spot-note"><b>Holds up most</b></span>`}
  </button>`;
}

function Line({ game, index, missing }) {
  const { name, number } = game.seats[index];
  const scored = game.played_at !== null || ["tied", "over"].includes(game.state);
  let mark = missing ? "missing" : "";
  if (scored)
    mark = html`<${House} house=${game.houses[index]} rules=${game.rules} /> ${game.cards[index]}`;
  return html`<span class="spot-line ${missing ? "missing" : ""}">
    <bdi class="clipped">${name}</bdi><span class="player-number">#${number}</span>
    <span class="spot-mark">${game.out.includes(index + 1) ? "out" : mark}</span>
  </span>`;
}

/** `{ kind, words, time?, missing? }`. `kind` picks the colour. Either of table and game may be absent. */
export function status(event, table, game, now, call) {
  if (!game) return emptyTable(table);
  if (game.summoned_at) {
    const words = game.disputed_at ? "Disputed" : "Calling";
    const calling = said(call?.coming ? "attention" : "calling", words, now - game.summoned_at);
    return { ...calling, note: call && callState(call) };
  }
  if (game.disputed_at) return said("attention", "Disputed", now - game.disputed_at);
  if (awaitsWitness(game, now)) return said("playing", "Agreeing");
  if (game.unconfirmed) return said("attention", game.walkover ? "Alternate?" : "Confirm result");
  if (!table) {
    const begun = game.state !== "waiting";
    const waits = said(begun ? "attention" : "idle", begun ? "Paused: no table" : "Needs a table");
    return { ...waits, note: game.why_waiting };
  }
  if (game.state === "ready") return seating(event, game, now);
  if (game.state === "tied") return said("attention", "Tied");

  const left = secondsLeft(game, now);
  if (game.clock.paused_left !== null) return said("attention", "Paused", left || null);
  if (game.played_at !== null && now - game.played_at > SILENCE) {
    return said("attention", "Pad silent", now - game.played_at);
  }
  if (left !== null && left <= 0) return said("late", "Overtime", -left);
  return said("playing", "Playing", left);
}

function said(kind, words, seconds = null) {
  return { kind, words, time: seconds === null ? null : minutesAndSeconds(seconds) };
}

function emptyTable(table) {
  if (!table.in_use) return said("closed", "Out of use");
  if (table.game_id) return said("closed", "Another event");
  if (table.side_game) return { ...said("side", "Side game"), note: "Gives way to a call" };
  if (!table.reserved) return said("idle", "Free");
  return {
    ...said("idle", "Reserved"),
    note: `For ${table.for_stream ? "the stream" : table.for_final ? "the final" : nameOf(table.for_player)}`,
  };
}

function seating(event, game, now) {
  const missing = game.seats.filter(
    (seat, index) => seat && !seat.seated && !game.out.includes(index + 1),
  );
  if (missing.length === 0) return said("seating", "All seated");
  const waited = (game.wait.paused_at ?? now) - game.wait.since;
  if (waited >= event.no_show_minutes * 60)
    return { ...said("late", "No-show due", waited), missing };
  // Until then they are on their way, and nobody is missing.
  const seated = game.seats.filter((seat) => seat?.seated).length;
  const note = seated > 0 && `${seated} of ${seated + missing.length} seated`;
  return { ...said("seating", "Seating", waited), note };
}
