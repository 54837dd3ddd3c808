// A player's partner: choosing one, parting them, and bringing in a substitute.

import { useState } from "preact/hooks";
import { nameOf, PlayerName } from "../../lib/game/labels.js";
import { ActionButton, Failure, useAction } from "../../lib/net/action.js";
import { PlayerPicker } from "../../lib/ui/staff/picker.js";
import { ChangeButton } from "../../lib/ui/staff/preview.js";
import { html } from "../../lib/ui/ui.js";
import { isForPairs } from "../desk/pairs.js";

/** @typedef {Record<string, any>} Data @typedef {{ player: Data, event: Data }} Props */

/** @param {Props} props */
export function Partner({ player, event }) {
  if (!isForPairs(event)) return null;
  const { partner, gave_way_to: substitute, stepped_in_for: original } = player;
  const open = !event.closed_at && !substitute;
  const Change = player.pair_drawn ? Substitute : Choice;
  const unplayed = player.games.every(
    (/** @type {Data} */ game) =>
      game.played_at === null && !game.hand && (game.state !== "over" || game.walkover),
  );
  return html`<section class="stack" aria-label="Partner">
    <p class="row">
      ${partner && html`<span>Plays with <strong><${PlayerName} player=${partner} /></strong></span>${!partner.here && html`<span class="tag warn">Not here</span>`}`}
      ${substitute && html`<span><bdi>${substitute}</bdi> has their place in the pair.</span>`}
      ${!player.pair && html`<span class="tag warn">No partner</span>`}
    </p>
    ${
      original &&
      html`<p class="notice row spread">
        <span>Stepped in for <bdi>${original}</bdi>.</span>
        ${open && unplayed && html`<${ChangeButton} path="/players/${player.id}/stand-in/undo" title="Give the place back" verb="Give the place back" />`}
      </p>`
    }
    ${open && html`<${Change} player=${player} event=${event} />`}
  </section>`;
}

/** @param {Props} props */
function Choice({ player, event }) {
  const action = useAction();
  if (player.pair) {
    return html`<div class="row"><${ActionButton} path="/players/${player.id}/partner/undo">Part this pair<//></div>`;
  }
  const pick = (/** @type {Data} */ { id }) =>
    action.send(`/players/${player.id}/partner`, { player: id });
  return html`<${Failure} error=${action.error} />
    <${PlayerPicker} event=${event} label="Choose their partner" onPick=${pick} />`;
}

/** @param {Props} props */
function Substitute({ player, event }) {
  const [chosen, setChosen] = useState(/** @type {Data | null} */ (null));
  if (event.phase === "champion") return null;
  if (!chosen) {
    return html`<${PlayerPicker} event=${event} label="Bring in a substitute who has checked in" onPick=${setChosen} />`;
  }
  const whole = chosen.partner && chosen.pair !== player.pair;
  const verb = whole
    ? `${chosen.name} and ${chosen.partner.name} take this pair's seats`
    : `${nameOf(chosen)} steps in for ${nameOf(player)}`;
  return html`<div class="row">
    <${ChangeButton} tone="primary" path="/players/${chosen.id}/stand-in" body=${{ player: player.id }} title=${verb} verb=${verb} onDone=${() => setChosen(null)} />
    <button class="quiet" onClick=${() => setChosen(null)}>Cancel</button>
  </div>`;
}
