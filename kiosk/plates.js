// The four players of a featured game, large, for the kiosk and for the video overlay.

import { useMemo } from "preact/hooks";
import { playedGame } from "../static/lib/game/played.js";
import { html } from "../static/lib/ui/ui.js";
import { fate, isComing, Occupant, Score } from "./card.js";
import { nameWidth } from "./name.js";

const LONG_NAME = 24; // In em.

/** The game by the rules, if there is one, and whether its latest hand has tiles to draw. */
export function usePlayed(game) {
  return useMemo(() => {
    const played = game?.entries.length ? playedGame(game) : null;
    return { played, hasTiles: played?.latestHand?.board.played.length > 0 };
  }, [game]);
}

export function Plates({ game }) {
  if (game.sides) return html`<${Sides} game=${game} />`;
  return html`<ol class="plates ${nameWidth(game.seats) > LONG_NAME ? "long" : ""}" data-game=${game.id}>
    ${game.seats.map(
      (
        _,
        index,
      ) => html`<li class="${fate(game, index + 1)} ${game.turn === index + 1 ? "on-turn" : ""}">
        <${Occupant} game=${game} index=${index} /><${Score} game=${game} index=${index} roomy />
      </li>`,
    )}
  </ol>`;
}

/** Partners share a plate, on which whoever has the turn is marked. */
function Sides({ game }) {
  const name = (index) =>
    html`<p class=${game.turn === index + 1 ? "to-play" : null}><b>${index + 1}</b><${Occupant} game=${game} index=${index} /></p>`;
  return html`<ol class="plates sides ${nameWidth(game.seats) > LONG_NAME ? "long" : ""}" data-game=${game.id}>
    ${[0, 1].map(
      (
        index,
      ) => html`<li class="${fate(game, index + 1)} ${game.turn && (game.turn - 1) % 2 === index ? "on-turn" : ""}">
        <div>${name(index)}${name(index + 2)}</div>${!isComing(game) && html`<${Score} game=${game} index=${index} roomy />`}
      </li>`,
    )}
  </ol>`;
}
