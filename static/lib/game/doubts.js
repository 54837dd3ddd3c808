// What makes a paper card unlikely.

import { t } from "../words.js";
import { nameOf } from "./labels.js";

// A last score larger than this is rare enough to ask about.
const LARGE_SCORE = 75;

/** Questions about these `cards`, as sentences. `players` has null for an empty seat. */
export function doubts(cards, players, { target, sides, rules }) {
  // Partners have the same card, so the first two seats speak for their sides.
  const lines = players
    .slice(0, sides === "pairs" ? 2 : 4)
    .flatMap((player, index) => (player ? [{ player, card: cards[index] }] : []));
  const alike = lines.every(({ card }) => card === lines[0].card);
  if (rules === "result") return alike ? [t("Every score is the same.")] : [];
  const winners = lines.filter(({ card }) => card >= target).length;
  const far = lines.filter(({ card }) => card >= target + LARGE_SCORE);
  return [
    winners > 1 &&
      t("{winners} cards have reached {target}, but the game ends when one does.", {
        winners,
        target,
      }),
    ...far.map(({ player, card }) =>
      t("{name} has {card}, which is far past {target}.", { name: nameOf(player), card, target }),
    ),
    alike && t("Every card is the same."),
  ].filter(Boolean);
}
