// A table's call for an official: making it, answering it, and settling a dispute.

import { Failure } from "../lib/net/action.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { isOfficial, mayRuleOn } from "./staff.js";
import { useCommand } from "./use-command.js";

/** @typedef {{ state: string, unconfirmed: boolean, summoned_at: number | null }} View */

/** @param {{ view: View }} props */
export function Summons({ view }) {
  const command = useCommand(view);
  if (!isOfficial()) return html`<${Call} view=${view} />`;
  if (!view.summoned_at) return null;
  return html`<button class="primary" onClick=${() => command.send("summon/answer")}>Answer this table's call</button>
    <${Failure} error=${command.error} />`;
}

/**
 * In place of something that takes an official who is not playing. `children` say what that is.
 * @param {{ view: View, children: unknown }} props
 */
export function ForAnOfficial({ view, children }) {
  return html`<p class="muted">${children}${isOfficial() && " You are playing, so it has to be another."}</p>
    <${Call} view=${view} />`;
}

/** @param {{ view: View }} props */
export function Disputed({ view }) {
  const command = useCommand(view);
  const settles = mayRuleOn(view) && view.state !== "over";
  const words = isOfficial()
    ? "A player disputes this score."
    : t("The score is disputed. Wait for an official.");
  return html`<div class="pad-warning strip" role="alert">
    <p>${words}</p>
    ${settles && html`<button onClick=${() => command.send("dispute/settle")}>Settled: play on</button>`}
  </div>
  <${Failure} error=${command.error} />`;
}

/** @param {{ view: View }} props */
function Call({ view }) {
  const command = useCommand(view);
  if (view.state === "over" && !view.unconfirmed) return null; // A scorer's sign-in has ended.
  if (view.summoned_at)
    return html`<p class="notice good" role="status">${t("An official has been called.")}</p>`;
  return html`<button class="primary" onClick=${() => command.send("summon")}>${t("Call an official")}</button>
    <${Failure} error=${command.error} />`;
}
