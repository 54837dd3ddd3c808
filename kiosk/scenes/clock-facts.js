// What stands beside the big clock: the players left, the round, the next break and the money.

import { stageName } from "../../static/lib/game/labels.js";
import { serverNow } from "../../static/lib/net/link.js";
import { money } from "../../static/lib/ui/money.js";
import { ordinal } from "../../static/lib/ui/public/steps.js";
import { aboutTime, dateOf, formatMoment, timeOfDay } from "../../static/lib/ui/time.js";
import { html } from "../../static/lib/ui/ui.js";
import { t } from "../../static/lib/words.js";
import { GAP, headlineSize, textWidth } from "../measure.js";

/**
 * @typedef {{label: string, value: string, note?: string | false}} Fact
 * @typedef {{width: number, height: number, portrait: boolean}} Stage
 */

// In rem, as in posters.css.
const COLUMN = 21;
const ROW = 8;
const AROUND_VALUE = { across: 2, down: 1.9, note: 1.4 };
const LARGEST = 4.4;

/**
 * Only those that the event has.
 * @param {any} data The topic scene-clock.
 * @param {any} purse The topic purse.
 * @param {string} timeZone
 * @returns {Fact[]}
 */
export function factsOf(
  { entered, left, by_rounds, in_pairs, playing, rounds, break: next },
  purse,
  timeZone,
) {
  const [earliest, ...later] = rounds.map(stageName);
  const also = (/** @type {string} */ rounds) => t("Also: {rounds}", { rounds });
  const fits = (/** @type {string} */ note) => textWidth(note) < COLUMN - AROUND_VALUE.across;
  return [
    left > 0 && {
      label: (in_pairs ? [t("Pairs left"), t("Pairs")] : [t("Players left"), t("Players")])[
        Number(by_rounds)
      ],
      value: String(left),
      note: !by_rounds && left < entered && t("of {n}", { n: entered }),
    },
    earliest && {
      label: playing ? t("Now playing") : t("Next round"),
      value: earliest,
      note: later.length > 0 && [later.join(" · "), `${later[0]} …`].map(also).find(fits),
    },
    playing && next && breakFact(next, timeZone),
    ...(purse?.shown ? moneyFacts(purse) : []),
  ].filter(Boolean);
}

/**
 * When it should begin, or else the round that it comes before.
 * @param {{before: any, expected_at: ?number, until: ?number}} next
 * @param {string} timeZone
 */
function breakFact({ before, expected_at: start, until }, timeZone) {
  const round = before && t("Before {round}", { round: stageName(before) });
  const value = start ? aboutTime(start, timeZone) : round;
  const end = until && t("Next games: {time}", { time: dayAndTime(until, timeZone) });
  return value && { label: t("Next break"), value, note: end || (start && round) };
}

/**
 * Until the next to go out is paid, the lowest place that is paid stands in for theirs.
 * @param {{purse: number, prizes: number[], next: ?{place: number}, currency: any}} purse
 */
function moneyFacts({ purse, prizes, next, currency }) {
  const amount = (/** @type {number} */ place) => money(prizes[place - 1], currency);
  const lowest = prizes.reduce((last, cents, at) => (cents ? at + 1 : last), 1);
  const place = Math.min(next?.place ?? 0, lowest);
  return [
    {
      label: t("Purse"),
      value: money(purse, currency),
      note: t("The winner takes {prize}", { prize: amount(1) }),
    },
    place > 0 && {
      label: t("{place} place pays", { place: ordinal(place) }),
      value: amount(place),
    },
  ];
}

/**
 * The time of day, with the weekday if that is not today.
 * @param {number} moment
 * @param {string} timeZone
 */
export function dayAndTime(moment, timeZone) {
  const [day, today] = [moment, serverNow()].map((at) => dateOf(at, timeZone, undefined));
  const weekday = day === today ? "" : `${formatMoment(moment, { weekday: "short" }, timeZone)} `;
  return weekday + timeOfDay(moment, timeZone);
}

/**
 * The part of the stage that is left for the clock, and the size of a fact's box.
 * @param {Stage} stage
 * @param {number} count
 */
export function share(stage, count) {
  if (count === 0) return { clock: stage, box: stage };
  if (stage.portrait) {
    const clock = { ...stage, height: stage.height - Math.min(count, 4) * (ROW + GAP) };
    return { clock, box: { ...stage, height: (stage.height - clock.height) / count - GAP } };
  }
  const clock = { ...stage, width: stage.width - COLUMN - GAP };
  return { clock, box: { ...stage, width: COLUMN, height: (stage.height + GAP) / count - GAP } };
}

/** @param {{facts: Fact[], box: Stage}} props */
export function Facts({ facts, box }) {
  /** @param {Fact} fact */
  const sizeOf = ({ value, note }) => {
    const height = box.height - AROUND_VALUE.down - (note ? AROUND_VALUE.note : 0);
    const width = box.width - AROUND_VALUE.across;
    const largest = (/** @type {number} */ lines) => Math.min(LARGEST, height / lines / 1.22);
    return Math.max(...[1, 2].map((lines) => headlineSize(value, width, lines, largest(lines))));
  };
  return html`<dl class="clock-facts">
    ${facts.map(
      (
        fact,
      ) => html`<div key=${fact.label} style="width: ${box.width}rem; height: ${box.height}rem">
        <dt>${fact.label}</dt>
        <dd><b style="font-size: ${sizeOf(fact)}rem">${fact.value}</b>${fact.note && html`<p>${fact.note}</p>`}</dd>
      </div>`,
    )}
  </dl>`;
}
