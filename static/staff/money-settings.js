// What the director decides about an event's money: the prize table, the entry fee and the currency.

import { useState } from "preact/hooks";
import { Failure, useAction } from "../lib/net/action.js";
import { get, newKey } from "../lib/net/api.js";
import { useAnswer } from "../lib/net/use-answer.js";
import { Toggles } from "../lib/ui/browsing.js";
import { Check, Choice, Field, Form, MoneyField } from "../lib/ui/form.js";
import { CURRENCY, money, readCents } from "../lib/ui/money.js";
import { isDirector } from "../lib/ui/staff/frame.js";
import { html } from "../lib/ui/ui.js";

const MOST_PLACES = 512;
const KINDS = { amounts: "Set amounts", pot: "Split a pot" };
const USUAL_SPLIT = [50, 30, 20];
const PERCENT = { type: "number", min: 0, max: 100, step: 0.01, inputmode: "decimal" };

/**
 * @typedef {{ id: string, fee: number }} Event
 * @typedef {{ percents: number[], added: number, kept: number }} Pot
 * @typedef {{ prizes: number[], pot: Pot | null, fees: number, shown: boolean, collect_at: string }} Purse
 * @typedef {{ key: string, count: number, each: number | null }} Tier Places that each win the same.
 * @typedef {Record<string, string>} Typed
 */

/** @param {{ purse: Purse, event: Event }} props */
export function PrizeTable({ purse, event }) {
  const [editing, setEditing] = useState(false);
  const { prizes, pot, fees, shown, collect_at } = purse;
  const tiers = tiersOf(prizes, pot?.percents);
  const line = (/** @type {Tier} */ { count, each }, /** @type {number} */ at) => html`<li>
    <span class="grow">${placesOf(tiers, at)}${pot && ` · ${pot.percents[firstPlace(tiers, at) - 1]}%`}</span>
    <strong class="prize-amount">${money(each ?? 0)}${count > 1 && " each"}</strong>
  </li>`;
  return html`<section class="panel stack">
    <h2>Prize table</h2>
    ${
      editing
        ? html`<${Editor} purse=${purse} event=${event} onDone=${() => setEditing(false)} />`
        : html`<ol class="lines">${tiers.map(line)}</ol>
          ${pot && (event.fee > 0 || fees > 0) && html`<p class="muted">The pot is the ${money(fees)} of entry fees paid so far${pot.kept > 0 && `, less ${pot.kept}% for the house`}${pot.added > 0 && `, plus ${money(pot.added)}`}.</p>`}
          ${tiers.length > 0 && html`<p class="muted">${shown ? `Winners' phones say what to collect at ${collect_at || "the desk"}.` : `The prizes are not shown in public. ${collect_at ? `A winner's badge shows their own, to collect at ${collect_at}.` : "A winner who is signed in sees their own."}`}</p>`}
          ${isDirector && html`<button class=${tiers.length ? "" : "primary"} onClick=${() => setEditing(true)}>${tiers.length ? "Change the prizes" : "Set the prizes"}</button>`}`
    }
    <p class="muted">Players who share a place share the prizes of all the places that they fill.</p>
  </section>`;
}

/** @param {{ purse: Purse, event: Event, onDone: () => void }} props */
function Editor({ purse: { prizes, pot, fees, shown, collect_at }, event, onDone }) {
  const isNew = prizes.length === 0;
  const hasFees = event.fee > 0 || fees > 0;
  const [kind, setKind] = useState(pot || (isNew && event.fee) ? "pot" : "amounts");
  const [amounts, setAmounts] = useState(() =>
    isNew ? [blank(), blank(), blank()] : tiersOf(prizes),
  );
  const [percents, setPercents] = useState(() => tiersOf(pot?.percents ?? USUAL_SPLIT));
  const split = kind === "pot";
  const [tiers, setTiers] = split ? [percents, setPercents] : [amounts, setAmounts];
  const places = tiers.flatMap(({ count, each }) => Array(count).fill(each ?? 0));
  while (places.at(-1) === 0) places.pop();
  const total = places.reduce((sum, each) => sum + each, 0);

  const read = (/** @type {Typed} */ typed) => ({
    ...(split
      ? {
          percents: places,
          added: readCents(typed.added) ?? 0,
          kept: hasFees ? Number(typed.kept) : undefined,
        }
      : { prizes: places }),
    shown: Boolean(typed.shown),
    collect_at: typed.collect_at,
  });
  const cancel = html`<button type="button" class="quiet" onClick=${onDone}>Cancel</button>`;
  return html`<${Form} path="/events/${event.id}/prizes" read=${read} onDone=${onDone} verb="Save the prizes" beside=${cancel}>
    <div class="row"><${Toggles} class="grow quiet" options=${KINDS} chosen=${kind} onPick=${setKind} /></div>
    ${tiers.map((tier, at) => html`<${TierFields} key=${tier.key} tiers=${tiers} at=${at} split=${split} onChange=${setTiers} />`)}
    <div class="row spread">
      <button type="button" onClick=${() => setTiers([...tiers, blank()])}>Add a place</button>
      <strong>${split ? `${Number(total.toFixed(2))}% of 100%` : `Purse: ${money(total)}`}</strong>
    </div>
    ${split && html`<${MoneyField} label=${hasFees ? "Added to the entry fees" : "The pot"} name="added" cents=${pot?.added || null} />`}
    ${split && hasFees && html`<${Field} label="Kept from the fees by the house (%)" name="kept" ...${PERCENT} defaultValue=${pot?.kept || ""} />`}
    <${Field} label="Where winners collect" name="collect_at" maxlength="120" placeholder="The desk" defaultValue=${collect_at} hint="Name a place, and a winner's badge shows it with their own prize, even if the prizes are not shown." />
    <${Check} label="Show the prizes on phones and TVs" name="shown" defaultChecked=${shown || isNew} />
  <//>`;
}

/** @param {{ tiers: Tier[], at: number, split: boolean, onChange: (tiers: Tier[]) => void }} props */
function TierFields({ tiers, at, split, onChange }) {
  const [first] = useState(tiers[at]); // A field starts at this, whatever has been typed since.
  /** @type {(name: string, read: (text: string) => number | null) => (typed: { target: HTMLInputElement }) => void} */
  const change = (name, read) => (typed) =>
    onChange(tiers.toSpliced(at, 1, { ...tiers[at], [name]: read(typed.target.value) }));
  const counted = (/** @type {string} */ text) =>
    Math.min(Math.max(Number.parseInt(text, 10) || 1, 1), MOST_PLACES);
  const label = `${placesOf(tiers, at)}${tiers[at].count > 1 ? ", each" : ""}`;
  return html`<div class="prize-tier inline-form">
    ${
      split
        ? html`<${Field} label="${label} (%)" ...${PERCENT} defaultValue=${first.each} onInput=${change("each", Number)} />`
        : html`<${MoneyField} label=${label} cents=${first.each} onInput=${change("each", readCents)} />`
    }
    <${Field} label="How many" type="number" min="1" max=${MOST_PLACES} required defaultValue=${first.count} onInput=${change("count", counted)} />
    <button type="button" class="quiet" aria-label="Remove ${placesOf(tiers, at)}" onClick=${() => onChange(tiers.toSpliced(at, 1))}>×</button>
  </div>`;
}

/** @returns {Tier} */
const blank = () => ({ key: newKey(), count: 1, each: null });

/**
 * Runs of places that are equal in `values`, and in `also`.
 * @param {number[]} values
 * @param {number[]} [also]
 */
function tiersOf(values, also = []) {
  /** @type {Tier[]} */
  const runs = [];
  for (const [n, each] of values.entries()) {
    const last = runs.at(-1);
    if (last?.each === each && also[n] === also[n - 1]) last.count++;
    else runs.push({ ...blank(), each });
  }
  return runs;
}

/** @type {(tiers: Tier[], at: number) => number} */
const firstPlace = (tiers, at) => tiers.slice(0, at).reduce((sum, { count }) => sum + count, 1);

/** @type {(tiers: Tier[], at: number) => string} */
function placesOf(tiers, at) {
  const [first, { count }] = [firstPlace(tiers, at), tiers[at]];
  return count === 1 ? `Place ${first}` : `Places ${first}–${first + count - 1}`;
}

/** @param {{ event: Event }} props */
export function EntryFee({ event }) {
  const [choosing, setChoosing] = useState(false);
  const read = (/** @type {Typed} */ { fee }) => ({ fee: readCents(fee) ?? 0 });
  const currency = html`<button type="button" class="quiet" aria-expanded=${choosing} onClick=${() => setChoosing(!choosing)}>Currency: ${CURRENCY.code}</button>`;
  return html`<section class="panel stack">
    <${Form} path="/events/${event.id}/desk" read=${read} verb="Save the fee" tone="" saved="Saved." beside=${currency}>
      <${MoneyField} label="Entry fee" name="fee" cents=${event.fee || null} placeholder="None" hint="The desk ticks who has paid, and counts the cash." />
    <//>
    ${choosing && html`<${CurrencyForm} />`}
  </section>`;
}

function CurrencyForm() {
  const { answer, error } = useAnswer(() => get("/currency"), []);
  const action = useAction();
  const [code, setCode] = useState(CURRENCY.code);
  if (!answer) return html`<${Failure} error=${error} />`;
  const options = Object.entries(answer.choices).map(([each, name]) => [each, `${each} · ${name}`]);
  const change = async (/** @type {boolean} */ relabel) =>
    (await action.send("/currency", { code, relabel })) && location.reload();
  const asked = /** @type {{ code?: string } | null} */ (action.error)?.code === "relabel";
  return html`<${Form} action=${action} onSubmit=${() => change(false)} verb="Change the currency" tone="">
      <${Choice} label="For the whole venue" options=${Object.fromEntries(options)} initial=${CURRENCY.code}
        onChange=${(/** @type {{ target: HTMLSelectElement }} */ { target }) => setCode(target.value)} />
    <//>
    ${asked && html`<button class="danger" onClick=${() => change(true)}>They were ${code} all along: relabel them</button>`}`;
}
