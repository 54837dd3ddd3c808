// The bracket, a section at a time: some games, the games they feed, and the lines between.

import { stageName } from "../../static/lib/game/labels.js";
import { html } from "../../static/lib/ui/ui.js";
import { t } from "../../static/lib/words.js";
import { Card } from "../card.js";
import { Empty, Scene, useScene } from "../scene.js";
import { layOut } from "./bracket-layout.js";

export function Bracket({ event, stage, turn }) {
  const section = useScene("bracket", event.id, turn);
  if (!section) return null;
  const title = t("Bracket");
  if (!section.total) {
    return html`<${Empty} name="bracket" title=${title}>${t("The bracket appears here after the draw.")}<//>`;
  }
  const { scale, width, height, labels, boxes, lines } = layOut(section, stage);
  return html`<${Scene} name="bracket" title=${title} paging=${section} style="font-size: ${scale}rem">
    <svg class="bracket-lines" viewBox="0 0 ${width} ${height}" aria-hidden="true">
      ${lines.map(({ key, path, taken }) => html`<path key=${key} d=${path} class=${taken ? "taken" : ""} />`)}
    </svg>
    ${labels.map(
      (label) => html`<p class="bracket-round" style=${placed(label)}>
        ${[...new Set(label.games.map(stageName))].join(" · ")}
      </p>`,
    )}
    ${boxes.map(
      ({
        game,
        tall,
        ...box
      }) => html`<${Card} key=${game.id} game=${game} tall=${tall} style=${placed(box)}
        title=${game.stage === "final" ? stageName(game) : t("Game {game}", { game: game.number })}
        note=${game.table && game.state !== "over" && t("Table {table}", game)} />`,
    )}
  <//>`;
}

function placed({ x, y, width }) {
  return `left: ${x}em; top: ${y}em; width: ${width}em`;
}
