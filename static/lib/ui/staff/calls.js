// The tables that are calling an official, on whichever page an official has open.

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
 */

/**
 * `except` is an event whose calls the page shows by itself. `onPad` keeps it to one line.
 * @param {{ except?: string | false, onPad?: boolean }} props
 */
export function Calls({ except, onPad }) {
  const official = boot.staff && boot.staff.role !== "scorer";
  /** @type {Call[]} */
  const all =
    useTopic(official ? `official-calls:${boot.event?.id ?? ""}` : null).data?.calls ?? [];
  const calls = all.filter((call) => call.event !== except);
  const action = useAction();

  const latest = calls.at(-1)?.at ?? 0;
  const heardTo = useRef(boot.now);
  useEffect(() => {
    if (latest <= heardTo.current) return;
    heardTo.current = latest;
    sound("chime");
  }, [latest]);

  if (calls.length === 0) return null;
  /** @param {Call} call */
  const answer = (call) =>
    html`<button key=${call.game} onClick=${() => action.send(`/games/${call.game}/summon/answer`)}>
      Answer ${whose(call)}
    </button>`;
  if (onPad) {
    return html`<div class="pad-warning strip" role="alert"><p>Calls for an official: ${calls.length}</p>${answer(calls[0])}</div>`;
  }
  const headline = calls.length === 1 ? "A table is" : `${calls.length} tables are`;
  return html`<div class="notice bad row calls-waiting" role="alert">
      <p class="grow" style="flex-basis: 14rem"><strong>${headline} calling an official.</strong></p>
      ${calls.slice(0, MOST_SHOWN).map(answer)}
    </div>
    <${Failure} error=${action.error} />`;
}

/** @param {Call} call */
function whose({ table, number, event, event_name }) {
  const place = table ? `table ${tableOf({ table })}` : `game ${number}, which has no table`;
  return event === boot.event?.id ? place : `${place} (${event_name})`;
}
