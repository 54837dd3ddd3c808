// The director's page for the room's screens: kiosks, announcements and the event's look.

import { useTopic } from "../lib/net/topics.js";
import { Frame, useEvent } from "../lib/ui/staff/frame.js";
import { html, mount } from "../lib/ui/ui.js";
import { Announcements, Ceremony, Conduct } from "./screens/announcements.js";
import { Kiosks, Previews } from "./screens/kiosks.js";
import { Look } from "./screens/look.js";

function Screens() {
  const event = useEvent();
  const show = useTopic(`show:${event.id}`).data;
  return html`<${Frame} tab="screens" event=${event}>
    <h1 class="unseen">Screens</h1>
    ${
      show &&
      html`<div class="screens with-side">
        <div class="stack">
          <${Kiosks} event=${event} show=${show} />
          <${Conduct} event=${event} show=${show} />
          <${Previews} event=${event} />
        </div>
        <div class="stack">
          <${Announcements} event=${event} show=${show} />
          <${Ceremony} event=${event} show=${show} />
          <${Look} event=${event} show=${show} />
        </div>
      </div>`
    }
  <//>`;
}

mount(Screens);
