// A player's PIN, for the desk to hand over. It shows only where players keep score.

import { ActionButton, Failure } from "../../lib/net/action.js";
import { get } from "../../lib/net/api.js";
import { useAnswer } from "../../lib/net/use-answer.js";
import { html } from "../../lib/ui/ui.js";

/** @typedef {{ event: { scoring: string }, player: { id: string } }} Props */

/** @param {Props} props */
export function Pin({ event, player }) {
  return event.scoring === "players" && html`<${Shown} key=${player.id} id=${player.id} />`;
}

/**
 * It stays folded, since the badge beside it is there to be photographed.
 * @param {Props} props
 */
export function PinControls({ event, player }) {
  if (event.scoring !== "players") return null;
  return html`<details>
    <summary>Their PIN, for keeping score</summary>
    <div class="stack"><${Shown} key=${player.id} id=${player.id} replaceable /></div>
  </details>`;
}

/** @param {{ id: string, replaceable?: boolean }} props */
function Shown({ id, replaceable }) {
  const path = `/players/${id}/pin`;
  const { answer, error, askAgain } = useAnswer(() => get(path), [id]);
  if (error) {
    return html`<${Failure} error=${error} /><button onClick=${askAgain}>Show their PIN</button>`;
  }
  if (!answer) return null;
  const { pin } = answer;
  if (!pin) return html`<p>You are playing, so another official gives them their PIN.</p>`;
  return html`<p>Their PIN is <strong class="short-code">${pin.slice(0, 3)} ${pin.slice(3)}</strong></p>
    ${
      replaceable &&
      html`<p class="muted">Show it only to them, and never write it on the face of the badge.</p>
      <${ActionButton} path=${path} body=${{ pin }} onDone=${askAgain}>Give a new PIN, and sign their phones out<//>`
    }`;
}
