// The button that calls a missing player on their phone and on the TVs.

import { nameOf } from "../lib/game/labels.js";
import { ActionButton } from "../lib/net/action.js";
import { useTopic } from "../lib/net/topics.js";
import { html } from "../lib/ui/ui.js";

/** Nothing, unless the game's table waits for that player. @param {{ game: Record<string, any>, player: string }} props */
export function LastCall({ game, player }) {
  /** @type {{ player: string }[]} */
  const calls = useTopic(`last-calls:${game.event}`).data?.calls ?? [];
  const at = game.seats.findIndex(
    (/** @type {{ player: string }?} */ seat) => seat?.player === player,
  );
  const seat = game.seats[at];
  if (game.state !== "ready" || !seat || seat.seated || game.out.includes(at + 1)) return null;
  const words = calls.some((call) => call.player === player) ? "Call again" : "Last call";
  return html`<${ActionButton} path="/players/${player}/last-call" aria-label="${words}: ${nameOf(seat)}">${words}<//>`;
}
