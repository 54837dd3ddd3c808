// The page that an event opens on: where it stands, and one main button for what comes next.

import { useTopic } from "../lib/net/topics.js";
import { useFloor } from "../lib/ui/staff/floor.js";
import { Frame, isDirector, useEvent } from "../lib/ui/staff/frame.js";
import { html, mount } from "../lib/ui/ui.js";
import { AddressWarning } from "./address-warning.js";
import { Closing } from "./closing.js";
import { ClosingEarly } from "./closing-early.js";
import { usePairs } from "./desk/pairs.js";
import { useCheckEveryoneIn } from "./desk/roster.js";
import { Draw } from "./draw.js";
import { rosterList } from "./import-roster.js";
import { ImportSteps } from "./import-steps.js";
import { nextStep, STEPS } from "./overview/steps.js";
import { ThisRound } from "./overview/this-round.js";
import { RollCall, RoundHolds } from "./stages/holds.js";
import { PrivateDraw, Unavoidable } from "./stages/private-draw.js";

function Overview() {
  const event = useEvent();
  const purse = useTopic(`prizes:${event.id}`).data;
  const floor = useFloor(event.phase === "seating" ? event.id : null).data;
  const counts = useTopic(event.drawn_at ? null : `roster:${event.id}:all:0:`).data?.counts;
  const stages = useTopic(`stages:${event.id}`).data;
  const draws = useTopic(isDirector && !event.closed_at ? `private-draw:${event.id}` : null).data;
  const everyone = useCheckEveryoneIn(event);
  const pairs = usePairs(event);
  const secret = draws?.private;
  if (!purse || !stages || !(counts || event.drawn_at))
    return html`<${Frame} tab="overview" event=${event} />`;
  const next = nextStep({ event, counts, purse, floor, stages, secret, everyone, pairs });
  const byRounds = event.format.rounds && !event.closed_at && event.phase !== "champion";
  const steps = Object.entries(STEPS).filter(([name]) => name !== "pay" || purse.prizes.length);

  return html`<${Frame} tab="overview" event=${event}>
    <${AddressWarning} />
    <section class="next panel stack" aria-label="The next step">
      <${Steps} steps=${steps} current=${next.step} />
      <div class="stack tight" role="status">
        <h1>${next.title}</h1>
        <p class="muted">${next.words}</p>
      </div>
      <div class="row next-buttons" key=${next.step}>${next.main}${next.others}</div>
      ${!event.drawn_at && !secret && html`${everyone.undoing && html`<div class="row">${everyone.undoing}</div>`}${everyone.trouble}`}
    </section>
    ${next.paste && html`<${ImportSteps} list=${{ ...rosterList(event), title: null }} />`}
    <${RoundHolds} event=${event} />
    <${RollCall} event=${event} />
    ${byRounds && !secret && html`<${ThisRound} event=${event} />`}
    ${secret && html`<${PrivateDraw} event=${event} draw=${secret} />`}
    ${!secret && draws && event.phase === "seating" && html`<${Unavoidable} clashes=${draws.unavoidable} />`}
    ${event.registered > 0 && !secret && html`<${Draw} event=${event} />`}
    <${Closing} event=${event} />
    ${isDirector && html`<${ClosingEarly} event=${event} />`}
  <//>`;
}

/** With no `current` step, all are done. @param {{ steps: string[][], current?: string }} props */
function Steps({ steps, current }) {
  const at = current ? steps.findIndex(([name]) => name === current) : steps.length;
  return html`<ol class="next-steps" aria-label="The day's steps">
    ${steps.map(
      ([, label], index) =>
        html`<li class=${index < at ? "done" : ""} aria-current=${index === at ? "step" : null}>
          <span aria-hidden="true">${index < at ? "✓" : index + 1}</span><span class="next-label">${label}</span>
        </li>`,
    )}
  </ol>`;
}

mount(Overview);
