/** The settings of a game. The server has already checked them. */

const DCS = {
  rules: "dcs",
  set: 6,
  tiles: 7,
  target: 150,
  spinner: true,
  "on-board": 10,
  "on-board-counts": false,
  opening: "highest",
  tie: "hand",
  "round-minutes": 30,
  "play-seconds": 15,
  "draw-seconds": 10,
  sides: "singles",
  award: "all",
  wins: "high",
};

const CASUAL = {
  ...DCS,
  "on-board": 0,
  tie: "none",
  "round-minutes": null,
  "play-seconds": null,
  "draw-seconds": null,
};

export const PRESETS = {
  dcs: DCS,
  "fives-up": CASUAL,
  block: CASUAL,
  partners: { ...CASUAL, sides: "pairs", target: 200, spinner: false, tie: "hand" },
  result: { ...CASUAL, tie: "draw" },
};

/** Settings from the JSON of Python's `to_mapping()`. The preset fills in any that are missing. */
export function settingsFrom(mapping = {}) {
  const { rules = "dcs" } = mapping;
  const ofNine = rules === "partners" ? 10 : 9;
  const chosen = { ...PRESETS[rules], tiles: mapping.set === 9 ? ofNine : 7, ...mapping };
  const inPairs = chosen.sides === "pairs";
  const named = Object.entries(chosen).map(([name, value]) => [camelCase(name), value]);
  return Object.freeze({
    ...Object.fromEntries(named),
    inPairs,
    /** The seats that score together with this one, itself among them, lower first. */
    sideOf: (seat) => (!inPairs ? [seat] : seat % 2 ? [1, 3] : [2, 4]),
    /** Whether hands are entered. If not, a table reports only its result. */
    refereed: rules !== "result",
    /** Times this, a better card is a larger number. */
    sign: chosen.wins === "low" ? -1 : 1,
    /** Every score is a multiple of this. */
    step: ["partners", "result"].includes(rules) ? 1 : 5,
    countsScore: ["dcs", "fives-up"].includes(rules),
    hasBoneyard: ["fives-up", "block"].includes(rules),
    onBoardCost: chosen["on-board-counts"] ? 0 : chosen["on-board"],
  });
}

function camelCase(name) {
  return name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
}
