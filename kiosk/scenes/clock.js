// The big clock: the time that most of the room has, the tables that differ, and how far it has got.

import { useTopic } from "../../static/lib/net/topics.js";
import { minutesAndSeconds, timeOfDay, useNow } from "../../static/lib/ui/time.js";
import { html } from "../../static/lib/ui/ui.js";
import { t, tableOf, tn } from "../../static/lib/words.js";
import { inRanges } from "../card.js";
import { textWidth } from "../measure.js";
import { Scene, useScene } from "../scene.js";
import { dayAndTime, Facts, factsOf, share } from "./clock-facts.js";
import { groupClocks } from "./clock-groups.js";

const LAST_MINUTES = 5 * 60;
const LONGEST_COUNTDOWN = 100 * 60;
const LONGEST_NOTE = 9;
// In rem, as in posters.css.
const LARGEST = 17;
const SMALLEST = 5;
const DIGITS_LINE = 1.22;
const BELOW_DIGITS = 4.6;
const AROUND_OTHER = { across: 2.6, down: 1.9 };
const PADDING = 2;
const FEW_OTHERS = 6;

export function Clock({ event, step, stage: whole }) {
  const data = useScene("clock", event.id, step.table || 0);
  const purse = useTopic(`purse:${event.id}`).data;
  const now = useNow();
  if (!data) return null;
  const facts = factsOf(data, purse, event.time_zone);
  const { clock: stage, box } = share(whole, facts.length);
  const groups = groupClocks(data.clocks, now);
  const [main, ...others] = groups.map((group) => reading(group, event));
  const { digits, tone, words } = main ?? betweenRounds(data, event, now);
  const note = main && (textWidth(main.where) > LONGEST_NOTE ? main.howMany : main.where);
  const small = others.length > FEW_OTHERS ? 1 : 1.6;
  const spare =
    stage.height - BELOW_DIGITS - heightOf(others, (stage.width - PADDING) / small) * small;
  const across = (stage.width * 0.9) / textWidth(digits, 800);
  const size = Math.min(LARGEST, across, Math.max(spare / DIGITS_LINE, SMALLEST));
  return html`<${Scene} name="clock" title=${!main && isOnBreak(data, event) ? t("Break") : t("Round clock")} note=${note}>
    <div class="clock-face">
    <p class="clock-digits ${tone}" style="font-size: ${size}rem" role="timer">${digits}</p>
    <p class="clock-words">${words}</p>
    <ul class="clock-others" style="font-size: ${small}rem">
      ${others.map((other) => html`<li class="strip"><span>${other.where}</span><b class=${other.tone}>${other.brief}</b></li>`)}
    </ul>
    </div>
    ${facts.length > 0 && html`<${Facts} facts=${facts} box=${box} />`}
  <//>`;
}

/** Before the first result, a hold is only the wait for the start. */
function isOnBreak(data, event) {
  return isHeld(data, event) && event.games_over > 0;
}

function isHeld(data, event) {
  return !data.playing && data.left > 0 && !event.closed_at && Boolean(data.break || event.held);
}

/** With no round clock: the time until play goes on if that is soon, or else the time of day. */
function betweenRounds(data, event, now) {
  const digits = timeOfDay(now, event.time_zone);
  if (!isHeld(data, event)) return { digits, words: t("No round clock is running") };
  const until = !event.held && data.break.until;
  if (!until) return { digits, words: t("Table calls are on hold. Stay close.") };
  const words = t("Next games: {time}", { time: dayAndTime(until, event.time_zone) });
  return {
    digits: until - now < LONGEST_COUNTDOWN ? minutesAndSeconds(until - now) : digits,
    words,
  };
}

function reading({ state, left, numbers }, { on_screen }) {
  const digits = minutesAndSeconds(left);
  const [tone, words] = {
    running: [left < LAST_MINUTES ? "warn" : "", t("Time left")],
    paused: ["warn", t("Paused")],
    over: ["bad", t("Time is up")],
  }[state];
  const labels = numbers.map((table) => tableOf({ table, on_screen }));
  const plain = numbers.filter((number, at) => labels[at] === number);
  const named = labels.filter((label) => !plain.includes(label));
  const where =
    numbers.length > 1
      ? t("Tables {tables}", { tables: [inRanges(plain), ...named].filter(Boolean).join(", ") })
      : t("Table {table}", { table: numbers[0], on_screen });
  const howMany = tn("{n} table", "{n} tables", numbers.length);
  return { where, howMany, digits, tone, words, brief: state === "running" ? digits : words };
}

/** In em, once they have wrapped into rows of this width. */
function heightOf(others, width) {
  let [rows, used] = [0, width];
  for (const { where, brief } of others) {
    const needed = textWidth(where) + textWidth(brief, 800) + AROUND_OTHER.across;
    if (used + needed > width) [rows, used] = [rows + Math.ceil(needed / width), 0];
    used += needed;
  }
  return rows * AROUND_OTHER.down;
}
