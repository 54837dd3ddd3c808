import { House } from "../lib/game/house.js";
import { PlayerName, placeName, prizeName } from "../lib/game/labels.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { byPlayers } from "./staff.js";

/**
 * A game as names and places, best first. `seats` are its players. `goingOn` overrides its own advancing seats.
 * Players read it in seat order, so that they can't accept a result the wrong way round.
 */
export function Places({ game, seats, stage, goingOn }) {
  const { ranking, places, cards, houses, tied, out } = game.summary();
  const advancing = goingOn ?? game.advancing;
  function fate(seat) {
    if (advancing.includes(seat) && stage === "lobby") return ["good", t("Wins")];
    if (advancing.includes(seat)) return ["good", prizeName({ stage })];
    if (tied.flat().includes(seat)) return ["warn", t("Tied")];
    return out.includes(seat) ? ["bad", t("Out")] : [];
  }
  return html`<ol class="pad-places">
    ${(byPlayers ? [...ranking].sort() : ranking).map((seat) => {
      const [tone, outcome] = fate(seat);
      const place = byPlayers && game.state === "over" && placeName(places[seat - 1]);
      const words = [place, outcome].filter(Boolean).join(" · ");
      return html`<li class=${tone}>
        <span class="muted">${byPlayers ? seat : placeName(places[seat - 1])}</span>
        <span><${PlayerName} player=${seats[seat - 1]} />${words && html` <span class="tag ${tone}">${words}</span>`}</span>
        <span class="pad-card strip"><${House} house=${houses[seat - 1]} /><strong>${cards[seat - 1]}</strong></span>
      </li>`;
    })}
  </ol>`;
}
