// A game as a card: a heading, and a line for each seat. Seats that wait for a result share one.

import { House } from "../static/lib/game/house.js";
import { prizeName, seatOrder } from "../static/lib/game/labels.js";
import { RoundClock } from "../static/lib/ui/time.js";
import { html } from "../static/lib/ui/ui.js";
import { t, tn } from "../static/lib/words.js";
import { Name } from "./name.js";

// In em, as in cards.css.
export const CARD = { head: 1.6, line: 1.32, tallLine: 2.4, height: 7, besideName: 5.2 };

export function Card({ game, title, note, room, tall = false }) {
  const awaited = new Set(game.sources.filter((one) => one?.pending).map(({ number }) => number));
  return html`<article class="card ${game.state} ${tall ? "tall" : ""}" data-game=${game.id}>
    <header class="strip"><h2>${title}</h2><span class="card-note">${note}</span><${Status} game=${game} /></header>
    <ol class=${game.sides}>
      ${seatOrder(game).map(
        (index) =>
          !game.sources[index]?.pending &&
          html`<li class=${fate(game, index + 1)}>
          <${Occupant} game=${game} index=${index} room=${room} lines=${tall ? 2 : 1} /><${Score} game=${game} index=${index} />
        </li>`,
      )}
      ${awaited.size > 0 && html`<li class="vacancy">${tn("Waiting for game {games}", "Waiting for games {games}", awaited.size, { games: inRanges([...awaited]) })}</li>`}
    </ol>
  </article>`;
}

export function isComing(game) {
  return ["waiting", "ready"].includes(game.state);
}

/** A lead is not marked at all: only a result that counts sends a player through. */
export function fate(game, seat) {
  if (game.through.includes(seat)) return "through";
  if (game.state === "tied" && game.tied.flat().includes(seat)) return "tied";
  const decided = game.state === "over" && !game.unconfirmed;
  return decided || game.out.includes(seat) ? "beaten" : "";
}

export function Occupant({ game, index, room, lines }) {
  const player = game.seats[index];
  if (player) return html`<${Name} player=${player} room=${room} lines=${lines} />`;
  return html`<span class="vacancy">${t("Empty seat")}</span>`;
}

/**
 * A card has no room to spell out who goes through or is tied, except to a screen reader.
 * A grey house has a dash for its points, and so has a game on paper until its card is in.
 */
export function Score({ game, index, roomy = false }) {
  const seat = index + 1;
  const coming = isComing(game);
  const scored = game.seats[index] && !game.walkover && !coming;
  const points = game.houses[index] === "yellow" ? game.cards[index] : "–";
  const tag = { through: prizeName(game), tied: t("Tied") }[fate(game, seat)];
  return html`<span class="score strip">
    ${roomy && coming && html`<span class="plate-seat">${t("Seat {seat}", { seat })}</span>`}
    ${scored && html`<${House} house=${game.houses[index]} rules=${game.rules} />`}
    ${tag && html`<span class=${roomy ? "prize" : "unseen"}>${tag}</span>`}
    ${scored && html`<b key=${points}>${points}</b>`}
  </span>`;
}

export function Status({ game }) {
  return html`<span class="status">${statusOf(game)}</span>`;
}

function statusOf(game) {
  if (game.unconfirmed) return t("Unofficial");
  if (game.overruled) return t("Ruling");
  if (game.walkover) return t("Walkover");
  if (game.state === "over") return t("Result");
  if (game.state === "tied") return t("Tie-break");
  if (game.state === "ready") return t("Seating");
  if (game.state === "waiting") return null;
  if (game.horn) return t("Last hand");
  const timed = (game.clock.deadline ?? game.clock.paused_left) !== null;
  return timed ? html`<${RoundClock} game=${game} />` : t("Playing");
}

/** Such as "1, 4–7, 9". */
export function inRanges(numbers) {
  const sorted = [...numbers].sort((a, b) => a - b);
  const firsts = sorted.filter((number, at) => sorted[at - 1] !== number - 1);
  const lasts = sorted.filter((number, at) => sorted[at + 1] !== number + 1);
  return firsts
    .map((first, at) => (first === lasts[at] ? first : `${first}–${lasts[at]}`))
    .join(", ");
}
