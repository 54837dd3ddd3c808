// The director's list of staff and their devices, and inviting more.

import { useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { Failure, useAction } from "../lib/net/action.js";
import { useTopic } from "../lib/net/topics.js";
import { Check } from "../lib/ui/form.js";
import { Frame, useEvent } from "../lib/ui/staff/frame.js";
import { InviteCard } from "../lib/ui/staff/invite-card.js";
import { PlayingForm } from "../lib/ui/staff/playing.js";
import { timeOfDay } from "../lib/ui/time.js";
import { html, mount } from "../lib/ui/ui.js";

function Team() {
  const event = useEvent();
  const { data, error } = useTopic("team");
  const action = useAction();
  return html`<${Frame} tab="team" event=${event}>
    <div class="columns">
      <${Inviting} />
      <section class="panel stack">
        <h2>Signed in</h2>
        <${Failure} error=${error ?? action.error} />
        <ul class="lines">
          ${data?.staff.map((member) => html`<${Member} key=${member.id} member=${member} zone=${event.time_zone} send=${action.send} />`)}
        </ul>
      </section>
    </div>
  <//>`;
}

function Inviting() {
  const action = useAction();
  const [invite, setInvite] = useState(null);
  const make = (role) => async () => setInvite(await action.send("/invites", { role }));
  return html`<section class="panel stack">
    <h1>Invite staff</h1>
    <p class="muted">Each code signs in one person. Scorers are invited to a game, from its table on the floor board or on printed slips.</p>
    <div class="row">
      <button class="primary" onClick=${make("official")}>Invite ${invite ? "another" : "an"} official</button>
      <button onClick=${make("director")}>Invite a director</button>
    </div>
    <${Failure} error=${action.error} />
    ${invite && html`<${InviteCard} invite=${invite} />`}
  </section>`;
}

function Member({ member, zone, send }) {
  const right = (name, label) =>
    html`<${Check} label=${label} checked=${Boolean(member[name])} onChange=${({ target }) => send(`/staff/${member.id}`, { [name]: target.checked })} />`;
  return html`<li>
    <div class="grow stack" style="gap: 8px">
      <div class="row">
        <strong>${member.name}</strong>
        <span class="tag">${member.role}${member.game && `, game ${member.game}`}</span>
        <span class="grow"></span>
        ${member.id !== boot.staff.id && html`<button class="danger" aria-label="Remove ${member.name}" onClick=${() => send(`/staff/${member.id}/remove`)}>Remove</button>`}
      </div>
      ${member.role === "official" && [right("may_correct", "May change finished results"), right("may_pay", "May pay prizes")]}
      ${member.role !== "scorer" && html`<${PlayingForm} id=${member.id} playing=${!member.impartial} names=${member.plays_as} />`}
      ${member.devices.length === 0 && html`<p class="muted">Signed out, but has a PIN, a code that still works or a device to be handed back.</p>`}
      ${member.devices.map(
        (device) => html`<div class="row" key=${device.id}>
          <span class="grow muted">On ${device.label} since ${timeOfDay(device.signed_in_at, zone)}${device.last_write_at && `, last used ${timeOfDay(device.last_write_at, zone)}`}</span>
          ${device.id === boot.staff.device ? html`<span class="tag good">This device</span>` : html`<button class="quiet" aria-label="Sign out ${member.name} on ${device.label}" onClick=${() => send(`/devices/${device.id}/signout`)}>Sign out</button>`}
        </div>`,
      )}
    </div>
  </li>`;
}

mount(Team);
