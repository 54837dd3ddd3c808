// Showing the server's time: countdowns, and times of day in the venue's zone.

import { useEffect, useState } from "preact/hooks";
import { boot } from "../boot.js";
import { serverNow } from "../net/link.js";
import { t } from "../words.js";
import { html } from "./ui.js";

/** The server's time, and a new render every `step` seconds. */
export function useNow(step = 0.25) {
  const [, setBeat] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setBeat((beat) => beat + 1), step * 1000);
    return () => clearInterval(timer);
  }, [step]);
  return serverNow();
}

/** Seconds left on a game's round clock, negative after the horn; null if it is not counting. */
export function secondsLeft(game, now) {
  const { deadline, paused_left } = game.clock;
  return paused_left ?? (deadline === null ? null : deadline - (game.ended_at ?? now));
}

/** A game on screen has a dealer to stop, even with no time limit. */
export function canPause({ clock, dealt }) {
  const untimed = dealt && clock.started_at !== null && clock.paused_left === null;
  return clock.deadline !== null || Boolean(untimed);
}

export function canAddTime({ deadline, paused_left }) {
  return (deadline ?? paused_left) !== null;
}

export function minutesAndSeconds(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** Without a zone, it is the venue's on staff pages, and this device's on others. */
export function formatMoment(moment, style, timeZone = boot.timeZone) {
  return new Date(moment * 1000).toLocaleString(boot.language ?? "en-US", { ...style, timeZone });
}

export function timeOfDay(moment, timeZone, withSeconds = false) {
  return formatMoment(moment, { timeStyle: withSeconds ? "medium" : "short" }, timeZone);
}

/** "about 2:40 pm", with the day of the week if it is another day and hours away. */
export function aboutTime(moment, timeZone) {
  const day = (at) => formatMoment(at, { dateStyle: "short" }, timeZone);
  const later = moment - serverNow() > 6 * 3600 && day(moment) !== day(serverNow());
  const time = timeOfDay(moment, timeZone).toLowerCase();
  if (!later) return t("about {time}", { time });
  return t("{day} about {time}", {
    day: formatMoment(moment, { weekday: "short" }, timeZone),
    time,
  });
}

/** "Sat 9:00 AM", for a start in the coming days. */
export function dayAndTime(moment, timeZone) {
  const date = moment - serverNow() > 6 * 24 * 3600 ? { month: "short", day: "numeric" } : {};
  const style = { weekday: "short", ...date, hour: "numeric", minute: "2-digit" };
  return formatMoment(moment, style, timeZone);
}

export function dateOf(moment, timeZone, timeStyle) {
  return formatMoment(moment, { dateStyle: "medium", timeStyle }, timeZone);
}

/** It names the zone, since the venue's may not be the reader's. */
export function dateAndTime(moment, timeZone) {
  const date = { year: "numeric", month: "short", day: "numeric" };
  const time = { hour: "numeric", minute: "2-digit", timeZoneName: "short" };
  return formatMoment(moment, { ...date, ...time }, timeZone);
}

/** A day such as "2027-01-31", which is the same in any zone. */
export function dayName(day, style = { dateStyle: "medium" }) {
  return formatMoment(Date.parse(day) / 1000, style, "UTC");
}

export function RoundClock({ game }) {
  const left = secondsLeft(game, useNow());
  if (left === null || game.state === "over") return null;
  if (game.clock.paused_left !== null) {
    const words = left ? t("{time} paused", { time: minutesAndSeconds(left) }) : t("Paused");
    return html`<span class="round-clock paused">${words}</span>`;
  }
  if (left > 0) return html`<span class="round-clock">${minutesAndSeconds(left)}</span>`;
  return html`<span class="round-clock overtime">+${minutesAndSeconds(-left)}</span>`;
}
