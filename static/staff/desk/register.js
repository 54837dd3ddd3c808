// A walk-up player: one short form, and their badge at once.

import { useState } from "preact/hooks";
import { nameOf, plain } from "../../lib/game/labels.js";
import { useAction } from "../../lib/net/action.js";
import { get } from "../../lib/net/api.js";
import { useTopic } from "../../lib/net/topics.js";
import { Check, Choice, Field, Form } from "../../lib/ui/form.js";
import { money } from "../../lib/ui/money.js";
import { sound } from "../../lib/ui/sound.js";
import { html } from "../../lib/ui/ui.js";
import { Badge } from "../player/badge.js";
import { Pin } from "../player/pin.js";
import { FailureOrQuestion } from "../same-person.js";
import { WAYS_TO_PAY } from "./fees.js";
import { isForPairs } from "./pairs.js";

const FIELDS = ["name", "email", "phone"];
const PAID = Object.entries(WAYS_TO_PAY).map(([way, words]) => [way, `Paid ${words}`]);

export function Register({ event, line }) {
  const action = useAction();
  const [name, setName] = useState("");
  const [last, setLast] = useState(null);
  // The badge on show follows a replacement or a change of name.
  const now = useTopic(last && `dossier:${last.id}`, { initial: last });
  const player = now.error ? null : now.data;
  const partner = useTopic(player?.partner && `dossier:${player.partner.id}`).data;
  const [partnerName, setPartnerName] = useState("");
  const [sent, setSent] = useState(null);
  const pairs = isForPairs(event);
  const fields = pairs ? [...FIELDS, "partner"] : FIELDS;

  async function isBadgeCode(name) {
    if (!/^[a-z\d]{6}$|^(?=.*\d)\S{5,}$/i.test(name)) return false;
    const query = new URLSearchParams({ q: name });
    const { players } = await get(`/events/${event.id}/players?${query}`).catch(() => ({}));
    // A ticket's barcode finds a player whose name does not hold it.
    const byTicket = (player) => player.barcode && !plain(player.name).includes(plain(name));
    return players?.some((player) => player.code === name.toUpperCase() || byTicket(player));
  }

  async function register({ check_in, paid, ...details }, form) {
    // An on-screen keyboard can hide a scanner's keys from the page, which then sees only the text.
    for (const field of fields) {
      const [, typed, badge] = details[field].match(/^(.*?)(https?:\/\/\S+)$/i) ?? [];
      if (!badge) continue;
      form.elements[field].value = typed;
      return line.scan(badge);
    }
    if (await isBadgeCode(details.name.trim())) {
      form.elements.name.value = "";
      return line.scan(details.name);
    }
    await send(
      {
        ...details,
        check_in: Boolean(check_in),
        paid: paid || null,
        partner: details.partner?.trim() || undefined,
      },
      form,
    );
  }

  async function send(body, form) {
    setSent({ body, form });
    const registered = await action.send(`/events/${event.id}/players`, body);
    if (!registered) return;
    sound("good");
    setLast(registered);
    setName("");
    setPartnerName("");
    for (const field of fields) form.elements[field].value = "";
    document.activeElement.blur(); // A tablet's keyboard would cover the badge.
  }

  return html`<section class="register panel stack">
    <h2>Register a ${pairs ? "pair, or a single player" : "player"}</h2>
    <${Form} onSubmit=${register} onInput=${() => setSent(null)}>
      <${Field} label="Name" name="name" maxlength="120" autocapitalize="words" onInput=${(typed) => setName(typed.target.value.trim())} />
      ${pairs && html`<${Field} label="Partner (optional)" name="partner" maxlength="120" autocapitalize="words" onInput=${(typed) => setPartnerName(typed.target.value.trim())} />`}
      <div class="fields">
        <${Field} label="Email (optional)" name="email" inputmode="email" autocapitalize="off" />
        <${Field} label="Phone (optional)" name="phone" type="tel" />
      </div>
      ${event.fee > 0 && html`<${Choice} label="Entry fee of ${money(event.fee)}${pairs ? " each" : ""}" name="paid" options=${{ ...Object.fromEntries(PAID), "": "Not paid yet" }} initial="cash" />`}
      <div class="row spread">
        <${Check} label="Check in now" name="check_in" defaultChecked />
        <button class="primary" disabled=${action.busy}>Register</button>
      </div>
      ${sent && html`<${FailureOrQuestion} error=${action.error} onAnswer=${(same_person) => send({ ...sent.body, same_person }, sent.form)} />`}
      ${[name, partnerName].map((typed) => typed.includes(" ") && html`<${Namesakes} event=${event} name=${typed} line=${line} />`)}
    <//>
    ${player && event.drawn_at && !event.format.rounds && event.to_draw.length === 0 && html`<p class="notice warn" role="status">The draw is made, so <bdi>${nameOf(player)}</bdi> is an alternate${!player.checked_in && " once checked in"}. They play only if a seat comes free.</p>`}
    ${player?.checked_in && html`<${Pin} event=${event} player=${player} />`}
    ${player && html`<${Badge} player=${player} reveal />`}
    ${partner?.checked_in && html`<${Pin} event=${event} player=${partner} />`}
    ${partner && html`<${Badge} player=${partner} />`}
  </section>`;
}

/** Most people who walk up to register turn out to be on the roster already. */
function Namesakes({ event, name, line }) {
  const players = useTopic(`roster:${event.id}:all:3:${name}`, { keep: true }).data?.players ?? [];
  return players.map(
    (player) => html`<div class="notice warn row spread">
      <span>${nameOf(player)} is registered already. Go on if this is someone else.</span>
      ${!player.checked_in && html`<button type="button" onClick=${() => line.pick(player)}>Check them in</button>`}
    </div>`,
  );
}
