// Voice at a table on screen: joining, the key to talk, and muting or reporting a player.

import { useEffect, useMemo, useState } from "preact/hooks";
import { boot } from "../../lib/boot.js";
import { useAction } from "../../lib/net/action.js";
import { serverNow, socket, useLink } from "../../lib/net/link.js";
import { useTopic } from "../../lib/net/topics.js";
import { Refusal } from "../../lib/ui/chat/refusal.js";
import { Sheet } from "../../lib/ui/sheet.js";
import { addStyles, html, useListener } from "../../lib/ui/ui.js";
import { useKeys } from "../../lib/ui/use-keys.js";
import { t, tn } from "../../lib/words.js";
import { nameAt } from "../use-table.js";
import { Call } from "./call.js";

/**
 * @typedef {import("./call.js").Other & {name: string, state: import("./call.js").State}} Player
 * @typedef {{call: Call, live: boolean, stopped: boolean, others: Player[], speaking: number[]}} Voice
 * @typedef {import("preact").ComponentChildren} Shown
 */

const LOOKED_EVERY = 200;
const GOES_ON_AT = "voice-goes-on-at";
const STATES = {
  absent: t("Not in voice"),
  joined: t("In voice"),
  connecting: t("Connecting…"),
  unreachable: t("Can't be reached"),
  quiet: t("In voice"),
  speaking: t("Speaking"),
};
const MICROPHONE = html`<svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3" />
</svg>`;
addStyles(import.meta.url);

/**
 * Null where this player has no voice.
 * @param {any} table
 * @returns {Voice | null}
 */
export function useVoice(table) {
  const topic = table.seat && `voice:${boot.member.id}:${table.data.id}`;
  const { data } = /** @type {{data: any}} */ (useTopic(topic));
  const call = useMemo(() => new Call(topic, boot.member?.id), [topic]);
  const live = useLink().state === "live";
  const [, setLook] = useState("");
  const [closed, setClosed] = useState(false);
  const on = Boolean(data?.on) && !closed;
  const stopped = Boolean(data?.stopped_until);
  /** @type {import("./call.js").Other[]} */
  const others = on ? data.others : [];

  // With no link, this phone would not learn that somebody's chat was stopped.
  useEffect(() => call.allow(live ? others : []), [data, live, on]);
  useEffect(() => void ((!on || stopped) && call.leave()), [on, stopped]);
  useEffect(() => {
    if (!on || sessionStorage.getItem(GOES_ON_AT) !== table.data.id) return;
    sessionStorage.removeItem(GOES_ON_AT);
    if (!stopped) call.join().catch(() => {}); // The button is there to try again.
  }, [on]);
  useListener("pagehide", () => call.leave());
  useEffect(() => {
    // A connection that fails shows as one that can't be reached.
    const hear = (/** @type {any} */ { from, note }) => call.hear(from, note).catch(() => {});
    socket.on("note", hear);
    return () => socket.off("note", hear);
  }, [call]);
  useEffect(() => {
    if (!data?.on) return;
    const timer = setInterval(async () => {
      await call.measure().catch(() => {}); // A connection may close meanwhile.
      setClosed(Boolean(data.closes_at) && serverNow() >= data.closes_at);
      setLook(`${call.microphone?.enabled} ${others.map(({ id }) => call.stateOf(id))}`);
    }, LOOKED_EVERY);
    return () => clearInterval(timer);
  }, [data]);

  if (!on) return null;
  const players = others.map((one) => ({
    ...one,
    name: nameAt(table, one.seat),
    state: call.stateOf(one.id),
  }));
  const speaking = players.filter(({ state }) => state === "speaking").map(({ seat }) => seat);
  if (call.microphone?.enabled) speaking.push(table.seat);
  return { call, live, stopped, others: players, speaking };
}

/** One who is in voice and plays again joins it at the new table. @param {Voice | null} voice @param {string} gameId */
export function carryOver(voice, gameId) {
  if (voice?.call.microphone) sessionStorage.setItem(GOES_ON_AT, gameId);
}

/** The mark on a seat. @returns {Shown} */
export function Speaking() {
  return html`<span class="speaking" role="img" aria-label=${t("Speaking")}>${MICROPHONE}</span>`;
}

/**
 * @param {{voice: Voice, gameId: string, urgent: string | null}} props
 * @returns {Shown}
 */
export function VoiceButton({ voice, gameId, urgent }) {
  const [open, setOpen] = useState(false);
  const [refused, setRefused] = useState(false);
  const { call, stopped, others } = voice;
  const count = others.filter(({ state }) => state !== "absent").length;
  const label = count ? tn("Voice, {n} has joined", "Voice, {n} have joined", count) : t("Voice");
  const cutOff = others.some(({ state }) => state === "unreachable");
  const close = () => setOpen(false);
  const join = () => call.join().then(close, () => setRefused(true));

  return html`<button class="voice-button chat-button quiet" aria-label=${label} onClick=${() => {
    setRefused(false);
    setOpen(true);
  }}>
      ${MICROPHONE}${count > 0 && html`<b class=${cutOff ? "warned" : ""}>${cutOff ? "!" : count}</b>`}
    </button>
    ${
      open &&
      html`<${Sheet} title=${t("Voice")} onClose=${close}>
        ${urgent && html`<button class="primary" onClick=${close}>${urgent}</button>`}
        <p class="muted">${t("Only this table hears you, while you hold the key. Nothing is recorded. The code of conduct holds as it does for text.")}</p>
        ${stopped && html`<p class="notice bad" role="alert">${t("An official has stopped your chat, so you can't use voice.")}</p>`}
        ${refused && html`<p class="notice warn" role="alert">${t("This page can't use the microphone. Allow it in the browser's settings, then join again. The game goes on.")}</p>`}
        ${cutOff && html`<p class="notice warn" role="alert">${t("This Wi-Fi may keep phones apart, so voice can't get through. The game and the text chat still work.")}</p>`}
        ${!stopped && !call.microphone && html`<button class="primary" onClick=${join}>${t("Join voice")}</button>`}
        ${others.map((player) => html`<${Other} key=${player.id} player=${player} gameId=${gameId} />`)}
        ${call.microphone && html`<button onClick=${() => call.leave()}>${t("Leave voice")}</button>`}
      <//>`
    }`;
}

/** @param {{player: Player, gameId: string}} props @returns {Shown} */
function Other({ player: { id, name, state, muted }, gameId }) {
  const { error, send } = useAction();
  const [reported, setReported] = useState(false);
  const report = async () =>
    setReported(Boolean(await send(`/games/${gameId}/voice/reports`, { member: id })));
  return html`<div class="voice-player row" role="group" aria-label=${name}>
      <p><bdi class="clipped">${name}</bdi><small class="muted">${muted ? t("Muted") : STATES[state]}</small></p>
      <div class="strip">
        <button onClick=${() => send("/chat/mutes", { member: id, muted: !muted })}>${muted ? t("Unmute") : t("Mute")}</button>
        <button class="danger" disabled=${reported} onClick=${report}>${reported ? t("Reported") : t("Report")}</button>
      </div>
    </div>
    <${Refusal} error=${error} />`;
}

/**
 * Push to talk, by a finger or the V key.
 * @param {{voice: Voice}} props
 * @returns {Shown}
 */
export function TalkKey({ voice: { call, live, others } }) {
  const [held, setHeld] = useState(false);
  const hold = (/** @type {boolean} */ down) => {
    call.talk(down);
    setHeld(down);
    return true;
  };
  const release = () => hold(false);
  useKeys((/** @type {string} */ key) => key === "v" && hold(true));
  useListener("keyup", (/** @type {KeyboardEvent} */ { key }) => /^[v ]$/i.test(key) && release());
  useListener("blur", release);
  const reached = others.some(({ state }) => state === "quiet" || state === "speaking");
  const cutOff = !live || (!reached && others.some(({ state }) => state === "unreachable"));
  const words = held ? t("Talking") : t("Hold to talk");
  return html`<button class="talk-key ${held ? "primary" : ""}" aria-pressed=${held} aria-keyshortcuts="v"
    onPointerDown=${() => hold(true)} onPointerUp=${release} onPointerLeave=${release} onPointerCancel=${release}
    onKeyDown=${(/** @type {KeyboardEvent} */ { key }) => key === " " && hold(true)}
    onContextMenu=${(/** @type {Event} */ event) => event.preventDefault()}>
    ${MICROPHONE}<span>${cutOff ? t("Voice can't get through") : words}</span>
  </button>`;
}
