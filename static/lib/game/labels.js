// What players, rounds and places are called.

import { html } from "../ui/ui.js";
import { t } from "../words.js";

/** The number tells two people of one name apart. A pair, or a lobby table, has none. */
export function PlayerName({ player }) {
  return html`<span class="player-name">
    <bdi>${player.name}</bdi>${player.number && !player.partners && html`${" "}<span class="player-number">#${player.number}</span>`}
  </span>`;
}

export function nameOf(player) {
  return player.number && !player.partners ? `${player.name} #${player.number}` : player.name;
}

/** A game's seats, counted from 0, in the order to list them: partners together. */
export function seatOrder({ seats, sides }) {
  return sides ? [0, 2, 1, 3] : [...seats.keys()];
}

/** A game's round, as in "Semi-final" or "Flight A, round 2". */
export function stageName(game) {
  const { stage, round, in_stage } = game;
  if (in_stage && !(in_stage.role === "finals" && stage.endsWith("final"))) {
    if (!in_stage.round) return stageTitle(in_stage);
    const name = stageName({ stage, round: in_stage.round }).toLowerCase();
    return `${stageTitle(in_stage)}, ${name}`;
  }
  const names = {
    "play-in": t("Play-in"),
    "last-chance": t("Last chance"),
    "quarter-final": t("Quarter-final"),
    "semi-final": t("Semi-final"),
    final: t("Final"),
    "second-chance-final": t("Final"),
    lobby: t("Lobby"),
  };
  return names[stage] ?? t("Round {round}", { round });
}

/** The name of one of an event's stages, or of a game's `in_stage`. */
export function stageTitle({ role, flight } = {}) {
  if (role === "flight") return t("Flight {flight}", { flight });
  if (role === "second-chance") return `${t("Second chance")} ${flight ?? ""}`.trim();
  return role === "finals" ? t("Finals") : t("Main event");
}

/** What a place among those who go on from a game comes to. */
export function prizeName({ stage, sides }) {
  if (sides) return stage === "final" ? t("Champions") : t("Winners");
  if (stage === "second-chance-final") return t("Winner");
  return stage === "final" ? t("Champion") : t("Advances");
}

/** A place at a table, from 1 to 4. */
export function placeName(place) {
  return [t("1st"), t("2nd"), t("3rd"), t("4th")][place - 1];
}

/** Text without its case or its accents, for comparing. */
export function plain(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
