// A walk-up player: one short form, and their badge at once.

import { useState } from "preact/hooks";
import { nameOf } from "../../lib/game/labels.js";
import { useAction } from "../../lib/net/action.js";
import { get } from "../../lib/net/api.js";
import { useTopic } from "../../lib/net/topics.js";
import { Check, Field, Form } from "../../lib/ui/form.js";
import { sound } from "../../lib/ui/sound.js";
import { html } from "../../lib/ui/ui.js";
import { Badge } from "../player/badge.js";
import { Pin } from "../player/pin.js";
import { FailureOrQuestion } from "../same-person.js";

const FIELDS = ["name", "email", "phone"];

export function Register({ event, line }) {
  const action = useAction();
  const [name, setName] = useState("");
  const [last, setLast] = useState(null);
  // The badge on show follows a replacement or a change of name.
  const now = useTopic(last && `dossier:${last.id}`, { initial: last });
  const player = now.error ? null : now.data;
  const [sent, setSent] = useState(null);

  async function isBadgeCode(name) {
    if (!/^[a-z\d]{6}$/i.test(name)) return false;
    const { players } = await get(`/events/${event.id}/players?q=${name}`).catch(() => ({}));
    return players?.some(({ code }) => code === name.toUpperCase());
  }

  async function register({ check_in, ...details }, form) {
    // An on-screen keyboard can hide a scanner's keys from the page, which then sees only the text.
    for (const field of FIELDS) {
      const [, typed, badge] = details[field].match(/^(.*?)(https?:\/\/\S+)$/i) ?? [];
      if (!badge) continue;
      form.elements[field].value = typed;
      return line.scan(badge);
    }
    if (await isBadgeCode(details.name.trim())) {
      form.elements.name.value = "";
      return line.scan(details.name);
    }
    await send({ ...details, check_in: Boolean(check_in) }, form);
  }

  async function send(body, form) {
    setSent({ body, form });
    const registered = await action.send(`/events/${event.id}/players`, body);
    if (!registered) return;
    sound("good");
    setLast(registered);
    setName("");
    for (const field of FIELDS) form.elements[field].value = "";
    document.activeElement.blur(); // A tablet's keyboard would cover the badge.
  }

  return html`<section class="register panel stack">
    <h2>Register a player</h2>
    <${Form} onSubmit=${register} onInput=${() => setSent(null)}>
      <${Field} label="Name" name="name" maxlength="120" autocapitalize="words" onInput=${(typed) => setName(typed.target.value.trim())} />
      <div class="fields">
        <${Field} label="Email (optional)" name="email" inputmode="email" autocapitalize="off" />
        <${Field} label="Phone (optional)" name="phone" type="tel" />
      </div>
      <div class="row spread">
        <${Check} label="Check in now" name="check_in" defaultChecked />
        <button class="primary" disabled=${action.busy}>Register</button>
      </div>
      ${sent && html`<${FailureOrQuestion} error=${action.error} onAnswer=${(same_person) => send({ ...sent.body, same_person }, sent.form)} />`}
      ${name.includes(" ") && html`<${Namesakes} event=${event} name=${name} line=${line} />`}
    <//>
    ${player && event.drawn_at && html`<p class="notice warn" role="status">The draw is made, so <bdi>${nameOf(player)}</bdi> is an alternate${!player.checked_in && " once checked in"}. They play only if a seat comes free.</p>`}
    ${player?.checked_in && html`<${Pin} event=${event} player=${player} />`}
    ${player && html`<${Badge} player=${player} reveal />`}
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
