// A game as its other players follow it, while one of them keeps the score.

import { rivalOf, takeOver } from "../lib/net/sync/claims.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { Places } from "./places.js";
import { Said } from "./said.js";

/** @param {{ pad: Record<string, any>, children?: unknown }} props */
export function Following({ pad, children }) {
  return html`<div class="pad-note pad-following tight stack">
    <${Said} pad=${pad} />
    <${Places} game=${pad.game} seats=${pad.about.seats} />
    <p class="muted clipped">${t("{name} is keeping score", { name: rivalOf(pad.view) })}</p>
    <div class="pad-answers halves">
      ${!pad.view.scorer.official && html`<button class="quiet" onClick=${() => takeOver(pad.id)}>${t("Take over")}</button>`}
      ${children}
    </div>
  </div>`;
}
