// What the lobby's games, tables and options are called, and where they are found.

import { t } from "../../words.js";

export const TIERS = {
  social: { name: t("Social"), about: t("Just for the game. Nothing is at stake."), tile: [3, 2] },
  rated: { name: t("Rated"), about: t("Each game moves your rating."), tile: [5, 5] },
  prize: { name: t("Prize"), about: t("All Access members play for a prize."), tile: [6, 6] },
};

export const GAMES = {
  dcs: {
    name: t("DCS cut-throat"),
    about: t("The tournament game. Four players, and 10 points to get on board."),
    tile: [6, 6],
  },
  "fives-up": {
    name: t("Fives Up"),
    about: t("Score when the ends add up to fives. Draw when you can't play."),
    tile: [4, 1],
  },
  block: {
    name: t("Block"),
    about: t("Only going out or winning a lock scores."),
    tile: [2, 0],
  },
};

export const kindName = ({ tier, rules }) => `${TIERS[tier].name} · ${GAMES[rules].name}`;
export const setName = (set) => (set === 9 ? t("Double-nine") : t("Double-six"));

/** A side game goes by the real table that it is played at. */
export function tableName(table) {
  if (table.on_screen) return t("Table {table}", { table: table.number, on_screen: true });
  return table.displaced ? t("Needs another table") : t("Venue table {table}", table);
}

export function optionsName({ set, tiles, target, spinner }) {
  const parts = [setName(set), t("{n} tiles", { n: tiles }), t("to {target}", { target })];
  return [...parts, ...(spinner ? [] : [t("No spinner")])].join(" · ");
}

export function signed(change) {
  return `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
}

export function roomUrl({ tier, rules, room }) {
  const given = Object.entries({ tier, rules, room }).filter(([, value]) => value);
  return given.length ? `/lobby?${new URLSearchParams(given)}` : "/lobby";
}

/** Where its players belong while it is being played. */
export function playUrl({ id, on_screen }) {
  return on_screen ? `/play/${id}` : `/side/${id}`;
}

/** The same for a game that a member has just sat down at, which may still be filling. */
export function seatUrl({ id, lobby }) {
  return lobby.status === "open" && lobby.on_screen ? roomUrl(lobby) : playUrl({ id, ...lobby });
}
