/** A player's line on the scorecard: the house, and the card. */

export class House {
  constructor(onBoard = false, card = 0) {
    this.onBoard = onBoard;
    this.card = card;
    Object.freeze(this);
  }

  /**
   * Where it takes nothing to come on board, everybody starts there.
   * In a game that is kept by its result, grey means that no score has been given.
   */
  static empty(settings) {
    return new House(settings.onBoard === 0 && settings.refereed);
  }

  get colour() {
    return this.onBoard ? "yellow" : "grey";
  }

  after(points, settings) {
    if (this.onBoard) return new House(true, this.card + points);
    if (points < settings.onBoard) return this; // Small scores don't add up toward coming on board.
    return new House(true, points - settings.onBoardCost);
  }

  penalized(points, settings) {
    if (!settings.refereed) return new House(this.onBoard, this.card - settings.sign * points);
    return new House(this.onBoard, Math.max(0, this.card - points));
  }

  equals(other) {
    return this.onBoard === other.onBoard && this.card === other.card;
  }
}
