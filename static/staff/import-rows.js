// Who is in a roster: the new, those who are here already, and the rows that give nobody.

import { useState } from "preact/hooks";
import { PlayerName } from "../lib/game/labels.js";
import { html } from "../lib/ui/ui.js";

const PAGE = 400;
const PROBLEMS_SHOWN = 5;

export function count(n, one, many = `${one}s`) {
  return `${n.toLocaleString("en")} ${n === 1 ? one : many}`;
}

/** A player who is here already has a number. */
export const isNew = (row) => !row.number && !row.already;

/** `rows` has what can be done to rows: `leaveOut`, `keep` and `edit`. */
export function Problems({ problems, rows }) {
  if (problems.length === 0) return null;
  const numbers = problems.map(({ row }) => row).filter(Boolean);
  const keepable = problems.filter(({ may_keep }) => may_keep).map(({ row }) => row);
  return html`<div class="notice bad import-notes" role="alert">
    <ul class="lines">
      ${problems.slice(0, PROBLEMS_SHOWN).map(
        ({ row, message, may_keep }) => html`<li key=${message}>
          <span class="grow">${message}</span>
          ${row && html`<${Actions} row=${row} rows=${rows} mayKeep=${may_keep} />`}
        </li>`,
      )}
      ${
        numbers.length > PROBLEMS_SHOWN &&
        html`<li>
          <span class="grow">${count(numbers.length, "row has", "rows have")} problems. Are the columns right?</span>
          <div class="import-actions">
            ${keepable.length > 1 && html`<button onClick=${() => rows.keep(keepable)}>Keep ${keepable.length}</button>`}
            <button onClick=${() => rows.leaveOut(numbers)}>Leave all out</button>
          </div>
        </li>`
      }
    </ul>
  </div>`;
}

export function Warnings({ warnings }) {
  if (warnings.length === 0) return null;
  const more = warnings.length - PROBLEMS_SHOWN;
  return html`<div class="notice warn" role="status">
    ${warnings.slice(0, PROBLEMS_SHOWN).map(({ message }) => html`<p>${message}</p>`)}
    ${more > 0 && html`<p>And ${count(more, "more row")} like these.</p>`}
  </div>`;
}

export function Actions({ row, rows, mayKeep, tone }) {
  const button = (words, act) =>
    html`<button class=${tone} aria-label="${words} row ${row}" onClick=${act}>${words}</button>`;
  return html`<div class="import-actions">
    ${mayKeep && button("Keep", () => rows.keep([row]))}
    ${button("Edit", () => rows.edit(row))}
    ${button("Leave out", () => rows.leaveOut([row]))}
  </div>`;
}

export function Rows({ list, preview, rows }) {
  const [picked, setPicked] = useState(null);
  const [shown, setShown] = useState(PAGE);
  const groups = {
    New: preview[list.many].filter(isNew),
    "Here already": preview[list.many].filter((row) => !isNew(row)),
    Skipped: preview.skipped,
  };
  const current = [picked, ...Object.keys(groups)].find((name) => groups[name]?.length > 0);
  const listed = groups[current] ?? [];
  const Line = current === "Skipped" ? Skipped : Entrant;

  return html`<section class="panel stack">
    <div class="import-groups thirds">
      ${Object.entries(groups).map(
        ([name, { length }]) =>
          html`<button aria-pressed=${name === current} disabled=${!length} onClick=${() => setPicked(name)}>
            <strong>${length.toLocaleString("en")}</strong>${" "}${name}
          </button>`,
      )}
    </div>
    ${!current && html`<p class="muted">The ${list.many} will be listed here once the columns are set.</p>`}
    <ul class="lines import-rows">
      ${listed.slice(0, shown).map((row) => html`<${Line} key=${row.row} ...${row} rows=${rows} />`)}
    </ul>
    ${listed.length > shown && html`<button onClick=${() => setShown(shown + PAGE)}>Show more</button>`}
  </section>`;
}

function Entrant({
  row,
  name,
  number,
  screen_name,
  email,
  phone,
  known_as,
  hometown,
  rows,
  ...draw
}) {
  const seeding = [
    draw.pair && `team ${draw.pair}`,
    draw.rank && `rank ${draw.rank}`,
    draw.group,
    draw.flight && `flight ${draw.flight}`,
  ];
  const shownAs = screen_name && `shown as ${screen_name}`;
  const details = [email, phone, hometown, ...seeding, shownAs, !number && known_as].filter(
    Boolean,
  );
  return html`<li>
    <span class="import-row">Row ${row}</span>
    <div class="grow import-person">
      <strong>${number ? html`<${PlayerName} player=${{ name, number }} />` : html`<bdi>${name}</bdi>`}${draw.partner && html` & <bdi>${draw.partner}</bdi>`}</strong>
      <span class="muted">${details.join(" · ")}</span>
    </div>
    <${Actions} row=${row} rows=${rows} tone="quiet" />
  </li>`;
}

export function Skipped({ row, text, why, rows }) {
  return html`<li>
    <span class="import-row">Row ${row}</span>
    <div class="grow import-person"><bdi>${text}</bdi><span class="muted">${why}</span></div>
    <button aria-label="Put back row ${row}" onClick=${() => rows.keep([row])}>Put back</button>
  </li>`;
}
