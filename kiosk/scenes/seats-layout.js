// Fitting the seat list on the fewest pages. A long name wraps, and so costs only its own row.

import { nameOf } from "../../static/lib/game/labels.js";
import { GAP, textWidth, wrap } from "../measure.js";

/**
 * @typedef {{name: string, number: number}} Player
 * @typedef {object} Grid Lengths are in em.
 * @property {number} scale
 * @property {number} columns
 * @property {number} room The width that a name has.
 * @property {number} height
 * @typedef {Grid & {pages: number, size: number, table: number, seat: number}} Layout
 */

// As in lists.css.
const LINE = 1.2;
const AROUND_ROW = 0.2;
const BESIDE_ROW = 0.72;
const AROUND_TABLE = 0.8;
const COLUMN_HEAD = 1.6;
const STATUS = 6.5; // It takes the place of the table and the seat.
const NARROWEST = { name: 10, table: 2.7, seat: 3.2 };
const LARGEST_PAGE = 120; // As in paging.py.
const MOST_STRETCH = 3.2;
const SCALES = [4, 3.5, 3, 2.6, 2.3, 2, 1.8, 1.6, 1.5, 1.4, 1.3, 1.2, 1.1, 1];

/**
 * The fewest pages, then the largest text at which a usual name still takes one line.
 * @param {Player[]} players
 * @param {{width: number, height: number}} stage
 * @param {number} usual The width of the widest usual name.
 * @param {number} tableNumber The width of a table's number.
 * @param {number} time The width of an expected time.
 * @returns {Layout}
 */
export function layOut(players, stage, usual, tableNumber, time = 0) {
  const table = Math.max(tableNumber + AROUND_TABLE, NARROWEST.table);
  const seat = Math.max(STATUS - table, time - table, NARROWEST.seat);
  const grids = SCALES.flatMap((scale) =>
    [1, 2, 3, 4].map((columns) => ({
      scale,
      columns,
      room: (stage.width / scale + GAP) / columns - GAP - BESIDE_ROW - table - seat,
      height: (stage.height - COLUMN_HEAD) / scale,
    })),
  ).filter(({ scale, room }) => room >= (scale > 1 ? usual : NARROWEST.name));
  const widths = players.map((player) => textWidth(nameOf(player)));
  const heights = grids.map(({ room }) =>
    players.map((player, at) => rowHeight(player, room, widths[at])),
  );

  for (let size = Math.min(players.length, LARGEST_PAGE); size > 1; size--) {
    const pages = Math.ceil(players.length / size);
    const grid = grids.find((one, at) =>
      evenly(heights[at], pages).every((page) => breaks(page, one.height).length <= one.columns),
    );
    if (grid) return { ...grid, pages, size, table, seat };
  }
  return { ...grids[0], pages: Math.max(players.length, 1), size: 1, table, seat };
}

/**
 * One page's players, in columns that are as level as they can be.
 * @template {Player} Row
 * @param {Row[]} players
 * @param {Grid} grid
 * @returns {Row[][]}
 */
export function inColumns(players, { columns, room }) {
  const heights = players.map((player) => rowHeight(player, room));
  let height = Math.max(...heights);
  while (breaks(heights, height).length > columns) height += AROUND_ROW;
  const starts = breaks(heights, height);
  return Array.from({ length: columns }, (_, at) =>
    players.slice(starts[at] ?? players.length, starts[at + 1]),
  );
}

/**
 * How much taller the rows of a short list are made, to fill the screen.
 * @param {Player[][]} columns
 * @param {Grid} grid
 */
export function stretch(columns, { room, height }) {
  const heights = columns.map((rows) => rows.reduce((sum, row) => sum + rowHeight(row, room), 0));
  return Math.max(1, Math.min(MOST_STRETCH, height / Math.max(...heights)));
}

/**
 * @param {Player} player
 * @param {number} room
 */
export function rowHeight(player, room, width = textWidth(nameOf(player))) {
  return (width <= room ? 1 : wrap(nameOf(player), room, 500).length) * LINE + AROUND_ROW;
}

/**
 * The index at which each column starts.
 * @param {number[]} heights
 * @param {number} height
 */
function breaks(heights, height) {
  const starts = [0];
  let used = 0;
  heights.forEach((row, at) => {
    used += row;
    if (used <= height + 0.001) return;
    starts.push(at);
    used = row;
  });
  return starts;
}

/**
 * The pages as the server cuts them.
 * @param {number[]} rows
 * @param {number} pages
 */
function evenly(rows, pages) {
  /** @param {number} page */
  const edge = (page) => Math.ceil((rows.length * page) / pages);
  return Array.from({ length: pages }, (_, page) => rows.slice(edge(page), edge(page + 1)));
}
