// Getting a player's attention when their table is called, and an official's when they need one.

import { useEffect, useRef, useState } from "preact/hooks";
import { ActionButton } from "../../net/action.js";
import { useTopic } from "../../net/topics.js";
import { t } from "../../words.js";
import { isMuted, ring, setMuted } from "../sound.js";
import { html, useListener } from "../ui.js";
import { calledTo, isFinished } from "./steps.js";

/** Buzzes and chimes at each new call. While one is to come, it says whether it will be heard. */
export function Chime({ player, mine = true }) {
  const game = calledTo(player);
  const call = game && `${game.id} ${game.table}`;
  const known = useRef(call);
  useEffect(() => {
    if (call && call !== known.current) ring();
    known.current = call;
  }, [call]);

  const [on, setOn] = useState(false);
  // Any tap lets the page make a sound. This runs after the button's own handler.
  useListener("click", () => setOn(!isMuted()));

  function toggle() {
    setMuted(on);
    if (!on) ring();
  }

  if (isFinished(player) || game?.stage === "final") return null;
  const [whenOn, whenOff] = mine
    ? [
        t("Keep this page open, and it will chime when your table is called."),
        t("One tap lets this page chime when your table is called."),
      ]
    : [
        t("Keep this page open, and it will chime when their table is called."),
        t("One tap lets this page chime when their table is called."),
      ];
  return html`<div class="chime strip spread">
    <p class="muted" role="status">${on ? whenOn : whenOff}</p>
    <button class=${on || game ? "quiet" : "primary"} onClick=${toggle}>
      ${on ? t("Mute") : t("Turn on the chime")}
    </button>
  </div>`;
}

export function CallOfficial({ game, code }) {
  const { coming, for_director } =
    useTopic(game.summoned_at && `official-coming:${game.id}`).data ?? {};
  if (game.summoned_at) {
    const waiting = for_director
      ? t("The director has been called to table {table}.", game)
      : t("An official has been called to table {table}.", game);
    return html`<p class="notice good" role="status">
      ${coming ? t("{name} is coming to table {table}.", { ...game, name: coming }) : waiting}
    </p>`;
  }
  return html`<${ActionButton} path="/badge/summon" body=${{ code }}>${t("Call an official")}<//>`;
}
