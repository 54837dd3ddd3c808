// The entry fee at the desk: each player's paid tick, and the cash count that closes it.

import { useState } from "preact/hooks";
import { nameOf } from "../../lib/game/labels.js";
import { Failure, useAction } from "../../lib/net/action.js";
import { useTopic } from "../../lib/net/topics.js";
import { Figures, Form, MoneyField } from "../../lib/ui/form.js";
import { money, readCents } from "../../lib/ui/money.js";
import { timeOfDay } from "../../lib/ui/time.js";
import { html } from "../../lib/ui/ui.js";
import { Exports } from "../league/export-links.js";

export const WAYS_TO_PAY = { cash: "in cash", card: "by card", other: "another way" };

/**
 * @typedef {keyof typeof WAYS_TO_PAY} Method
 * @typedef {{ id: string, fee: number, time_zone: string }} Event
 * @typedef {{ id: string, name: string, number: number }} Player
 * @typedef {{ counted: number, started_with: number, taken: number, over: number, at: number, by: string }} Count
 * @typedef {{ fee: number, paid: Record<string, Method>, unpaid: number, closed: boolean,
 *   taken: Partial<Record<Method, number>>, count: Count | null }} Fees
 */

/**
 * Nothing, at an event that has no fee.
 * @param {Event} event
 * @returns {Fees | undefined}
 */
export function useFees(event) {
  return useTopic(event.fee ? `fees:${event.id}` : null).data;
}

/**
 * For a list: one tap says that they paid in cash.
 * @param {{ player: Player, fees: Fees, send: (path: string, body: object) => void }} props
 */
export function PaidTick({ player, fees, send }) {
  const paid = player.id in fees.paid;
  const tick = () => send(`/players/${player.id}/fee`, { paid: !paid, cents: fees.fee });
  return html`<button class="quiet paid-tick" aria-pressed=${paid} aria-label="${paid ? "Paid" : "Unpaid"}: ${nameOf(player)}" onClick=${tick}>
    ${paid ? "✓ Paid" : "Unpaid"}
  </button>`;
}

/** @param {{ player: Player, event: Event }} props */
export function Fee({ player, event }) {
  const fees = useFees(event);
  const { send, error } = useAction();
  if (!fees) return null;
  const method = fees.paid[player.id];
  const button = (/** @type {string} */ words, /** @type {object} */ body) =>
    html`<button onClick=${() => send(`/players/${player.id}/fee`, body)}>${words}</button>`;
  const ways = Object.entries(WAYS_TO_PAY).map(([way, words]) =>
    button(`Paid ${words}`, { method: way, cents: fees.fee }),
  );
  return html`<div class="notice row ${method ? "good" : "warn"}">
      <strong class="grow">${method ? `Entry fee paid ${WAYS_TO_PAY[method]}` : `Owes ${money(fees.fee)}`}</strong>
      ${method ? button("Not paid, or given back", { paid: false }) : ways}
    </div>
    <${Failure} error=${error} />`;
}

/** @param {{ event: Event, fees: Fees }} props */
export function CashCount({ event, fees }) {
  const [counting, setCounting] = useState(false);
  const { taken, count, unpaid } = fees;
  const { cash = 0, card = 0, other = 0 } = taken;
  const figures = {
    Cash: money(cash),
    ...(card && { Card: money(card) }),
    ...(other && { Other: money(other) }),
    ...(unpaid && { "Here, unpaid": unpaid }),
  };
  const read = (/** @type {Record<string, string>} */ typed) => ({
    counted: readCents(typed.counted),
    started_with: readCents(typed.started_with) ?? 0,
  });
  const cancel = html`<button type="button" class="quiet" onClick=${() => setCounting(false)}>Cancel</button>`;
  return html`<section class="cash-count panel stack" aria-label="Entry fees">
    <h2>Entry fees</h2>
    <${Figures} figures=${figures} />
    ${count && html`<${LastCount} count=${count} cash=${cash} zone=${event.time_zone} />`}
    ${
      counting
        ? html`<${Form} path="/events/${event.id}/fees/count" read=${read} onDone=${() => setCounting(false)} verb="Close the desk" beside=${cancel}>
            <${MoneyField} label="Cash in the box" name="counted" required hint="Add back any prizes that were paid from it." />
            <${MoneyField} label="Change that it started with" name="started_with" cents=${count?.started_with || null} />
          <//>`
        : html`<div class="row spread">
            <button onClick=${() => setCounting(true)}>${count ? "Count again" : "Count the cash"}</button>
            <${Exports} path="/events/${event.id}/fees" title="Entry fees" />
          </div>`
    }
  </section>`;
}

/** @param {{ count: Count, cash: number, zone: string }} props */
function LastCount({ count: { counted, taken, over, at, by }, cash, zone }) {
  const outcome = over ? `${money(Math.abs(over))} ${over > 0 ? "over" : "short"}` : "just right";
  const since = cash - taken;
  const changed = `${money(Math.abs(since))} was ${since > 0 ? "taken" : "given back"} since`;
  return html`<p class="notice ${over ? "bad" : since ? "warn" : "good"}" role="status">
    <strong>${since ? `The desk is open again: ${changed}.` : "The desk is closed."}</strong>${" "}
    ${by} counted ${money(counted)} at ${timeOfDay(at, zone)}, which is ${outcome}.
  </p>`;
}
