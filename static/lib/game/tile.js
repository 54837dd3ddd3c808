// Dominoes with real pips.

import { html } from "../ui/ui.js";

// Which of a half's nine spots hold a pip, reading across a half of a tile that lies flat.
const SPOTS = ["", "4", "26", "246", "0268", "02468", "012678", "0124678", "01235678", "012345678"];

/** The centres of a half's pips, for a half that is 100 square and starts at `left`. */
export function pipsOf(number, left) {
  return [...SPOTS[number]].map(Number).map((spot) => ({
    x: left + 26 + (spot % 3) * 24,
    y: 26 + Math.floor(spot / 3) * 24,
  }));
}

function pips(number, left) {
  return pipsOf(number, left).map(
    ({ x, y }) => html`<circle class="tile-pip of-${number}" cx=${x} cy=${y} r="9" />`,
  );
}

/** A tile 200 wide and 100 high, for use inside an SVG. */
export function TileShape({ halves: [left, right] }) {
  return html`<g>
    <rect class="tile-face" x="2" y="2" width="196" height="96" rx="14" />
    <line class="tile-bar" x1="100" y1="16" x2="100" y2="84" />
    ${pips(left, 0)}${pips(right, 100)}
  </g>`;
}

/** A tile that is 1em high, unless a style says otherwise. */
export function Tile({ halves, upright = false }) {
  const box = upright ? "0 0 100 200" : "0 0 200 100";
  return html`<svg class="tile" viewBox=${box} role="img" aria-label=${halves.join("-")}>
    <g transform=${upright ? "translate(100) rotate(90)" : null}><${TileShape} halves=${halves} /></g>
  </svg>`;
}

/** One half of a tile, 1em square. */
export function Half({ number }) {
  return html`<svg class="tile" viewBox="0 0 100 100" role="img" aria-label=${`${number}`}>
    <rect class="tile-face" x="2" y="2" width="96" height="96" rx="14" />
    ${pips(number, 0)}
  </svg>`;
}
