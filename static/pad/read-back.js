// The check before a result counts: the entry is held back while the scorer reads out its effect.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { told } from "../lib/game/wording.js";
import { post } from "../lib/net/api.js";
import { attempt, joined } from "../lib/net/sync/replay.js";
import { useAnswer } from "../lib/net/use-answer.js";
import { LaterGames } from "../lib/ui/staff/effects.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { penaltiesInWords, penaltyEntry, questionsAbout, replacedPenalties } from "./card.js";
import { EntrySheet, useArmed } from "./changes.js";
import { Places } from "./places.js";
import { mayRuleOn } from "./staff.js";

/** `onTotals` is called when a card turns out to be the totals so far. */
export function ReadBack({ pad, onTotals }) {
  const { view } = pad;
  const { text, before: game, after } = pad.held;
  const confirm = () => pad.enter(text, true);
  if (text.startsWith("card")) return html`<${Card} pad=${pad} onTotals=${onTotals} />`;
  if (game.state === "over" && after.state !== "over") {
    const undone = text.startsWith("undo") && game.steps().at(-1);
    return html`<${EntrySheet} pad=${pad} title=${t("Reopen this game?")} onClose=${pad.dismiss}>
      ${undone && html`<p>${t("This takes back: {entry}.", { entry: told(undone, pad.player) })}</p>`}
      ${!view.lobby && !view.unconfirmed && view.advance > 0 && html`<p class="muted">Whoever advanced leaves their next seat until this game ends again.</p>`}
      <${WhoMoves} pad=${pad} />
      <${Answers} yes=${t("Reopen")} onYes=${confirm} onNo=${pad.dismiss} wary />
    <//>`;
  }
  return html`<${Ending} pad=${pad} />`;
}

function Ending({ pad }) {
  const { game, held, view, about } = pad;
  const changing = held.before.state === "over";
  const { text, asking, question } = usePaperPenalties(pad, !changing && mayRuleOn(view));
  const undone = held.text.startsWith("undo") && told(held.before.steps().at(-1), pad.player);
  return html`<${EntrySheet} pad=${pad} title=${changing ? t("This changes the result") : t("This ends the game")} onClose=${pad.dismiss}>
    <p class="muted">${undone ? t("This takes back: {entry}.", { entry: undone }) : `${told(held.after.steps().at(-1), pad.player)}.`}</p>
    ${question}
    <${Places} game=${attempt(game, text).after ?? held.after} seats=${about.seats} stage=${view.stage} />
    <${WhoMoves} pad=${pad} />
    ${!asking && html`<${Answers} yes=${t("Confirm")} onYes=${() => pad.enter(text, true)} onNo=${pad.dismiss} />`}
  <//>`;
}

/** The later games that a change to a result reaches, if the server can say. */
function WhoMoves({ pad: { view, queue, held } }) {
  const counts = !view.lobby && view.state === "over" && !view.unconfirmed && !queue.length;
  const request = { version: view.version, text: held.text };
  const ask = async () => counts && post(`/games/${view.id}/preview`, request);
  const { answer } = useAnswer(ask, [counts, view.version, held.text]);
  if (!answer) return null;
  return html`${answer.notes.map((note) => html`<p class="notice warn">${note}</p>`)}
    ${answer.effects.games.length > 0 && html`<${LaterGames} effects=${answer.effects} />`}`;
}

/** Asks whether penalties that were given on paper are in the scores. `text` takes off the rest. */
function usePaperPenalties(pad, asked = true) {
  const [included, setIncluded] = useState(null);
  const armed = useArmed();
  const given = (asked && pad.view.paper_penalties) || [];
  const answer = (label, value) =>
    html`<button aria-pressed=${included === value} disabled=${!armed} onClick=${() => setIncluded(value)}>${label}</button>`;
  return {
    text: joined(pad.held.text, ...(included === false ? given.map(penaltyEntry) : [])),
    asking: given.length > 0 && included === null,
    question:
      given.length > 0 &&
      html`<p class="notice warn">${penaltiesInWords(pad, given)} <strong>Does the card already include that?</strong></p>
        <div class="pad-choice halves">${answer("Yes, it is included", true)}${answer("No, take it off", false)}</div>`,
  };
}

function Card({ pad, onTotals }) {
  const { game, held, view, about } = pad;
  const { text, asking, question } = usePaperPenalties(pad);
  const totals = text.replace("card", "totals");
  const mayGoOn = !view.dealt && attempt(game, totals).after?.state === "playing";
  const replaced = replacedPenalties(pad);
  const questions = questionsAbout(pad, held.after);
  const wary = questions.length > 0;
  const armed = useArmed();

  function goOn() {
    pad.enter(totals, true);
    onTotals();
  }

  return html`<${EntrySheet} pad=${pad} title=${t("Read this back")} onClose=${pad.dismiss}>
    ${question}
    <${Places} game=${attempt(game, text).after ?? held.after} seats=${about.seats} stage=${view.stage} />
    <${WhoMoves} pad=${pad} />
    ${replaced.length > 0 && html`<p class="notice warn">${penaltiesInWords(pad, replaced)} The card replaces that, so its numbers must already include it.</p>`}
    ${wary && html`<p class="notice warn" role="alert"><strong>${t("Is this right?")}</strong> ${questions.join(" ")}</p>`}
    ${!asking && html`<${Answers} yes=${wary ? t("Confirm anyway") : t("Confirm")} wary=${wary} onYes=${() => pad.enter(text, true)} onNo=${pad.dismiss} />`}
    ${!asking && mayGoOn && html`<button disabled=${!armed} onClick=${goOn}>${t("Not over: play on from these totals")}</button>`}
  <//>`;
}

/** Enter confirms, unless there is reason to be `wary`. A double tap or key can't. */
export function Answers({ yes, wary, onYes, onNo }) {
  const usual = useRef();
  const armed = useArmed();
  useLayoutEffect(() => usual.current.focus(), [armed]);
  return html`<div class="pad-answers halves">
    <button ref=${wary ? usual : null} disabled=${!armed} onClick=${onNo}>${t("Go back")}</button>
    <button ref=${wary ? null : usual} class=${wary ? "danger" : "primary"} disabled=${!armed} onClick=${onYes}>${yes}</button>
  </div>`;
}
