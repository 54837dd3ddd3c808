// The tables that are calling an official, and who is going, on whichever page an official has open.

import { useEffect, useRef } from "preact/hooks";
import { boot } from "../../boot.js";
import { Failure, useAction } from "../../net/action.js";
import { useTopic } from "../../net/topics.js";
import { tableOf } from "../../words.js";
import { sound } from "../sound.js";
import { html } from "../ui.js";

const MOST_SHOWN = 4;

/**
 * @typedef {object} Call
 * @property {string} game
 * @property {number} number
 * @property {number | null} table
 * @property {string} event
 * @property {string} event_name
 * @property {number} at
 * @property {string | null} coming
 * @property {string | null} coming_id
 * @property {boolean} for_director
 * @property {string[]} officials The ids of those who were given its table.
 */

/** The calls that this official may see, oldest first. @returns {Call[]} */
export function useCalls() {
  const official = boot.staff && boot.staff.role !== "scorer";
  return useTopic(official ? `official-calls:${boot.event?.id ?? ""}` : null).data?.calls ?? [];
}

/** Whether it waits for this official in particular, or for anyone. @param {Call} call */
function wantsMe({ coming, for_director, officials }) {
  if (coming) return false;
  if (for_director) return boot.staff.role === "director";
  return officials.length === 0 || officials.includes(boot.staff.id);
}

/** `onPad` keeps it to one line. @param {{ onPad?: boolean }} props */
export function Calls({ onPad }) {
  const all = useCalls();
  const action = useAction();
  const wanting = all.filter(wantsMe);
  useChime(wanting);

  /** @param {Call} call @param {string} path @param {string} words */
  const button = (call, path, words, tone = "") =>
    html`<button key=${path} class=${tone} onClick=${() => action.send(`/games/${call.game}/summon/${path}`)}>${words}</button>`;
  /** @param {Call} call */
  const answer = (call) => button(call, "take", `Answer ${whose(call)}`);

  if (onPad) {
    if (wanting.length === 0) return null;
    return html`<div class="pad-warning strip" role="alert"><p>Calls for an official: ${wanting.length}</p>${answer(wanting[0])}</div>`;
  }

  /** @param {Call} call */
  function line(call) {
    const isDirector = boot.staff.role === "director";
    const mine = call.coming_id === boot.staff.id;
    const open = !call.coming && (isDirector || !call.for_director);
    return html`<div key=${call.game} class="notice row ${call.coming ? "warn" : "bad"}">
      <p class="grow" style="flex-basis: 12rem"><strong>A call from ${whose(call)}.</strong> <bdi>${mine ? "You are going." : callState(call)}</bdi></p>
      ${open && answer(call)}
      ${(mine || (isDirector && call.coming)) && button(call, "answer", "Done")}
      ${!isDirector && (mine || open) && button(call, "pass", "Pass to the director", "quiet")}
    </div>`;
  }

  const mine = all.filter((call) => call.coming_id === boot.staff.id);
  const calls = [...new Set([...mine, ...wanting, ...all])];
  if (calls.length === 0) return null;
  return html`<div class="stack tight calls-waiting" role="alert">
    ${calls.slice(0, MOST_SHOWN).map(line)}
    ${calls.length > MOST_SHOWN && html`<p class="muted">And ${calls.length - MOST_SHOWN} more, marked on the floor.</p>`}
    <${Failure} error=${action.error} />
  </div>`;
}

/** @param {Call} call */
export function callState({ coming, for_director }) {
  if (coming) return `${coming} is coming.`;
  return for_director ? "Passed to the director." : "Nobody is coming yet.";
}

/** For each call that is made, or passed to this director, after the page opened. @param {Call[]} calls */
function useChime(calls) {
  const fresh = calls.filter((call) => call.at > boot.now || call.for_director);
  const names = fresh.map((call) => `${call.game} ${call.at} ${call.for_director}`);
  const heard = useRef(new Set()).current;
  useEffect(() => {
    if (names.some((name) => !heard.has(name))) sound("chime");
    for (const name of names) heard.add(name);
  }, [names.join()]);
}

/** @param {Call} call */
function whose({ table, number, event, event_name }) {
  const place = table ? `table ${tableOf({ table })}` : `game ${number}, which has no table`;
  return event === boot.event?.id ? place : `${place} (${event_name})`;
}
