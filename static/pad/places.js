import { House } from "../lib/game/house.js";
import { placeName, prizeName } from "../lib/game/labels.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { SideName, sidesAmong } from "./sides.js";
import { byPlayers } from "./staff.js";

/**
 * A game as names and places, best first. `seats` are its players. `goingOn` overrides its own advancing seats.
 * Players read it in seat order, so that they can't accept a result the wrong way round.
 */
export function Places({ game, seats, stage, goingOn }) {
  const summary = game.summary();
  const { ranking, places, tied, out } = summary;
  const { inPairs } = game.header.settings;
  const sides = sidesAmong(game, ranking);
  const placeOf = (seat) => placeName(inPairs ? (places[seat - 1] + 1) / 2 : places[seat - 1]);
  const advancing = goingOn ?? game.advancing;
  function fate(seat) {
    if (advancing.includes(seat) && stage === "lobby") return ["good", t("Wins")];
    if (advancing.includes(seat)) return ["good", prizeName({ stage, sides: inPairs })];
    if (tied.flat().includes(seat)) return ["warn", t("Tied")];
    return out.includes(seat) ? ["bad", t("Out")] : [];
  }
  return html`<ol class="pad-places">
    ${(byPlayers ? [...sides].sort() : sides).map((seat) => {
      const [tone, outcome] = fate(seat);
      const place = byPlayers && game.state === "over" && placeOf(seat);
      const words = [place, outcome].filter(Boolean).join(" · ");
      return html`<li class=${tone}>
        <span class="muted">${byPlayers ? seat : placeOf(seat)}</span>
        <span><${SideName} game=${game} players=${seats} seat=${seat} />${words && html` <span class="tag ${tone}">${words}</span>`}</span>
        <${SeatCard} game=${game} summary=${summary} seat=${seat} />
      </li>`;
    })}
  </ol>`;
}

/** A seat's house and card. A game that is kept by its result may have no score to show. */
export function SeatCard({ game, summary: { cards, houses }, seat }) {
  const { rules, refereed } = game.header.settings;
  const house = houses[seat - 1];
  const card = refereed || house === "yellow" ? cards[seat - 1] : "";
  return html`<span class="pad-card strip"><${House} house=${house} rules=${rules} /><strong>${card}</strong></span>`;
}
