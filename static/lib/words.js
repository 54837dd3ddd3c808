// Every string that players and kiosks show passes through here, and so through one catalogue.

import { boot } from "./boot.js";

const catalogue = boot.words ?? {};

/**
 * What people call the table of a game, or of anything else that has its number as `table`.
 * Tables on screen count from 1 as well, and never take the names of the room's.
 */
export function tableOf({ table, on_screen = false }) {
  return (!on_screen && boot.table_names?.[table]) || table;
}

function fill(text, values) {
  const value = (name) => (name === "table" ? tableOf(values) : values[name]);
  return text.replace(/\{(\w+)\}/g, (mark, name) => value(name) ?? mark);
}

/** t("Go to table {table}", { table: 7 }). A table that has a name is called by it. */
export function t(english, values = {}) {
  return fill(catalogue[english] ?? english, values);
}

/** tn("{n} game", "{n} games", 3) */
export function tn(one, many, n, values = {}) {
  const forms = catalogue[one] ?? [one, many];
  return fill(forms[n === 1 ? 0 : 1], { n, ...values });
}
