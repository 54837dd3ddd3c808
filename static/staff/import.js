// Importing an event's roster.

import { Frame, useEvent } from "../lib/ui/staff/frame.js";
import { html, mount } from "../lib/ui/ui.js";
import { rosterList } from "./import-roster.js";
import { ImportSteps } from "./import-steps.js";

function Import() {
  const event = useEvent();
  return html`<${Frame} tab="desk" event=${event}>
    <${ImportSteps} list=${rosterList(event)}>
      <a class="button primary" href="/staff/${event.id}/desk">Go to the desk</a>
      <a class="button" href="/staff/${event.id}/paper">Print badges</a>
    <//>
  <//>`;
}

mount(Import);
