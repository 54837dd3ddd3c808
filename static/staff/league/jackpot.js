// The daily jackpot: drawing it, revealing it on the kiosks, and the record of every drawing.

import { useState } from "preact/hooks";
import { ActionButton, Failure, useAction } from "../../lib/net/action.js";
import { get } from "../../lib/net/api.js";
import { useTopic } from "../../lib/net/topics.js";
import { useAnswer } from "../../lib/net/use-answer.js";
import { Field, Form, MoneyField } from "../../lib/ui/form.js";
import { onAir } from "../../lib/ui/league/jackpot.js";
import { money, readCents } from "../../lib/ui/money.js";
import { Sheet } from "../../lib/ui/sheet.js";
import { Frame, isDirector } from "../../lib/ui/staff/frame.js";
import { mayCorrect, mayPay } from "../../lib/ui/staff/rights.js";
import { dateAndTime, dayName, useNow } from "../../lib/ui/time.js";
import { html, mount } from "../../lib/ui/ui.js";
import { InDoubt } from "../in-doubt.js";

const DAYS_AT_A_TIME = 30;
const LONG_DAY = { weekday: "long", month: "long", day: "numeric" };
const LOST = "A member lost in a restore";

const winnerOf = (drawing) => drawing.winner ?? LOST;

function JackpotPage() {
  const [days, setDays] = useState(DAYS_AT_A_TIME);
  const { data, error } = useTopic(`jackpot:${days}`, { keep: true });
  const more = data && new Set(data.drawings.map(({ day }) => day)).size === days;
  return html`<${Frame} tab="jackpot">
    <${Failure} error=${error} />
    ${data?.payments_in_doubt && html`<${InDoubt} path="/jackpot/checked" />`}
    ${
      data &&
      html`<div class="columns">
        <div class="stack">
          <section class="panel stack jackpot-today">
            <h1 class="eyebrow">Jackpot · ${dayName(data.today?.day ?? data.day, LONG_DAY)}</h1>
            ${data.today ? html`<${Drawn} drawing=${data.today} inDoubt=${data.payments_in_doubt} />` : html`<${Undrawn} jackpot=${data} />`}
          </section>
          ${isDirector && html`<${Schedule} jackpot=${data} />`}
        </div>
        <${Record} drawings=${data.drawings} inDoubt=${data.payments_in_doubt} onMore=${more && (() => setDays(days + DAYS_AT_A_TIME))} />
      </div>`
    }
  <//>`;
}

function Undrawn({ jackpot: { entrants, cents, next_at, time_zone, in_doubt } }) {
  const action = useAction();
  const draw = ({ reason }, _, button) =>
    action.send("/jackpot/drawings", { reason, reveal: button?.value !== "later" });
  const disabled = action.busy || !entrants;
  return html`<p class="jackpot-large">${entrants} ${entrants === 1 ? "entrant" : "entrants"}</p>
    ${cents > 0 && html`<p>for ${money(cents)}</p>`}
    ${entrants === 0 && html`<p class="muted">Nobody's All Access is running. <a href="/league/all-access">Record a payment</a> first.</p>`}
    ${next_at && html`<p class="muted">The server next draws on ${dateAndTime(next_at, time_zone)}.</p>`}
    ${in_doubt && html`<p class="notice warn">The data was restored today, so a drawing may have been lost. Find out whether there was one. A drawing made now needs a reason, and the kiosks say that it followed a restore.</p>`}
    ${
      isDirector
        ? html`<${Form} onSubmit=${draw} action=${action}>
            ${in_doubt && html`<${Field} label="Reason" name="reason" required maxlength="500" />`}
            <div class="row">
              <button class="primary" disabled=${disabled}>Draw, live on the kiosks</button>
              ${!in_doubt && html`<button value="later" disabled=${disabled}>Draw, and reveal later</button>`}
            </div>
          <//>`
        : html`<p class="muted">The director draws it.</p>`
    }`;
}

function Drawn({ drawing, inDoubt }) {
  const { send, error, busy } = useAction();
  const [replacing, setReplacing] = useState(null);
  const live = onAir(drawing, useNow(1));
  return html`<p class="jackpot-large"><bdi>${winnerOf(drawing)}</bdi></p>
    ${drawing.cents === 0 && !drawing.paid_at && html`<p class="muted">It has no amount yet. It gets one when the director saves a prize.</p>`}
    <p>wins${drawing.cents > 0 && ` ${money(drawing.cents)}`} with ticket ${drawing.ticket} of ${drawing.entrants}</p>
    <p class="row">
      <${Marks} drawing=${drawing} />
      ${live && html`<span class="tag good" role="status">On every kiosk now</span>`}
    </p>
    <div class="row">
      ${
        isDirector &&
        html`<button class=${drawing.shown_at ? "" : "primary"} disabled=${busy || live} onClick=${() => send(`/jackpot/drawings/${drawing.id}/reveal`)}>
          ${drawing.shown_at ? "Show it again" : "Reveal on the kiosks"}
        </button>`
      }
      <${Paid} drawing=${drawing} inDoubt=${inDoubt} />
      ${isDirector && !drawing.paid_at && html`<button class="danger" onClick=${() => setReplacing(drawing)}>Draw again…</button>`}
    </div>
    <${Failure} error=${error} />
    ${replacing && html`<${Again} drawing=${replacing} onClose=${() => setReplacing(null)} />`}`;
}

/** It keeps the drawing that it was opened on, so that another director's is not set aside too. */
function Again({ drawing, onClose }) {
  const read = ({ reason }) => ({ reason, replaces: drawing.id });
  return html`<${Sheet} title="Draw again" onClose=${onClose}>
    <${Form} path="/jackpot/drawings" read=${read} onDone=${onClose} verb="Set it aside and draw again" tone="danger">
      <p class="notice warn">
        This can't be undone. Every kiosk shows the new drawing at once, and says that the one won by${" "}
        <bdi>${winnerOf(drawing)}</bdi> was set aside. They get no new ticket today. Both drawings are kept, with your name and reason.
      </p>
      <${Field} label="Reason, which only staff see" name="reason" required maxlength="500" />
    <//>
  <//>`;
}

function Schedule({ jackpot: { cents, at, time_zone } }) {
  const read = (typed) => ({ cents: readCents(typed.prize) ?? 0, at: typed.at || null });
  return html`<${Form} class="panel stack" path="/jackpot" read=${read} verb="Save" saved="Saved.">
    <h2>Each day</h2>
    <div class="fields">
      <${MoneyField} label="Prize" name="prize" cents=${cents || null} placeholder="Not set" />
      <${Field} label="Draw by itself at (optional)" name="at" type="time" defaultValue=${at ?? ""} />
    </div>
    <p class="muted">
      Days go by <a href="/league/all-access">${time_zone.replaceAll("_", " ")}</a> time. A reveal takes over every kiosk
      for half a minute. <a href="/kiosk?scene=jackpot" target="_blank">Look at the scene</a>
    </p>
  <//>`;
}

function Record({ drawings, inDoubt, onMore }) {
  const [opened, setOpened] = useState(null);
  const shown = drawings.find(({ id }) => id === opened);
  return html`<section class="panel stack">
    <h2>Every drawing</h2>
    ${drawings.length === 0 && html`<p class="muted">None yet. Each is kept here with its entrants, and can't be removed.</p>`}
    <ul class="lines">
      ${drawings.map(
        (drawing) => html`<li key=${drawing.id}>
          <div class="grow">
            <p class="row">
              <strong><${drawing.stands ? "span" : "s"}><bdi>${winnerOf(drawing)}</bdi><//></strong>
              <${Marks} drawing=${drawing} />
            </p>
            <small class="muted">${dayName(drawing.day)} · ticket ${drawing.ticket} of ${drawing.entrants}${drawing.cents > 0 && ` · ${money(drawing.cents)}`}</small>
            ${drawing.reason && html`<p class="jackpot-reason">${drawing.drawn_by}: “<bdi>${drawing.reason}</bdi>”</p>`}
          </div>
          <button class="quiet" aria-label="Open drawing ${drawing.attempt} of ${dayName(drawing.day)}" onClick=${() => setOpened(drawing.id)}>Open</button>
        </li>`,
      )}
    </ul>
    ${onMore && html`<button class="quiet" onClick=${onMore}>Earlier days</button>`}
    ${shown && html`<${Entrants} drawing=${shown} inDoubt=${inDoubt} onClose=${() => setOpened(null)} />`}
  </section>`;
}

function Marks({ drawing: { stands, attempt, after_restore, shown_at, paid_at } }) {
  return [
    !stands && html`<span class="tag bad">Set aside</span>`,
    attempt > 1 && html`<span class="tag warn">Drawn again</span>`,
    after_restore && html`<span class="tag warn">After a restore</span>`,
    stands && !shown_at && html`<span class="tag">Not revealed</span>`,
    stands &&
      html`<span class="tag ${paid_at ? "good" : ""}">${paid_at ? "Paid" : "Not paid"}</span>`,
  ];
}

function Paid({ drawing, inDoubt }) {
  const paid = !drawing.paid_at;
  if (!(inDoubt ? isDirector : mayPay && (paid || mayCorrect))) return null;
  const verb = inDoubt ? "It was paid" : "Mark paid";
  return html`<${ActionButton} path="/jackpot/drawings/${drawing.id}/paid" body=${{ paid, signed: inDoubt }}>${paid ? verb : "Undo paid"}<//>`;
}

function Entrants({ drawing, inDoubt, onClose }) {
  const { answer, error } = useAnswer(() => get(`/jackpot/drawings/${drawing.id}`), [drawing.id]);
  return html`<${Sheet} title="Jackpot of ${dayName(drawing.day)}" onClose=${onClose}>
    <p>
      Drawn by ${drawing.drawn_by ?? "the server"} on ${dateAndTime(drawing.drawn_at, drawing.time_zone)}.
      Ticket ${drawing.ticket} won: <strong><bdi>${winnerOf(drawing)}</bdi></strong>.
    </p>
    <div class="row"><${Marks} drawing=${drawing} />${drawing.stands && html`<${Paid} drawing=${drawing} inDoubt=${inDoubt} />`}</div>
    <${Failure} error=${error} />
    <h3>Entrants</h3>
    <ol class="jackpot-tickets">
      ${answer?.tickets.map(
        ({ ticket, screen_name }) =>
          html`<li class=${ticket === drawing.ticket ? "won" : ""}><bdi>${screen_name ?? LOST}</bdi></li>`,
      )}
    </ol>
  <//>`;
}

mount(JackpotPage);
