// A featured table that has no tiles to show: its four players fill the screen.

import { seatOrder } from "../../static/lib/game/labels.js";
import { html } from "../../static/lib/ui/ui.js";
import { t } from "../../static/lib/words.js";
import { fate, Occupant, Score, Status } from "../card.js";
import { BestGame, Hometown, LargeName, nameSize, Road } from "../introduction.js";
import { GAP } from "../measure.js";
import { useScene } from "../scene.js";

// In rem, as in finalists.css.
const HEAD = 2.2;
const BESIDE_NAME = 2.6;
const AROUND_NAME = { bare: 3.9, hometown: 1.6, road: 3.4 };
const LARGEST = 4.2;

/** @param {{game: any, stage: {width: number, height: number, portrait: boolean}}} props */
export function Lineup({ game, stage }) {
  /** @type {(import("../introduction.js").Player | null)[]} */
  const introduced = useScene("lineup", game.id)?.players ?? [];
  const [columns, rows] = stage.portrait ? [1, 4] : [2, 2];
  const width = (stage.width + GAP) / columns - GAP - BESIDE_NAME;
  const height = (stage.height - HEAD) / rows - GAP - AROUND_NAME.bare;
  const below =
    (introduced.some((one) => one?.hometown) ? AROUND_NAME.hometown : 0) +
    (introduced.some((one) => one?.road.length) ? AROUND_NAME.road : 0);
  const box = { width, height: height - below, largest: LARGEST };
  /** @type {any[]} */
  const seats = game.seats;
  const size = Math.min(...seats.filter(Boolean).map((seat) => nameSize(seat, box)));

  /** @param {any} seat @param {number} index */
  function plate(seat, index) {
    // For a moment after the game changes, the introductions are still the last game's.
    const player = introduced.find((one) => one && one.player === seat?.player);
    return html`<li class=${fate(game, index + 1)}>
      <div class="lineup-head">
        <span class="player-number">${seat && `#${seat.number}`}${seat?.seated && game.state === "ready" && ` · ${t("Seated")}`}</span>
        <${Score} game=${game} index=${index} roomy />
      </div>
      <div class="lineup-name">
        ${seat ? html`<${LargeName} player=${seat} size=${size} />` : html`<${Occupant} game=${game} index=${index} />`}
        ${player && html`<${Hometown} player=${player} />`}
      </div>
      ${player && html`<${Road} player=${player} /><${BestGame} player=${player} />`}
    </li>`;
  }

  return html`<div class="lineup">
    <header>
      <span>${game.hand > 0 && game.state !== "over" ? t("Hand {hand}", game) : aimOf(game)}</span>
      <${Status} game=${game} />
    </header>
    <ol class="plates ${game.sides ?? ""}" data-game=${game.id}>${seatOrder(game).map((index) => plate(seats[index], index))}</ol>
  </div>`;
}

/** @param {{ settings: { wins?: string, target: number } }} game */
function aimOf({ settings }) {
  if (!settings.wins) return t("First to {target}", settings);
  return settings.wins === "low" ? t("The lowest score wins.") : t("The highest score wins.");
}
