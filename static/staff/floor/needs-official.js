// Where players keep score: the few tables that need an official, and leaving devices on tables.

import { useState } from "preact/hooks";
import { ActionButton, Failure, useAction } from "../../lib/net/action.js";
import { InviteCard } from "../../lib/ui/staff/invite-card.js";
import { minutesAndSeconds, useNow } from "../../lib/ui/time.js";
import { html } from "../../lib/ui/ui.js";
import { tableOf } from "../../lib/words.js";

const WITNESS_WAIT = 2 * 60;
// Long enough to shuffle, draw and play half a hand without a score.
export const SILENCE = 4 * 60;

/** @typedef {Record<string, any>} Game As the floor has it. */

/**
 * Whether a result is still the table's own business.
 * @param {Game} game
 * @param {number} now
 */
export function awaitsWitness(game, now) {
  return game.witnesses.length > 0 && now - game.ended_at < WITNESS_WAIT;
}

/**
 * Why it needs an official, and since when. The lowest `rank` is the most urgent.
 * @param {Game} game
 * @param {number} now
 */
function needOf(game, now) {
  if (game.disputed_at) return { rank: 0, why: "Disputed", since: game.disputed_at };
  if (game.unconfirmed) {
    if (game.walkover || awaitsWitness(game, now)) return null;
    const why = game.witnesses.length > 0 ? "No witness has agreed" : "Result to confirm";
    return { rank: 1, why, since: game.ended_at };
  }
  // A table that has entered nothing may have no phone, and a paper card to hand in.
  const heard = game.played_at ?? game.clock.started_at ?? (game.begun ? game.wait?.since : null);
  if (!heard || game.clock.paused_left !== null || now - heard <= SILENCE) return null;
  return { rank: 2, why: game.played_at ? "Silent" : "Nothing entered", since: heard };
}

/** @param {{ event: Record<string, any>, games: Game[] }} props */
export function NeedsOfficial({ event, games }) {
  const now = useNow(1);
  if (event.scoring !== "players" || games.length === 0) return null;
  const needs = games
    .flatMap((game) => {
      const need = needOf(game, now);
      return need ? [{ game, ...need }] : [];
    })
    .sort((a, b) => a.rank - b.rank || a.since - b.since);

  /** @param {(typeof needs)[number]} need */
  const line = ({ game, rank, why, since }) => html`<li key=${game.id}>
    <span class="grow">
      <strong>${game.table ? `Table ${tableOf({ table: game.table })}` : `Game ${game.number}`}</strong> <span class="tag ${rank ? "warn" : "bad"}">${why}</span>
      ${" "}<span class="muted">${minutesAndSeconds(Math.max(0, now - since))}</span>
    </span>
    <a class="button" href="/pad/${game.id}${game.played_at || rank < 2 ? "" : "?mode=card"}">${game.unconfirmed ? "Check and confirm" : "Open the pad"}</a>
    ${rank === 0 && !game.unconfirmed && html`<${ActionButton} class="primary" path="/games/${game.id}/dispute/settle">Settled: play on<//>`}
  </li>`;

  return html`<section class="panel" aria-label="Needs an official">
    ${
      needs.length
        ? html`<h2 class="eyebrow">Needs an official</h2><ul class="lines wrapping">${needs.map(line)}</ul>`
        : html`<p class="muted">Players are keeping score, and no table needs an official.</p>`
    }
  </section>`;
}

/** @param {{ event: Record<string, any>, table: { number: number } }} props */
export function TableDevice({ event, table }) {
  const [invite, setInvite] = useState(null);
  const { send, busy, error } = useAction();
  if (event.scoring !== "players") return null;
  const show = async () => setInvite(await send(`/tables/${table.number}/device`));
  return html`<details>
    <summary>Leave a device on this table</summary>
    <div class="stack">
      <p class="muted">Scan the code with that device, once. It then follows every game here, and players only type their PINs on it. If it is lost, sign it out under Staff.</p>
      ${invite ? html`<${InviteCard} invite=${invite} />` : html`<button disabled=${busy} onClick=${show}>Show its code</button>`}
      <${Failure} error=${error} />
    </div>
  </details>`;
}
