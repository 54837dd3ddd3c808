// Where a page's columns go on the stage, and the wires between them. Lengths are in em.
//
// Each column is a panel of cards. Panels run from left to right, or down an upright screen.

import { CARD, isComing } from "../card.js";
import { nameWidth } from "../name.js";

// As in bracket.css.
const LABEL = 1.5;
const GAP = 0.3;
const BESIDE_NAME = { coming: 1.7, scored: 3.7 };
const GUTTER = 2.2;
const NARROWEST = 17;
const LARGEST = 3;
const LOOSEST_LINE = 2.2;

/** `{ scale, width, height, panels, wires }` for the `columns` of the topic scene-bracket. */
export function layOut(columns, stage) {
  const widths = columns.flat().map((game) => nameWidth(game.seats) + besideName(game));
  const cardWidth = Math.max(...widths, NARROWEST);
  const options = [4, 3, 2, 1].map((abreast) => {
    const grids = columns.map((games) => gridOf(games, abreast, stage));
    const needs = sizeOf(grids, cardWidth, stage);
    const down = stage.height / needs.height;
    // Names can be cut to fit, but lines can't.
    return { grids, fit: down < 1 ? down - 1 : Math.min(stage.width / needs.width, down) };
  });
  const { grids, fit } = options.reduce((best, one) => (one.fit > best.fit + 0.01 ? one : best));
  const scale = Math.min(Math.max(fit, 1), LARGEST);
  const room = { ...stage, width: stage.width / scale, height: stage.height / scale };
  const panels = place(spaced(grids, room, fit < 1), room);
  const wires = panels.slice(1).flatMap((next, at) => wireBetween(panels[at], next, stage));
  return { scale, width: room.width, height: room.height, panels, wires };
}

/** `abreast` cards face the next panel, and the rest stand behind them. */
function gridOf(games, abreast, { portrait }) {
  const deep = Math.ceil(games.length / abreast);
  const slots = Math.ceil(games.length / deep);
  const [across, down] = portrait ? [slots, deep] : [deep, slots];
  const lines = Math.max(...games.map(linesOn));
  return { games, deep, slots, across, down, lines, line: CARD.line };
}

function heightOf({ down, lines, line }) {
  return LABEL + down * (CARD.height - 4 * CARD.line + lines * line + GAP);
}

/** The seats that wait for other games share one line. */
function linesOn({ sources }) {
  const waiting = sources.filter((source) => source?.pending).length;
  return sources.length - Math.max(waiting - 1, 0);
}

function sizeOf(grids, cardWidth, { portrait }) {
  const widths = grids.map(({ across }) => across * (cardWidth + GAP) + GAP);
  const heights = grids.map(heightOf);
  return portrait
    ? { width: Math.max(...widths), height: inLine(heights) }
    : { width: inLine(widths), height: Math.max(...heights) };
}

/** Spare height opens up the lines. If names are `tooLong` for one, they take two where they can. */
function spaced(grids, room, tooLong) {
  const lineFor = (some) => {
    const fixed = inLine(some.map((grid) => heightOf({ ...grid, line: 0 })));
    return (room.height - fixed) / sum(some.map(({ down, lines }) => down * lines));
  };
  const most = grids.map((grid) => lineFor(room.portrait ? grids : [grid]));
  return grids.map((grid, at) => {
    const tall = tooLong && most[at] >= CARD.tallLine;
    const line = tall ? Math.min(most[at], CARD.tallLine + GAP) : Math.min(...most, LOOSEST_LINE);
    return { ...grid, tall, line };
  });
}

/** Panels take all the width, and stand in the middle of the height. */
function place(grids, room) {
  const gutters = GUTTER * (grids.length - 1);
  const share = (room.width - gutters) / sum(grids.map(({ across }) => across));
  let along = room.portrait ? (room.height - sum(grids.map(heightOf)) - gutters) / 2 : 0;
  return grids.map((grid) => {
    const [width, height] = [room.portrait ? room.width : share * grid.across, heightOf(grid)];
    const [x, y] = room.portrait ? [0, along] : [along, (room.height - height) / 2];
    along += (room.portrait ? height : width) + GUTTER;
    const cardWidth = (width - GAP) / grid.across - GAP;
    return { ...grid, x, y, width, height, cardWidth };
  });
}

/**
 * The tables that feed the next panel, or that it feeds, share one trunk, so no wires cross.
 * `from` has the feeding games, and `path` is for an SVG.
 */
function wireBetween(first, second, { portrait }) {
  const feeds = (game, later) => game.feeds.includes(later.number);
  const [start, end] = portrait
    ? [first.y + first.height, second.y]
    : [first.x + first.width, second.x];
  const stubsOf = (panel, other, edge) =>
    panel.games
      .filter((game) => other.games.some((one) => feeds(game, one) || feeds(one, game)))
      .map((game) => {
        const part = (Math.floor(panel.games.indexOf(game) / panel.deep) + 0.5) / panel.slots;
        const down = panel.y + LABEL + (panel.height - LABEL - GAP) * part;
        return { game, edge, at: portrait ? panel.width * part : down };
      });
  const stubs = [...stubsOf(first, second, start), ...stubsOf(second, first, end)];
  if (stubs.length === 0) return [];
  const [trunk, ats] = [(start + end) / 2, stubs.map(({ at }) => at)];
  const point = (along, across) => (portrait ? [across, along] : [along, across]);
  const lines = stubs.map(({ edge, at }) => `M${point(edge, at)}L${point(trunk, at)}`);
  const games = stubs.map(({ game }) => game);
  return {
    from: games.filter((game) => games.some((later) => feeds(game, later))),
    path: `${lines.join("")}M${point(trunk, Math.min(...ats))}L${point(trunk, Math.max(...ats))}`,
  };
}

export const besideName = (game) => BESIDE_NAME[isComing(game) ? "coming" : "scored"];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const inLine = (lengths) => sum(lengths) + GUTTER * (lengths.length - 1);
