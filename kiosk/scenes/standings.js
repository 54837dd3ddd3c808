// Standings by table points, a page at a time: an event's, with its rounds, and the club's ladder.

import { useLayoutEffect } from "preact/hooks";
import { html } from "../../static/lib/ui/ui.js";
import { t, tn } from "../../static/lib/words.js";
import { textWidth } from "../measure.js";
import { Empty, Scene, useScene } from "../scene.js";

/**
 * @typedef {Record<string, any>} Data
 * @typedef {{ width: number, height: number, portrait: boolean }} Stage
 * @typedef {{ event: Data, stage: Stage, turn: number, onPages: (pages: number) => void }} Props
 * @typedef {{ title: string | number, width: number, of: (row: Data) => unknown }} Column
 */

// In rem. The head is as in season.css.
const HEAD = 2.7;
const LINE = 2.8;
const TALLEST_LINE = 4.6;
const PLACE = 4;
const ROUND = 3;
const TOTAL = 5;
const LEAST_FOR_NAMES = 19;
const LARGEST = 1.6;

const linesOn = (/** @type {Stage} */ stage) => Math.floor((stage.height - HEAD) / LINE);

/** The latest rounds, as many as fit. @param {Props} props */
export function Standings({ event, stage, turn, onPages }) {
  const list = useScene("standings", event.id, linesOn(stage), turn);
  useLayoutEffect(() => {
    if (list) onPages(list.pages);
  }, [list?.pages]);
  if (!list) return null;
  const title = event.phase === "champion" ? t("Final standings") : t("Standings");
  if (!list.total) {
    return html`<${Empty} name="standings" title=${title}>${t("Table points show here once the first round is drawn.")}<//>`;
  }
  const seated = Math.min(event.rounds, event.format.rounds);
  const fit = Math.floor((stage.width - PLACE - 2 * TOTAL - LEAST_FOR_NAMES) / ROUND);
  const scored = list.standings.flatMap((/** @type {Data} */ row) =>
    row.rounds.map((/** @type {Data} */ score) => score.round),
  );
  const last = seated > fit ? Math.max(1, ...scored) : seated;
  const rounds = Array.from({ length: last }, (_, n) => n + 1).slice(Math.max(0, last - fit));
  const columns = rounds.map((round) => ({
    title: t("R{round}", { round }),
    width: ROUND,
    of: (/** @type {Data} */ row) =>
      row.rounds.find((/** @type {Data} */ score) => score.round === round)?.points ?? "–",
  }));
  const note = t("Round {round} of {rounds}", { round: seated, rounds: event.format.rounds });
  return html`<${Table} title=${title} note=${!event.bracket && event.phase !== "champion" && note} list=${list} columns=${columns} stage=${stage} />`;
}

/** @param {Props} props */
export function Ladder({ stage, turn, onPages }) {
  const list = useScene("ladder", linesOn(stage), turn);
  useLayoutEffect(() => {
    if (list) onPages(list.pages);
  }, [list?.pages]);
  if (!list) return null;
  if (!list.total) {
    return html`<${Empty} name="standings" title=${t("Ladder")}>${t("The ladder begins when the first club night is finished.")}<//>`;
  }
  const nights = { title: t("Nights"), width: TOTAL, of: (/** @type {Data} */ row) => row.nights };
  const note = tn("After {n} night", "After {n} nights", list.nights);
  return html`<${Table} title=${t("Ladder")} note=${note} list=${list} columns=${[nights]} stage=${stage} />`;
}

/**
 * Cards are lit where they part players who are level on points.
 * @param {{ title: string, note: string, list: Data, columns: Column[], stage: Stage }} props
 */
function Table({ title, note, list, columns, stage }) {
  const line = Math.min((stage.height - HEAD) / Math.ceil(list.total / list.pages), TALLEST_LINE);
  const widths = [...columns.map(({ width }) => width), TOTAL, TOTAL];
  const room = widths.reduce((left, width) => left - width, stage.width - PLACE - 2);
  const size = (/** @type {string} */ name) =>
    Math.max(1, Math.min(LARGEST, room / textWidth(name, 700)));
  /** @type {Data[]} */
  const rows = list.standings;
  const byCards = (/** @type {Data} */ row) =>
    row.behind_on === "cards" ||
    rows.some((other) => other.points === row.points && other.cards !== row.cards);
  const style = `--row: ${line}rem; --figures: ${widths.map((width) => `${width}rem`).join(" ")}`;

  return html`<${Scene} name="standings" title=${title} note=${note} paging=${list} style=${style}>
    <div class="season-head">
      <p>${t("By table points, then cards")}</p>
      ${columns.map((column) => html`<span>${column.title}</span>`)}
      <span>${t("Points")}</span><span>${t("Cards")}</span>
    </div>
    <ol>
      ${rows.map(
        (row, n) => html`<li data-place=${row.points > 0 && row.place} style="--n: ${n}">
          <b class="season-place centred">${row.place}</b>
          <bdi style="font-size: ${size(row.name)}rem">${row.name}</bdi>
          ${columns.map((column) => html`<span class="standings-part">${column.of(row)}</span>`)}
          <b class="season-won">${row.points}</b>
          <span class=${byCards(row) ? "standings-decider" : "standings-part"}>${row.cards}</span>
        </li>`,
      )}
    </ol>
  <//>`;
}
