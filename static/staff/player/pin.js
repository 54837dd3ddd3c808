// A player's PIN, for the desk to hand over. It shows only where players keep score.

import { ActionButton } from "../../lib/net/action.js";
import { useTopic } from "../../lib/net/topics.js";
import { html } from "../../lib/ui/ui.js";

/** @typedef {{ event: { scoring: string }, player: { id: string } }} Props */

/** @param {Props} props */
function usePin({ event, player }) {
  return useTopic(event.scoring === "players" ? `pin:${player.id}` : null).data?.pin;
}

/** @param {Props} props */
export function Pin(props) {
  const pin = usePin(props);
  return (
    pin &&
    html`<p>Their PIN is <strong class="short-code">${pin.slice(0, 3)} ${pin.slice(3)}</strong></p>`
  );
}

/**
 * It stays folded, since the badge beside it is there to be photographed.
 * @param {Props} props
 */
export function PinControls(props) {
  const pin = usePin(props);
  if (!pin) return null;
  return html`<details>
    <summary>Their PIN, for keeping score</summary>
    <div class="stack">
      <${Pin} ...${props} />
      <p class="muted">Show it only to them, and never write it on the face of the badge.</p>
      <${ActionButton} path="/players/${props.player.id}/pin" body=${{ pin }}>Give a new PIN, and sign their phones out<//>
    </div>
  </details>`;
}
