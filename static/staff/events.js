// The staff's home page: pick an event, or create one.

import { useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { Failure, useAction } from "../lib/net/action.js";
import { useTopic } from "../lib/net/topics.js";
import { Choice, Field, Form } from "../lib/ui/form.js";
import { Sheet } from "../lib/ui/sheet.js";
import { Frame, isDirector } from "../lib/ui/staff/frame.js";
import { html, mount } from "../lib/ui/ui.js";
import { EventForm, KINDS } from "./event-form.js";

const PHASES = {
  "check-in": "Check-in",
  seating: "Seating",
  play: "In play",
  final: "The final",
  champion: "Finished",
};

const CLOSED_LISTED = 3;
const OFFERED_TO_COPY = 12;
const DATED = /, [A-Z][a-z]{2} \d{1,2}$/; // As the name of an earlier copy ends.

const open = ({ id }) => location.assign(`/staff/${id}`);

function Events() {
  const { events } = useTopic("events", { initial: { events: boot.events } }).data;
  const practice = useTopic("practice").data?.events ?? [];
  const older = events.filter((event) => event.closed_at).slice(CLOSED_LISTED);
  const current = events.filter((event) => !older.includes(event));

  const none = isDirector
    ? "There is no event yet. Create the first one here."
    : "There is no event yet. It will show here once the director creates it.";
  return html`<${Frame} tab="events">
    <div class="columns">
      <section class="panel stack">
        <h1>Events</h1>
        ${events.length === 0 && html`<p class="muted">${none}</p>`}
        <ul class="lines">${[...current, ...practice].map((event) => html`<${EventLine} key=${event.id} listed=${event} />`)}</ul>
        ${
          older.length > 0 &&
          html`<details>
          <summary>Closed earlier (${older.length})</summary>
          <ul class="lines">${older.map((event) => html`<${OlderLine} key=${event.id} event=${event} />`)}</ul>
        </details>`
        }
      </section>
      ${
        isDirector &&
        html`<div class="stack">
        ${events.length > 0 && html`<${SameAsLastTime} events=${events} />`}
        <section class="panel stack">
          <h2>New event</h2>
          <${EventForm} first=${events.length === 0} path="/events" onDone=${open} verb="Create event" />
        </section>
      </div>`
      }
    </div>
  <//>`;
}

function SameAsLastTime({ events }) {
  const [last, setLast] = useState(null);
  const recent = events.slice(0, OFFERED_TO_COPY);
  const pick = ({ target }) => setLast(recent.find(({ id }) => id === target.value));
  const options = Object.fromEntries(recent.map(({ id, name }) => [id, name]));
  const today = new Date().toLocaleDateString("en-US", { month: "short", day: "numeric" });
  return html`<button onClick=${() => setLast(events[0])}>Same as last time</button>
    ${
      last &&
      html`<${Sheet} title="Same as last time" onClose=${() => setLast(null)}>
      <${Form} path="/events/${last.id}/again" read=${({ name }) => ({ name })} onDone=${open} verb="Create it">
        <p class="muted">It gets the same rules, tables and prizes. The regulars are registered, and not checked in.</p>
        ${recent.length > 1 && html`<${Choice} label="The same as" options=${options} initial=${last.id} onChange=${pick} />`}
        <${Field} key=${last.id} label="Its name" name="name" required maxlength="120" defaultValue="${last.name.replace(DATED, "")}, ${today}" />
      <//>
    <//>`
    }`;
}

function EventLine({ listed }) {
  const initial = boot.events.find(({ id }) => id === listed.id);
  const event = useTopic(`event:${listed.id}`, { initial }).data;
  const action = useAction();
  if (!event) return null;
  return html`<li>
    <div class="grow">
      <strong>${event.name}</strong>
      <p class="muted">${event.practice ? "Practice" : KINDS[event.kind]}${event.on_screen && ", on screen"} · ${event.registered} registered · ${event.abandoned ? "Abandoned" : event.closed_at ? "Closed" : PHASES[event.phase]}</p>
      <${Failure} error=${action.error} />
    </div>
    ${
      event.practice &&
      isDirector &&
      html`<button class="danger" aria-label="Delete ${event.name}" disabled=${action.busy}
        onClick=${() => action.send(`/events/${event.id}/delete`)}>Delete</button>`
    }
    <a class="button primary" href="/staff/${event.id}" aria-label="Open ${event.name}">Open</a>
  </li>`;
}

/** It watches no topic, since a league closes 52 a year. */
function OlderLine({ event }) {
  return html`<li>
    <span class="grow">${event.name}</span>
    <a class="button" href="/staff/${event.id}" aria-label="Open ${event.name}">Open</a>
  </li>`;
}

mount(Events);
