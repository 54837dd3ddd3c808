// The round clock and its horn, the play clock and the drawing clock.

import { useEffect, useRef, useState } from "preact/hooks";
import { Failure } from "../lib/net/action.js";
import { serverNow } from "../lib/net/link.js";
import { isPlay } from "../lib/net/sync/batches.js";
import { member } from "../lib/net/sync/host.js";
import { stateOf } from "../lib/net/sync/state.js";
import { Sheet } from "../lib/ui/sheet.js";
import { sound } from "../lib/ui/sound.js";
import { NO_TABLE } from "../lib/ui/staff/clock-buttons.js";
import { minutesAndSeconds, RoundClock, useNow } from "../lib/ui/time.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { mayTakeBack } from "./limits.js";
import { isOfficial } from "./staff.js";
import { ForAnOfficial } from "./summons.js";
import { useCommand, useOffline } from "./use-command.js";
import { hasBegunAHand, hasPlay } from "./use-scorer.js";

const sounded = new Set();

/** Whether the round's time has run out, and nobody has yet said so in the record. */
function hornIsDue({ clock, summary }, now) {
  const deadline = clock?.paused_left === null ? (clock.deadline ?? Infinity) : Infinity;
  return deadline <= now && summary.state === "playing" && !summary.horn;
}

/** Sounds the horn of each of these games, whichever one is showing. */
export function useHorns(gameIds) {
  useEffect(() => {
    const timer = setInterval(() => {
      for (const gameId of gameIds) {
        const state = stateOf(gameId);
        const horn = `${gameId} ${Math.round(state.clock?.deadline)}`;
        if (sounded.has(horn) || !hornIsDue(state, serverNow())) continue;
        sounded.add(horn);
        sound("horn");
      }
    }, 250);
    return () => clearInterval(timer);
  }, [String(gameIds)]);
}

export function GameClock({ state: { clock, game } }) {
  const { roundMinutes, target, refereed } = game.header.settings;
  if (game.state !== "playing") return game.state === "over" ? t("Over") : t("Tied");
  if (!roundMinutes) return refereed ? t("to {target}", { target }) : t("Playing");
  if (!clock) return "–";
  if (clock.started_at === null) {
    return html`<span class="muted">${minutesAndSeconds(roundMinutes * 60)}</span>`;
  }
  return html`<${RoundClock} game=${{ clock }} />`;
}

/** The seconds that the seat on turn has left. */
export function PlayClock({ pad: { game, clock, playedAt }, silent }) {
  const { playSeconds } = game.header.settings;
  const running = playSeconds && playedAt && clock?.paused_left === null;
  if (!running) return null;
  return html`<${Countdown} key=${playedAt} from=${playedAt} seconds=${playSeconds} cue=${!silent && "tick"} />`;
}

/** Only the scorer sees when the shuffle ends, so this one starts with a tap. */
export function DrawClock({ seconds }) {
  const [from, setFrom] = useState(null);
  return html`<button class="pad-big quiet" onClick=${() => setFrom(serverNow())}>
    <strong>${from ? html`<${Countdown} key=${from} from=${from} seconds=${seconds} cue="chime" />` : seconds}</strong>
    <span>${t("Drawing clock")}</span>
  </button>`;
}

function Countdown({ from, seconds, cue }) {
  const left = Math.min(seconds, Math.max(0, Math.ceil(from + seconds - useNow())));
  const wasRunning = useRef(left > 0);
  useEffect(() => {
    if (left === 0 && wasRunning.current && cue) sound(cue);
  }, [left === 0]);
  return html`<span class="countdown ${left ? "" : "spent"}" role="timer">${left}</span>`;
}

/** When time runs out, only the scorer can see whether a hand is in play. */
export function Horn({ pad, onCard }) {
  const [putOff, setPutOff] = useState(null);
  const { deadline } = pad.clock;
  if (!hornIsDue(pad, useNow(0.5)) || pad.held || pad.unled || pad.undoing || pad.horning)
    return null;
  if (putOff === deadline) {
    return html`<button class="pad-horn" onClick=${() => setPutOff(null)}>${t("Time is up")}</button>`;
  }
  return html`<${HornQuestion} pad=${pad} onCard=${onCard} onClose=${() => setPutOff(deadline)} />`;
}

export function HornQuestion({ pad, onCard, onClose }) {
  const { game, view } = pad;
  const finish = html`<button class=${hasPlay(game) ? "primary" : ""} onClick=${() => pad.play("horn")}>${t("A hand is in play: finish it")}</button>`;
  if (!hasPlay(game)) {
    return html`<${Sheet} title=${t("Time is up")} onClose=${onClose}>
      <p>${t("Nothing has been scored on this pad. If the table kept score on paper, enter its card.")}</p>
      <button class="primary" onClick=${onCard}>${t("Enter the card")}</button>
      ${finish}
    <//>`;
  }
  const end = () => pad.enter(game.hand ? "undo\nhorn" : "horn");
  const mayEnd = !game.hand || (!hasBegunAHand(game) && mayTakeBack(view, game, 1));
  return html`<${Sheet} title=${t("Time is up")} onClose=${onClose}>
    <p>${t("A hand that is in play is finished and scored. Between hands, the game ends now.")}</p>
    ${finish}
    ${mayEnd && html`<button onClick=${end}>${t("No hand is in play: end the game")}</button>`}
    <button class="quiet" onClick=${onCard}>${t("Enter the card")}</button>
  <//>`;
}

/** Asks once in each pause, when a play is made on this pad. The play is entered either way. */
export function PausedPlay({ pad: { view, clock, game, queue } }) {
  const [stage, setStage] = useState("quiet");
  const command = useCommand(view);
  const offline = useOffline();
  const paused = clock.paused_left !== null && game.state === "playing";
  const play = queue.findLast(isPlay)?.key;
  useEffect(() => {
    if (!paused) setStage("quiet");
    else if (play && stage === "quiet" && !offline) setStage("asking");
  }, [paused, play]);
  if (!paused || stage !== "asking" || member) return null;

  const close = () => setStage("answered");
  let offer = html`<button class="primary" onClick=${() => command.send("clock", { action: "start" })}>Resume the clock</button>`;
  if (!isOfficial())
    offer = html`<${ForAnOfficial} view=${view}>${t("An official resumes it.")}<//>`;
  if (!view.table)
    offer = html`<p class="notice warn">${isOfficial() ? NO_TABLE : t("Ask an official.")}</p>`;
  return html`<${Sheet} title=${t("The clock is paused")} onClose=${close}>
    <p>${t("The play is entered, but the game's time is not running.")}</p>
    ${offer}
    <${Failure} error=${command.error} />
    <button onClick=${close}>${t("Leave it paused")}</button>
  <//>`;
}
