// Before play: who has sat down, in what order, and the start of the clock.

import { nameOf, PlayerName } from "../lib/game/labels.js";
import { Failure } from "../lib/net/action.js";
import { takeOver } from "../lib/net/sync/claims.js";
import { lineupOf } from "../lib/net/sync/merge.js";
import { Scanner } from "../lib/scan/scanner.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { byPlayers, isOfficial } from "./staff.js";
import { useCommand } from "./use-command.js";

/** The lineup with one seat changed for the one before it. Partners stay opposite, so they change with each other. */
export function movedUp(view, index) {
  const lineup = lineupOf(view);
  const above = (index + lineup.length - (view.sides ? 2 : 1)) % lineup.length;
  [lineup[above], lineup[index]] = [lineup[index], lineup[above]];
  return lineup;
}

export function Seating({ pad, choose }) {
  const { view, clock } = pad;
  const command = useCommand(view);

  const moveUp = (index) => command.send("seats", { lineup: movedUp(view, index) });

  async function start() {
    if (await command.send("clock", { action: "start" })) choose("tiles");
  }

  function keepScore() {
    if (byPlayers) takeOver(pad.id); // So that the other phones follow from the start.
    choose("tiles");
  }

  function scanned({ outcome, game, table }) {
    if (outcome !== "table" || table.number === view.table) return;
    if (game) pad.open(game.id);
    else location.assign("/scan"); // A free table has no pad yet. The server remembers the scan.
  }

  const seat = (player, index) => {
    if (!player)
      return html`<li><button disabled><kbd>${index + 1}</kbd>${t("Empty seat")}</button></li>`;
    const mark = () => command.send("seated", { player: player.player, seated: !player.seated });
    const who = { name: nameOf(player) };
    const move = view.sides ? t("Swap {name} with their partner", who) : t("Move {name} up", who);
    return html`<li key=${player.player}>
      <button role="checkbox" aria-checked=${player.seated} onClick=${mark}>
        <kbd>${index + 1}</kbd><${PlayerName} player=${player} />
        <span class="tag ${player.seated ? "good" : ""}">${player.seated ? `✓ ${t("Seated")}` : t("Not yet")}</span>
      </button>
      <button class="quiet" aria-label=${move} onClick=${() => moveUp(index)}>${view.sides ? "⇅" : "↑"}</button>
    </li>`;
  };

  return html`<div class="pad-seating">
    <p class="muted">${t("Tap who has sat down. Put them in clockwise order.")}</p>
    <ol>${view.seats.map(seat)}</ol>
    <${Failure} error=${command.error} />
    ${isOfficial() && html`<${Scanner} table=${view.table} onAnswer=${scanned} />`}
    <div class="pad-answers halves">
      ${clock.started_at === null && html`<button onClick=${start}>${t("Start the clock")}</button>`}
      <button class="primary" onClick=${keepScore}>${byPlayers ? t("I'll keep score") : "Start scoring"}</button>
    </div>
  </div>`;
}
