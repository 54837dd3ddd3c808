// The room's own tables: where their numbers start, their names and zones, and the stream's table.

import { get } from "../lib/net/api.js";
import { useAnswer } from "../lib/net/use-answer.js";
import { Choice, Field, Form } from "../lib/ui/form.js";
import { Frame, useEvent } from "../lib/ui/staff/frame.js";
import { html, mount } from "../lib/ui/ui.js";

/**
 * @typedef {{ number: number, name: string | null, zone: string | null, for_stream: boolean }} Table
 * @typedef {{ id: string, tables: number, first_table: number }} Event
 * @typedef {Record<string, string>} Values
 * @typedef {{ event: Event, tables: Table[], onDone: () => void }} Props
 */

const MOST_LISTED = 500;

function Tables() {
  const event = useEvent();
  const ask = () => get(`/events/${event.id}/tables`);
  const { answer, askAgain } = useAnswer(ask, [event.first_table, event.tables]);
  const props = { event, tables: answer?.tables, onDone: askAgain };
  const real = !(event.practice || event.on_screen);
  return html`<${Frame} tab="tables" event=${event}>
    <h1>Tables</h1>
    ${!real && html`<p class="notice">This event has no real tables, so there are none to name.</p>`}
    ${
      real &&
      answer &&
      html`<div class="columns">
          <${Numbers} event=${event} />
          <${Zone} key=${answer.tables[0].number} ...${props} />
          <${Stream} ...${props} />
        </div>
        <${Names} ...${props} />`
    }
  <//>`;
}

/** @param {{ event: Event }} props */
function Numbers({ event }) {
  /** @param {Values} values */
  const read = (values) => ({
    tables: Number(values.tables),
    first_table: Number(values.first_table),
  });
  const number = { type: "number", min: 1, max: 5000, required: true };
  return html`<section class="panel stack">
    <h2>Numbers</h2>
    <${Form} path="/events/${event.id}" read=${read} verb="Save the numbers" tone="" saved="Saved. Print the table cards again, under Paper.">
      <div class="pair">
        <${Field} label="Number of tables" name="tables" defaultValue=${event.tables} ...${number} />
        <${Field} label="Numbered from" name="first_table" defaultValue=${event.first_table} ...${number} />
      </div>
    <//>
  </section>`;
}

/** @param {Props} props */
function Zone({ tables, onDone }) {
  /** @param {Values} values */
  function read({ from, to, zone }) {
    const [first, last] = [Number(from), Number(to)].sort((a, b) => a - b);
    const within = tables.filter(({ number }) => first <= number && number <= last);
    return { tables: within.map(({ number }) => ({ number, zone })) };
  }
  const [min, max] = [tables[0].number, tables[tables.length - 1].number];
  const number = { type: "number", min, max, required: true };
  return html`<section class="panel stack">
    <h2>Zones</h2>
    <${Form} path="/tables" read=${read} onDone=${onDone} verb="Put them in this zone" tone="" saved="Saved.">
      <div class="pair">
        <${Field} label="From table" name="from" defaultValue=${min} ...${number} />
        <${Field} label="To table" name="to" defaultValue=${max} ...${number} />
      </div>
      <${Field} label="Zone" name="zone" maxlength="40" placeholder="Balcony" />
    <//>
  </section>`;
}

/** @param {Props} props */
function Stream({ event, tables, onDone }) {
  const labels = tables.map(({ number, name }) => [number, `Table ${name ?? number}`]);
  const options = Object.fromEntries([[0, "None"], ...labels]);
  const kept = tables.find((table) => table.for_stream)?.number ?? 0;
  /** @param {Values} values */
  const read = ({ table }) => ({ table: Number(table) || null });
  return html`<section class="panel stack">
    <h2>The stream</h2>
    <${Form} path="/events/${event.id}/stream" read=${read} onDone=${onDone} verb="Save the stream's table" tone="" saved="Saved.">
      <${Choice} label="Kept for the stream" name="table" options=${options} initial=${kept}  />
      <p class="muted">It gets the final, and any game that you move to it from the floor. The overlay follows it.</p>
    <//>
  </section>`;
}

/**
 * It sends only what was changed here, so a form left open undoes nobody's work.
 * @param {Props} props
 */
function Names({ tables, onDone }) {
  const listed = tables.slice(0, MOST_LISTED);
  /** @param {Values} values */
  function read(values) {
    const changes = listed.map((table) => {
      /** @param {"name" | "zone"} what */
      const changed = (what) => {
        const typed = values[`${what}-${table.number}`];
        return typed === (table[what] ?? "") ? undefined : typed;
      };
      return { number: table.number, name: changed("name"), zone: changed("zone") };
    });
    return { tables: changes.filter(({ name, zone }) => (name ?? zone) !== undefined) };
  }
  return html`<section class="panel stack">
    <h2>Names</h2>
    <p class="muted">A name is shown in place of the number: on phones, screens, pads and paper. Names and zones stay for your next event.</p>
    <${Form} path="/tables" read=${read} onDone=${onDone} verb="Save the names" saved="Saved. Print the table cards again, under Paper.">
      <ol class="table-names">
        ${listed.map(
          ({ number, name, zone }) => html`<li key=${number}>
            <b>${number}</b>
            <input key="name ${name}" name="name-${number}" aria-label="Name of table ${number}" placeholder="Name" maxlength="12" autocomplete="off" defaultValue=${name} />
            <input key="zone ${zone}" name="zone-${number}" aria-label="Zone of table ${number}" placeholder="Zone" maxlength="40" autocomplete="off" defaultValue=${zone} />
          </li>`,
        )}
      </ol>
    <//>
  </section>`;
}

mount(Tables);
