// Fitting things on the stage. Lengths are in rem, which is the smallest text: 28 px at 1080p.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tableOf } from "../static/lib/words.js";

export const GAP = 0.6;
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const SAMPLE = 100;
const ruler = document.createElement("canvas").getContext("2d");
const segmenter = Intl.Segmenter && new Intl.Segmenter();
const stages = new Set();
let fontsAwaited = false;

export function remInPixels() {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/**
 * The `{ width, height, portrait }` of the element that is given the ref, and that ref.
 * It is a new object when a font arrives, so that what was fitted to it is measured again.
 */
export function useStage() {
  const box = useRef();
  const [stage, setStage] = useState(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const [width, height] = [contentRect.width, contentRect.height].map((n) => n / remInPixels());
      if (width && height) setStage({ width, height, portrait: innerHeight >= innerWidth });
    });
    observer.observe(box.current);
    stages.add(setStage);
    return () => {
      observer.disconnect();
      stages.delete(setStage);
    };
  }, []);
  return [stage, box];
}

export function textWidth(text, weight = 500) {
  ruler.font = `${weight} ${SAMPLE}px Inter, Noto, system-ui, sans-serif`;
  // A canvas has no tabular figures, and a 4 is as wide as one.
  const { width } = ruler.measureText(text.replace(/\d/g, "4"));
  if (!fontsAwaited && document.fonts.status === "loading") measureAgainLater();
  return width / SAMPLE;
}

/** Measuring a name starts to load the font for its script, and meanwhile uses the TV's own. */
async function measureAgainLater() {
  fontsAwaited = true;
  await document.fonts.ready;
  fontsAwaited = false;
  for (const setStage of stages) setStage((stage) => stage && { ...stage });
}

/** Each letter with its marks, where the browser can tell. */
export function lettersOf(text) {
  return segmenter ? Array.from(segmenter.segment(text), ({ segment }) => segment) : [...text];
}

/** The width in em of the longest table name or number that an event shows, in bold. */
export function tableNumberWidth({ on_screen, first_table, tables }) {
  if (on_screen) return textWidth(String(tables), 800);
  const label = (_, index) => String(tableOf({ table: first_table + index }));
  return Math.max(...Array.from({ length: tables }, label).map((text) => textWidth(text, 800)));
}

/** How many boxes of this size fit with their text at its smallest. */
export function capacity(stage, box) {
  const along = (side) => Math.max(1, Math.floor((stage[side] + GAP) / (box[side] + GAP)));
  return along("width") * along("height");
}

/** The grid that shows `count` boxes largest. Text grows to fill a stage, and never shrinks. */
export function arrange(stage, box, count, largest) {
  let best = { scale: 0 };
  for (let columns = 1; columns <= Math.max(count, 1); columns++) {
    const rows = Math.ceil(Math.max(count, 1) / columns);
    const width = Math.min(box.width, stage.width);
    const across = stage.width / (columns * (width + GAP) - GAP);
    const down = stage.height / (rows * (box.height + GAP) - GAP);
    const scale = Math.min(across, down, largest);
    if (scale > best.scale) best = { columns, rows, scale };
  }
  return { ...best, scale: Math.max(best.scale, 1) };
}

/** Text broken between words into lines no wider than `width`. */
export function wrap(text, width, weight) {
  const lines = [];
  for (const word of wordsOf(text)) {
    const longer = lines.at(-1) + word;
    if (lines.length && textWidth(longer, weight) <= width) lines[lines.length - 1] = longer;
    else lines.push(...pieces(word, width, weight));
  }
  return lines;
}

/** Each with the space or hyphen after it. */
function wordsOf(text) {
  return text.match(/[^ -]+[ -]*|[ -]+/g) ?? [];
}

function pieces(word, width, weight) {
  if (textWidth(word, weight) <= width) return [word];
  const cut = [""];
  for (const letter of lettersOf(word)) {
    if (textWidth(cut.at(-1) + letter, weight) > width) cut.push("");
    cut[cut.length - 1] += letter;
  }
  return cut;
}

/** The largest size, up to `largest`, at which the text takes no more than `lines` lines. */
export function headlineSize(text, width, lines, largest) {
  const longestWord = Math.max(...wordsOf(text).map((word) => textWidth(word, 800)));
  let size = Math.min(largest, Math.max(width / longestWord, largest / 2));
  while (size > 1.5 && wrap(text, width / size, 800).length > lines) size *= 0.94;
  return size;
}
