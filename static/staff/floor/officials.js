// Who is where on the floor, and the tables that the director gives each official.

import { useState } from "preact/hooks";
import { Field, Form } from "../../lib/ui/form.js";
import { Sheet } from "../../lib/ui/sheet.js";
import { isDirector } from "../../lib/ui/staff/frame.js";
import { html } from "../../lib/ui/ui.js";
import { tableOf } from "../../lib/words.js";

/**
 * @typedef {{ id: string, name: string, tables: number[], scoring: number | null, answering: number | null }} Official
 * @typedef {{ number: number, name: string | null, zone: string | null }} Table
 * @typedef {{ event: { id: string, on_screen: boolean }, tables: Table[] }} Room
 */

/** "1-12, 40" is [[1, 12], [40, 40]]. @param {string} text */
export function spansIn(text) {
  return [...text.matchAll(/(\d+)(?:\s*(?:-|–|to)\s*(\d+))?/g)].map(([, from, to = from]) =>
    [Number(from), Number(to)].sort((a, b) => a - b),
  );
}

/** The other way round, from numbers in order. @param {number[]} numbers */
export function asSpans(numbers) {
  const firsts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const lasts = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  return firsts
    .map((first, at) => (first === lasts[at] ? first : `${first}-${lasts[at]}`))
    .join(", ");
}

/** @param {Table[]} tables @returns {[string, number[]][]} */
function zonesOf(tables) {
  const zones = new Set(tables.flatMap(({ zone }) => zone ?? []));
  return [...zones].map((zone) => [
    zone,
    tables.filter((table) => table.zone === zone).map(({ number }) => number),
  ]);
}

/** Whole zones by their names, then named tables, then the rest by number. @param {number[]} numbers @param {Table[]} tables */
export function inWords(numbers, tables) {
  const whole = zonesOf(tables).filter(([, own]) =>
    own.every((number) => numbers.includes(number)),
  );
  const rest = tables.filter(
    ({ number, zone }) => numbers.includes(number) && !whole.some(([name]) => name === zone),
  );
  const unnamed = asSpans(rest.filter(({ name }) => !name).map(({ number }) => number));
  return [...whole.map(([zone]) => zone), ...rest.map(({ name }) => name), unnamed]
    .filter(Boolean)
    .join(", ");
}

/** A director alone has nobody to look for. @param {Room & { officials: Official[] }} props */
export function Officials({ event, tables, officials }) {
  const [opened, setOpened] = useState(/** @type {Official | null} */ (null));
  if (officials.length < 2 || event.on_screen) return null;
  const given = new Set(officials.flatMap((official) => official.tables));
  const left = tables.map(({ number }) => number).filter((number) => !given.has(number));

  /** @param {Official} official */
  function card(official) {
    const { id, name, scoring, answering } = official;
    const table = tableOf({ table: answering ?? scoring });
    const about = html`<strong class="clipped"><bdi>${name}</bdi></strong>
      <span class="muted">${official.tables.length ? `Tables: ${inWords(official.tables, tables)}` : isDirector ? "Give them tables" : "No tables"}</span>
      ${table && html`<span class="tag ${answering ? "warn" : "good"}">${answering ? "Called to" : "Scoring"} table ${table}</span>`}`;
    return isDirector
      ? html`<button key=${id} class="official" onClick=${() => setOpened(official)}>${about}</button>`
      : html`<div key=${id} class="official">${about}</div>`;
  }

  return html`<section class="stack tight" aria-label="Officials">
    <h2>Officials</h2>
    <div class="room">${officials.map(card)}</div>
    ${given.size > 0 && left.length > 0 && html`<p class="muted">Tables that nobody has: ${inWords(left, tables)}. Their calls go to everyone.</p>`}
    ${opened && html`<${Assign} event=${event} tables=${tables} official=${opened} onClose=${() => setOpened(null)} />`}
  </section>`;
}

/** @param {Room & { official: Official, onClose: () => void }} props */
function Assign({ event, tables, official, onClose }) {
  const [text, setText] = useState(asSpans(official.tables));
  const spans = spansIn(text);
  const numbers = tables.map(({ number }) => number);
  const chosen = numbers.filter((number) =>
    spans.some(([from, to]) => from <= number && number <= to),
  );
  /** @type {[string, number[]][]} */
  const named = tables.flatMap(({ name, number }) => (name ? [[name, [number]]] : []));

  /** @param {[string, number[]]} group */
  function toggle([name, own]) {
    const on = own.every((number) => chosen.includes(number));
    const next = numbers.filter((number) => (own.includes(number) ? !on : chosen.includes(number)));
    return html`<button type="button" aria-pressed=${on} onClick=${() => setText(asSpans(next))}>${name}</button>`;
  }

  // The ends of each span go too, so that the server refuses a table that there is not.
  const read = () => ({
    tables: [...chosen, ...spans.flat().filter((end) => !chosen.includes(end))],
  });
  return html`<${Sheet} title="Tables for ${official.name}" onClose=${onClose}>
    <${Form} path="/events/${event.id}/officials/${official.id}" read=${read} onDone=${onClose} verb="Save">
      <${Field} label="Tables" name="tables" placeholder="Such as 1-12, 40" pattern="[0-9,\\s\\-–to]*" title="Table numbers, such as 1-12, 40" value=${text}
        hint="Their floor shows these, and calls from these chime for them."
        onInput=${(/** @type {{ target: HTMLInputElement }} */ { target }) => setText(target.value)} />
      <div class="row">${[...zonesOf(tables), ...named].map(toggle)}</div>
    <//>
  <//>`;
}
