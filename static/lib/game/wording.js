// Games and entries in plain words.

import { t, tn } from "../words.js";
import { nameOf } from "./labels.js";

export function titleOf({ table, on_screen, number, displaced_from }) {
  if (displaced_from) return t("No table");
  return table ? t("Table {table}", { table, on_screen }) : t("Game {number}", { number });
}

/** What one of a game's `steps()` did. `player(seat)` says who sits there. */
export function told(step, player) {
  if (step.award) {
    const side = step.game.header.settings.sideOf(step.award.seat);
    const name = side.map((seat) => nameOf(player(seat))).join(" & ");
    const award = { name, points: credit(step.award) };
    if (side.length > 1) {
      return step.end === "lock"
        ? t("Locked: {points} to {name}", award)
        : t("Domino: {points} to {name}", award);
    }
    return step.end === "lock"
      ? t("Locked: {name} gets {points}", award)
      : t("Domino: {name} gets {points}", award);
  }
  const name = step.seat && nameOf(player(step.seat));
  const values = { name, tile: step.tile, points: credit(step) };
  const said = {
    hand: () => t("{name} leads", values),
    play: () =>
      step.points ? t("{name} laid {tile} for {points}", values) : t("{name} laid {tile}", values),
    knock: () => t("{name} knocked", values),
    draw: () => t("{name} drew a tile", values),
    score: () => t("{name} made {points}", values),
    domino: () => t("{name} went out", values),
    lock: () => t("Locked, and nobody has the fewest pips"),
    horn: () => t("The horn has sounded"),
    card: () => t("The paper card is in"),
    totals: () => t("The totals from paper are in"),
    order: () => t("The finishing order is in"),
    tiebreak: () => t("The tie was settled at the table"),
    penalty: () =>
      t("{name} was given a penalty of {points}", { name, points: step.entry.split(" ")[2] }),
    out: () => t("{name} is out", values),
    deal: () => `${name}'s tiles were turned up`,
  };
  return said[step.kind]();
}

/**
 * An entry with names in place of seat numbers. It needs no game, so it also words entries that
 * were undone or set aside. `seats` are the game's, as the server sends them.
 */
export function entryInWords(entry, seats) {
  const [kind, ...values] = entry.split(" ");
  const at = (seat) => (seats[seat - 1] ? nameOf(seats[seat - 1]) : t("Seat {seat}", { seat }));
  const [name, number] = [at(values[0]), values[1]];
  const figures = values
    .flatMap((value, index) => (value === "-" && !seats[index] ? [] : `${at(index + 1)}: ${value}`))
    .join(", ");
  const words = {
    K: () => t("Knock"),
    D: () => t("A tile is drawn"),
    hand: () => t("{name} leads", { name }),
    score: () => t("{name} scores {count}", { name, count: number }),
    domino: () => t("{name} goes out, and the others hold {pips} pips", { name, pips: number }),
    lock: () => t("The hand is locked, with pips of {figures}", { figures }),
    horn: () => t("The horn sounds"),
    card: () => t("The paper card reads {figures}", { figures }),
    totals: () => t("Play goes on from totals of {figures}", { figures }),
    order: () => t("They finish in the order {names}", { names: values.map(at).join(", ") }),
    tiebreak: () =>
      t("The tie is settled in the order {names}", { names: values.map(at).join(", ") }),
    penalty: () => t("{name} is penalized {points} points", { name, points: number }),
    out: () => t("{name} leaves the game", { name }),
    deal: () => t("{name}'s tiles are turned up", { name }),
    undo: () => tn("{n} entry is taken back", "{n} entries are taken back", Number(values[0] ?? 1)),
  };
  if (Object.hasOwn(words, kind)) return words[kind]();
  const [tile, against] = entry.split("@");
  return against ? t("{tile} on {against}", { tile, against }) : entry;
}

function credit({ points, paid, carded, lost }) {
  if (lost) return t("{points}, lost in a grey house", { points });
  return paid ? t("{points}: on board, with {carded}", { points, carded }) : `${points}`;
}
