// The event's incidents, and its penalty schedule.

import { useState } from "preact/hooks";
import { ActionButton, Failure, useAction } from "../lib/net/action.js";
import { useTopic } from "../lib/net/topics.js";
import { Choice, Field, StartAgain, useOpenedOn } from "../lib/ui/form.js";
import { Frame, isDirector, useEvent } from "../lib/ui/staff/frame.js";
import { IncidentList, STEPS } from "../lib/ui/staff/incident-list.js";
import { PlayerPicker } from "../lib/ui/staff/picker.js";
import { penaltyUnit } from "../lib/ui/staff/ruling.js";
import { html, mount } from "../lib/ui/ui.js";
import { Report } from "./league/report.js";
import { PlayerSheet } from "./player/sheet.js";

function Incidents() {
  const event = useEvent();
  const { data } = useTopic(`incidents:${event.id}`);
  const [player, setPlayer] = useState(null);

  return html`<${Frame} tab="incidents" event=${event}>
    <${ChatReports} event=${event} onPenalty=${(id) => setPlayer({ id })} />
    <div class="columns">
      <section class="panel stack">
        <h1>Incidents</h1>
        <${PlayerPicker} event=${event} label="Record one for" onPick=${setPlayer} />
        ${data && html`<${IncidentList} incidents=${data.incidents} event=${event} none="None so far. Only staff ever see them." />`}
      </section>
      ${data && html`<${Schedule} event=${event} schedule=${data.schedule} />`}
    </div>
    ${player && html`<${PlayerSheet} id=${player.id} event=${event} first="incident" onClose=${() => setPlayer(null)} />`}
  <//>`;
}

function ChatReports({ event, onPenalty }) {
  const reports = useTopic(`event-reports:${event.id}`).data?.reports;
  if (!reports?.length) return null;
  return html`<section class="reports cards" aria-label="Chat reports">
    ${reports.map(
      (report) => html`<${Report} key=${report.id} report=${report} timeZone=${event.time_zone}>
        ${report.player && html`<button class="quiet" onClick=${() => onPenalty(report.player)}>Penalty…</button>`}
      <//>`,
    )}
  </section>`;
}

const asText = (offences) => JSON.stringify(offences, ["offence", "step", "points"]);

function Schedule({ event, schedule }) {
  const [editing, setEditing] = useState(false);
  const [change, setChange] = useState(null);
  // Undo is offered only while the schedule is still as this page saved it.
  const undoable = !editing && change && asText(change.to) === asText(schedule.offences);

  function done(saved) {
    setEditing(false);
    setChange(saved);
  }

  return html`<section class="panel stack">
    <div class="row spread">
      <h2>Penalty schedule</h2>
      ${isDirector && !editing && html`<button onClick=${() => setEditing(true)}>Edit</button>`}
    </div>
    ${
      undoable &&
      html`<div class="notice good row spread" role="status">
        The schedule was changed.
        <${ActionButton} path="/events/${event.id}/schedule" body=${{ offences: change.from }} onDone=${() => setChange(null)}>Undo<//>
      </div>`
    }
    ${schedule.house_defaults && html`<p class="notice">These are house defaults. The league has published no schedule.</p>`}
    ${
      editing
        ? html`<${Editing} event=${event} offences=${schedule.offences} onDone=${done} />`
        : html`<ul class="lines">
        ${schedule.offences.map(
          ({ offence, step, points }) => html`<li>
          <span class="grow">${offence}</span><span class="tag">${points ? `${points} points off` : STEPS[step]}</span>
        </li>`,
        )}
      </ul>`
    }
  </section>`;
}

function Editing({ event, offences, onDone }) {
  const form = useOpenedOn(offences);
  return html`<${ScheduleForm} key=${form.key} event=${event} form=${form} onDone=${onDone} />`;
}

function ScheduleForm({ event, form, onDone }) {
  const action = useAction();
  const [lines, setLines] = useState(form.opened);
  const change = (index, changes) => setLines(lines.with(index, { ...lines[index], ...changes }));

  async function save(offences) {
    const saved = await action.send(`/events/${event.id}/schedule`, { offences });
    if (saved) onDone({ from: form.opened, to: saved.offences });
  }

  return html`<p class="muted">Empty an offence's name to remove it.</p>
    ${lines.map(
      (line, index) => html`<div class="fields">
        <${Field} label="Offence" value=${line.offence} onInput=${({ target }) => change(index, { offence: target.value })} />
        <${Choice} label="Step" options=${STEPS} initial=${line.step} onChange=${({ target }) => change(index, { step: target.value })} />
        <${Field} label="Points" type="number" min="0" step=${penaltyUnit()} disabled=${line.step !== "points"} defaultValue=${line.points} onInput=${({ target }) => change(index, { points: Number(target.value) })} />
      </div>`,
    )}
    <${Failure} error=${action.error} />
    ${!action.busy && html`<${StartAgain} form=${form} />`}
    <div class="row">
      <button class="primary" disabled=${form.overtaken} onClick=${() => save(lines.filter((line) => line.offence.trim()))}>Save</button>
      <button onClick=${() => setLines([...lines, { offence: "", step: "warning", points: 0 }])}>Add an offence</button>
      <button class="quiet" disabled=${form.overtaken} onClick=${() => save(null)}>Back to house defaults</button>
      <button class="quiet" onClick=${() => onDone(null)}>Cancel</button>
    </div>`;
}

mount(Incidents);
