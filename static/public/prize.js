// What a player has won, and where to collect it. Whether they have done so is not public.

import { money } from "../lib/ui/money.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";

/** `cents` is null while the prizes are not shown. @param {{ cents: number | null, shared: boolean, purse: { collect_at: string, currency: import("../lib/ui/money.js").Currency } }} props */
export function Prize({ cents, shared, purse: { collect_at: where, currency } }) {
  return html`<section class="panel prize" role="status">
    <p class="eyebrow">${shared ? t("Your pair's prize") : t("Your prize")}</p>
    ${cents !== null && html`<strong>${money(cents, currency)}</strong>`}
    <p>${where ? t("If you have not been paid, collect it here: {where}", { where }) : t("If you have not been paid, collect it at the desk.")}</p>
  </section>`;
}
