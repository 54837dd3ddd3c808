// One reported message among those around it, and what an official can do about it.

import { useState } from "preact/hooks";
import { boot } from "../../lib/boot.js";
import { Failure, useAction } from "../../lib/net/action.js";
import { dateOf, timeOfDay } from "../../lib/ui/time.js";
import { addStyles, html } from "../../lib/ui/ui.js";

const DAY = 24 * 60;
const STOPS = {
  "15 minutes": 15,
  "1 hour": 60,
  "1 day": DAY,
  "1 week": 7 * DAY,
  "30 days": 30 * DAY,
};
addStyles(import.meta.url);

/** `children` are more things to do about it. */
export function Report({ report, timeZone = boot.timeZone, children }) {
  const { sender, where, reporters, context, step, upheld_before: before } = report;
  const when = (at) => dateOf(at, timeZone, "short");
  const shown = step ? context.filter(({ reported }) => reported) : context;
  return html`<article class="panel stack report ${step ? "" : "waiting"}" aria-label="Report about ${sender.name}">
    <header>
      <div class="row spread">
        <h2><bdi>${sender.name}</bdi></h2>
        ${before > 0 && html`<span class="tag bad">${before} more upheld</span>`}
      </div>
      <p class="muted">In <bdi>${where}</bdi>. Reported by <bdi>${reporters.join(", ")}</bdi>, ${when(report.at)}.</p>
    </header>
    ${report.spoken && html`<p class="notice">Said by voice, which is never recorded. Ask the players at that table what they heard.</p>`}
    <ol class="report-context">
      ${shown.map(
        ({ name, text, at, reported }) => html`<li class=${reported ? "reported" : ""}>
          <small><bdi>${name}</bdi> · ${timeOfDay(at, timeZone)}${reported && " · reported"}</small>
          <bdi>${text}</bdi>
        </li>`,
      )}
    </ol>
    <${Steps} key=${step} report=${report} when=${when}>${children}<//>
  </article>`;
}

function Steps({ report, when, children }) {
  const { busy, error, send } = useAction();
  const [stopping, setStopping] = useState(false);
  const path = `/chat/reports/${report.id}`;
  const button = (label, body, tone) =>
    html`<button class=${tone} disabled=${busy} onClick=${() => send(path, body)}>${label}</button>`;

  let steps = html`${button("Warn", { step: "warning" }, "primary")}
    <button class="danger" onClick=${() => setStopping(true)}>Stop their chat…</button>
    ${button("Dismiss", { step: "dismissal" }, "quiet")}${children}`;
  if (stopping) {
    steps = html`${Object.entries(STOPS).map(([label, minutes]) => button(label, { step: "stop", minutes }, "danger"))}
      <button class="quiet" onClick=${() => setStopping(false)}>Cancel</button>`;
  }
  if (report.step) {
    steps = html`<p class="grow"><strong>${outcome(report, when)}</strong><br />
        <span class="muted">${report.by}, ${when(report.settled_at)}</span></p>
      ${children}<button class="quiet" disabled=${busy} onClick=${() => send(`${path}/undo`)}>Undo</button>`;
  }
  return html`<div class="row">${steps}</div><${Failure} error=${error} />`;
}

function outcome({ step, stopped_until, heeded_at }, when) {
  const read = heeded_at ? "and they have read it" : "not yet read";
  if (step === "stop") return `Chat stopped until ${when(stopped_until)}, ${read}`;
  if (step === "warning") return `Warned, ${read}`;
  return "Dismissed";
}
