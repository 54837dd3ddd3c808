// In an event for pairs: who still needs a partner, pairing two of them, and drawing the rest.

import { useState } from "preact/hooks";
import { nameOf, PlayerName } from "../../lib/game/labels.js";
import { ActionButton, Failure, useAction } from "../../lib/net/action.js";
import { useTopic } from "../../lib/net/topics.js";
import { html } from "../../lib/ui/ui.js";
import { count } from "../import-rows.js";

/** @typedef {Record<string, any>} Data */

const MOST_NAMED = 6;

/** @param {Data} event */
export const isForPairs = (event) => event.settings.sides === "pairs";

/**
 * The topic, with the `field` that a draw would have. Nothing, unless the event is for pairs.
 * @param {Data} event
 * @returns {Data | undefined}
 */
export function usePairs(event) {
  const { data } = useTopic(isForPairs(event) && `pairs:${event.id}`);
  return data && { ...data, field: data.here + Math.floor(data.singles.length / 2) };
}

/** What a draw would do with those who are not in a whole pair. @param {Data} pairs */
export function singlesNews({ singles, waiting }) {
  const odd = singles.length % 2 === 1 && singles.at(-1);
  const lot = singles.length - (odd ? 1 : 0);
  const names = waiting.length > MOST_NAMED ? waiting.length : waiting.map(nameOf).join(", ");
  return [
    lot > 0 && `${lot} singles get their partners by lot.`,
    odd && `${nameOf(odd)} has no partner, and is left out unless one comes.`,
    waiting.length > 0 && `Left out unless their partners check in: ${names}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** After the draw it shows only while somebody lacks a partner. @param {{ event: Data }} props */
export function Pairs({ event }) {
  const pairs = usePairs(event);
  const action = useAction();
  const [pickedId, setPicked] = useState(null);
  if (!pairs || event.closed_at || event.phase === "champion") return null;
  /** @type {Record<string, Data[]>} */
  const { singles, waiting } = pairs;
  if (event.drawn_at && singles.length + waiting.length === 0) return null;
  const picked = singles.find(({ id }) => id === pickedId);

  /** @param {Data} player */
  async function pick({ id }) {
    setPicked(picked ? null : id);
    if (picked && picked.id !== id)
      await action.send(`/players/${id}/partner`, { player: picked.id });
  }

  let hint = "Tap two to make them partners.";
  if (picked) hint = `Now tap the partner of ${nameOf(picked)}.`;
  if (singles.length === 1) {
    hint = `${nameOf(singles[0])} has no partner, and ${event.drawn_at ? "is not in the draw. They can step in as a substitute" : "can't be drawn until one comes"}.`;
  }
  return html`<section class="panel stack" aria-label="Pairs">
    <h2>${count(pairs.here, "pair is", "pairs are")} here</h2>
    ${singles.length > 0 && html`<p class=${singles.length === 1 ? "notice warn" : "muted"} role="status">${hint}</p>`}
    <${Failure} error=${action.error} />
    ${
      singles.length > 1 &&
      html`<div class="row">
        ${singles.map((one) => html`<button key=${one.id} aria-pressed=${one === picked} disabled=${action.busy} onClick=${() => pick(one)}><${PlayerName} player=${one} /></button>`)}
      </div>
      <${ActionButton} path="/events/${event.id}/pairs/draw">Draw partners by lot<//>`
    }
    ${
      waiting.length > 0 &&
      html`<ul class="lines">
        ${waiting.map((one) => html`<li key=${one.id}><span class="grow"><${PlayerName} player=${one} /> <span class="muted">is here without</span> <${PlayerName} player=${one.partner} /></span></li>`)}
      </ul>`
    }
  </section>`;
}
