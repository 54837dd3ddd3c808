// Which other events hold this one's tables.

import { html } from "../lib/ui/ui.js";

/** @param {{ others?: { id: string, name: string, tables: number }[] }} props */
export function OtherEvents({ others = [] }) {
  return others.map(
    ({ id, name, tables }) => html`<p class="notice warn" key=${id}>
      <strong><bdi>${name}</bdi> holds ${tables} of these tables.</strong>${" "}
      If it won't be finished, the director can <a href="/staff/${id}">abandon it</a>.
    </p>`,
  );
}
