// A place in the standings, explained. The server says which rule decided it.

import { html } from "../ui/ui.js";
import { t, tn } from "../words.js";
import { placeName } from "./labels.js";

/**
 * @typedef {object} Row
 * @property {boolean} playing
 * @property {boolean} disqualified
 * @property {number | null} card
 * @property {number | null} table_place
 * @property {"departure" | "progress" | "table_place" | "card" | "points" | "cards" | null} behind_on
 * @property {boolean} shared
 * @property {"high" | "low"} [wins] Only in a game that is kept by its result.
 * @property {boolean} [made_cut] Only where everybody plays every round, like the next three.
 * @property {number} [points]
 * @property {number} [cards]
 * @property {{ round: number, points: number }[]} [rounds]
 */

/**
 * What they did, and why that is below the place above. A `bare` one leaves their rounds out.
 * @param {{ row: Row, bare?: boolean }} props
 */
export function WhyThisPlace({ row, bare }) {
  if (row.playing && !row.rounds?.length) return null;
  const score = (/** @type {{ round: number, points: number }} */ { round, points }) =>
    html`<span class="tag">${t("R{round}", { round })}: <b class="why-points">${points}</b></span>${" "}`;
  return html`<span class="why muted">${!bare && row.rounds?.map(score)}${sentences(row).filter(Boolean).join(" ")}</span>`;
}

/** @param {number} points */
export function tablePoints(points) {
  return tn("{n} table point", "{n} table points", points);
}

/** @param {Row} row */
function sentences(row) {
  if (row.disqualified) return [t("Put out of the event, so placed last.")];
  if (row.behind_on === "departure")
    return [t("Left without playing, so placed after all who played.")];
  const reasons = {
    progress: t("Those above stayed in longer."),
    table_place: t("Those above finished higher at their table, which counts before points."),
    card: t("Those just above finished the same, with more points."),
    points: row.made_cut && t("Those just above finished the same, with more table points."),
    cards: t("Level on table points with those just above, whose cards add up to more."),
    ...(row.wins === "low" && {
      card: t("Those just above finished the same, with fewer points."),
      cards: t("Level on table points with those just above, whose cards are lower on average."),
    }),
  };
  if (row.made_cut === false) {
    return [
      t("Cards: {cards}.", row),
      row.behind_on === "progress"
        ? t("Those above made the cut.")
        : row.behind_on && reasons[row.behind_on],
      row.shared &&
        (row.wins === "low"
          ? t("Shared: table points and the average card are both equal.")
          : t("Shared: table points and cards are both equal.")),
    ];
  }
  if (row.playing) return [];
  return [
    lastTable(row),
    row.behind_on && reasons[row.behind_on],
    row.shared && t("Shared: the round, the finish and the points are all equal."),
  ];
}

/** @param {Row} row */
function lastTable({ table_place, card, wins }) {
  if (!table_place) return t("Did not play this round's game.");
  const place = placeName(table_place);
  if (card === null && wins) return t("{place} at the table.", { place });
  if (card === null) return t("{place} at the table, and never on the board.", { place });
  return tn(
    "{place} at the table, with {n} point.",
    "{place} at the table, with {n} points.",
    card,
    { place },
  );
}
