// A tie that matters: one more hand where that is due, or the order as the table settled it.

import { useState } from "preact/hooks";
import { nameOf, placeName } from "../lib/game/labels.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { EntrySheet } from "./changes.js";
import { SeatChoice } from "./leader.js";
import { Places } from "./places.js";
import { sidesAmong } from "./sides.js";
import { byPlayers, onlyKeepsScore } from "./staff.js";
import { ForAnOfficial } from "./summons.js";

export const ORDER_IS_AN_OFFICIALS = t("Only an official can settle a tie by entering the order.");

export function Tie({ pad }) {
  const { game, about } = pad;
  const [asking, setAsking] = useState(null);
  const close = () => setAsking(null);
  const due = game.tieHandDue;
  const mayOrder = !onlyKeepsScore(pad.view) || (byPlayers && !due); // A witness vouches for a draw.
  let how = t("The tied players each draw a tile.");
  if (due) how = t("Everybody plays one more hand. Only what the tied players make in it counts.");
  if (!game.header.settings.refereed) how = t("Settle it by this game's own rules.");
  return html`<div class="pad-note stack">
    <h2>${t("A tie to settle")}</h2>
    <${Places} game=${game} seats=${about.seats} />
    <p class="muted">${how}</p>
    <div class="pad-answers halves">
      ${mayOrder && html`<button class=${due ? "" : "primary"} onClick=${() => setAsking("order")}>${t("Enter their order")}</button>`}
      ${due && html`<button class="primary" onClick=${() => setAsking("leader")}>${t("Score the tie hand")}</button>`}
    </div>
    ${!mayOrder && html`<${ForAnOfficial} view=${pad.view}>${ORDER_IS_AN_OFFICIALS}<//>`}
    ${
      asking === "leader" &&
      html`<${EntrySheet} pad=${pad} title=${t("Who leads the tie hand?")} onClose=${close}>
        <${SeatChoice} pad=${pad} onPick=${(seat) => pad.enter(`hand ${seat}`)} />
      <//>`
    }
    ${asking === "order" && html`<${Order} pad=${pad} onClose=${close} />`}
  </div>`;
}

/** Asks for the order of the tied, or of the `whole` table where that is all the result there is. */
export function Order({ pad, whole = false, onClose }) {
  const [tied] = useState(
    sidesAmong(pad.game, whole ? pad.game.seats : (pad.summary.tied[0] ?? [])),
  );
  const [order, setOrder] = useState([]);
  const left = tied.filter((seat) => !order.includes(seat));

  function pick(seat) {
    const others = left.filter((other) => other !== seat);
    if (others.length > 1) return setOrder([...order, seat]);
    pad.enter(`${whole ? "order" : "tiebreak"} ${[...order, seat, ...others].join(" ")}`);
    onClose();
  }

  const place = placeName((whole ? 1 : pad.summary.places[tied[0] - 1]) + order.length);
  return html`<${EntrySheet} pad=${pad} title=${t("Who takes {place} place?", { place })} onClose=${onClose}>
    ${order.length > 0 && html`<p class="muted">${t("After {names}.", { names: order.map((seat) => nameOf(pad.player(seat))).join(", ") })}</p>`}
    <${SeatChoice} pad=${pad} seats=${left} asSides onPick=${pick} />
  <//>`;
}
