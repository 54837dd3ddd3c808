// Choosing an event's format: a knockout, or rounds that everybody plays.

import { useState } from "preact/hooks";
import { Check, Choice, Field } from "../lib/ui/form.js";
import { html } from "../lib/ui/ui.js";

/** @typedef {{ kind: keyof typeof FORMATS, rounds?: number, cut?: number, hold?: boolean, ladder?: boolean }} Format */

const FORMATS = {
  knockout: "Knockout",
  rotation: "Club night: everyone plays every round",
  swiss: "Swiss: everyone plays, leaders meet",
};
const ABOUT = {
  knockout: "",
  rotation: "Players meet as many others as they can. Most table points wins.",
  swiss: "Players meet new opponents who have about the same points. Most table points wins.",
};
const CUTS = Object.fromEntries([
  [0, "No cut"],
  ...[4, 8, 16, 32, 64, 128, 256].map((n) => [n, `The best ${n}`]),
]);

/** @param {Record<string, string>} values */
export function readFormat({ format: kind, rounds, cut, hold_rounds, off_ladder }) {
  if (kind === "knockout") return { kind };
  const options = { hold: Boolean(hold_rounds), ladder: !off_ladder };
  return { kind, rounds: Number(rounds), cut: Number(cut) || null, ...options };
}

/**
 * Once it is `drawn`, its kind stays.
 * @param {{ format?: Format, drawn?: boolean, onKind?: (kind: string) => void, children?: unknown }} props
 */
export function FormatFields({ format = { kind: "knockout" }, drawn, onKind, children }) {
  const [kind, setKind] = useState(format.kind);
  /** @param {{ target: { value: Format["kind"] } }} change */
  function choose({ target }) {
    setKind(target.value);
    onKind?.(target.value);
  }
  const options = drawn ? { [kind]: FORMATS[kind] } : FORMATS;
  return html`<${Choice} label="Format" name="format" options=${options} initial=${format.kind} onChange=${choose} />
    ${
      kind !== "knockout" &&
      html`<p class="muted">${ABOUT[kind]}</p>
      <div class="fields">
        <${Field} label="Rounds" name="rounds" type="number" min="1" max="20" required defaultValue=${format.rounds ?? 5} />
        <${Choice} label="Cut to a knockout" name="cut" options=${CUTS} initial=${format.cut ?? 0} />
      </div>
      ${children}`
    }`;
}

/** What few directors change. @param {{ format?: Format }} props */
export function RoundOptions({ format }) {
  return html`<${Check} label="Show me each round's seats before its tables are called" name="hold_rounds" defaultChecked=${format?.hold} />
    <${Check} label="Leave this event off the ladder" name="off_ladder" defaultChecked=${format?.ladder === false} />`;
}
