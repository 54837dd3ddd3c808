// The form for an event's stages: flights, finals and a second chance.

import { useState } from "preact/hooks";
import { stageTitle } from "../../lib/game/labels.js";
import { Toggles } from "../../lib/ui/browsing.js";
import { Check, Choice, Field, Form, StartAgain, useOpenedOn } from "../../lib/ui/form.js";
import { html } from "../../lib/ui/ui.js";
import { MomentField, readMoment } from "./moment-field.js";

/** @typedef {Record<string, any>} Data */

const LETTERS = [..."ABCDEFGHIJKL"];
const SENDS = Object.fromEntries([2, 4, 8, 16, 32, 64, 128].map((n) => [n, `${n} players`]));

/** With their fields in one order, however they came, to be compared. @param {Data} event */
function stagesOf({ stages }) {
  return stages.map((/** @type {Data} */ stage) =>
    Object.fromEntries(Object.entries(stage).sort()),
  );
}

/** @param {{ event: Data }} props */
export function Layout({ event }) {
  const form = useOpenedOn(stagesOf(event));
  const [saved, setSaved] = useState("");
  const [touched, setTouched] = useState(false);
  // With nothing typed to lose, the form follows the event.
  if (form.overtaken && !touched) form.reopen();
  /** @param {Data} reply */
  function onDone(reply) {
    setSaved(JSON.stringify(stagesOf(reply)));
    setTouched(false);
  }

  return html`<div onInput=${() => setTouched(true)}>
      <${LayoutForm} key=${form.key} event=${event} form=${form} onDone=${onDone} />
    </div>
    ${saved === form.key && !touched && html`<p class="notice good" role="status">Saved. <a href="/staff/${event.id}">Go to the overview</a>.</p>`}`;
}

/** @param {{ event: Data, form: Data, onDone: (reply: Data) => void }} props */
function LayoutForm({ event, form, onDone }) {
  /** @type {Data[]} */
  const stages = form.opened;
  const flights = stages.filter(({ role }) => role === "flight");
  const last = stages.find(({ role }) => role === "main" || role === "finals") ?? {};
  const [count, setCount] = useState(flights.length);
  const letters = LETTERS.slice(0, count);
  const fewest = Math.max(1, flights.filter(({ drawn }) => drawn).length);
  const seconds = stages.filter(({ role }) => role === "second-chance");
  const secondChance = seconds.some(({ drawn }) => last.drawn || !drawn);

  /** @param {Record<string, string>} values */
  function read(values) {
    /** @param {string} name */
    const part = (name) => ({
      starts_at: readMoment(values[`start${name}`], event.time_zone),
      tables: Number(values[`tables${name}`]) || null,
      round_minutes: Number(values[`minutes${name}`]) || null,
    });
    return {
      flights: letters.map(part),
      finals: part(""),
      sends: Number(values.sends ?? 4),
      second_chance: last.drawn ? secondChance : Boolean(values.second_chance),
    };
  }

  return html`<${Form} path="/events/${event.id}/stages" read=${read} onDone=${onDone} verb="Save the stages" disabled=${form.overtaken}>
    <div class="row">
      <${Toggles} options=${[[false, "One knockout"], [true, "Flights, then finals"]]} chosen=${count > 0}
        onPick=${(/** @type {boolean} */ on) => setCount(on ? flights.length || 2 : 0)} disabled=${Boolean(event.drawn_at)} />
    </div>
    ${count > 0 && html`<p class="muted">Each flight has its own check-in and draw. Flights with the same start are drawn together, and share the players. To put someone in a certain flight, use <a href="/staff/${event.id}/seeding">Seeding</a>.</p>`}
    <div class="stage-flow">
      ${
        count > 0 &&
        html`<div class="stack tight">
          ${letters.map((flight, index) => html`<${Stage} key=${flight} event=${event} stage=${{ ...flights[index], role: "flight", flight }} />`)}
          ${
            !last.drawn &&
            html`<div class="row">
              <button type="button" disabled=${count === LETTERS.length} onClick=${() => setCount(count + 1)}>Add a flight</button>
              ${count > fewest && html`<button type="button" class="quiet" onClick=${() => setCount(count - 1)}>Remove flight ${letters.at(-1)}</button>`}
            </div>`
          }
        </div>
        <div class="stage-arrow">
          <${Choice} label="Each sends on" name="sends" options=${SENDS} initial=${flights.at(-1)?.sends ?? 4} disabled=${last.drawn} />
        </div>`
      }
      <${Stage} key="last" event=${event} stage=${{ ...last, role: count ? "finals" : "main" }} />
    </div>
    <div>
      <${Check} label="A second chance for those who lose their first game" name="second_chance" defaultChecked=${secondChance} disabled=${last.drawn} />
      <p class="muted">It is made with the draw, takes only tables that the rest can spare, and changes nobody's place.</p>
    </div>
    <${StartAgain} form=${form} />
  <//>`;
}

/** @param {{ event: Data, stage: Data }} props */
function Stage({ event, stage }) {
  const name = stage.flight ?? "";
  return html`<fieldset class="stage" aria-label=${stageTitle(stage)}>
    <h2 class="row spread">${stageTitle(stage)} ${stage.drawn && html`<span class="tag good">Drawn</span>`}</h2>
    <${MomentField} label="Starts (empty: at the draw)" name="start${name}" moment=${stage.starts_at} zone=${event.time_zone} disabled=${stage.drawn} />
    <${Field} label="Most tables" name="tables${name}" type="number" min="1" max=${event.tables} placeholder="All" defaultValue=${stage.tables} />
    <${Field} label="Minutes a game" name="minutes${name}" type="number" min="1" max="600" placeholder=${event.settings["round-minutes"] ?? "No limit"} defaultValue=${stage.round_minutes} disabled=${stage.drawn} />
  </fieldset>`;
}
