// What players have beside the keys: watching the scorer, objecting, and going on to the next game.

import { useEffect } from "preact/hooks";
import { boot } from "../../lib/boot.js";
import { Failure } from "../../lib/net/action.js";
import { saveCopy } from "../../lib/net/sync/copies.js";
import { isRefused } from "../../lib/net/sync/views.js";
import { Urgent, useShow } from "../../lib/show.js";
import { Languages } from "../../lib/ui/public/frame.js";
import { Sheet } from "../../lib/ui/sheet.js";
import { html } from "../../lib/ui/ui.js";
import { t } from "../../lib/words.js";
import { Following } from "../following.js";
import { Answers } from "../read-back.js";
import { useCommand, useOffline } from "../use-command.js";

const RESULT_STAYS = 8000;

/** @typedef {{ pad: Record<string, any>, onSheet: (name: string) => void }} Props */

/** @param {Props} props */
export function Watching({ pad, onSheet }) {
  return html`<${Following} pad=${pad}><${Objection} pad=${pad} onSheet=${onSheet} /><//>`;
}

/** @param {Props} props */
export function MenuItems({ pad, onSheet }) {
  const offline = useOffline(); // Changing the language reloads the page.
  return html`<${Objection} pad=${pad} onSheet=${onSheet} />${!offline && html`<${Languages} />`}`;
}

/** @param {Props} props */
export function Objection({ pad: { view }, onSheet }) {
  if (!view || view.disputed_at || counts(view)) return null;
  return html`<button class="danger" onClick=${() => onSheet("objecting")}>${t("That is wrong")}</button>`;
}

/** @param {{ pad: Props["pad"], onClose: () => void }} props */
export function Objecting({ pad: { view }, onClose }) {
  const command = useCommand(view);
  async function object() {
    const disputed = /** @type {any} */ (await command.send("dispute", { version: view.version }));
    if (!disputed) return;
    saveCopy({ ...view, ...disputed }); // So that this phone says it again after a restore.
    onClose();
  }
  return html`<${Sheet} title=${t("Dispute the score?")} onClose=${onClose}>
    <p>${view.state === "over" ? t("This calls an official, and only they can then make the result count.") : t("This calls an official, and pauses the clock until they have settled it.")}</p>
    <p class="muted">${t("For a slip of the finger, just ask the scorer to undo it.")}</p>
    <${Failure} error=${command.error} />
    <${Answers} yes=${t("Call an official")} onYes=${object} onNo=${onClose} wary />
  <//>`;
}

/**
 * Once the game is no longer theirs and all is sent, /score says what comes next.
 * @param {Props} props
 */
export function MoveOn({ pad: { id, view, queue } }) {
  const offline = useOffline();
  const refused = isRefused(id);
  const done = (refused || (view && isOverHere(view))) && !queue.length && !offline;
  useEffect(() => {
    if (!done) return;
    const timer = setTimeout(() => location.assign("/score"), RESULT_STAYS);
    return () => clearTimeout(timer);
  }, [done]);
  return html`<${Urgent} show=${useShow(boot.event.id)} />`;
}

/** @param {Record<string, any>} view */
export function counts(view) {
  return view.state === "over" && !view.unconfirmed;
}

/** @param {Record<string, any>} view */
function isOverHere(view) {
  const { id, is_player } = boot.scorer;
  if (counts(view) || view.state === "waiting") return true;
  if (!is_player) return view.table !== boot.game.table;
  const seat = view.seats.findIndex((/** @type {any} */ one) => one?.player === id) + 1;
  return seat === 0 || view.out.includes(seat);
}
