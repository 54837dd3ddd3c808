// A player's recap, once they are out: their place, games and best count, as a picture to keep.

import { useEffect, useState } from "preact/hooks";
import { nameOf, placeName, stageName } from "../lib/game/labels.js";
import { pipsOf } from "../lib/game/tile.js";
import { useTopic } from "../lib/net/topics.js";
import { ordinal } from "../lib/ui/public/steps.js";
import { dateOf } from "../lib/ui/time.js";
import { html } from "../lib/ui/ui.js";
import { t, tn } from "../lib/words.js";

const [WIDTH, HEIGHT, MARGIN] = [1080, 1350, 72];
const FONT = '"Inter Latin", system-ui, sans-serif';
const ROWS = 6; // With more games than this, they stand in two columns.

/**
 * @typedef {{ round: number, stage: string, place: number | null, card: number | null, walkover: boolean }} Leg
 * @typedef {{ player: string, name: string, number: number, step: string, path: Leg[],
 *   standing: { place: number, settled: boolean, points?: number, name: string, partners?: object[] },
 *   event: { name: string, drawn_at: number, time_zone: string, rules: string } }} Player
 * @typedef {{ field: number, best_count: { points: number, tile: number[] | null } | null }} Records
 * @typedef {ReturnType<typeof wordsFor>} Words
 */

/** @param {{ player: Player }} props */
export function Recap({ player }) {
  const { data: records } = useTopic(`recap:${player.player}`);
  const words = records && wordsFor(player, records);
  const [picture, setPicture] = useState("");
  useEffect(() => {
    let wanted = true;
    if (words) drawn(words, `/player/${player.player}`).then((made) => wanted && setPicture(made));
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(words)]);
  if (!picture) return html`<p class="muted">${t("Loading…")}</p>`;

  const facts = [...words.figures, ...words.games].map((/** @type {string[]} */ pair) =>
    pair.join(": "),
  );
  const alt = [nameOf(player), `${words.place} ${words.among}`, ...facts].join(". ");
  return html`<section class="recap stack tight">
    <h2 class="eyebrow">${t("Recap")}</h2>
    <img src=${picture} width=${WIDTH} height=${HEIGHT} alt=${alt} />
    <a class="button primary" href=${picture} download="${player.name} - ${player.event.name}.png">${t("Save the picture")}</a>
  </section>`;
}

/**
 * @param {Player} player
 * @param {Records} records
 */
function wordsFor({ name, event, path, standing, step }, { field, best_count: count }) {
  const played = path.filter((leg) => leg.place !== null && !leg.walkover);
  const figures = [[t("Games"), `${played.length}`]];
  const best = Math.max(0, ...played.map((leg) => leg.card ?? 0));
  if (event.rules !== "result") figures.push([t("Best game"), `${best}`]);
  if (standing.points !== undefined) figures.unshift([t("Table points"), `${standing.points}`]);
  const [title, ...among] = standing.partners
    ? [t("Champions"), t("of {field} pairs", { field }), t("of {field} pairs, for now", { field })]
    : [
        t("Champion"),
        t("of {field} players", { field }),
        t("of {field} players, for now", { field }),
      ];
  if (count) figures.push([t("Best count"), `${count.points}`]);
  return {
    name: standing.partners ? standing.name : name,
    event: event.name,
    day: dateOf(event.drawn_at, event.time_zone),
    honoured: ["champion", "elite-six"].includes(step),
    place: step === "champion" ? title : ordinal(standing.place),
    among: among[standing.settled ? 0 : 1],
    figures,
    tile: count?.tile,
    games: played.map((leg) => [
      stageName(leg),
      placeName(leg.place) +
        (leg.card === null ? "" : ` · ${tn("{n} point", "{n} points", leg.card)}`),
    ]),
  };
}

/**
 * @param {Words} words
 * @param {string} path Where the replays are.
 * @returns {Promise<string>} A PNG, as a data address: a phone can keep it with the Wi-Fi gone.
 */
async function drawn(words, path) {
  const code = Object.assign(new Image(), { src: `/qr.svg?${new URLSearchParams({ path })}` });
  const [{ status }] = await Promise.allSettled([
    code.decode(),
    document.fonts.load(`800 1px ${FONT}`),
  ]);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = new Pen(canvas);
  const [wide, right] = [WIDTH - 2 * MARGIN, WIDTH - MARGIN];
  const honour = words.honoured ? "house-yellow" : "accent";

  pen.box(0, 0, WIDTH, HEIGHT, "felt");
  pen.box(0, 0, WIDTH, 16, honour);
  pen.text(words.event, MARGIN, 116, 44, "ivory", wide);
  pen.text(words.day, MARGIN, 168, 32, "muted", wide);
  pen.text(words.name, MARGIN, 310, 104, "ivory", wide);
  const used = pen.text(words.place, MARGIN, 500, 190, honour, wide - 330);
  pen.text(words.among, MARGIN + used + 24, 500, 44, "muted", wide - used - 24);

  const each = (wide + 24) / words.figures.length;
  for (const [at, [label, figure]] of words.figures.entries()) {
    const x = MARGIN + at * each;
    pen.box(x, 570, each - 24, 180, "felt-bright", 24);
    pen.text(label, x + 28, 622, 30, "muted", each - 80);
    pen.text(figure, x + 28, 716, 84, "ivory", each - 80);
  }
  if (words.tile) pen.tile(words.tile, right - 140, 660, 0.58);

  const columns = Math.ceil(words.games.length / ROWS);
  const rows = Math.ceil(words.games.length / columns);
  const [width, height] = [(wide + 40) / columns - 40, Math.min(80, 330 / rows)];
  for (const [at, [round, result]] of words.games.entries()) {
    const [x, y] = [
      MARGIN + Math.floor(at / rows) * (width + 40),
      780 + ((at % rows) + 1) * height,
    ];
    const size = columns > 1 ? 26 : Math.min(40, height * 0.6);
    pen.text(round, x, y - height * 0.3, size, "ivory", width * 0.48);
    pen.text(result, x + width, y - height * 0.3, size, "muted", width / 2, "right");
    pen.box(x, y, width, 2, "line");
  }

  pen.tile([6, 6], MARGIN, 1226, 0.6);
  pen.text("Big Six", MARGIN + 140, 1272, 44, "ivory", wide);
  if (status === "fulfilled") {
    pen.context.drawImage(code, right - 180, 1136, 180, 180);
    pen.text(t("Replays"), right - 204, 1272, 32, "muted", 300, "right");
  }
  return canvas.toDataURL();
}

/** Draws on a canvas. Its colours are the names of the page's design tokens. */
class Pen {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @param {string} colour */
  dip(colour) {
    this.context.fillStyle = getComputedStyle(document.body).getPropertyValue(`--${colour}`);
  }

  /** @type {(x: number, y: number, width: number, height: number, colour: string, radius?: number) => void} */
  box(x, y, width, height, colour, radius = 0) {
    this.dip(colour);
    this.context.beginPath();
    if (this.context.roundRect) this.context.roundRect(x, y, width, height, radius);
    else this.context.rect(x, y, width, height);
    this.context.fill();
  }

  /**
   * One line, made smaller if it would be wider than `within`. Returns its width.
   * @type {(text: string, x: number, y: number, size: number, colour: string, within: number, align?: CanvasTextAlign) => number}
   */
  text(text, x, y, size, colour, within, align = "left") {
    this.dip(colour);
    this.context.font = `800 ${size}px ${FONT}`;
    const { width } = this.context.measureText(text);
    this.context.font = `800 ${size * Math.min(1, within / width)}px ${FONT}`;
    this.context.textAlign = align;
    this.context.fillText(text, x, y);
    return Math.min(width, within);
  }

  /** @type {(halves: number[], x: number, y: number, scale: number) => void} */
  tile([left, right], x, y, scale) {
    this.context.setTransform(scale, 0, 0, scale, x, y);
    this.box(2, 2, 196, 96, "ivory", 14);
    this.box(98, 16, 4, 68, "ink");
    for (const pip of [...pipsOf(left, 0), ...pipsOf(right, 100)])
      this.box(pip.x - 9, pip.y - 9, 18, 18, "ink", 9);
    this.context.resetTransform();
  }
}
