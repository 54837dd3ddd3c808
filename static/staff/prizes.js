// An event's money: who is owed what as soon as their place is settled, and what has been paid.

import { useState } from "preact/hooks";
import { nameOf, PlayerName, plain } from "../lib/game/labels.js";
import { Failure, useAction } from "../lib/net/action.js";
import { useTopic } from "../lib/net/topics.js";
import { Search } from "../lib/ui/browsing.js";
import { Field, Figures, Form } from "../lib/ui/form.js";
import { money } from "../lib/ui/money.js";
import { Sheet } from "../lib/ui/sheet.js";
import { Frame, isDirector, useEvent } from "../lib/ui/staff/frame.js";
import { mayCorrect, mayPay } from "../lib/ui/staff/rights.js";
import { dateAndTime } from "../lib/ui/time.js";
import { html, mount } from "../lib/ui/ui.js";
import { InDoubt } from "./in-doubt.js";
import { Exports } from "./league/export-links.js";
import { EntryFee, PrizeTable } from "./money-settings.js";

const SEARCH_FROM = 10;

function Prizes() {
  const event = useEvent();
  const { data, error } = useTopic(`prizes:${event.id}`);
  return html`<${Frame} tab="prizes" event=${event}>
    <${Failure} error=${error} />
    ${
      data &&
      html`<${Headline} purse=${data} event=${event} />
      <div class="prizes with-side">
        <${Payouts} purse=${data} event=${event} />
        <div class="stack">
          <${PrizeTable} purse=${data} event=${event} />
          ${isDirector && html`<${EntryFee} event=${event} />`}
        </div>
      </div>`
    }
  <//>`;
}

function Headline({ purse: { purse, payouts, paid, owed, overpaid, unawarded }, event }) {
  const figures = {
    Purse: money(purse),
    ...(payouts.length > 0 && { Paid: money(paid), "To pay": money(owed) }),
    ...(overpaid && { "To get back": money(overpaid) }),
    ...(unawarded && { "Won by nobody": money(unawarded) }),
  };
  return html`<header class="panel money-head row spread">
    <div>
      <h1>Money</h1>
      <p class="muted">${event.practice ? "This is practice: hand over nothing." : "Hand over the money, then record it here. Big Six never moves money."}</p>
    </div>
    <${Figures} figures=${figures} />
  </header>`;
}

function Payouts({ purse: { closed, settled, in_doubt, payouts, prizes, pot }, event }) {
  const action = useAction();
  const [words, setWords] = useState("");
  const [opened, setOpened] = useState(null);
  const found = payouts.filter((one) =>
    plain(`${nameOf(one)} ${one.screen_name ?? ""}`).includes(plain(words)),
  );
  const any = prizes.length + payouts.length > 0;
  return html`<section class="panel stack">
    <div class="row spread">
      <h2>Who is owed what</h2>
      <div class="row">
        ${any && html`<a class="button" target="_blank" href="/api/v1/events/${event.id}/prizes/sheet.pdf">Sheet to sign</a>`}
        ${payouts.length > 0 && html`<${Exports} path="/events/${event.id}/prizes" title="Prizes" />`}
      </div>
    </div>
    ${prizes.length === 0 && html`<p class="muted">This event has no prizes until the director fills in the prize table.</p>`}
    ${any && !closed && html`<p class="muted">A winner is listed here as soon as no game can change their place.</p>`}
    ${any && !mayPay && html`<p class="notice">To pay prizes, ask the director to allow it under Staff. Then reload this page.</p>`}
    ${any && in_doubt && html`<${InDoubt} path="/events/${event.id}/prizes/checked" source="the signed sheet">${pot && event.fee > 0 && "First tick any lost entry fees at the desk, since the pot follows them."}<//>`}
    ${closed && !settled && html`<p class="notice warn">A correction has opened a game again. The places that depend on it can be paid once it has a result.</p>`}
    ${payouts.length >= SEARCH_FROM && html`<${Search} plain label="Find a winner" placeholder="Name or number" onSearch=${setWords} />`}
    <${Failure} error=${action.error} />
    <ol class="lines wrapping">
      ${found.map((payout) => html`<${Payout} key=${payout.player} payout=${payout} event=${event} action=${action} inDoubt=${in_doubt} onOpen=${setOpened} />`)}
    </ol>
    ${opened && html`<${Reference} payment=${opened} onClose=${() => setOpened(null)} />`}
  </section>`;
}

function Payout({ payout, event, action: { send }, inDoubt, onOpen }) {
  const { player, name, screen_name, place, shared_by, prize, paid, owed, payments } = payout;
  const last = payments.at(-1);
  const pay = () =>
    send(`/events/${event.id}/prizes/payments`, { player, cents: owed, signed: inDoubt });
  const amount = money(Math.abs(owed));
  const deed = inDoubt
    ? `Signed for ${amount}`
    : `Mark ${amount} ${owed > 0 ? "paid" : "returned"}`;
  const payable = Boolean(owed) && (inDoubt ? isDirector : mayPay);
  return html`<li>
    <strong class="place">${place ?? "–"}</strong>
    <div class="grow">
      <p><strong><${PlayerName} player=${payout} /></strong>${screen_name && screen_name !== name && html` · <bdi>${screen_name}</bdi>`}</p>
      <p>${prize === null ? "Place not settled" : money(prize)}${place && shared_by > 1 && html`<span class="muted">, a place shared by ${shared_by}</span>`}</p>
      ${payments.map(
        ({ cents, paid_at, paid_by, reference }) => html`<p class="muted"><small>
          ${money(Math.abs(cents))} ${cents > 0 ? "paid by" : "returned to"} ${paid_by}, ${dateAndTime(paid_at, event.time_zone)}, reference <b><bdi>${reference}</bdi></b>
        </small></p>`,
      )}
      ${last && owed > 0 && html`<span class="tag warn">${amount} more is owed</span>`}
      ${owed < 0 && html`<span class="tag bad">Overpaid by ${amount}</span>`}
    </div>
    ${owed === 0 && html`<span class="tag good">${paid ? "Paid" : "Square"}</span>`}
    ${last && mayPay && html`<button class="quiet" aria-label="Reference of the last payment for ${name}" onClick=${() => onOpen(last)}>Reference</button>`}
    ${last && mayPay && mayCorrect && html`<button class="quiet" aria-label="Undo the last payment for ${name}" onClick=${() => send(`/prize-payments/${last.id}/undo`)}>Undo</button>`}
    ${payable && html`<button class=${owed > 0 && !inDoubt ? "primary" : ""} aria-label="${deed}: ${name}" onClick=${pay}>${deed}</button>`}
  </li>`;
}

function Reference({ payment, onClose }) {
  return html`<${Sheet} title="Payment of ${money(payment.cents)}" onClose=${onClose}>
    <${Form} path="/prize-payments/${payment.id}" onDone=${onClose} verb="Save">
      <${Field} label="Reference" name="reference" maxlength="120" defaultValue=${payment.reference} hint="Ours, or your own, such as a cheque's number." />
    <//>
  <//>`;
}

mount(Prizes);
