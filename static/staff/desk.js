// The registration desk: the check-in line, walk-ups, and the roster.

import { useEffect, useState } from "preact/hooks";
import { Frame, useEvent } from "../lib/ui/staff/frame.js";
import { html, mount } from "../lib/ui/ui.js";
import { AddressWarning } from "./address-warning.js";
import { CheckIn, useCheckIn } from "./desk/check-in.js";
import { forMembersOnly, Newcomer } from "./desk/door.js";
import { CashCount, useFees } from "./desk/fees.js";
import { Pairs } from "./desk/pairs.js";
import { Register } from "./desk/register.js";
import { Roster } from "./desk/roster.js";
import { PlayerSheet } from "./player/sheet.js";
import { RollCall } from "./stages/holds.js";

function Desk() {
  const event = useEvent();
  const line = useCheckIn(event);
  const fees = useFees(event);
  const [query, setQuery] = useState("");
  const [opened, setOpened] = useState(null);

  const Open = forMembersOnly(event) ? Newcomer : Register;
  const Entry = event.closed_at ? Closed : Open;

  // A pass that the camera app opened elsewhere is sent here. A reload must not scan it again.
  useEffect(() => {
    const code = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
    if (code) line.scan(code);
  }, []);

  return html`<${Frame} tab="desk" event=${event}>
    <${AddressWarning} />
    <${RollCall} event=${event} />
    <div class="desk with-side ${query ? "searching" : ""}">
      <${CheckIn} event=${event} line=${line} onType=${setQuery} onOpen=${(id, first) => setOpened({ id, first })} />
      <div class="desk-side stack">
        <${Entry} event=${event} line=${line} />
        <${Pairs} event=${event} />
        ${fees && html`<${CashCount} event=${event} fees=${fees} />`}
      </div>
      <${Roster} event=${event} line=${line} fees=${fees} query=${query} onOpen=${(id) => setOpened({ id })} />
    </div>
    ${opened && html`<${PlayerSheet} ...${opened} event=${event} onClose=${() => setOpened(null)} />`}
  <//>`;
}

function Closed({ event }) {
  return html`<section class="register panel stack">
    <h2>This event is closed</h2>
    <p class="muted">Nobody else can register or check in.</p>
    <a class="button" href="/staff/${event.id}/results">See the results</a>
  </section>`;
}

mount(Desk);
