// A side game when this player is not scoring it: before it starts, and after.

import { nameOf, PlayerName } from "../../lib/game/labels.js";
import { kindName, optionsName } from "../../lib/game/lobby/names.js";
import { Refusal } from "../../lib/game/lobby/notices.js";
import { Result as LobbyResult } from "../../lib/game/lobby/result.js";
import { Failure, useAction } from "../../lib/net/action.js";
import { takeOver } from "../../lib/net/sync/claims.js";
import { member } from "../../lib/net/sync/host.js";
import { Sheet } from "../../lib/ui/sheet.js";
import { html } from "../../lib/ui/ui.js";
import { t, tn } from "../../lib/words.js";
import { Places } from "../places.js";
import { movedUp } from "../seating.js";
import { useCommand } from "../use-command.js";

export function Waiting({ pad: { view } }) {
  const open = view.seats.filter((seat) => !seat).length;
  return html`<div class="pad-note stack">
    <${Kind} view=${view} />
    <h2>${tn("Waiting for {n} more player", "Waiting for {n} more players", open)}</h2>
    <p class="muted">${view.displaced_from ? t("Move to a free table, so that they can join by scanning its card.") : t("They join by scanning this table's card.")}</p>
    <${Seats} view=${view} />
    <${Leave} view=${view} waiting />
  </div>`;
}

export function Starting({ pad, choose }) {
  const { view } = pad;
  const command = useCommand(view);
  function keepScore() {
    takeOver(pad.id);
    choose("tiles");
  }
  return html`<div class="pad-note stack">
    <${Kind} view=${view} />
    <h2>${t("Everyone is here")}</h2>
    <p class="muted">${t("Put the names in clockwise order. One of you keeps score, and the others follow it live.")}</p>
    <${Seats} view=${view} onUp=${(index) => command.send("seats", { lineup: movedUp(view, index) })} />
    <${Failure} error=${command.error} />
    <button class="primary" onClick=${keepScore}>${t("I'll keep score")}</button>
  </div>`;
}

export function Outcome({ pad }) {
  if (!pad.queue.length) {
    return html`<div class="pad-note stack"><${LobbyResult} gameId=${pad.id} member=${member} /></div>`;
  }
  return html`<div class="pad-note stack">
    <h2>${t("The result is not sent yet")}</h2>
    <${Places} game=${pad.game} seats=${pad.about.seats} stage="lobby" />
    <p class="muted">${t("It goes by itself when the link is back.")}</p>
  </div>`;
}

/** Leaving in mid-game can't be undone, so it asks. */
export function Leaving({ pad: { view }, onClose }) {
  const waiting = view.lobby.status === "open";
  return html`<${Sheet} title=${t("Leave this game?")} onClose=${onClose}>
    ${!waiting && html`<p>${t("You finish last, and can't come back to it.")}</p>`}
    <${Leave} view=${view} waiting=${waiting} />
  <//>`;
}

function Leave({ view, waiting = false }) {
  const { busy, error, send } = useAction();
  const leave = async () =>
    (await send(`/lobby/tables/${view.id}/leave`, { waiting })) && location.assign("/lobby");
  return html`<button class="danger" disabled=${busy} onClick=${leave}>${t("Leave the table")}</button>
    <${Refusal} error=${error} />`;
}

function Kind({ view }) {
  return html`<p><strong>${kindName(view.lobby)}</strong><br /><span class="muted">${optionsName(view.settings)}</span></p>`;
}

function Seats({ view, onUp }) {
  return html`<ol class="side-seats stack">
    ${view.seats.map((player, index) =>
      player
        ? html`<li key=${player.player}>
            <kbd>${index + 1}</kbd><${PlayerName} player=${player} />
            ${onUp && html`<button class="quiet" aria-label=${t("Move {name} up", { name: nameOf(player) })} onClick=${() => onUp(index)}>↑</button>`}
          </li>`
        : html`<li class="open"><kbd>${index + 1}</kbd>${t("Open seat")}</li>`,
    )}
  </ol>`;
}
