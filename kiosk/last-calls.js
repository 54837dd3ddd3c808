// Last calls, which cover the ticker and take turns until their players come.

import { useTopic } from "../static/lib/net/topics.js";
import { useNow } from "../static/lib/ui/time.js";
import { html } from "../static/lib/ui/ui.js";
import { t } from "../static/lib/words.js";

const SECONDS_EACH = 4;

/** @typedef {{ name: string, number: number, table: number }} Call */

/** @param {{ eventId: string }} props */
export function LastCalls({ eventId }) {
  /** @type {Call[]} */
  const calls = useTopic(`last-calls:${eventId}`).data?.calls ?? [];
  return calls.length > 0 && html`<${InTurn} calls=${calls} />`;
}

/** @param {{ calls: Call[] }} props */
function InTurn({ calls }) {
  const call = calls[Math.floor(useNow(1) / SECONDS_EACH) % calls.length];
  return html`<p class="last-call strip" role="alert">
    <b>${t("Last call")}</b>
    <bdi class="clipped">${call.name}</bdi><span>#${call.number}</span>
    <b>${t("Go to table {table}", call)}</b>
  </p>`;
}
