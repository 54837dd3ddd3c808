// The part of a form that chooses an event's game, and that game's settings.

import { boot } from "../lib/boot.js";
import { Check, Choice, Field } from "../lib/ui/form.js";
import { html } from "../lib/ui/ui.js";
import { PRESETS } from "../rules/settings.js";

/** @typedef {Record<string, any>} Values */

const HOLDEM = "Domino Hold'em";
const GAMES = {
  dcs: boot.league ? "DCS cut-throat" : "Cut-throat",
  "fives-up": "Fives Up",
  block: "Block",
  partners: "Partners",
  holdem: HOLDEM,
  result: "Another game",
};
/** @type {Record<string, string>} */
const ABOUT = {
  dcs: "Four play, each for themselves, and counts of five score.",
  "fives-up": "Counts of five score, and whoever can't play draws from the boneyard.",
  block: "Only the pips left at the end of a hand score.",
  partners: "Two against two, with partners opposite. Only the pips left in the hands score.",
  holdem: "The league has not published its rules, so tables report only their result.",
  result: "Tables report only their final scores, or their finishing order.",
};
const WINS = { "": "Choose…", high: "The highest score", low: "The lowest score" };
const AWARDS = { all: "Every pip left", opponents: "The other side's pips" };
const CLOCKS = ["round-minutes", "play-seconds", "draw-seconds"];
const CHOSEN = ["set", "target", "on-board", "opening", "tie", "award", "wins"];
const LONGEST_RULES = 6000;

/**
 * Which of `GAMES` an event plays.
 * @param {Values | null} [event]
 */
export function gameOf(event) {
  const rules = event?.settings.rules ?? "dcs";
  return rules === "result" && event?.game_name === HOLDEM ? "holdem" : rules;
}

/**
 * What the form starts from: the event's own settings, unless another game has been chosen.
 * @param {string} game
 * @param {Values | null} [event]
 * @returns {Values}
 */
export function settingsFor(game, event) {
  const rules = /** @type {keyof typeof PRESETS} */ (game === "holdem" ? "result" : game);
  if (event?.settings.rules === rules) return { ...PRESETS[rules], ...event.settings };
  // A tournament has to settle its ties. Who wins another game is for its director to say.
  return { ...PRESETS[rules], rules, tie: "hand", wins: "" };
}

/** @param {Values} values */
export function readSettings(values) {
  const given = [...CHOSEN, ...CLOCKS].filter((name) => name in values);
  return {
    rules: values.game === "holdem" ? "result" : (values.game ?? "dcs"),
    ...Object.fromEntries(given.map((name) => [name, values[name] || "off"])),
    ...("pairs" in values && { sides: "pairs" }),
    "on-board-counts": "on-board-counts" in values,
  };
}

/**
 * The name and the rules of a game that is kept by its result.
 * @param {string} game
 * @param {Values} values
 */
export function readGame(game, { game_name = "", rules_text = "" }) {
  return { game_name: game === "holdem" ? HOLDEM : game_name, rules_text };
}

/** @param {{ game: string, event?: Values, frozen: boolean, onGame: (game: string) => void }} props */
export function GameFields({ game, event, frozen, onGame }) {
  const { rules, wins } = settingsFor(game, event);
  /** @param {{ target: HTMLSelectElement }} change */
  const choose = ({ target }) => onGame(target.value);
  return html`<${Choice} label="Game" name="game" options=${GAMES} initial=${game} disabled=${frozen} onChange=${choose} />
    ${ABOUT[game] && html`<p class="muted">${ABOUT[game]}</p>`}
    ${
      rules === "result" &&
      html`<div class="fields">
        ${game === "result" && html`<${Field} label="Name of the game" name="game_name" required maxlength="60" defaultValue=${event?.game_name} />`}
        <${Choice} label="Who wins" name="wins" options=${WINS} initial=${wins} required disabled=${frozen} />
      </div>
      <label class="field">
        <span>Its rules, for the rules page (optional)</span>
        <textarea name="rules_text" rows="5" maxlength=${LONGEST_RULES} defaultValue=${event?.rules_text} />
      </label>`
    }`;
}

/** @param {{ settings: Values, frozen?: boolean }} props */
export function Rules({ settings, frozen }) {
  /** @type {(label: string, name: string, options: object) => unknown} */
  const choice = (label, name, options) =>
    html`<${Choice} label=${label} name=${name} options=${options} initial=${settings[name]} disabled=${frozen} />`;
  /** @type {(label: string, name: string, limits: object) => unknown} */
  const number = (label, name, limits) =>
    html`<${Field} label=${label} name=${name} type="number" defaultValue=${settings[name]} disabled=${frozen} ...${limits} />`;
  const clock = { min: 1, placeholder: "off" };
  const roundClock = number("Round clock (minutes)", "round-minutes", clock);
  const inPairs = html`<${Check} label="It is played in pairs" name="pairs" defaultChecked=${settings.sides === "pairs"} disabled=${frozen} />`;
  if (settings.rules === "result") return html`<div class="fields">${roundClock}</div>${inPairs}`;

  const [dcs, partners] = [settings.rules === "dcs", settings.rules === "partners"];
  const step = partners ? 1 : 5;
  const ties = { hand: "Play a hand", draw: "Draw a tile", ...(dcs && { none: "Seat order" }) };
  return html`<div class="fields">
      ${number("Target", "target", { min: step, step, required: true })}
      ${dcs && number("Points to come on board", "on-board", { min: 0, step, required: true })}
      ${partners && choice("A hand's winners get", "award", AWARDS)}
      ${choice("Set", "set", { 6: "Double-six, 7 tiles", 9: `Double-nine, ${partners ? 10 : 9} tiles` })}
      ${choice("Opening lead", "opening", { highest: "Highest double", any: "Any tile" })}
      ${choice("Ties", "tie", ties)}
      ${roundClock}
      ${number("Play clock (seconds)", "play-seconds", clock)}
      ${number("Drawing clock (seconds)", "draw-seconds", clock)}
    </div>
    ${dcs && html`<${Check} label="The points that bring a player on board stay on the card" name="on-board-counts" defaultChecked=${settings["on-board-counts"]} disabled=${frozen} />`}
    ${!dcs && !partners && inPairs}
    <p><a href=${partners ? "/rules#partners" : "/rules"}>Read the rules, with our rulings marked</a></p>`;
}
