/** What is fixed before a game begins: who sits where, the settings, and what is at stake. */

import { settingsFrom } from "./settings.js";

export function headerFrom({ players, settings: mapping, advance = null, places = null }) {
  const settings = settingsFrom(mapping ?? {});
  const { inPairs } = settings;
  const goingOn = inPairs && advance !== 0 ? 2 : (advance ?? (settings.rules === "dcs" ? 2 : 1));
  const lines = [goingOn, ...(places ?? [])];
  return Object.freeze({
    players: [...players],
    settings,
    advance,
    places,
    /** The seats that have a player. */
    seats: players.flatMap((name, index) => (name === null ? [] : [index + 1])),
    /** How many advance, with the preset's default filled in. */
    goingOn,
    /** With fewer players than this, there is nothing to play for. */
    fewest: inPairs ? 4 : Math.max(goingOn, 1) + 1,
    /** The places that a tie may not reach across. The advance line is always one. */
    lines: inPairs ? lines.filter(Boolean).map(() => 2) : lines,
  });
}
