// The overview's closing: the passes that closing would issue, and opening the event again.

import { PlayerName } from "../lib/game/labels.js";
import { ActionButton, Failure } from "../lib/net/action.js";
import { get } from "../lib/net/api.js";
import { useTopic } from "../lib/net/topics.js";
import { useAnswer } from "../lib/net/use-answer.js";
import { dayOf } from "../lib/ui/league/week-times.js";
import { isDirector } from "../lib/ui/staff/frame.js";
import { timeOfDay } from "../lib/ui/time.js";
import { html } from "../lib/ui/ui.js";

export function Closing({ event }) {
  if (event.closed_at) return html`<${Closed} event=${event} />`;
  const givesPasses = event.phase === "champion" && event.kind === "weekly";
  return givesPasses && html`<${Passes} event=${event} />`;
}

function Passes({ event }) {
  const { answer, error } = useAnswer(
    () => get(`/events/${event.id}/closing`),
    [useTopic(`results:${event.id}`).data],
  );
  const winners = answer?.awards.filter((award) => award.pass) ?? [];
  if (error || winners.length === 0) return html`<${Failure} error=${error} />`;
  return html`<section class="panel stack">
    <h2>Closing gives these a pass to the league's playoff</h2>
    <ol class="lines">
      ${winners.map(
        (award) => html`<li key=${award.player}>
          <strong class="place">${award.place}</strong>
          <span class="grow"><${PlayerName} player=${award} /></span>
          <span class="tag elite">NDT pass</span>
        </li>`,
      )}
    </ol>
  </section>`;
}

function Closed({ event }) {
  const { closed_at: at, time_zone: zone } = event;
  const when = `${dayOf(at, zone)} at ${timeOfDay(at, zone)}`;
  if (!event.drawn_at) {
    return html`<p class="notice warn">Called off on ${when}. See <a href="/league/weeks">Weeks</a>.</p>`;
  }
  if (event.abandoned) {
    return html`<section class="panel stack">
      <p class="notice warn" role="status">Abandoned on ${when}. No pass or prize is due.</p>
      ${isDirector && html`<${ActionButton} path="/events/${event.id}/close/undo">Open the event again<//>`}
    </section>`;
  }
  return html`<section class="panel stack">
    <p class="notice good" role="status">Closed on ${when}. ${event.kind === "weekly" ? "Passes and prizes" : "Prizes"} follow any correction.</p>
    ${event.kind === "weekly" && html`<div class="row"><a class="button" href="/league/passes">See the passes</a></div>`}
    ${
      isDirector &&
      html`<details>
        <summary>Closed by mistake?</summary>
        <div class="stack">
          <p class="muted">Once it is open again, its kind can be changed. Passes and payments stay as they are until you close it again.</p>
          <${ActionButton} path="/events/${event.id}/close/undo">Open the event again<//>
        </div>
      </details>`
    }
  </section>`;
}
