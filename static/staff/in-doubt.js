// What stops the paying after a restore that may have lost payments, and lets the director go on.

import { ActionButton } from "../lib/net/action.js";
import { isDirector } from "../lib/ui/staff/frame.js";
import { html } from "../lib/ui/ui.js";

/**
 * `source` is who or what knows of them, and `path` ends the doubt.
 * @param {{ path: string, source?: string, children?: unknown }} props
 */
export function InDoubt({ path, source = "the desks' word", children }) {
  return html`<div class="notice bad stack" role="alert">
    <p><strong>Hand over nothing yet.</strong> A restore may have lost the last payments. Going by ${source}, ${isDirector ? "record" : "the director records"} each one that is missing here. ${children}</p>
    ${isDirector && html`<${ActionButton} path=${path}>None is missing: go on paying<//>`}
  </div>`;
}
