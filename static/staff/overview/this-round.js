// The seats of the round that is on, where everybody plays every round. Two taps swap two players.

import { useState } from "preact/hooks";
import { nameOf, PlayerName, stageName } from "../../lib/game/labels.js";
import { gameName } from "../../lib/game/scorecard.js";
import { Failure, useAction } from "../../lib/net/action.js";
import { useTopic } from "../../lib/net/topics.js";
import { Pager } from "../../lib/ui/browsing.js";
import { isDirector } from "../../lib/ui/staff/frame.js";
import { html } from "../../lib/ui/ui.js";

/** @typedef {Record<string, any>} Data */

/** @param {{ event: Data }} props */
export function ThisRound({ event }) {
  const [page, setPage] = useState(1);
  const [picked, setPicked] = useState(/** @type {Data | null} */ (null));
  const action = useAction();
  const { data } = useTopic(`this-round:${event.id}:${page}`, { keep: true });
  if (!data?.games.length) return null;
  const first = picked?.round === data.round ? picked : null;

  /** @param {Data} game */
  const isOpen = (game) => isDirector && !game.begun && game.state !== "over";
  const sittingOut = { id: "none", begun: !data.games.some(isOpen) };
  /** @param {Data} game @param {Data} seat */
  async function pick(game, seat) {
    if (first && first.game !== game.id) {
      await action.send(`/players/${first.player}/swap`, { player: seat.player });
    }
    const begins = !first || (first.game === game.id && first.player !== seat.player);
    setPicked(begins ? { ...seat, game: game.id, round: data.round } : null);
  }
  /** @param {Data} game @param {Data} seat */
  const name = (game, seat) =>
    isOpen(game)
      ? html`<button aria-pressed=${first?.player === seat.player} disabled=${action.busy} onClick=${() => pick(game, seat)}><${PlayerName} player=${seat} /></button>`
      : html`<${PlayerName} player=${seat} />`;

  const hint = first
    ? `Now tap someone at another table, to swap them with ${nameOf(first)}.`
    : "To swap two players, tap one and then the other.";
  return html`<section class="panel stack" id="this-round" aria-label="Seats">
    <h2>${stageName(data.games[0])}</h2>
    ${data.games.some(isOpen) && html`<p class="muted" role="status">${hint}</p>`}
    <${Failure} error=${action.error} />
    <div class="first-games this-round">
      ${data.games.map(
        (/** @type {Data} */ game) => html`<div key=${game.id}>
          <h3>${gameName(game)} ${game.state === "over" && html`<span class="tag">${game.unconfirmed ? "Not agreed yet" : "Finished"}</span>`}</h3>
          <ol>${game.seats.map((/** @type {Data} */ seat) => seat && html`<li key=${seat.player}>${name(game, seat)}</li>`)}</ol>
        </div>`,
      )}
      ${data.sits_out && html`<div><h3>Sits out, for 3 table points</h3><ol><li>${name(sittingOut, data.sits_out)}</li></ol></div>`}
    </div>
    <${Pager} top="this-round" ...${data} onPage=${setPage} />
  </section>`;
}
