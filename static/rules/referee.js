/** Takes a position through one entry, or refuses it. The entries of a hand are ruled on here. */

import { deal } from "./deals.js";
import { Hand } from "./hand.js";
import * as officials from "./officials.js";
import { checkDomino, checkLock } from "./pips.js";
import { marked } from "./ranking.js";
import { listed, Refused, t } from "./refusal.js";
import { bySeat, checkPlaying } from "./seats.js";
import { forSeats, replace, seatsOf } from "./value.js";

const RULINGS = {
  hand: (position, { values }) => newHand(position, ...values),
  play: (position, { tile, against }) =>
    afterTile(scored(position, handOf(position).play(tile, against))),
  knock: (position) => replace(position, { hand: handOf(position).knock() }),
  draw: (position) => replace(position, { hand: handOf(position).draw() }),
  score: (position, { values }) => score(position, ...values),
  domino: (position, { values }) => domino(position, ...values),
  lock: (position, { values }) => lock(position, values),
  horn,
  card: (position, { values }) => officials.card(position, values),
  totals: (position, { values }) => officials.totals(position, values),
  order: (position, { values }) => officials.order(position, values),
  tiebreak: (position, { values }) => officials.tiebreak(position, values),
  penalty: (position, { values }) => officials.penalty(position, ...values),
  out: (position, { values }) => officials.out(position, ...values),
  deal,
};

const OF_ANY_GAME = ["card", "order", "tiebreak", "penalty", "out", "horn"];

export function after(position, entry) {
  if (!position.header.settings.refereed && !OF_ANY_GAME.includes(entry.kind)) {
    throw new Refused("Only the result of this game is kept. Enter its scores, or the order.");
  }
  return woundUp(RULINGS[entry.kind](position, entry));
}

/** End the game if its time has come, and a tie hand that has nothing left to settle. */
function woundUp(position) {
  const hand = position.handInProgress;
  if (!position.finished) {
    const timeIsUp = position.horn && !hand && position.header.settings.refereed;
    if (position.isWalkover || timeIsUp) {
      return replace(position, { finished: true });
    }
  } else if (hand && !position.owedATieHand.length) {
    return replace(position, { hand: hand.cutShort() });
  }
  return position;
}

function handOf(position) {
  if (position.handInProgress) return position.handInProgress;
  checkHandMayBegin(position);
  if (position.nextLeader) {
    throw new Refused(
      t("That hand has ended. Begin the next with hand {seat}.", { seat: position.nextLeader }),
    );
  }
  throw new Refused(t("No hand is in play. Begin one with hand and the seat that leads."));
}

function checkHandMayBegin(position) {
  if (position.isWalkover) {
    throw new Refused(
      t("The game is over: no more players are left than advance, so nobody plays."),
    );
  }
  if (position.state === "over") {
    throw new Refused(t("The game is over. To change how it ended, undo or enter the card."));
  }
  if (position.tied.length && !position.owedATieHand.length) {
    throw new Refused(
      t(
        "Seats {seats} are tied, and each draws a tile. Enter tiebreak with their order, best first.",
        { seats: listed(position.tied[0]) },
      ),
    );
  }
}

function newHand(position, leader) {
  if (position.handInProgress) {
    throw new Refused(t("The hand in play hasn't ended. Enter its domino or lock first, or undo."));
  }
  checkHandMayBegin(position);
  checkPlaying(position, leader);
  const winner = position.nextLeader;
  if (winner && leader !== winner) {
    throw new Refused(t("Seat {winner} went out, and so leads. Enter hand {winner}.", { winner }));
  }

  const { header, hand, earlierHands } = position;
  const opensHighest = header.settings.opening === "highest" && !winner && !position.carriedOver;
  return replace(position, {
    hand: new Hand(header.settings, position.seats, leader, opensHighest),
    earlierHands: hand ? earlierHands.plus(hand) : earlierHands,
    carriedOver: false,
  });
}

/** The position with the hand moved on, and with what was just made in it written down. */
function scored(position, hand) {
  if (position.finished) return tieHandScored(position, hand);

  const { settings } = position.header;
  const houses = { ...position.houses };
  for (const seat of seatsOf(hand.made)) {
    const points = hand.made[seat] - position.hand.made[seat];
    if (points > 0) houses[seat] = houses[seat].after(points, settings);
  }
  const won = Object.values(houses).some((house) => house.card >= settings.target);
  return replace(position, { houses, hand: won ? hand.cutShort() : hand, finished: won });
}

/** A tie hand changes no card. At its end, the tied seats are compared on what they made. */
function tieHandScored(position, hand) {
  if (hand.inProgress) return replace(position, { hand });
  const results = forSeats(position.owedATieHand.flat(), (seat) => hand.made[seat]);
  return replace(position, { hand, marks: marked(position.marks, results) });
}

/** A last tile ends the hand by itself, if the tiles tell what the award is. */
function afterTile(position) {
  const hand = position.handInProgress;
  if (hand?.goneOut && hand.pipsHeld !== null && hand.settings.award === "all") {
    return scored(position, hand.domino(hand.goneOut, hand.pipsHeld));
  }
  return position;
}

function score(position, seat, count) {
  const hand = handOf(position);
  checkPlaying(position, seat);
  return scored(position, hand.score(seat, count));
}

function domino(position, seat, pips) {
  const last = position.hand;
  if (last && !last.inProgress && last.goneOut && !last.closed) {
    // The last tile already ended the hand, or the game. The entry only confirms it.
    checkDomino(last, seat, pips);
    return replace(position, { hand: replace(last, { closed: true }) });
  }
  const hand = handOf(position);
  checkPlaying(position, seat);
  checkDomino(hand, seat, pips);
  return scored(position, replace(hand.domino(seat, pips), { closed: true }));
}

function lock(position, values) {
  const hand = handOf(position);
  const pips = bySeat(position, "lock", values, position.seats);
  const missing = position.seats.find((seat) => !(seat in pips));
  if (missing)
    throw new Refused(
      t("Seat {missing} is playing. Enter its pips in place of the -.", { missing }),
    );
  checkLock(hand, pips);
  return scored(position, hand.lock(pips));
}

function horn(position) {
  if (position.horn) {
    throw new Refused(t("The horn has already sounded. If that was a mistake, undo it."));
  }
  if (position.finished) {
    throw new Refused(t("Play has already ended, so the horn changes nothing. Leave it out."));
  }
  return replace(position, { horn: true });
}
