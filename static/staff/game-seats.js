import { House } from "../lib/game/house.js";
import { PlayerName, seatOrder, stageName } from "../lib/game/labels.js";
import { html } from "../lib/ui/ui.js";
import { tableOf } from "../lib/words.js";

export function gameName(game) {
  return `Game ${game.number} · ${stageName(game)}${game.table ? ` · table ${tableOf(game)}` : ""}`;
}

/** A game's four seats. `actions(seat)` may add buttons to each player's line. */
export function GameSeats({ game, actions }) {
  const listed = seatOrder(game).map((index) => [game.seats[index], index]);
  return html`<div>
    <p class="eyebrow">${gameName(game)}</p>
    <ol class="lines">
      ${listed.map(
        ([seat, index]) => html`<li>
          <span class="muted">${index + 1}</span>
          ${seat ? html`<${Occupant} game=${game} index=${index} />${actions?.(seat)}` : html`<span class="muted">${game.sources[index]?.pending ? "Not decided yet" : "Empty"}</span>`}
        </li>`,
      )}
    </ol>
  </div>`;
}

function Occupant({ game, index }) {
  const seat = game.seats[index];
  const name = html`<span class="grow"><${PlayerName} player=${seat} /></span>`;
  if (game.out.includes(index + 1)) return html`${name}<span class="tag bad">Out</span>`;
  if (game.state === "ready" || (game.state === "playing" && game.played_at === null)) {
    return html`${name}<span class="tag ${seat.seated ? "good" : "warn"}">${seat.seated ? "Seated" : "Not seated"}</span>`;
  }
  if (game.state === "waiting") return name;
  return html`${name}<${House} house=${game.houses[index]} rules=${game.rules} /><strong>${game.cards[index]}</strong>`;
}
