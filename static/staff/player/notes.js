// A player's private notes and ticks: at a glance, and to change.

import { Failure, useAction } from "../../lib/net/action.js";
import { Check, Field, Form, StartAgain, useOpenedOn, VERBATIM } from "../../lib/ui/form.js";
import { html } from "../../lib/ui/ui.js";

/**
 * @typedef {{ id: string, notes: Record<string, string | boolean>, hometown: string | null,
 *   barcode: string | null }} Noted
 */

/** @param {Noted} player */
const ticksOf = ({ notes }) => Object.entries(notes).filter(([, v]) => typeof v === "boolean");
/** @param {Noted} player */
const textsOf = ({ notes }) => Object.entries(notes).filter(([, v]) => typeof v === "string");

/**
 * One line for a list.
 * @param {Noted} player
 */
export function notesInBrief(player) {
  const ticks = ticksOf(player).map(([heading, on]) => `${on ? "✓" : "✗"} ${heading}`);
  const texts = textsOf(player).map(([heading, text]) => text && `${heading}: ${text}`);
  return [...ticks, player.hometown, ...texts].filter(Boolean).join(" · ");
}

/** @param {{ player: Noted }} props */
function Ticks({ player }) {
  const { send, error } = useAction();
  const tick = (/** @type {string} */ heading, /** @type {boolean} */ on) =>
    send(`/players/${player.id}/notes`, { notes: { [heading]: on } });
  return html`<div class="row" style="column-gap: 24px">
      ${ticksOf(player).map(([heading, on]) => html`<${Check} key=${heading} label=${heading} checked=${on} onChange=${() => tick(heading, !on)} />`)}
    </div>
    <${Failure} error=${error} />`;
}

/**
 * For check-in, where a waiver is signed and ticked.
 * @param {{ player: Noted }} props
 */
export function NotesAtAGlance({ player }) {
  const texts = [["From", player.hometown], ...textsOf(player)].filter(([, text]) => text);
  return html`${ticksOf(player).length > 0 && html`<${Ticks} player=${player} />`}
    ${texts.map(([heading, text]) => html`<p class="note"><span class="muted">${heading}:</span> <bdi>${text}</bdi></p>`)}`;
}

/** @param {{ player: Noted, event: { show_hometowns: boolean }, onClose: () => void }} props */
export function Notes({ player, event, onClose }) {
  const texts = Object.entries({ Note: "", ...Object.fromEntries(textsOf(player)) });
  const form = useOpenedOn({ texts, hometown: player.hometown, barcode: player.barcode });
  /** @type {{ texts: [string, string][], hometown: string | null, barcode: string | null }} */
  const opened = form.opened;

  /** Only what was changed here is sent. @param {Record<string, string>} typed */
  function read(typed) {
    const changed = (/** @type {"hometown" | "barcode"} */ name) =>
      typed[name] === (opened[name] ?? "") ? null : typed[name];
    const notes = opened.texts.flatMap(([heading, was], n) =>
      typed[`note${n}`] === was ? [] : [[heading, typed[`note${n}`]]],
    );
    return {
      notes: Object.fromEntries(notes),
      hometown: changed("hometown"),
      barcode: changed("barcode"),
    };
  }

  return html`<${Ticks} player=${player} />
    <${Form} key=${form.key} path="/players/${player.id}/notes" read=${read} onDone=${onClose} verb="Save">
      ${opened.texts.map(([heading, text], n) => html`<${Field} label=${heading} name="note${n}" maxlength="500" defaultValue=${text} />`)}
      <div class="fields">
        <${Field} label="Hometown${event.show_hometowns ? " (shown in public)" : ""}" name="hometown" maxlength="120" defaultValue=${opened.hometown} />
        <${Field} label="Ticket's barcode" name="barcode" maxlength="300" ...${VERBATIM} defaultValue=${opened.barcode} />
      </div>
      <${StartAgain} form=${form} />
    <//>
    <p class="muted">Only officials see notes and ticks.</p>`;
}
