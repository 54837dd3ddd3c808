// What is needed now and then: the clock, rulings, sound, and the way to other pages.

import { useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { nameOf } from "../lib/game/labels.js";
import { titleOf } from "../lib/game/wording.js";
import { Failure } from "../lib/net/action.js";
import { member } from "../lib/net/sync/host.js";
import { keep, keptGames, putAway } from "../lib/net/sync/kept.js";
import { learn, viewOf } from "../lib/net/sync/views.js";
import { Sheet } from "../lib/ui/sheet.js";
import { isMuted, setMuted } from "../lib/ui/sound.js";
import { ClockButtons } from "../lib/ui/staff/clock-buttons.js";
import { RoundClock } from "../lib/ui/time.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { GameClock } from "./clocks.js";
import { Away } from "./head.js";
import { Departure, Penalty } from "./rulings.js";
import { byPlayers, isOfficial, mayRuleOn } from "./staff.js";
import { Summons } from "./summons.js";
import { turnTable } from "./table.js";
import { useCommand, useOffline } from "./use-command.js";

export function Menu({ pad, onClose, onGames, onSheet }) {
  const [muted, setMutedHere] = useState(isMuted);
  const [ruling, setRuling] = useState(null);
  const { view } = pad;
  if (ruling) return html`<${ruling.Form} pad=${pad} onClose=${onClose} />`;

  function toggleSound() {
    setMuted(!muted);
    setMutedHere(!muted);
  }

  const closing = (act) => () => {
    act();
    onClose();
  };
  const called = !member && view && view.state !== "waiting";
  const rules = called && mayRuleOn(view);
  const official = html`
    ${rules && html`<button onClick=${() => setRuling({ Form: Penalty })}>Penalty</button>`}
    ${rules && view.state !== "over" && html`<button onClick=${() => setRuling({ Form: Departure })}>A player is out</button>`}
    ${view?.scorer?.official && view.state !== "over" && html`<${HandOver} view=${view} onDone=${onClose} />`}
    <button onClick=${onGames}>Other tables</button>
    ${keptGames().includes(pad.id) && html`<button onClick=${closing(() => putAway(pad.id))}>Stop following</button>`}
    ${view && html`<${Away} href="/review/${view.id}">Review and correct<//>`}
    ${view && html`<${Away} href="/staff/${view.event}/floor">The floor<//>`}`;

  const player = html`
    ${["open", "playing"].includes(view?.lobby?.status) && html`<button onClick=${() => onSheet("moving")}>${t("Move to another table")}</button>`}
    ${view?.lobby?.status === "playing" && html`<button onClick=${() => onSheet("leaving")}>${t("Leave the table")}</button>`}
    <${Away} href="/lobby">${t("The lobby")}<//>`;

  return html`<${Sheet} title=${pad.about ? titleOf(pad.about) : t("Menu")} onClose=${onClose}>
    ${called && html`<${Summons} view=${view} />`}
    ${called && pad.game.state === "playing" && html`<${ClockControls} pad=${pad} closing=${closing} />`}
    <div class="pad-choice halves">
      ${member ? player : isOfficial() && official}
      ${pad.parts.MenuItems && html`<${pad.parts.MenuItems} pad=${pad} onSheet=${onSheet} />`}
      <button onClick=${closing(() => turnTable(pad.id))}>${t("Turn the table")}</button>
      <button onClick=${toggleSound}>${muted ? t("Turn sound on") : t("Mute")}</button>
      ${!member && !byPlayers && html`<a class="button" href="/help" target="_blank">Help</a>`}
    </div>
  <//>`;
}

function ClockControls({ pad, closing }) {
  const command = useCommand(pad.view);
  const start = () => command.send("clock", { action: "start" });
  // The room may keep time by a horn of its own.
  const hornEarly =
    isOfficial() && !pad.summary.horn && pad.record && pad.game.header.settings.refereed;
  const { cards, hands } = pad.summary;
  return html`<div class="row">
      <strong class="pad-time"><${GameClock} state=${pad} /></strong>
      ${!isOfficial() && pad.clock.started_at === null && html`<button onClick=${start}>${t("Start the clock")}</button>`}
      ${hornEarly && html`<button onClick=${closing(pad.horn)}>Horn now</button>`}
    </div>
    ${isOfficial() && html`<${ClockButtons} game=${{ ...pad.view, clock: pad.clock, cards, hand: hands.length }} />`}
    <${Failure} error=${command.error} />`;
}

/** A scorer can't take a game from an official, who has to let it go. */
function HandOver({ view, onDone }) {
  const command = useCommand(view);
  const release = async () => (await command.send("pad/release")) && onDone();
  return html`<button onClick=${release}>Hand over to a scorer</button><${Failure} error=${command.error} />`;
}

/** The event's open games, for an official who looks after several. */
export function Switcher({ pad, floor, onClose }) {
  const offline = useOffline();
  const games = (floor?.games ?? []).filter((game) => game.table && game.id !== pad.id);
  games.sort((a, b) => a.table - b.table);

  function pick(game) {
    // A game with no entries is all in its summary, so it opens even offline.
    if (game.version === 0 && !viewOf(game.id)) {
      learn({ ...game, settings: boot.event.settings, entries: [] });
    }
    if (pad.clock?.started_at) keep(pad.id);
    keep(game.id);
    pad.open(game.id);
  }

  const row = (game) => {
    const absent = offline && game.version > 0 && !viewOf(game.id);
    return html`<button disabled=${absent} onClick=${() => pick(game)}>
      <strong>${titleOf(game)}</strong>
      <span class="muted">${game.seats.filter(Boolean).map(nameOf).join(", ")}</span>
      <span>${absent ? "Needs the link" : game.unconfirmed ? "To confirm" : html`<${RoundClock} game=${game} />`}</span>
    </button>`;
  };

  return html`<${Sheet} title="Other tables" onClose=${onClose}>
    ${!games.length && html`<p class="muted">No other game is at a table. They appear here as they are called.</p>`}
    <div class="pad-switch stack">${games.map(row)}</div>
  <//>`;
}
