// The finalists, one at a time.

import { html } from "../../static/lib/ui/ui.js";
import { t } from "../../static/lib/words.js";
import { BestGame, Hometown, LargeName, nameSize, Road } from "../introduction.js";
import { Name } from "../name.js";
import { Empty, Scene, useScene } from "../scene.js";

// In rem, as in finalists.css.
const BESIDE_NAME = 5;
const AROUND_NAME = { wide: 22, upright: 38, withoutRoad: -8.5 };
const LARGEST = 8;

/**
 * @param {{event: {id: string}, turn: number,
 *   stage: {width: number, height: number, portrait: boolean}}} props
 */
export function Finalists({ event, stage, turn }) {
  const data = useScene("finalists", event.id);
  if (!data) return null;
  /** @type {import("../introduction.js").Player[]} */
  const players = data.players;
  const title = t("The finalists");
  if (players.length === 0) {
    return html`<${Empty} name="finalists" title=${title}>${t("The finalists appear here as they win their seats.")}<//>`;
  }
  const player = players[turn % players.length];
  const around =
    AROUND_NAME[stage.portrait ? "upright" : "wide"] +
    (player.road.length ? 0 : AROUND_NAME.withoutRoad);
  const box = { width: stage.width - BESIDE_NAME, height: stage.height - around, largest: LARGEST };
  const note = data.game.table && t("Table {table}", data.game);
  const tab = stage.portrait ? stage.width - 4 : stage.width / players.length - 3.9;
  return html`<${Scene} name="finalists" title=${title} note=${note}>
    <article class="finalist" key=${player.player}>
      <p class="finalist-label">${t("Seat {seat}", player)} · ${t("Player {number}", player)}</p>
      <${LargeName} player=${player} size=${nameSize(player, box)} />
      <${Hometown} player=${player} />
      <${Road} player=${player} named />
      <${BestGame} player=${player} />
    </article>
    <ol class="finalist-tabs">
      ${players.map(
        (one) => html`<li key=${one.player} aria-current=${one === player}>
          <b>${one.seat}</b><${Name} player=${{ name: one.name }} room=${tab} lines=${stage.portrait ? 1 : 2} />
        </li>`,
      )}
    </ol>
  <//>`;
}
