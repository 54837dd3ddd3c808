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
 * @property {"departure" | "progress" | "table_place" | "card" | null} behind_on
 * @property {boolean} shared
 */

/** What they did at their last table, and why that is below the place above. @param {{ row: Row }} props */
export function WhyThisPlace({ row }) {
  if (row.playing) return null;
  return html`<span class="why muted">${sentences(row).filter(Boolean).join(" ")}</span>`;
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
  };
  return [
    lastTable(row),
    row.behind_on && reasons[row.behind_on],
    row.shared && t("Shared: the round, the finish and the points are all equal."),
  ];
}

/** @param {Row} row */
function lastTable({ table_place, card }) {
  if (!table_place) return t("Did not play this round's game.");
  const place = placeName(table_place);
  if (card === null) return t("{place} at the table, and never on the board.", { place });
  return tn(
    "{place} at the table, with {n} point.",
    "{place} at the table, with {n} points.",
    card,
    { place },
  );
}
