// The bracket, a page at a time: the tables that have names, their wires, and a map of the whole.

import { useLayoutEffect } from "preact/hooks";
import { stageName } from "../../static/lib/game/labels.js";
import { aboutTime } from "../../static/lib/ui/time.js";
import { html } from "../../static/lib/ui/ui.js";
import { t, tableOf, tn } from "../../static/lib/words.js";
import { Card, inRanges } from "../card.js";
import { textWidth } from "../measure.js";
import { roundName } from "../name.js";
import { Empty, Scene, useScene } from "../scene.js";
import { besideName, layOut } from "./bracket-layout.js";

const MINUTES_A_LAP = 1.5;
const BESIDE_NOTE = 11.5; // In em: a card's title and status.
const MOST_MAP_ROWS = 20; // A taller map lies on its side.
const MAP_STATES = { h: "here", l: "live", d: "decided", c: "to-come" };

export function Bracket({ event, stage, turn, onPages }) {
  const page = useScene("bracket", event.id, turn);
  const map = useScene("map", event.id);
  useLayoutEffect(() => {
    if (page) onPages(Math.ceil(page.pages / MINUTES_A_LAP));
  }, [page?.pages]);
  if (!page) return null;
  const title = t("Bracket");
  if (!page.total) {
    return html`<${Empty} name="bracket" title=${title}>${t("The bracket appears here after the draw.")}<//>`;
  }
  const { scale, width, height, panels, wires } = layOut(page.columns, stage);
  const wired = wires.flatMap(({ from }) => from);
  const aside = map?.boxes.length > 1 && html`<${WholeMap} map=${map} states=${page.map} />`;
  return html`<${Scene} name="bracket" title=${title} paging=${page} aside=${aside} style="font-size: ${scale}rem">
    <svg class="bracket-lines" viewBox="0 0 ${width} ${height}" aria-hidden="true">
      ${wires.map(({ from, path }) => html`<path d=${path} class=${from.some((game) => game.through.length) ? "taken" : ""} />`)}
    </svg>
    ${panels.map((panel) => html`<${Panel} key=${panel.games[0].id} panel=${panel} portrait=${stage.portrait} wired=${wired} timeZone=${event.time_zone} />`)}
  <//>`;
}

/** Games that no wire leaves say in words where their winners go. */
function Panel({ panel, portrait, wired, timeZone }) {
  const { games, x, y, width, height, across, down, line, tall, cardWidth } = panel;
  const fits = (text) => textWidth(text, 800) < width - 2;
  const rounds = [...new Set(games.map(stageName))];
  const label = [rounds.join(" · "), `${rounds[0]} …`].find(fits) ?? roundName(games[0], width - 2);
  const later = [...new Set(games.flatMap((game) => (wired.includes(game) ? [] : game.feeds)))];
  const onward = tn("On to game {games}", "On to games {games}", later.length, {
    games: inRanges(later),
  });
  const grid = `--card-line: ${line}em; grid-template: repeat(${down}, 1fr) / repeat(${across}, minmax(0, 1fr)); grid-auto-flow: ${portrait ? "column" : "row"}`;
  return html`<div class="bracket-panel" style="left: ${x}em; top: ${y}em; width: ${width}em; height: ${height}em">
    <p>
      <b class="bracket-round">${label}</b>
      ${later.length > 0 && fits(label + onward) && html`<span>${onward}</span>`}
    </p>
    <div style=${grid}>
      ${games.map(
        (
          game,
        ) => html`<${Card} key=${game.id} game=${game} tall=${tall} room=${cardWidth - besideName(game)}
          title=${t("Game {game}", { game: game.number })}
          note=${whereOrWhen(game, cardWidth - BESIDE_NOTE, timeZone)} />`,
      )}
    </div>
  </div>`;
}

/** A table's long name stands alone. */
function whereOrWhen(game, room, timeZone) {
  if (game.expected_at) return aboutTime(game.expected_at, timeZone);
  if (!game.table || game.state === "over") return null;
  const table = t("Table {table}", game);
  return textWidth(table) > room ? tableOf(game) : table;
}

/** Every game of the event, with this page's lit. */
function WholeMap({ map: { size, box, boxes }, states }) {
  const onSide = size[1] > MOST_MAP_ROWS * box[1];
  const turned = (pair) => (onSide ? [pair[1], pair[0]] : pair);
  const [width, height] = turned(box);
  const pathOf = (letter) =>
    boxes
      .filter((_, at) => states[at] === letter)
      .map((corner) => `M${turned(corner)}h${width}v${height}h${-width}z`)
      .join("");
  const across = Math.min((turned(size)[0] / box[0]) * 1.4, 17);
  return html`<svg class="bracket-map" style="width: ${across}rem" viewBox="0 0 ${turned(size).join(" ")}" preserveAspectRatio="none" aria-hidden="true">
    ${Object.entries(MAP_STATES).map(([letter, state]) => html`<path class=${state} d=${pathOf(letter)} />`)}
  </svg>`;
}
