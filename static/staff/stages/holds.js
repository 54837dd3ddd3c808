// Rounds that are held for a break or overnight, and the roll call before they start again.

import { useState } from "preact/hooks";
import { nameOf, PlayerName, plain } from "../../lib/game/labels.js";
import { ActionButton, Failure, useAction } from "../../lib/net/action.js";
import { useTopic } from "../../lib/net/topics.js";
import { Search } from "../../lib/ui/browsing.js";
import { Check, Choice, Form } from "../../lib/ui/form.js";
import { isDirector } from "../../lib/ui/staff/frame.js";
import { dayAndTime } from "../../lib/ui/time.js";
import { html } from "../../lib/ui/ui.js";
import { PlayerSheet } from "../player/sheet.js";
import { MomentField, readMoment } from "./moment-field.js";

/** @typedef {Record<string, any>} Data */

/** Nothing, unless a round is held. @param {{ event: Data }} props */
export function RoundHolds({ event }) {
  if (event.closed_at || event.holds.length === 0) return null;
  return html`<ul class="stack tight" aria-label="Held rounds">
    ${event.holds.map(
      (/** @type {Data} */ hold) => html`<li key=${hold.id} class="notice row">
        <span class="grow" style="flex-basis: 14rem">
          <strong>${hold.label}:</strong> held until ${hold.until ? dayAndTime(hold.until, event.time_zone) : "it is released"}${hold.roll_call && ", with a roll call"}.
        </span>
        ${isDirector && hold.roll_call && !hold.roll_call_open && html`<${ActionButton} path="/holds/${hold.id}/roll-call" aria-label="Open the roll call for ${hold.label}">Roll call<//>`}
        ${isDirector && html`<${ActionButton} path="/holds/${hold.id}/release" aria-label="Release ${hold.label}">Release<//>`}
      </li>`,
    )}
  </ul>`;
}

/** @param {{ event: Data }} props */
export function HoldForm({ event }) {
  /** @type {Data[]} */
  const rounds = useTopic(`stages:${event.id}`).data?.rounds ?? [];
  if (rounds.length === 0) return html`<p class="muted">Every game has been called.</p>`;
  const options = Object.fromEntries(rounds.map((one) => [`${one.stage} ${one.round}`, one.label]));

  /** @param {Record<string, string>} values */
  function read({ held, until, roll_call }) {
    const [stage, round] = held.split(" ");
    const moment = readMoment(until, event.time_zone);
    return { stage, round: Number(round), until: moment, roll_call: Boolean(roll_call) };
  }

  return html`<${Form} path="/events/${event.id}/holds" read=${read} verb="Hold this round" tone="">
    <p class="muted">A held round is not called, nor is any after it. Games that have a table play on.</p>
    <div class="fields">
      <${Choice} label="Round" name="held" options=${options} />
      <${MomentField} label="Until (empty: until you release it)" name="until" zone=${event.time_zone} />
    </div>
    <${Check} label="Take a roll call first, as on a second day" name="roll_call" />
    ${!event.drawn_at && html`<p class="muted">Later rounds are listed once they are drawn. To hold one overnight now, say below when each day ends.</p>`}
  <//>`;
}

/** Nothing, unless one is open. @param {{ event: Data }} props */
export function RollCall({ event }) {
  const open =
    !event.closed_at && event.holds.some((/** @type {Data} */ hold) => hold.roll_call_open);
  const { data } = useTopic(open ? `roll-call:${event.id}` : null);
  const [query, setQuery] = useState("");
  const [opened, setOpened] = useState(/** @type {string | null} */ (null));
  const action = useAction();
  if (!open || !data) return null;
  const { here, missing } = data;
  const all = here.length + missing.length;
  const found = missing.filter((/** @type {Data} */ one) =>
    plain(nameOf(one)).includes(plain(query)),
  );

  return html`<section class="panel stack" aria-label="Roll call">
    <h2 role="status">Roll call: ${here.length} of ${all} are here</h2>
    <progress max=${all} value=${here.length} aria-label="Answered" style="width: 100%; accent-color: var(--accent)"></progress>
    ${missing.length > 0 && html`<p class="muted">Scan a badge at the desk, or tap Here. Anyone still missing at the start is called like the rest, with the usual time to sit down.</p>`}
    ${(missing.length > 8 || query) && html`<${Search} label="Find in the roll call" onSearch=${setQuery} />`}
    <${Failure} error=${action.error} />
    <ul class="lines" style="max-height: 22vh; overflow-y: auto">
      ${found.map(
        (/** @type {Data} */ player) => html`<li key=${player.id}>
          <span class="grow"><${PlayerName} player=${player} /> <span class="muted">${player.phone}</span></span>
          <button class="quiet" aria-label="Open ${nameOf(player)}" onClick=${() => setOpened(player.id)}>Open</button>
          <button aria-label="${nameOf(player)} is here" onClick=${() => action.send(`/events/${event.id}/checkins`, { player: player.id })}>Here</button>
        </li>`,
      )}
    </ul>
    ${opened && html`<${PlayerSheet} id=${opened} event=${event} onClose=${() => setOpened(null)} />`}
  </section>`;
}
