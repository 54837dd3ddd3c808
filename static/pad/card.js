// The paper card: a number for each seat, the penalties that bear on it, and what would make it unlikely.

import { doubts } from "../lib/game/doubts.js";
import { nameOf } from "../lib/game/labels.js";
import { serverNow } from "../lib/net/link.js";
import { minutesAndSeconds, secondsLeft } from "../lib/ui/time.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { mayEnterPaper } from "./limits.js";
import { Numbers } from "./numbers.js";
import { SideName, sidesAmong } from "./sides.js";
import { ForAnOfficial } from "./summons.js";

export function CardEntry({ pad }) {
  if (!mayEnterPaper(pad.view, pad.game)) {
    return html`<div class="pad-note stack">
      <h2>${t("An official enters this card")}</h2>
      <${ForAnOfficial} view=${pad.view}>${t("It would replace a penalty or a card that an official gave.")}<//>
    </div>`;
  }
  const given = pad.view.paper_penalties ?? [];
  const { game, about } = pad;
  const { settings } = game.header;
  const seats = sidesAmong(game, game.seats);
  const fields = seats.map((seat) => ({
    seat,
    label: html`<span><kbd>${seat}</kbd><${SideName} game=${game} players=${about.seats} seat=${seat} /></span>`,
  }));
  // Whoever is out keeps the card that they left with.
  const { cards: had, houses } = pad.summary;
  const kept = (index) => (about.seats[index] && houses[index] === "yellow" ? had[index] : "-");
  function submit(cards) {
    const column = (_, index) => cards[settings.sideOf(index + 1)[0]] ?? kept(index);
    return pad.enter(`card ${about.seats.map(column).join(" ")}`);
  }
  const scores =
    settings.sign > 0 ? t("Final scores: highest wins") : t("Final scores: lowest wins");
  return html`<div class="pad-paper">
    <h2>${settings.refereed ? t("Cards from paper: final, or so far") : scores}</h2>
    ${given.length > 0 && html`<p class="notice warn">${penaltiesInWords(pad, given)} Enter the cards as they are written. You are asked next whether they include that.</p>`}
    <${Numbers} key=${String(seats.map((seat) => pad.player(seat).player))}
      fields=${fields} grey=${settings.onBoard > 0} signed=${!settings.refereed} action=${t("Read back")} onSubmit=${submit} />
  </div>`;
}

/** Each is `{seat, points}`, and may name its `offence`. */
export function penaltiesInWords(pad, penalties) {
  const words = ({ seat, points, offence }) =>
    `${points} off ${nameOf(pad.player(seat))}${offence ? ` (${offence})` : ""}`;
  return `${penalties.length === 1 ? "Penalty" : "Penalties"}: ${penalties.map(words).join(", ")}.`;
}

/** The record's penalties that a card would replace, but for those that it is asked about. */
export function replacedPenalties({ game: { standing }, view }) {
  const paper = standing.findLastIndex((entry) => /^(card|totals|order)/.test(entry));
  const entries = standing.slice(paper + 1).filter((entry) => entry.startsWith("penalty"));
  for (const asked of (view.paper_penalties ?? []).map(penaltyEntry)) {
    if (entries.includes(asked)) entries.splice(entries.indexOf(asked), 1);
  }
  return entries.map((entry) => entry.split(" ")).map(([, seat, points]) => ({ seat, points }));
}

export function penaltyEntry({ seat, points }) {
  return `penalty ${seat} ${points}`;
}

/** Questions about the game that a card would leave, as sentences. */
export function questionsAbout(pad, after) {
  const { seats, settings } = after.header;
  const { target } = settings;
  const { cards } = after.summary();
  const found = doubts(cards, pad.about.seats, settings);
  if (!settings.refereed) return found;
  for (const seat of sidesAmong(after, seats)) {
    const [card, scored] = [cards[seat - 1], pad.summary.cards[seat - 1]];
    if (card < scored) {
      const values = { name: nameOf(pad.player(seat)), scored, card };
      found.push(t("{name} already has {scored} on this pad, more than {card}.", values));
    }
  }
  const early = Math.max(...cards) < target && !pad.summary.horn && timeLeft(pad, settings);
  if (early) found.push(t("Nobody has reached {target}, and {early}.", { target, early }));
  return found;
}

function timeLeft({ clock, view }, { roundMinutes }) {
  if (!roundMinutes) return t("this game has no time limit");
  const left = secondsLeft({ clock }, serverNow());
  if (left !== null)
    return left > 0 && t("the clock has {time} left", { time: minutesAndSeconds(left) });
  const sinceCall = serverNow() - view.called_at;
  return (
    sinceCall < roundMinutes * 60 &&
    t("the table was called under {roundMinutes} minutes ago", { roundMinutes })
  );
}
