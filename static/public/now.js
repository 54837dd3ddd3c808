// The top of a player's page: what to do now, and any correction that changed it.

import { stageName } from "../lib/game/labels.js";
import { Tile } from "../lib/game/tile.js";
import { hasBye, isFinished, whatNow } from "../lib/ui/public/steps.js";
import { html } from "../lib/ui/ui.js";
import { t, tableOf } from "../lib/words.js";
import { Late } from "./late.js";

const WAITING = ["await-results", "await-table", "break", "qualified", "roll-call"];

export function Now({ player, mine = true }) {
  const [headline, detail] = whatNow(player, mine);
  const game = player.path.at(-1);
  // Their next game is not in the path until its round is released.
  const between = player.hold && game?.advance === 0 && game.place !== null;
  const waits = game && !between && WAITING.includes(player.step);
  const through =
    player.path.length > 0 && game.place !== null && game.in_stage?.decides === "flight";
  const honoured = ["champion", "elite-six"].includes(player.step);
  return html`<section class="now ${player.step}" aria-live="polite" aria-atomic="true">
    ${game && !isFinished(player) && !through && !between && html`<p class="eyebrow">${stageName(game)}</p>`}
    ${honoured && html`<div aria-hidden="true"><${Tile} halves=${[6, 6]} /></div>`}
    <h2>${keepNumbersWithWords(headline)}</h2>
    ${["go", "seated"].includes(player.step) && html`<${Ticket} game=${game} />`}
    ${player.step === "go" && game.zone && html`<p><b>${t("Zone: {zone}", game)}</b></p>`}
    ${hasBye(player) && html`<p><b>${mine ? t("You have a bye: you skip the play-in.") : t("Has a bye")}</b></p>`}
    ${waits && html`<${Late} load=${() => import("./wait.js")} name="Wait" key=${game.id} gameId=${game.id} timeZone=${player.event.time_zone} mine=${mine} />`}
    ${dropsIn(player) && html`<p><b>${t("Out of the main event, but there is a second chance.")}</b></p>`}
    ${detail && html`<p>${detail}</p>`}
  </section>`;
}

/** Whether their first game in a second chance is still to start. */
function dropsIn({ path, step }) {
  const waiting = ["await-results", "await-table", "held", "break", "go"].includes(step);
  return waiting && path.filter((game) => game.in_stage?.role === "second-chance").length === 1;
}

function keepNumbersWithWords(text) {
  return text.replace(/ (?=\d)/g, "\u00a0");
}

/** The table and the seat, as the two halves of a tile. The headline has read them out. */
function Ticket({ game }) {
  return html`<div class="ticket" aria-hidden="true">
    <span>${t("Table")}<b style="--letters: ${String(tableOf(game)).length}">${tableOf(game)}</b></span>
    <span>${t("Seat")}<b>${game.seat}</b></span>
  </div>`;
}

export function Correction({ correction }) {
  if (!correction) return null;
  const stage = stageName(correction);
  const gained = correction.seat === "gained";
  return html`<p class="notice ${gained ? "good" : "warn"}" role="alert">
    ${
      gained
        ? t("A result was corrected, and it gave you a seat: {stage}.", { stage })
        : t("A result was corrected, and it took back your seat: {stage}. The desk can explain.", {
            stage,
          })
    }
  </p>`;
}
