// What an entry did, in words. A step is one of a rules Game's `steps()`.

import { t } from "../words.js";
import { nameOf } from "./labels.js";

/** What to call whoever is in a seat of a game as the server sends it. */
export function seatName(data, seat) {
  const player = data.seats[seat - 1];
  return player ? nameOf(player) : t("Seat {seat}", { seat });
}

/** Who did what. */
export function deed({ kind, seat, tile, count, entry, tieHand, game }, data) {
  const name = seat && seatName(data, seat);
  const values = entry.split(" ").slice(1);
  const figures = values.join(", ").replaceAll("-", "–");
  const names = () => values.map((each) => seatName(data, Number(each))).join(", ");
  const words = {
    hand: () =>
      tieHand
        ? t("{name} leads the tie hand", { name })
        : t("{name} leads hand {hand}", { name, hand: game.summary().hands.length }),
    play: () => t("{name} lays {tile}", { name, tile }),
    knock: () => t("{name} knocks", { name }),
    draw: () => t("{name} draws a tile", { name }),
    score: () => t("{name} scores {count}", { name, count }),
    domino: () => t("{name} goes out, and the others hold {pips} pips", { name, pips: values[1] }),
    lock: () => t("The hand is locked, with pips of {figures}", { figures }),
    horn: () => t("The horn sounds"),
    card: () => t("The paper card reads {figures}", { figures }),
    totals: () => t("Play goes on from totals of {figures}", { figures }),
    order: () => t("They finish in the order {names}", { names: names() }),
    tiebreak: () => t("The tie is settled in the order {names}", { names: names() }),
    penalty: () => t("{name} is penalized {points} points", { name, points: values[1] }),
    out: () => t("{name} leaves the game", { name }),
    deal: () => t("{name}'s tiles are turned up", { name }),
  };
  return words[kind]();
}

/** Its count and its award, a sentence each: "ends 6 + 4 + 5 = 15: 15 on the card". */
export function reckoning(step, data) {
  return reckoningWithPoints(step, data).map(({ words }) => words);
}

export function reckoningWithPoints(step, data) {
  return [
    { words: countWords(step), points: step.points },
    { words: awardWords(step, data), points: step.award?.points },
  ].filter(({ words }) => words);
}

function countWords(step) {
  const { count, terms } = step;
  if (count === null || !step.game.header.settings.countsScore) return null;
  const credit = creditWords(step, step);
  if (!terms) return t("a count of {count}: {credit}", { count, credit });
  if (terms.length === 1) return t("ends {count}: {credit}", { count, credit });
  return t("ends {terms} = {count}: {credit}", { terms: terms.join(" + "), count, credit });
}

function awardWords(step, data) {
  const { end, award, kind, entry, game } = step;
  if (!end) return null;
  if (!award) return t("the fewest pips are shared, so nobody gets an award");
  const { inPairs, sideOf } = game.header.settings;
  if (inPairs) {
    const name = sideOf(award.seat)
      .map((seat) => seatName(data, seat))
      .join(" & ");
    const parts = { name, points: award.points };
    return end === "lock"
      ? t("Locked: {points} to {name}", parts)
      : t("Domino: {points} to {name}", parts);
  }
  const values = entry.split(" ").slice(1).map(Number);
  const others = values.filter((pips, index) => pips && index + 1 !== award.seat);
  const pips = {
    play: game.latestHand.pipsHeld,
    domino: values[1],
    lock: others.reduce((total, held) => total + held, 0),
  }[kind];
  const name = seatName(data, award.seat);
  const parts = { name, pips, points: award.points, credit: creditWords(award, step) };
  return end === "domino"
    ? t("domino: the others' {pips} pips make {points}: {credit}", parts)
    : t("{name} has the fewest, and the others' {pips} pips make {points}: {credit}", parts);
}

function creditWords({ points, paid, carded, lost }, { tieHand, game }) {
  if (!points) return t("no score");
  if (tieHand) return t("{points} in the tie hand, which changes no card", { points });
  const needed = game.header.settings.onBoard;
  if (lost) return t("lost, since it takes {needed} at once to come on board", { needed });
  if (paid) return t("{paid} to come on board, {carded} on the card", { paid, carded });
  return t("{carded} on the card", { carded });
}
