import { ActionButton } from "../lib/net/action.js";
import { isDirector } from "../lib/ui/staff/frame.js";
import { html } from "../lib/ui/ui.js";

export function HoldButton({ event, quiet }) {
  if (!isDirector) return null;
  return html`<${ActionButton} class=${event.held && !quiet ? "primary" : ""} path="/events/${event.id}/hold" body=${{ held: !event.held }}>
    ${event.held ? "Release table calls" : "Hold table calls"}
  <//>`;
}

export function HoldNotice({ event }) {
  if (!event.held) return null;
  return html`<p class="notice warn" role="status">
    Table calls are held. No game gets a table by itself, and no-show timers stand still.
  </p>`;
}
