// The parts of a player's introduction: a name as large as fits, their road and their best game.

import { placeName, stageName } from "../static/lib/game/labels.js";
import { html } from "../static/lib/ui/ui.js";
import { t } from "../static/lib/words.js";
import { headlineSize } from "./measure.js";
import { shortened } from "./name.js";

/**
 * @typedef {{id: string, stage: string, round: number, place: number, card: ?number,
 *   lead: number, walkover: boolean}} Leg
 * @typedef {{player: string, name: string, number: number, seat: number, hometown: ?string,
 *   road: Leg[], best: ?Leg}} Player
 */

const LINE = 1.22;

/**
 * The largest size at which the name fits a box. All are in rem.
 * @param {{name: string}} player
 * @param {{width: number, height: number, largest: number}} box
 */
export function nameSize(player, { width, height, largest }) {
  const sizes = [1, 2, 3].map((lines) =>
    headlineSize(shortened(player).name, width, lines, Math.min(largest, height / lines / LINE)),
  );
  return Math.max(...sizes);
}

/** @param {{player: {name: string}, size: number}} props */
export function LargeName({ player, size }) {
  return html`<h2 class="large-name" style="font-size: ${size}rem"><bdi>${shortened(player).name}</bdi></h2>`;
}

/** @param {{player: Player}} props */
export function Hometown({ player: { hometown } }) {
  return hometown && html`<p class="hometown"><bdi>${shortened({ name: hometown }).name}</bdi></p>`;
}

/**
 * Their games so far, in order. `named` puts the round over each.
 * @param {{player: Player, named?: boolean}} props
 */
export function Road({ player: { road, best }, named }) {
  if (road.length === 0) return null;
  return html`<ol class="road" aria-label=${t("The road here")}>
    ${road.map(
      (leg) => html`<li key=${leg.id} class=${leg.id === best?.id ? "best" : ""}>
        ${named && html`<span class="road-round">${stageName(leg)}</span>`}
        <b>${placeName(leg.place)}</b>
        ${named && html`<span>${leg.walkover ? t("Walkover") : (leg.card ?? "–")}</span>`}
      </li>`,
    )}
  </ol>`;
}

/** @param {{player: Player}} props */
export function BestGame({ player: { best } }) {
  if (!best) return null;
  const facts = [stageName(best), best.lead > 0 && t("won by {points}", { points: best.lead })];
  return html`<p class="best-game">
    <b>${t("Best game: {points}", { points: best.card })}</b> · ${facts.filter(Boolean).join(" · ")}
  </p>`;
}
