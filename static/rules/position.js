/** Everything that is true of a game at one moment, and what follows from it. */

import { Chain } from "./chain.js";
import { groupsByMerit, tiesAcross } from "./ranking.js";
import { House } from "./scorecard.js";
import { forSeats } from "./value.js";

export class Position {
  constructor(header) {
    this.header = header;
    /** For each seat that has a player. */
    this.houses = forSeats(header.seats, () => House.empty(header.settings));
    this.marks = forSeats(header.seats, () => []);
    /** The latest, whether or not it has ended. */
    this.hand = null;
    this.earlierHands = new Chain();
    this.out = [];
    this.horn = false;
    /** The last hand was on paper, so how it ended is not known. */
    this.carriedOver = false;
    /** The cards are final but for corrections. A tie may still wait. */
    this.finished = header.seats.length < header.fewest;
    Object.freeze(this);
  }

  /** The seats still in the game. */
  get seats() {
    return this.header.seats.filter((seat) => !this.out.includes(seat));
  }

  get isWalkover() {
    return this.seats.length < this.header.fewest;
  }

  get hands() {
    return this.hand ? [...this.earlierHands, this.hand] : [];
  }

  get handInProgress() {
    return this.hand?.inProgress ? this.hand : null;
  }

  /** Whoever just went out. Null if the next hand is led as after a lock, or there is none. */
  get nextLeader() {
    if (this.finished || this.carriedOver || this.hand?.end !== "domino") return null;
    const { seat } = this.hand.award;
    return this.out.includes(seat) ? null : seat;
  }

  /** Every player, best first, with equals together. The first to leave is last. */
  get groups() {
    const { sideOf, sign } = this.header.settings;
    const sides = (seats) => seats.filter((seat) => sideOf(seat)[0] === seat).map(sideOf);
    const playing = groupsByMerit(sides(this.seats).flat(), this.houses, this.marks, sign);
    return [...playing, ...sides(this.out).reverse()];
  }

  get ranking() {
    return this.groups.flat();
  }

  get places() {
    const { groups, ranking } = this;
    const firstEqual = (seat) => groups.find((group) => group.includes(seat))[0];
    return forSeats(ranking, (seat) => ranking.indexOf(firstEqual(seat)) + 1);
  }

  /** The ties that must be settled before the game is over. */
  get tied() {
    if (!this.finished || this.isWalkover || this.header.settings.tie === "none") return [];
    return tiesAcross(this.header.lines, this.groups);
  }

  /** A tie gets one hand. After that, the players draw. */
  get owedATieHand() {
    if (this.header.settings.tie !== "hand") return [];
    return this.tied.filter((group) => !this.marks[group[0]].length);
  }

  get state() {
    if (!this.finished) return "playing";
    return this.tied.length ? "tied" : "over";
  }

  get advancing() {
    if (this.state !== "over") return [];
    return this.ranking.filter((seat) => !this.out.includes(seat)).slice(0, this.header.goingOn);
  }
}
