// Where players keep score: the few tables that need an official, and leaving devices on tables.

import { useState } from "preact/hooks";
import { ActionButton, Failure, useAction } from "../../lib/net/action.js";
import { InviteCard } from "../../lib/ui/staff/invite-card.js";
import { minutesAndSeconds, useNow } from "../../lib/ui/time.js";
import { html } from "../../lib/ui/ui.js";
import { tableOf } from "../../lib/words.js";
import { awaitsWitness, SILENCE, status } from "./spot.js";

/** @typedef {Record<string, any>} Game As the floor has it. */

/**
 * Why it needs an official, and since when. The lowest `rank` is the most urgent.
 * @param {Record<string, any>} event
 * @param {Game} game
 * @param {number} now
 */
function needOf(event, game, now) {
  if (game.disputed_at) return { rank: 0, why: "Disputed", since: game.disputed_at };
  if (game.unconfirmed) {
    if (game.walkover || awaitsWitness(game, now)) return null;
    const why = game.witnesses.length > 0 ? "No witness has agreed" : "Result to confirm";
    return { rank: 1, why, since: game.ended_at };
  }
  if (game.summoned_at) return { rank: 1, why: "Calling", since: game.summoned_at };
  if (game.table && game.state === "ready" && status(event, {}, game, now).kind === "late") {
    return { rank: 1, why: "No-show due", since: game.wait.since };
  }
  // A table that has entered nothing may have no phone, and a paper card to hand in.
  const heard = game.played_at ?? game.clock.started_at ?? (game.begun ? game.wait?.since : null);
  if (!heard || game.clock.paused_left !== null || now - heard <= SILENCE) return null;
  return { rank: 2, why: game.played_at ? "Silent" : "Nothing entered", since: heard };
}

/** @param {{ event: Record<string, any>, games: Game[], onOpen: (game: Game) => void }} props */
export function NeedsOfficial({ event, games, onOpen }) {
  const now = useNow(1);
  if (event.scoring !== "players" || games.length === 0) return null;
  const needs = games
    .flatMap((game) => {
      const need = needOf(event, game, now);
      return need ? [{ game, ...need }] : [];
    })
    .sort((a, b) => a.rank - b.rank || a.since - b.since);

  /** @param {(typeof needs)[number]} need */
  const line = ({ game, rank, why, since }) => html`<li key=${game.id}>
    <span class="grow">
      <strong>${game.table ? `Table ${tableOf({ table: game.table })}` : `Game ${game.number}`}</strong> <span class="tag ${rank ? "warn" : "bad"}">${why}</span>
      ${" "}<span class="muted">${minutesAndSeconds(Math.max(0, now - since))}</span>
    </span>
    ${
      game.unconfirmed || rank !== 1
        ? html`<a class="button" href="/pad/${game.id}${game.played_at || rank < 2 ? "" : "?mode=card"}">${game.unconfirmed ? "Check and confirm" : "Open the pad"}</a>`
        : html`<button onClick=${() => onOpen(game)}>Open the table</button>`
    }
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
