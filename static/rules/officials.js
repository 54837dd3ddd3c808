/** The entries that come from an official and not from play. They hold after the end, too. */

import { marked } from "./ranking.js";
import { listed, Refused, t } from "./refusal.js";
import { House } from "./scorecard.js";
import { bySeat, checkPlaying, checkSeated } from "./seats.js";
import { fullSet } from "./tiles.js";
import { forSeats, replace, seatsOf, sum } from "./value.js";

/** The paper card replaces every house and tiebreak. Whoever has left stays out. */
export function card(position, values) {
  const houses = housesOf(position, values);
  const marks = forSeats(position.header.seats, () => []);
  return replace(position, { houses, marks, hand: stopped(position), finished: true });
}

/** The cards so far, from paper, replace every house. Play goes on with a new hand. */
export function totals(position, values) {
  if (position.finished) {
    throw new Refused("Play has ended, so it can't go on from totals. Enter the card, or undo.");
  }
  const houses = housesOf(position, values);
  const { target } = position.header.settings;
  const seat = position.header.seats.find((each) => houses[each].card >= target);
  if (seat) {
    throw new Refused(`Seat ${seat} has reached ${target}, so the game is over. Enter the card.`);
  }
  return replace(position, { houses, hand: stopped(position), carriedOver: true });
}

/** Those that a paper card shows. */
function housesOf(position, given) {
  const { settings, seats } = position.header;
  const oneForEachSide = settings.inPairs && given.length === 2;
  const values = oneForEachSide ? [...given, ...given] : given;
  const cards = bySeat(position, "card", values, seats);
  if (settings.inPairs && (values[0] !== values[2] || values[1] !== values[3])) {
    throw new Refused("Partners share one total. Give seats 1 and 3 the same, and 2 and 4.");
  }
  const missing = position.seats.find((seat) => !(seat in cards));
  if (settings.refereed) checkReachable(cards, settings);
  else if (missing) throw new Refused(`Seat ${missing} has no score. Enter one, even if it is 0.`);
  return forSeats(seats, (seat) =>
    seat in cards ? new House(true, cards[seat]) : House.empty(settings),
  );
}

function checkReachable(cards, settings) {
  // The last score starts below the target, and can't be more than every pip in the set.
  const most = settings.target + sum(fullSet(settings.set).map((tile) => tile.pips));
  for (const [seat, points] of Object.entries(cards)) {
    if (points % settings.step) {
      throw new Refused(
        t("Seat {seat}'s card of {points} isn't a multiple of five. Check it.", { seat, points }),
      );
    }
    if (points < 0 || points > most) {
      throw new Refused(
        t("Seat {seat} can't reach {points} in a game to {target}. Check the card.", {
          seat,
          points,
          target: settings.target,
        }),
      );
    }
  }
}

/** The finishing order, with no scores. Like a card, it replaces whatever came before. */
export function order(position, named) {
  const { settings, seats } = position.header;
  if (settings.refereed) throw new Refused("This game is placed by its scores. Enter the card.");
  const results = resultsOf(position, named);
  if (!seatsOf(results).length || position.seats.some((seat) => !results[seat])) {
    throw new Refused("Name everybody who played once, best first.");
  }
  const houses = forSeats(seats, () => new House());
  const marks = forSeats(seats, (seat) => [results[seat] ?? 0]);
  return replace(position, { houses, marks, finished: true });
}

/** Settle one waiting tie, or several at once. */
export function tiebreak(position, named) {
  const { tied } = position;
  if (!tied.length) {
    throw new Refused(t("No tie is waiting, so there is nothing to break. Check the cards."));
  }
  const results = resultsOf(position, named);
  const settled = tied.filter((group) => results[group[0]]).flat();
  const count = seatsOf(results).length;
  if (!count || count !== settled.length || !settled.every((seat) => results[seat])) {
    const ties = tied.map((group) => listed(group)).join(", and between seats ");
    throw new Refused(`The tie is between seats ${ties}. Name each of them once, best first.`);
  }
  return replace(position, { marks: marked(position.marks, results) });
}

export function penalty(position, seat, points) {
  checkSeated(position, seat);
  const { settings } = position.header;
  if (points === 0 || points % settings.step) {
    const allowed = settings.step === 5 ? "5, 10, 15 and so on" : "1 or more";
    throw new Refused(`A penalty can't be ${points} points. Make it ${allowed}.`);
  }
  if (!settings.refereed && !position.houses[seat].onBoard) {
    throw new Refused("There is no score for a penalty to change. Enter the scores first.");
  }
  const house = position.houses[seat].penalized(points, settings);
  if (house.equals(position.houses[seat])) return position;
  const houses = { ...position.houses, ...forSeats(settings.sideOf(seat), () => house) };
  if (position.out.includes(seat)) return replace(position, { houses });
  // Whoever is now level with this seat is in a new tie, which no earlier result settles.
  const level = position.header.seats.filter((other) => houses[other].equals(house));
  return replace(position, { houses, marks: { ...position.marks, ...forSeats(level, () => []) } });
}

/** Nobody plays on without their partner, so a side leaves together. */
export function out(position, seat) {
  checkPlaying(position, seat);
  const side = position.header.settings.sideOf(seat);
  return replace(position, { out: [...position.out, ...side], hand: stopped(position) });
}

/**
 * A mark for each seat named, higher for the earlier. Either partner stands for a side.
 * There are none if a seat is named twice, or is not at this table.
 */
function resultsOf({ header }, named) {
  const atTable = named.every((seat) => header.seats.includes(seat));
  if (new Set(named).size < named.length || !atTable) return {};
  const sides = named.map(header.settings.sideOf);
  return forSeats(
    sides.flat(),
    (seat) => named.length - sides.findIndex((side) => side.includes(seat)),
  );
}

function stopped(position) {
  const hand = position.handInProgress;
  // Nothing more can be said about an abandoned hand, not even that it had a domino.
  return hand ? replace(hand.cutShort(), { closed: true }) : position.hand;
}
