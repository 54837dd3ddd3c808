// Questions that the pad puts to its scorer: which seat, and which entry to take back.

import { PlayerName } from "../lib/game/labels.js";
import { told } from "../lib/game/wording.js";
import { html } from "../lib/ui/ui.js";
import { useKeys } from "../lib/ui/use-keys.js";
import { t } from "../lib/words.js";
import { EntrySheet } from "./changes.js";
import { mayTakeBack } from "./limits.js";
import { SideName } from "./sides.js";
import { ForAnOfficial } from "./summons.js";

export function LeaderQuestion({ pad }) {
  return html`<${EntrySheet} pad=${pad} title=${t("Who led this hand?")} onClose=${pad.dismiss}>
    <${SeatChoice} pad=${pad} onPick=${(seat) => pad.enter(`hand ${seat}\n${pad.unled}`)} />
  <//>`;
}

/**
 * A button for each seat, for use in a sheet. The seat's number on a keyboard does the same.
 * With `asSides`, each is named with its partner.
 */
export function SeatChoice({ pad, seats = pad.game.seats, asSides = false, onPick }) {
  useKeys(
    (key) => {
      if (!seats.includes(Number(key))) return false;
      onPick(Number(key));
      return true;
    },
    { inSheet: true },
  );
  return html`<div class="pad-choice halves">
    ${seats.map(
      (seat) => html`<button data-seat=${seat} onClick=${() => onPick(seat)}>
        <kbd>${seat}</kbd>${asSides ? html`<${SideName} game=${pad.game} players=${pad.about.seats} seat=${seat} />` : html`<${PlayerName} player=${pad.player(seat)} />`}
      </button>`,
    )}
  </div>`;
}

/** After the horn or a ruling, Undo could mean that, or the mistaken tap before it. */
export function UndoQuestion({ pad }) {
  const { standing } = pad.game;
  const steps = pad.game.steps();
  const play = standing.findLastIndex((entry) => !/^(horn|penalty)/.test(entry));
  const since = standing.slice(play + 1);
  const mayKeep = mayTakeBack(pad.view, pad.game, since.length + 1);
  const mayUndoLast = mayTakeBack(pad.view, pad.game, 1);
  const keeping = [`undo ${since.length + 1}`, ...since].join("\n");
  const barred = pad.view.lobby
    ? html`<p class="notice warn">${t("A player has left since, so this can't be taken back.")}</p>`
    : html`<${ForAnOfficial} view=${pad.view}>${t("Only an official can go back past an official's entry.")}<//>`;

  return html`<${EntrySheet} pad=${pad} title=${t("Take back which?")} onClose=${pad.dismiss}>
    ${
      since.length > 0 &&
      play >= 0 &&
      mayKeep &&
      !standing[play].startsWith("out") &&
      html`<button class="primary" onClick=${() => pad.enter(keeping)}>${t("Only the play: {entry}", { entry: told(steps[play], pad.player) })}</button>`
    }
    ${mayUndoLast && html`<button onClick=${() => pad.enter("undo")}>${t("The last entry: {entry}", { entry: told(steps.at(-1), pad.player) })}</button>`}
    ${!(mayKeep && mayUndoLast) && barred}
  <//>`;
}
