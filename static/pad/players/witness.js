// A result that the table entered itself: reading it back to a witness, who agrees or disputes it.

import { useState } from "preact/hooks";
import { boot } from "../../lib/boot.js";
import { nameOf } from "../../lib/game/labels.js";
import { Failure } from "../../lib/net/action.js";
import { Form } from "../../lib/ui/form.js";
import { PinField } from "../../lib/ui/public/pin-field.js";
import { Sheet } from "../../lib/ui/sheet.js";
import { html } from "../../lib/ui/ui.js";
import { t } from "../../lib/words.js";
import { useArmed } from "../changes.js";
import { Away } from "../head.js";
import { Places } from "../places.js";
import { Result } from "../result.js";
import { useCommand } from "../use-command.js";
import { counts, Objection } from "./parts.js";

/**
 * @typedef {import("./parts.js").Props} Props
 * @typedef {{ player: string, name: string, number: number }} Player
 */

/** @param {Props} props */
export function Witness({ pad, onSheet }) {
  const { view, queue } = pad;
  if (!queue.length && view.witnesses.length > 0) {
    // Whatever was begun for another result, or before it was signed, lapses.
    return html`<${Agreeing} key="${view.version} ${view.witnesses}" pad=${pad} onSheet=${onSheet} />`;
  }
  return html`<${Result} pad=${pad}>
    ${!queue.length && counts(view) && html`<${Away} href="/score">${t("What comes next")}<//>`}
  <//>`;
}

/** @param {Props} props */
function Agreeing({ pad, onSheet }) {
  const { view } = pad;
  const [typing, setTyping] = useState(/** @type {Player | null} */ (null));
  const command = useCommand(view);
  const armed = useArmed();
  /** @type {Player[]} */
  const asked = view.witnesses.map(pad.player);
  const mine = asked.some(({ player }) => player === boot.scorer.id);
  const unsigned = !view.seats.some((/** @type {any} */ seat) => seat?.player === view.reported_by);

  let title = unsigned ? t("Who kept the score? Sign it") : t("A witness has to agree");
  if (mine) title = t("Is this right?");
  const agree = () => command.send("agree", { version: view.version });
  /** @param {Player} player */
  const withPin = (player) =>
    html`<button class="primary" disabled=${!armed} onClick=${() => setTyping(player)}>
      <bdi class="clipped">${nameOf(player)}</bdi>
      <small>${unsigned ? t("signs with their PIN") : t("agrees with their PIN")}</small>
    </button>`;

  return html`<div class="pad-note pad-witness stack">
    <h2>${title}</h2>
    <${ReadOut} pad=${pad} />
    <${Failure} error=${command.error} />
    ${!mine && html`<div class="pad-choice pad-answers halves">${asked.map(withPin)}</div>`}
    <div class="pad-answers halves">
      <${Objection} pad=${pad} onSheet=${onSheet} />
      ${mine && html`<button class="primary" disabled=${!armed || command.busy} onClick=${agree}>${t("I agree")}</button>`}
    </div>
    ${typing && html`<${WithPin} pad=${pad} player=${typing} onClose=${() => setTyping(null)} />`}
  </div>`;
}

/** @param {{ pad: Props["pad"], player: Player, onClose: () => void }} props */
function WithPin({ pad, player, onClose }) {
  const { view } = pad;
  const command = useCommand(view);
  /** @param {{ pin: string }} values @param {HTMLFormElement} form */
  async function agree({ pin }, form) {
    await command.send("agree", { version: view.version, player: player.player, pin });
    form.reset();
  }
  return html`<${Sheet} title=${t("Is this right?")} onClose=${onClose}>
    <${ReadOut} pad=${pad} />
    <${Form} action=${command} onSubmit=${agree} verb=${t("I agree")}>
      <${PinField} label=${t("PIN of {name}", { name: nameOf(player) })} />
    <//>
  <//>`;
}

/** @param {{ pad: Props["pad"] }} props */
function ReadOut({ pad: { game, about, view } }) {
  return html`<${Places} game=${game} seats=${about.seats} stage=${view.stage} />`;
}
