// The forms for the end of a hand: a domino, and a lock.

import { useState } from "preact/hooks";
import { nameOf, PlayerName } from "../lib/game/labels.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { EntrySheet } from "./changes.js";
import { SeatChoice } from "./leader.js";
import { Numbers } from "./numbers.js";

export function DominoForm({ pad, onClose }) {
  const [seat, setSeat] = useState(pad.game.hand?.goneOut);
  if (!seat) {
    return html`<${EntrySheet} pad=${pad} title=${t("Who went out?")} onClose=${onClose}>
      <${SeatChoice} pad=${pad} onPick=${setSeat} />
    <//>`;
  }
  const { inPairs, award, sideOf } = pad.game.header.settings;
  // Pairs count hand by hand, so that nobody has to remember whether a partner's pips go in.
  const unpaid = award === "all" ? [seat] : sideOf(seat);
  const paying = pad.game.seats.filter((other) => !unpaid.includes(other));
  const fields = inPairs ? handsOf(pad, paying) : [{ seat, label: t("Pips in the other hands") }];
  const total = (pips) => Object.values(pips).reduce((sum, each) => sum + each);
  const submit = (pips) => pad.play(`domino ${seat} ${total(pips)}`) ?? onClose();
  return html`<${EntrySheet} pad=${pad} title=${t("{name} went out", { name: nameOf(pad.player(seat)) })} onClose=${onClose}>
    ${inPairs && html`<p class="muted">${t("The pips left in each hand")}</p>`}
    <${Numbers} fields=${fields} onSubmit=${submit} />
  <//>`;
}

function handsOf(pad, seats) {
  return seats.map((seat) => ({ seat, label: html`<${PlayerName} player=${pad.player(seat)} />` }));
}

export function LockForm({ pad, onClose }) {
  const { seats, hand } = pad.game;
  const total = hand?.isLocked ? hand.pipsHeld : null;
  const fields = handsOf(pad, seats);

  /** Where the tiles tell the total, the one seat still blank holds the rest. */
  function rest(known) {
    const pips = Object.values(known);
    if (total === null || pips.length !== seats.length - 1) return null;
    const left = pips.reduce((sum, each) => sum - each, total);
    return left < 0 ? null : left;
  }

  function submit(pips) {
    const columns = pad.about.seats.map((_, index) => pips[index + 1] ?? "-");
    return pad.play(`lock ${columns.join(" ")}`) ?? onClose();
  }

  const title = total === null ? t("Pips at the lock") : t("Locked: {total} pips held", { total });
  return html`<${EntrySheet} pad=${pad} title=${title} onClose=${onClose}>
    <${Numbers} fields=${fields} rest=${rest} onSubmit=${submit} />
  <//>`;
}
