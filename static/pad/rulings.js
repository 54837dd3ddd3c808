// An official's rulings, and the proof of a false knock. Nothing follows from a proof by itself.

import { useState } from "preact/hooks";
import { nameOf, PlayerName } from "../lib/game/labels.js";
import { Tile } from "../lib/game/tile.js";
import { Sheet } from "../lib/ui/sheet.js";
import { Preview } from "../lib/ui/staff/preview.js";
import { Ruling } from "../lib/ui/staff/ruling.js";
import { html } from "../lib/ui/ui.js";
import { Board } from "./board.js";
import { SeatChoice } from "./leader.js";
import { Numbers } from "./numbers.js";
import { mayRuleOn } from "./staff.js";
import { useOffline } from "./use-command.js";

export function Penalty({ pad, onClose, seat: accused, proof }) {
  const [seat, setSeat] = useState(accused);
  const behind = useBehind(pad);
  if (!seat) {
    return html`<${Sheet} title="Who gets the penalty?" onClose=${onClose}>
      <${SeatChoice} pad=${pad} onPick=${setSeat} />
    <//>`;
  }
  const player = pad.player(seat);
  const fields = [{ seat, label: `Points off a card of ${pad.summary.cards[seat - 1]}` }];
  const submit = (points) => pad.enter(`penalty ${seat} ${points[seat]}`) ?? onClose();
  return html`<${Sheet} title="Penalty for ${nameOf(player)}" onClose=${onClose}>
    ${
      behind
        ? html`<p class="muted">Without the link, only points can come off. It is listed under Incidents once it is sent.</p>
          <${Numbers} fields=${fields} onSubmit=${submit} />`
        : html`<${Ruling} playerId=${player.player} gameId=${pad.id} proof=${proof} />`
    }
  <//>`;
}

export function Departure({ pad, onClose }) {
  const [player, setPlayer] = useState(null);
  const behind = useBehind(pad);
  function leave(seat) {
    if (!behind) return setPlayer(pad.player(seat));
    pad.enter(`out ${seat}`);
    onClose();
  }
  if (player) {
    const departure = pad.view.state === "ready" ? "no-show" : "withdrawn";
    return html`<${Sheet} title="${nameOf(player)} has left" onClose=${onClose}>
      <p class="muted">If they come back, open them on the floor and tap Reinstate. For an offence, use Penalty.</p>
      <${Preview} path="/players/${player.player}/departure" body=${{ departure }} verb=${departure === "no-show" ? "Mark a no-show" : "Withdraw them"} onDone=${onClose} />
    <//>`;
  }
  return html`<${Sheet} title="Who is out of this game?" onClose=${onClose}>
    <p class="muted">${pad.game.header.settings.refereed ? "They rank last, and a hand in play is abandoned." : "They rank last."}</p>
    <${SeatChoice} pad=${pad} onPick=${leave} />
  <//>`;
}

/** Whether the server can't show a ruling's effect, since it lacks the link or some entries. */
function useBehind(pad) {
  const offline = useOffline();
  const [unsent] = useState(pad.queue.length > 0);
  return offline || (unsent && pad.queue.length > 0);
}

/** The proof of a false knock, for an official's eyes. Nothing follows from it by itself. */
export function FalseKnocks({ pad }) {
  const [open, setOpen] = useState(false);
  const [accused, setAccused] = useState(null);
  if (accused)
    return html`<${Penalty} pad=${pad} seat=${accused.seat} proof=${accused.id} onClose=${() => setAccused(null)} />`;
  if (!mayRuleOn(pad.view) || !pad.view.false_knocks?.length) return null;

  // The server found them, and an undo that it hasn't heard of may have taken one back.
  const { standing } = pad.game;
  const proofs = pad.view.false_knocks.filter(
    ({ knock, play, tile, ruled_by }) =>
      !ruled_by && standing[knock] === "K" && standing[play]?.startsWith(tile),
  );
  if (!proofs.length) return null;

  function accuse(proof) {
    setOpen(false);
    setAccused(proof);
  }

  return html`<button class="pad-flag" onClick=${() => setOpen(true)}>
      ${proofs.length === 1 ? "False knock?" : `${proofs.length} false knocks?`}
    </button>
    ${
      open &&
      html`<${Sheet} title="A knock that could have been a play" onClose=${() => setOpen(false)}>
        <p class="muted">Only staff see this. A mistap looks the same, so ask the table first.</p>
        ${[...proofs].reverse().map((proof) => html`<${Proof} pad=${pad} proof=${proof} accuse=${accuse} />`)}
      <//>`
    }`;
}

function Proof({ pad, proof, accuse }) {
  const { seat, hand, knock, tile, open_numbers } = proof;
  const { board } = pad.game.steps()[knock].game.latestHand;
  return html`<div class="pad-proof">
    <${Board} board=${board} />
    <div class="stack">
      <p>
        In hand ${hand}, <strong><${PlayerName} player=${pad.player(seat)} /></strong>${" "}
        knocked when the board took ${open_numbers.join(" or ")}, and later laid${" "}
        <strong>${tile}</strong> <${Tile} halves=${tile.split("-").map(Number)} />.
      </p>
      <button onClick=${() => accuse(proof)}>Give a penalty</button>
    </div>
  </div>`;
}
