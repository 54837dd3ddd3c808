// A member's All Access: how long it runs, asking for more, and what they have won.

import { Failure, useAction } from "../lib/net/action.js";
import { useTopic } from "../lib/net/topics.js";
import { inSuspense } from "../lib/ui/league/jackpot.js";
import { money } from "../lib/ui/money.js";
import { ordinal } from "../lib/ui/public/steps.js";
import { dateAndTime, dayName, useNow } from "../lib/ui/time.js";
import { addStyles, html } from "../lib/ui/ui.js";
import { t, tn } from "../lib/words.js";

addStyles(import.meta.url);

const DAY = 24 * 60 * 60;
const terms = () => ({ week: t("1 week"), month: t("1 month"), year: t("1 year") });

export function AllAccess({ member }) {
  const { data } = useTopic(`my-access:${member.id}`);
  const now = useNow(1);
  if (!data) return null;
  return html`<section class="stack tight" id="all-access">
    <${Prizes} member=${member} />
    <${Card} access=${data} now=${now} />
    <${Wins} wins=${data.jackpot.wins.filter((win) => !inSuspense(win, now))} />
    <${Asking} access=${data} running=${now < data.until} />
    <${Payments} access=${data} />
  </section>`;
}

function Card({ access: { until, time_zone, jackpot, day_ends_at }, now }) {
  const running = now < until;
  const time = until && dateAndTime(until, time_zone);
  const left = Math.round((until - now) / DAY);
  const { ticket, drawn } = now < day_ends_at ? jackpot : {};
  const luck = ticket
    ? t("Your ticket in today's jackpot: {ticket}", { ticket })
    : running &&
      (drawn
        ? t("You are in the next jackpot drawing.")
        : t("You are in today's jackpot drawing."));
  return html`<div class="access-card stack panel ${running ? "running" : ""}">
    <h2>${t("All Access")}</h2>
    ${
      running
        ? html`<p class="access-left">${until - now < DAY ? t("Less than a day left") : tn("{n} day left", "{n} days left", left)}</p>
          <p>${t("Until {time}", { time })}</p>`
        : html`<p>${t("Enter any cash tournament, and be in each day's jackpot drawing.")}</p>
          ${until && html`<p class="muted">${t("Yours ended on {time}.", { time })}</p>`}`
    }
    ${luck && html`<p class="access-luck">${luck}</p>`}
  </div>`;
}

function Prizes({ member }) {
  return useTopic(`my-prizes:${member.id}`).data?.prizes.map((line) => {
    const { event, place, prize, owed, overpaid, collect_at: where } = line;
    const amount = money(owed || overpaid);
    const values = { event, place: ordinal(place), prize: money(prize), amount, where };
    if (overpaid) {
      return html`<p class="notice warn" role="status">
        <strong>${t("{event}: after a correction, your prize is {prize}.", values)}</strong>${" "}
        ${t("You were paid {amount} too much. Please return it at the desk.", values)}
      </p>`;
    }
    const collect = where
      ? t("Collect {amount} here: {where}", values)
      : t("Collect {amount} at the desk.", values);
    return html`<p class="notice good" role="status">
      <strong>${t("{event}: you came {place}, and won {prize}.", values)}</strong>${" "}
      ${owed ? collect : t("It has been paid.")}
    </p>`;
  });
}

function Wins({ wins }) {
  return wins.map(({ day, cents, paid_at, stands }) => {
    const values = { day: dayName(day), amount: money(cents) };
    if (!stands) {
      return html`<p class="notice warn">${t("Your name was drawn on {day}, but that drawing was set aside. The director can tell you why.", values)}</p>`;
    }
    const prize = cents
      ? t("Collect {amount} at the desk.", values)
      : t("Ask at the desk for your prize.");
    return html`<p class="notice good" role="status">
      <strong>${t("You won the jackpot of {day}!", values)}</strong>${" "}
      ${paid_at ? t("It has been paid.") : prize}
    </p>`;
  });
}

function Asking({ access: { prices, request }, running }) {
  const { send, error, busy } = useAction();
  const price = request && prices[request.term];
  const values = request && { term: terms()[request.term], amount: money(price) };
  return html`${
    request
      ? html`<div class="notice access-request stack" role="status">
          <p>
            <strong>${t("You asked for {term}.", values)}</strong>${" "}
            ${price === null ? t("Pay at the desk, and it is yours.") : t("Pay {amount} at the desk, and it is yours.", values)}
          </p>
          <button class="quiet" disabled=${busy} onClick=${() => send("/account/all-access/withdraw")}>${t("Withdraw request")}</button>
        </div>`
      : html`<small>${running ? t("Ask for more, then pay at the desk. It adds to the time you have left.") : t("Ask here, then pay at the desk. Nothing is charged on this page.")}</small>
        <div class="access-terms thirds">
          ${Object.entries(terms()).map(
            ([
              term,
              words,
            ]) => html`<button disabled=${busy} onClick=${() => send("/account/all-access/request", { term })}>
              <span>${words}</span>${prices[term] !== null && html`<b>${money(prices[term])}</b>`}
            </button>`,
          )}
        </div>`
  }
    <${Failure} error=${error} />`;
}

function Payments({ access: { payments, time_zone } }) {
  if (payments.length === 0) return null;
  return html`<details>
    <summary>${tn("{n} payment", "{n} payments", payments.length)}</summary>
    <div class="stack tight">
      ${payments.map(
        ({ id, term, cents, paid_at, taken_back_at }) => html`<div class="listed" key=${id}>
          <span><b>${terms()[term]}</b><small>${dateAndTime(paid_at, time_zone)}</small></span>
          ${taken_back_at ? html`<span class="tag warn">${t("Taken back")}</span>` : html`<b>${money(cents)}</b>`}
        </div>`,
      )}
    </div>
  </details>`;
}
