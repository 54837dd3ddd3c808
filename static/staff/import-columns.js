// How a roster was read, with the means to read it otherwise.

import { boot } from "../lib/boot.js";
import { html } from "../lib/ui/ui.js";

const FIELDS = [
  ["", "Not used"],
  ["name", "Full name"],
  ["last_first", "Last, First"],
  ["first", "First name"],
  ["middle", "Middle name"],
  ["last", "Last name"],
  ["suffix", "Jr., Sr., III"],
  ["email", "Email"],
  ["phone", "Phone"],
  ["screen_name", "Screen name"],
];
const SEPARATORS = [
  ["comma", "Commas"],
  ["semicolon", "Semicolons"],
  ["tab", "Tabs"],
  ["bar", "Bars"],
  ["spaces", "Several spaces"],
  ["none", "Nothing: one name to a line"],
];

function Select({ options, onPick, ...select }) {
  return html`<select ...${select} onChange=${(event) => onPick(event.target.value)}>
    ${options.map(([value, words]) => html`<option value=${value}>${words}</option>`)}
  </select>`;
}

function Setting({ label, ...select }) {
  return html`<label class="field"><span>${label}</span><${Select} ...${select} /></label>`;
}

/** `more` has further things that a column may hold, as in FIELDS. Several may hold those in `repeats`. */
export function Columns({
  preview,
  choices,
  onChange,
  more = [],
  repeats = ["status", "ticket", "note"],
}) {
  const fields = choices.columns ?? preview.columns.map((column) => column.field);
  const encoding = choices.encoding ?? preview.encoding ?? "";
  const rows = preview.top.map(({ row, text }) => [row, `Row ${row}: ${text}`]);

  /** A field belongs to one column, so it leaves the one that had it. */
  function assign(index, field) {
    const columns = fields.map((held) =>
      held === field && !repeats.includes(field) ? null : held,
    );
    columns[index] = field || null;
    onChange({ ...choices, columns });
  }

  return html`<section class="panel stack import-columns">
    <h2>How it was read</h2>
    ${
      preview.sheets.length > 1 &&
      html`<${Setting} label="Sheet" value=${choices.sheet ?? preview.sheet}
        options=${preview.sheets.map((name) => [name, name])} onPick=${(sheet) => onChange({ sheet })} />`
    }
    ${
      preview.sheets.length === 0 &&
      html`<${Setting} label="Encoding (if accents look wrong)" value=${encoding} options=${[["", "Work it out"], ...boot.encodings]}
        onPick=${(picked) => onChange({ ...choices, encoding: picked || null })} />`
    }
    ${
      preview.separator &&
      html`<${Setting} label="Between columns" value=${choices.separator ?? preview.separator} options=${SEPARATORS}
        onPick=${(separator) => onChange({ ...choices, separator, columns: null, edits: {} })} />`
    }
    <${Setting} label="Headings" value=${choices.header_row ?? preview.header_row}
      options=${[[0, "There are none"], ...rows]}
      onPick=${(row) => onChange({ ...choices, header_row: Number(row), columns: null })} />
    <ul class="lines">
      ${preview.columns.map(
        ({ letter, heading, examples }, index) =>
          (heading || examples.length > 0) &&
          html`<li key=${letter} class=${fields[index] ? "used" : ""}>
            <span class="import-letter centred" aria-hidden="true">${letter}</span>
            <div class="grow">
              <strong>${heading || `Column ${letter}`}</strong>
              <small class="muted">${examples.join(" · ") || "empty"}</small>
            </div>
            <${Select} aria-label="Column ${letter}" value=${fields[index] ?? ""} options=${[...FIELDS, ...more]}
              onPick=${(field) => assign(index, field)} />
          </li>`,
      )}
    </ul>
  </section>`;
}
