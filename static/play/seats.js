// The players round the table, with this one nearest and play going clockwise.

import { House } from "../lib/game/house.js";
import { html } from "../lib/ui/ui.js";
import { t, tn } from "../lib/words.js";
import { Countdown } from "./countdown.js";
import { nameAt } from "./use-table.js";
import { Speaking } from "./voice/voice.js";

export function sideOf({ data, seat: own }, seat) {
  const sides = data.seats.length === 2 ? ["near", "far"] : ["near", "left", "far", "right"];
  return sides.at(seat - (own ?? 1));
}

/** Null while no tiles are out. */
export function tilesHeld({ dealer, hand, game }, seat) {
  if (game.out.includes(seat)) return null;
  if (dealer.phase === "picking") return dealer.places.filter((taker) => taker === seat).length;
  return hand?.held[seat] ?? null;
}

export function Seats({ table, speaking }) {
  const card = table.game.summary();
  return table.data.seats.map((player, index) =>
    player
      ? html`<${Seat} table=${table} seat=${index + 1} card=${card} speaks=${speaking?.includes(index + 1)} />`
      : html`<div class="plate empty ${sideOf(table, index + 1)}" style="grid-area: ${sideOf(table, index + 1)}">${t("Empty seat")}</div>`,
  );
}

function Seat({ table, seat, card, speaks }) {
  const { dealer, game, turn } = table;
  const [house, tiles] = [card.houses[seat - 1], tilesHeld(table, seat)];
  const [mark, tone] = markOf(table, seat, card);
  const looks = [sideOf(table, seat), seat === turn && "on-turn", game.out.includes(seat) && "out"];
  return html`<div class="plate ${looks.filter(Boolean).join(" ")}" data-seat=${seat} role="group"
    style="grid-area: ${sideOf(table, seat)}" aria-label=${t("Seat {seat}", { seat })} aria-current=${seat === turn}>
    <bdi class="plate-name clipped">${nameAt(table, seat)}</bdi>
    <span class="plate-card strip">
      ${game.header.settings.onBoard > 0 && html`<${House} house=${house} />`}
      <b>${house === "yellow" ? card.cards[seat - 1] : "–"}</b>
    </span>
    ${
      tiles !== null &&
      html`<span class="plate-tiles strip" role="img" aria-label=${tn("{n} tile", "{n} tiles", tiles)}>
        <i class="back" />${tiles}
      </span>`
    }
    ${mark && html`<span class="plate-mark ${tone}">${mark}</span>`}
    ${seat === turn && !table.pending && html`<${Countdown} dealer=${dealer} />`}
    ${speaks && html`<${Speaking} />`}
    <${Bubble} table=${table} seat=${seat} />
  </div>`;
}

function markOf({ dealer, game }, seat, card) {
  if (game.out.includes(seat)) return [t("Out"), ""];
  if (dealer.phase === "over") return [];
  if (dealer.missing.includes(seat)) return [t("Not here"), "warn"];
  if (dealer.away.includes(seat)) return [t("Away"), "warn"];
  if (dealer.phase === "between" && dealer.ready.includes(seat)) return [t("Ready"), "good"];
  return card.tied.flat().includes(seat) ? [t("Tied"), "warn"] : [];
}

/** A knock or a score, which rises from the seat and fades. The news has it in words. */
function Bubble({ table: { steps, hand }, seat }) {
  const index = steps.findLastIndex((step) => step.seat === seat || step.kind === "hand");
  const { kind, points, lost } = steps[index] ?? {};
  if (!hand || index < steps.length - 2 || !(kind === "knock" || points)) return null;
  return html`<span key=${index} class="bubble ${points && !lost ? "scores" : ""}" aria-hidden="true">
    ${points ? (lost ? html`<s>${points}</s>` : `+${points}`) : t("Knock")}
  </span>`;
}
