// Prize tables for staff: who is owed what, and what the director offers.

import { GAMES } from "../../lib/game/lobby/names.js";
import { Form, MoneyField } from "../../lib/ui/form.js";
import { money, readCents } from "../../lib/ui/money.js";
import { isDirector } from "../../lib/ui/staff/frame.js";
import { mayCorrect, mayPay } from "../../lib/ui/staff/rights.js";
import { formatMoment } from "../../lib/ui/time.js";
import { html } from "../../lib/ui/ui.js";
import { InDoubt } from "../in-doubt.js";

export function Prizes({ desk: { owed, paid, payments_in_doubt: signed }, send }) {
  const payable = signed ? isDirector : mayPay;
  return html`<section class="panel stack">
    <h2>Prizes owed</h2>
    ${signed && html`<${InDoubt} path="/lobby/prizes/checked" />`}
    ${owed.length > 0 && !mayPay && html`<p class="notice">To pay prizes, ask the director to allow it under Staff.</p>`}
    ${!owed.length && html`<p class="muted">Nothing is owed. The winners at Prize tables appear here.</p>`}
    <ul class="lines">
      ${owed.map((prize) => {
        const amount = prize.owed - prize.paid;
        return html`<${Prize} key=${prize.id} prize=${prize} amount=${amount}>
          ${
            payable &&
            html`<button class=${amount > 0 ? "primary" : "danger"} onClick=${() => send(`/lobby/prizes/${prize.id}/pay`, { amount, signed })}>
              ${signed ? "It was" : "Mark"} ${amount > 0 ? "paid" : "returned"}
            </button>`
          }
        <//>`;
      })}
    </ul>
    ${
      paid.length > 0 &&
      html`<h3 class="eyebrow">Lately settled</h3>
        <ul class="lines">
          ${paid.map(
            (prize) => html`<${Prize} key=${prize.id} prize=${prize} amount=${prize.paid}>
              ${mayCorrect && mayPay && html`<button class="quiet" onClick=${() => send(`/lobby/prizes/${prize.id}/undo`)}>Undo</button>`}
            <//>`,
          )}
        </ul>`
    }
  </section>`;
}

function Prize({ prize, amount, children }) {
  const notes = [
    GAMES[prize.rules].name,
    formatMoment(prize.won_at, { year: "numeric", month: "numeric", day: "numeric" }),
    amount < 0 ? "paid before the result changed" : prize.paid_by && `recorded by ${prize.paid_by}`,
  ];
  return html`<li>
    <div class="grow">
      <strong><bdi>${prize.screen_name}</bdi></strong>${" "}
      ${prize.name !== prize.screen_name && html`<bdi>${prize.name}</bdi>`}
      <div class="muted">${notes.filter(Boolean).join(" · ")}</div>
    </div>
    <b class="amount">${money(amount)}</b>
    ${children}
  </li>`;
}

export function Stakes({ stakes }) {
  const read = (typed) =>
    Object.fromEntries(Object.entries(typed).map(([name, text]) => [name, readCents(text) ?? 0]));
  const field = (name, label) =>
    html`<${MoneyField} name=${name} label=${label} cents=${stakes[name] || null} disabled=${!isDirector} />`;
  return html`<${Form} class="panel stack" path="/lobby/stakes" read=${read} verb=${isDirector && "Save the prizes"} tone=""
    saved="Saved. Tables that are open keep their prize.">
    <h2>Prizes on offer</h2>
    <p class="muted">
      ${
        stakes.two_players || stakes.four_players
          ? `${money(stakes.committed)} of the limit is taken by tables in play and the last 24 hours' results.`
          : "Members can't open a Prize table until the director sets a prize."
      }
    </p>
    <div class="fields">
      ${field("two_players", "Table of two")}${field("four_players", "Table of four")}
      ${field("daily_limit", "Most in 24 hours")}
    </div>
  <//>`;
}
