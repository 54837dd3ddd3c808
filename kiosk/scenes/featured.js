// The featured table: its board, tile by tile as it is played, beside the four scores.

import { Board } from "../../static/lib/game/board.js";
import { deed } from "../../static/lib/game/narration.js";
import { Tile } from "../../static/lib/game/tile.js";
import { html } from "../../static/lib/ui/ui.js";
import { t } from "../../static/lib/words.js";
import { Status } from "../card.js";
import { roundName } from "../name.js";
import { Plates, usePlayed } from "../plates.js";
import { Empty, Scene, useScene } from "../scene.js";
import { Lineup } from "./lineup.js";

const TITLE_ROOM = 10; // In em.
const DEALING = 10; // The most entries between one hand's last tile and the next one's first.

export function Featured({ event, step, stage }) {
  const data = useScene("featured", event.id, step.table || 0);
  const game = data?.game;
  const { played, hasTiles } = usePlayed(game);
  if (!data) return null;
  if (!game) {
    return html`<${Empty} name="featured" title=${t("Featured table")}>
      ${t("The next game appears here when its table is called.")}
    <//>`;
  }
  const title = roundName(game, TITLE_ROOM);
  const note = game.table && t("Table {table}", game);
  const steps = played?.steps() ?? [];
  // A hand that has just been dealt keeps the felt, if the last was played on it.
  if (!hasTiles && !steps.slice(-DEALING).some(({ tile }) => tile)) {
    return html`<${Scene} name="featured" title=${title} note=${note}><${Lineup} game=${game} stage=${stage} /><//>`;
  }
  return html`<${Scene} name="featured" title=${title} note=${note}>
    <div class="felt">
      <header>
        <span>${game.hand > 0 && t("Hand {hand}", { hand: game.hand })}</span>
        <${Status} game=${game} />
      </header>
      <div class="felt-board">
        ${hasTiles ? html`<${Board} game=${played} aspect=${stage.portrait ? 1.2 : 1.7} />` : html`<${Bare} game=${game} />`}
      </div>
      <${LastPlay} game=${game} step=${steps.findLast(({ kind }) => kind !== "deal")} />
    </div>
    <${Plates} game=${game} />
  <//>`;
}

function Bare({ game }) {
  return html`<div class="poster middle idle">
    <${Tile} halves=${[6, 6]} /><p>${t("First to {target}", { target: game.settings.target })}</p>
  </div>`;
}

function LastPlay({ game, step }) {
  if (!step) return html`<footer />`;
  const points = step.points + (step.award?.points ?? 0);
  return html`<footer>
    <p>${deed(step, game)}</p>
    ${step.terms && html`<span class="felt-count">${t("Count")} <b>${step.count}</b></span>`}
    ${points > 0 && html`<b class="felt-points" key=${game.version}>+${points}</b>`}
  </footer>`;
}
