// The lobby for staff: results to confirm, prizes owed, and every table.

import { useState } from "preact/hooks";
import { GAMES } from "../../lib/game/lobby/names.js";
import { Failure, useAction } from "../../lib/net/action.js";
import { useTopic } from "../../lib/net/topics.js";
import { Search } from "../../lib/ui/browsing.js";
import { Check, Figures } from "../../lib/ui/form.js";
import { money } from "../../lib/ui/money.js";
import { Frame, isDirector } from "../../lib/ui/staff/frame.js";
import { html, mount } from "../../lib/ui/ui.js";
import { Prizes, Stakes } from "./lobby-prizes.js";
import { Table } from "./lobby-table.js";

function Lobby() {
  const { data: desk, error } = useTopic("lobby-desk");
  const rooms = useTopic("lobby").data?.rooms ?? [];
  const action = useAction();
  const total = (figure) => rooms.reduce((sum, room) => sum + room[figure], 0);
  const figures = desk && {
    Tables: total("tables"),
    Players: total("players"),
    "To confirm": desk.unconfirmed.length,
    Owed: money(desk.balance),
  };
  return html`<${Frame} tab="lobby">
    <div class="row spread"><h1>Lobby</h1>${desk && html`<${Figures} figures=${figures} />`}</div>
    <${Failure} error=${error ?? action.error} />
    ${
      desk &&
      html`<div class="columns">
        <div class="stack">
          <section class="panel stack">
            <h2>Results to confirm</h2>
            ${!desk.unconfirmed.length && html`<p class="muted">None. A Rated or Prize game with real tiles waits here until you have checked it with its players.</p>`}
            ${desk.unconfirmed.map((table) => html`<${Table} key=${table.id} table=${table} />`)}
          </section>
          <${Prizes} desk=${desk} send=${action.send} />
          <${Stakes} stakes=${desk.stakes} />
          <${VoiceSwitches} rooms=${rooms} send=${action.send} />
        </div>
        <${Tables} />
      </div>`
    }
  <//>`;
}

const VOICE_KINDS = { social: "Social", rated: "Rated", prize: "Prize", event: "Events on screen" };

function VoiceSwitches({ rooms, send }) {
  const off = useTopic("voice-switches").data?.off;
  if (!off) return null;
  const check = (label, place, body) =>
    html`<${Check} key=${place} label=${label} checked=${!off.includes(place)} disabled=${!isDirector}
      onChange=${({ target }) => send("/lobby/voice", { ...body, on: target.checked })} />`;
  function checkRoom(place) {
    const [kind, rules, room] = place.split("/");
    const label = `${VOICE_KINDS[kind]} ${GAMES[rules].name}, room ${room}`;
    return !off.includes(kind) && check(label, place, { kind, rules, room: Number(room) });
  }
  const inUse = rooms.map(({ tier, rules, room }) => `${tier}/${rules}/${room}`);
  const places = new Set([...inUse, ...off.filter((place) => place.includes("/"))]);
  return html`<section class="panel stack">
    <h2>Voice</h2>
    <p class="muted">Where players on screen may talk. They could tell each other their tiles, and nothing is recorded.</p>
    <div class="row">${Object.entries(VOICE_KINDS).map(([kind, label]) => check(label, kind, { kind }))}</div>
    ${[...places].sort().map(checkRoom)}
  </section>`;
}

function Tables() {
  const [active, setActive] = useState(true);
  const [query, setQuery] = useState("");
  const { data } = useTopic(`lobby-tables:${active ? "active" : "results"}:${query}`, {
    keep: true,
  });
  const none = active
    ? "No tables. Members open them at /lobby, or by scanning a free table's card."
    : "No Rated or Prize results yet.";
  return html`<section class="panel stack">
    <div class="row spread">
      <h2>Tables</h2>
      <div class="row">
        <button aria-pressed=${active} onClick=${() => setActive(true)}>In play</button>
        <button aria-pressed=${!active} onClick=${() => setActive(false)}>Results</button>
      </div>
    </div>
    <${Search} label="Find a player" maxlength="60" onSearch=${setQuery} />
    ${data?.tables.length === 0 && html`<p class="muted">${query ? "Nobody of that name. Try part of it." : none}</p>`}
    ${data?.tables.map((table) => html`<${Table} key=${table.id} table=${table} />`)}
    ${data?.more && html`<p class="muted">There are more. Type a player's name to find their table.</p>`}
  </section>`;
}

mount(Lobby);
