// What the ticker says: announcements, and the code of conduct.

import { useState } from "preact/hooks";
import { Failure, useAction } from "../../lib/net/action.js";
import { Choice, Field, Form } from "../../lib/ui/form.js";
import { timeOfDay } from "../../lib/ui/time.js";
import { html } from "../../lib/ui/ui.js";

const LENGTHS = {
  5: "In the ticker for 5 minutes",
  15: "In the ticker for 15 minutes",
  30: "In the ticker for 30 minutes",
  60: "In the ticker for an hour",
  180: "In the ticker for 3 hours",
  always: "In the ticker until I clear it",
};

export function Announcements({ event, show }) {
  const action = useAction();
  const [urgent, setUrgent] = useState(false);
  const reach = event.practice ? "this practice event's screens" : "every screen";
  const lengths = { ...LENGTHS, urgent: `Urgent: take over ${reach}` };

  const read = ({ text, length }) => ({
    text,
    minutes: Number(length) || null,
    urgent: length === "urgent",
  });
  function announced(_, form) {
    form.reset();
    setUrgent(false);
  }
  const clear = ({ id }) =>
    html`<button disabled=${action.busy} onClick=${() => action.send(`/announcements/${id}/clear`)}>Clear</button>`;

  return html`<section class="panel stack">
    <h2>Announcements</h2>
    ${show.urgent.map(
      (line) => html`<div key=${line.id} class="notice bad row" role="status">
        <p class="grow"><strong>On ${event.practice ? reach : "every kiosk and phone"} now:</strong> ${line.text}</p>
        ${clear(line)}
      </div>`,
    )}
    <${Form} path="/events/${event.id}/announcements" read=${read} action=${action} onDone=${announced}
      verb=${urgent ? `Take over ${reach}` : "Announce"} tone=${urgent ? "danger" : "primary"}>
      <${Field} label="Announcement" name="text" maxlength="240" required placeholder="Lunch is served in the lobby" />
      <${Choice} label="How to show it" name="length" options=${lengths} initial="15" onChange=${(e) => setUrgent(e.target.value === "urgent")} />
    <//>
    ${
      show.announcements.length > 0 &&
      html`<ul class="lines">
        ${show.announcements.map(
          (line) => html`<li key=${line.id}>
            <div class="grow">
              <p>${line.text}</p>
              <p class="muted">Until ${line.expires_at ? timeOfDay(line.expires_at, event.time_zone) : "cleared"}</p>
            </div>
            ${clear(line)}
          </li>`,
        )}
      </ul>`
    }
  </section>`;
}

export function Ceremony({ event, show }) {
  const { send, error, busy } = useAction();
  const until = show.ticker_paused_until;
  const words = until
    ? `The conduct ticker is paused. It starts again by itself at ${timeOfDay(until, event.time_zone)}.`
    : "The code of conduct runs along the bottom of every kiosk.";
  return html`<section class="panel stack">
    <h2>Ticker</h2>
    <p class=${until ? "notice" : "muted"} role="status">${words}</p>
    <p>
      <button disabled=${busy} onClick=${() => send(`/events/${event.id}/show`, { ticker_paused: !until })}>
        ${until ? "Start the ticker again" : "Pause for a ceremony"}
      </button>
    </p>
    <${Failure} error=${error} />
  </section>`;
}

export function Conduct({ event, show }) {
  const [draft, setDraft] = useState(null);

  const read = () => ({ conduct: draft.split("\n").filter((line) => line.trim()) });
  return html`<${Form} class="panel stack" path="/events/${event.id}/show" read=${read} onDone=${() => setDraft(null)}
    disabled=${draft === null} verb="Save the rules">
    <h2>Code of conduct</h2>
    <label class="field">
      <span>One rule a line. Save it empty to bring back the standard six.</span>
      <textarea rows="7" value=${draft ?? show.conduct.join("\n")} onInput=${(e) => setDraft(e.target.value)} />
    </label>
  <//>`;
}
