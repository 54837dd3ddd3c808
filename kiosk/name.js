// Names on a kiosk. A player's that is too long loses its middle, never its number.

import { nameOf, PlayerName, stageName, stageTitle } from "../static/lib/game/labels.js";
import { html } from "../static/lib/ui/ui.js";
import { lettersOf, textWidth, wrap } from "./measure.js";

const LONGEST = 44;
const SHORTEST = 8;

/** `room` is in em, on each of its `lines`. */
export function Name({ player, room, lines }) {
  return html`<${PlayerName} player=${shortened(player, room, lines)} />`;
}

/** A game's round. If that is wider than `room`, a flight or a second chance is named alone. */
export function roundName(game, room) {
  const whole = stageName(game);
  return game.in_stage && textWidth(whole, 800) > room ? stageTitle(game.in_stage) : whole;
}

/** The room in em for the widest of these players' names. Empty seats may be among them. */
export function nameWidth(players) {
  const widths = players.filter(Boolean).map((player) => textWidth(nameOf(shortened(player))));
  return Math.max(0, ...widths) + 0.3;
}

/** Cut to fit `room`, or else to the longest that a scene allows for. */
export function shortened(player, room, lines = 1) {
  const letters = lettersOf(player.name);
  const keeping = (count) => {
    if (count === letters.length) return player;
    const [start, end] = [letters.slice(0, Math.ceil(count / 2)), letters.slice(-(count >> 1))];
    return { ...player, name: `${start.join("").trimEnd()}…${end.join("").trimStart()}` };
  };
  if (!room) return keeping(letters.length > LONGEST ? LONGEST - 1 : letters.length);
  let count = letters.length;
  const fits = (name) => textWidth(name) <= room || (lines > 1 && wrap(name, room).length <= lines);
  while (count > SHORTEST && !fits(nameOf(keeping(count)))) count--;
  return keeping(count);
}
