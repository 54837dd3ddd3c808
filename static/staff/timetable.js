// The timetable: when each round starts and each day ends, and the stages and breaks that shape it.

import { useState } from "preact/hooks";
import { stageName } from "../lib/game/labels.js";
import { ActionButton, Failure } from "../lib/net/action.js";
import { get } from "../lib/net/api.js";
import { useAnswer } from "../lib/net/use-answer.js";
import { Field } from "../lib/ui/form.js";
import { useKept } from "../lib/ui/kept.js";
import { Frame, isDirector, useEvent } from "../lib/ui/staff/frame.js";
import { formatMoment, timeOfDay, useNow } from "../lib/ui/time.js";
import { html, mount } from "../lib/ui/ui.js";
import { HoldForm, RoundHolds } from "./stages/holds.js";
import { Layout } from "./stages/layout.js";

/**
 * @typedef {Record<string, any>} Event
 * @typedef {{ stage_id: string, stage_name: string, round: number, stage: string, games: number,
 *   starts_at: number, ends_at: number, under_way: boolean, held: boolean, carried_over: boolean,
 *   after_hours: boolean }} Round
 */

const NEW_DAY_AFTER = 5 * 60 * 60; // Play that runs on past midnight is still the same day's.

function Timetable() {
  const event = useEvent();
  const [hours, setHours] = useKept(`big-six.hours.${event.id}`, {}, JSON);
  const [numbers, setNumbers] = useState({});
  const given = Object.entries({ ...hours, ...numbers }).filter(([, value]) => value);
  const query = String(new URLSearchParams(given));
  const minute = Math.floor(useNow(20) / 60);
  const { answer, error } = useAnswer(
    () => get(`/events/${event.id}/timetable?${query}`),
    [query, minute, JSON.stringify([event.drawn_at, event.tables, event.stages, event.holds])],
  );

  /**
   * @param {string} label
   * @param {string} name
   * @param {object} input
   */
  function field(label, name, input) {
    const isNumber = ["players", "tables"].includes(name);
    const [kept, keep] = isNumber ? [numbers, setNumbers] : [hours, setHours];
    /** @param {{ target: HTMLInputElement }} typing */
    const onInput = ({ target }) =>
      target.validity.valid && keep({ ...kept, [name]: target.value });
    return html`<${Field} label=${label} defaultValue=${kept[name]} onInput=${onInput} ...${input} />`;
  }

  return html`<${Frame} tab="timetable" event=${event}>
    <h1>Timetable</h1>
    ${isDirector && !event.closed_at && html`<${Arranging} event=${event} />`}
    <${RoundHolds} event=${event} />
    <section class="panel stack">
      <div class="supposing">
        ${!event.drawn_at && field("Players", "players", { type: "number", min: 4, max: 5000, placeholder: event.registered })}
        ${!event.on_screen && field("Tables", "tables", { type: "number", min: 1, max: 5000, placeholder: event.tables })}
        ${answer && !answer.start_is_set && [field("Day", "day", { type: "date", min: "2000-01-01", max: "2199-12-31" }), field("Play starts", "start", { type: "time" })]}
        ${field("Each day ends by", "until", { type: "time" })}
      </div>
      <p class="muted">Try other numbers and hours. They change nothing in the event.</p>
    </section>
    <${Failure} error=${error} />
    ${!event.drawn_at && event.holds.some((/** @type {Round} */ { round }) => round > 1) && html`<p class="notice warn">A round is held by its number. If more or fewer players come, look here again after the draw.</p>`}
    ${answer && html`<${Plan} event=${event} plan=${answer} />`}
  <//>`;
}

/** @param {{ event: Event }} props */
function Arranging({ event }) {
  return html`<section class="panel">
    <details>
      <summary>Stages: the start, flights and a second chance</summary>
      <${Layout} event=${event} />
    </details>
    <details>
      <summary>Hold a round, for a break or overnight</summary>
      <${HoldForm} event=${event} />
    </details>
  </section>`;
}

/** @param {{ event: Event, plan: { rounds: Round[] } & Record<string, any> }} props */
function Plan({ event, plan }) {
  const { rounds, game_minutes: minutes, learnt_from: learnt } = plan;
  if (rounds.length === 0) {
    const why = plan.why_not_planned && "Type in how many players you expect, to see the day.";
    return html`<p class="notice">${why ?? "Every game has been played."}</p>`;
  }
  const untimed = rounds.filter((round) => !round.starts_at);
  const staged = new Set(rounds.map((round) => round.stage_id)).size > 1;
  return html`${inDays(rounds.filter((round) => round.starts_at)).map(
    (day) => html`<${Day} event=${event} rounds=${day} staged=${staged} />`,
  )}
    ${untimed.length > 0 && html`<p class="notice warn">No time can be told for ${untimed.map((round) => nameOf(round, staged)).join("; ")}. They wait for a round that you release by hand, or for a table.</p>`}
    <p class="muted">
      A game takes about ${minutes} minutes from its call to its result,${" "}
      ${learnt ? `going by ${learnt} games played here.` : "guessed from the round clock and the scores, until some have been played here."}
    </p>`;
}

/** @param {{ event: Event, rounds: Round[], staged: boolean }} props */
function Day({ event, rounds, staged }) {
  const opens = rounds[0].starts_at;
  const ends = Math.max(...rounds.map((round) => round.ends_at));
  /** @param {number} seconds */
  const share = (seconds) => `${(100 * seconds) / Math.max(1, ends - opens)}%`;
  const date = formatMoment(opens, { weekday: "long", month: "long", day: "numeric" });
  return html`<section class="panel stack">
    <div class="row spread">
      <h2>${date}</h2>
      <p class="day-end">Ends about <b>${timeOfDay(ends)}</b></p>
    </div>
    ${rounds.some((round) => round.after_hours) && html`<p class="notice warn">This day runs past your hours. Add tables, or start earlier.</p>`}
    <ol class="timetable">
      ${rounds.map(
        (round) => html`<li>
          <b>${round.under_way ? "Now" : timeOfDay(round.starts_at)}</b>
          <span>${nameOf(round, staged)} ${round.held && html`<span class="tag">Held</span>`}
            <small class="muted">${round.games} ${round.games === 1 ? "game" : "games"}, until ${timeOfDay(round.ends_at)}</small>
          </span>
          <span class="track" aria-hidden="true"><i style="left: ${share(round.starts_at - opens)}; width: ${share(round.ends_at - round.starts_at)}"></i></span>
          ${round.carried_over && !round.held && html`<${CarriedOver} event=${event} round=${round} />`}
        </li>`,
      )}
    </ol>
  </section>`;
}

/** @param {{ event: Event, round: Round }} props */
function CarriedOver({ event, round }) {
  const hold = { stage: round.stage_id, round: round.round, until: round.starts_at };
  return html`<div class="notice warn row spread">
    This round does not fit in the day before. It will wait only if it is held.
    ${isDirector && html`<${ActionButton} path="/events/${event.id}/holds" body=${{ ...hold, roll_call: true }}>Hold it until ${timeOfDay(round.starts_at)}, with a roll call<//>`}
  </div>`;
}

/**
 * @param {Round} round
 * @param {boolean} staged
 */
function nameOf(round, staged) {
  return staged ? `${round.stage_name}: ${stageName(round)}` : stageName(round);
}

/** @param {Round[]} rounds */
function inDays(rounds) {
  /** @type {Round[][]} */
  const days = [];
  let [date, end] = ["", -Infinity];
  for (const round of [...rounds].sort((a, b) => a.starts_at - b.starts_at)) {
    const its = formatMoment(round.starts_at, { dateStyle: "short" });
    if (its !== date && (round.carried_over || round.starts_at - end > NEW_DAY_AFTER)) {
      days.push([]);
      date = its;
    }
    days[days.length - 1].push(round);
    end = Math.max(end, round.ends_at);
  }
  return days;
}

mount(Timetable);
