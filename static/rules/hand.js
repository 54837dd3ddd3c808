/**
 * One hand: whose turn it is, how many tiles each seat holds, how it ends and who is awarded what.
 *
 * Nobody tells the scorer which tiles were dealt to whom, so a hand knows only how many.
 * A table played on screen shows its deal afterwards: see deals.js.
 */

import { Board } from "./board.js";
import { Refused, t } from "./refusal.js";
import { fullSet } from "./tiles.js";
import { forSeats, replace, seatsOf, sum } from "./value.js";

/** The pips that were counted, to the nearest five in a game that goes by fives. */
function awardOf(seat, pips, { step }) {
  return { seat, points: Math.round(pips / step) * step };
}

export function pointsFor(count, settings) {
  return settings.countsScore && count % 5 === 0 ? count : 0;
}

export class Hand {
  constructor(settings, seats, leader, opensHighest) {
    this.settings = settings;
    this.leader = leader;
    this.opensHighest = opensHighest;
    this.board = new Board(settings.spinner);
    this.onTurn = leader;
    /** Tiles by seat, such as {1: 6, 2: 7, 4: 7}. It stands still once `pointsOnly` is set. */
    this.held = forSeats(seats, () => settings.tiles);
    /** Tiles in the boneyard, or left out of play. */
    this.undealt = fullSet(settings.set).length - seats.length * settings.tiles;
    /** Counts and award of each seat's side, before any house is paid for. */
    this.made = forSeats(seats, () => 0);
    this.counts = [];
    /** Since the last tile. */
    this.knocks = 0;
    this.pointsOnly = false;
    this.inProgress = true;
    /** "domino", "lock" or null. */
    this.end = null;
    /** {seat, points} or null. */
    this.award = null;
    /** Until then, a `domino` entry may confirm an end that the tiles showed. */
    this.closed = false;
    /** Who laid each tile, as [seat, tile]. A null tile is a draw. */
    this.turns = [];
    /** Seats and their pips at the end, as [seats, pips]. */
    this.counted = [];
    /** Each seat's tiles, dealt and then drawn, once a `deal` entry has shown them. */
    this.shown = {};
    Object.freeze(this);
  }

  /** How many tiles can still be drawn. */
  get boneyard() {
    return this.settings.hasBoneyard ? this.undealt : 0;
  }

  get unplayed() {
    return fullSet(this.settings.set).filter((tile) => !this.board.played.includes(tile));
  }

  /** The unplayed tiles that an open end would take. */
  get fitting() {
    const { numbers } = this.board;
    return this.unplayed.filter((tile) => numbers.some((number) => tile.shows(number)));
  }

  /** The pips in all hands together, or null if the tiles don't tell. */
  get pipsHeld() {
    if (this.pointsOnly || this.undealt) return null;
    return sum(this.unplayed.map((tile) => tile.pips));
  }

  /** The seat that was seen to lay its last tile. A hand still in progress waits for its pips. */
  get goneOut() {
    return seatsOf(this.held).find((seat) => this.held[seat] === 0) ?? null;
  }

  /** The seat to play, while the tiles are being followed. */
  get turn() {
    return this.inProgress && !this.pointsOnly && !this.goneOut ? this.onTurn : null;
  }

  /** Whether the tiles show a lock, so that the hand waits for everybody's pips. */
  get isLocked() {
    if (!this.turn || !this.board.played.length) return false;
    return this.knocks >= seatsOf(this.held).length || !this.fitting.length;
  }

  drawsBy(seat) {
    return this.turns.filter(([player, tile]) => player === seat && !tile).length;
  }

  /** The seats whose pips are awarded when this one wins the hand. */
  paying(winner) {
    const { inPairs, award, sideOf } = this.settings;
    const seats = seatsOf(this.held);
    if (inPairs && award === "all") return seats;
    return seats.filter((seat) => !sideOf(winner).includes(seat));
  }

  /** The tiles that a seat never laid, once its deal is shown. */
  leftWith(seat) {
    return this.shown[seat].filter((tile) => !this.board.played.includes(tile));
  }

  play(tile, against) {
    checkFollowing(this);
    if (tile.high > this.settings.set) {
      throw new Refused(
        t("{tile} isn't in a double-{set} set. Check the tile.", { tile, set: this.settings.set }),
      );
    }
    if (this.opensHighest && !this.board.played.length) checkHighest(this, tile);
    const board = this.board.after(tile, against);
    const { count } = board;
    return replace(this, {
      board,
      onTurn: nextSeat(this),
      held: plus(this.held, this.onTurn, -1),
      made: madeWith(this, this.onTurn, pointsFor(count, this.settings)),
      counts: [...this.counts, count],
      knocks: 0,
      turns: [...this.turns, [this.onTurn, tile]],
    });
  }

  /** A false knock is accepted: it happened, and it is for an official to judge. */
  knock() {
    checkLed(this);
    if (this.boneyard) {
      throw new Refused(
        t("Seat {seat} can't knock while the boneyard has tiles. Enter D for each tile drawn.", {
          seat: this.onTurn,
        }),
      );
    }
    return replace(this, { onTurn: nextSeat(this), knocks: this.knocks + 1 });
  }

  draw() {
    checkLed(this);
    if (!this.boneyard) {
      throw new Refused(
        t("There is nothing to draw. If seat {seat} can't play, enter K.", { seat: this.onTurn }),
      );
    }
    const turns = [...this.turns, [this.onTurn, null]];
    return replace(this, {
      held: plus(this.held, this.onTurn, 1),
      undealt: this.undealt - 1,
      turns,
    });
  }

  score(seat, count) {
    this.checkNobodyWentOut();
    if (!this.settings.countsScore) {
      throw new Refused(t("Counts don't score in block. Enter only the domino or the lock."));
    }
    if (this.board.played.length && !this.fitting.length) {
      throw new Refused(t("No tile fits, so nobody can score. Enter lock with each seat's pips."));
    }
    if (count === 0 || count % 5) {
      throw new Refused(
        t("A count of {count} doesn't score. Enter only 5, 10, 15 and so on.", { count }),
      );
    }
    // No board counts more than the four highest doubles, one on each arm.
    const most = Math.floor(sum([0, 1, 2, 3].map((arm) => 2 * (this.settings.set - arm))) / 5) * 5;
    if (count > most) {
      throw new Refused(
        t("No board scores {count}: the most is {most}. Enter each count alone.", { count, most }),
      );
    }
    return replace(this, { made: madeWith(this, seat, count), pointsOnly: true });
  }

  domino(seat, pips) {
    return ended(this, "domino", awardOf(seat, pips, this.settings), [[this.paying(seat), pips]]);
  }

  lock(pips) {
    const { sideOf } = this.settings;
    const total = (seats) => sum(seats.map((seat) => pips[seat]));
    const sides = seatsOf(pips)
      .filter((seat) => sideOf(seat)[0] === seat)
      .map(sideOf);
    const fewest = Math.min(...sides.map(total));
    const [[winner], ...sharing] = sides.filter((side) => total(side) === fewest);
    const won = total(this.paying(winner));
    const award = sharing.length ? null : awardOf(winner, won, this.settings);
    const counted = seatsOf(pips).map((seat) => [[seat], pips[seat]]);
    return ended(this, "lock", award, counted);
  }

  cutShort() {
    return replace(this, { inProgress: false });
  }

  checkNobodyWentOut() {
    const seat = this.goneOut;
    if (seat) {
      throw new Refused(
        t("Seat {seat} has gone out. Enter domino {seat} with the pips in the other hands.", {
          seat,
        }),
      );
    }
  }
}

function ended(hand, end, award, counted) {
  const made = award ? madeWith(hand, award.seat, award.points) : hand.made;
  return replace(hand, { inProgress: false, end, award, made, counted });
}

function madeWith({ made, settings }, seat, points) {
  return { ...made, ...forSeats(settings.sideOf(seat), (at) => made[at] + points) };
}

function nextSeat(hand) {
  const seats = seatsOf(hand.held);
  return seats.find((seat) => seat > hand.onTurn) ?? seats[0];
}

function checkFollowing(hand) {
  hand.checkNobodyWentOut();
  if (hand.pointsOnly) {
    throw new Refused(t("This hand is being kept in points. Go on with score, domino or lock."));
  }
}

function checkLed(hand) {
  checkFollowing(hand);
  if (!hand.board.played.length) {
    throw new Refused(
      t("Seat {seat} has not led yet. Enter the first tile.", { seat: hand.leader }),
    );
  }
}

/** A lead can be the highest tile held only if all those above it can be undealt. */
function checkHighest(hand, lead) {
  const higher = hand.unplayed.filter((tile) => tile.rank > lead.rank);
  if (higher.length > hand.undealt) {
    const best = hand.undealt ? "the highest double" : higher.at(-1);
    throw new Refused(
      t("This hand must be led with {best}, not {lead}. Check the lead.", { best, lead }),
    );
  }
}

function plus(bySeat, seat, more) {
  return { ...bySeat, [seat]: bySeat[seat] + more };
}
