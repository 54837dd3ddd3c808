/** Reads entries from text, as loosely as people type them. */

import { quoted, Refused } from "./refusal.js";
import { Tile } from "./tiles.js";

// Spelled out, because \s and \d mean different things in Python and JavaScript.
const SPACES = /[ \t,;\xa0\u2000-\u200b\u202f\u3000\ufeff]+/;
const DASHES = /[\u2010-\u2015\u2212]/g;
const NUMBER = /^[0-9]{1,5}$/;
const CARD = /^-?[0-9]{1,9}$/; // A game that is kept by its result may score anything.
const TILE = /^([0-9])[-/:|]?([0-9])$/;
const PLAY = /^([0-9])[-/:|]?([0-9])(?:@([0-9])[-/:|]?([0-9]))?$/;

const USAGE = {
  hand: "hand and the seat that leads, such as hand 1",
  score: "score, the seat and the count, such as score 2 15",
  domino: "domino, the seat and the pips in the other hands, such as domino 3 27",
  lock: "lock and each seat's pips, such as lock 9 14 3 22",
  horn: "horn with nothing after it",
  card: "card and each seat's card, such as card 150 95 - 40",
  totals: "totals and each seat's card so far, such as totals 95 60 - 30",
  order: "order and the seats as they finished, best first, such as order 3 1 4 2",
  tiebreak: "tiebreak and the tied seats, best first, such as tiebreak 4 1",
  penalty: "penalty, the seat and the points, such as penalty 2 30",
  out: "out and the seat that left, such as out 4",
  deal: "deal, the seat, its tiles, and + before any it drew, such as deal 2 6-6 4-1 + 3-0",
  undo: "undo alone, or with how many entries to take back, such as undo 3",
};
const KEYWORDS = Object.keys(USAGE);

export function numberedLines(text) {
  return text.split(/\r\n|\r|\n/).map((line, index) => [index + 1, line]);
}

/** The entries on one line: none, one, or a run of tiles, knocks and draws. */
export function readLine(line) {
  const words = wordsOf(line);
  const keyword = words[0]?.toLowerCase();
  if (KEYWORDS.includes(keyword)) return [readWorded(keyword, words.slice(1))];
  return tileWords(words.join(" ")).map(readTurn);
}

/** Brackets only decorate a tile, and a space may stand on either side of its marks. */
function tileWords(text) {
  const spaced = text.replace(/[ [\]]+/g, " ");
  return spaced
    .replace(/ ?([-/:|@]) ?/g, "$1")
    .split(" ")
    .filter(Boolean);
}

/** A line's words, without its comment. */
function wordsOf(line) {
  return line.split("#")[0].replace(DASHES, "-").split(SPACES).filter(Boolean);
}

function readNumber(word) {
  return NUMBER.test(word) ? Number(word) : null;
}

function readTurn(word) {
  const lower = word.toLowerCase();
  if (lower === "k") return { kind: "knock" };
  if (lower === "d") return { kind: "draw" };
  const match = PLAY.exec(word);
  if (match) {
    const against = match[3] ? Tile.of(Number(match[3]), Number(match[4])) : null;
    return { kind: "play", tile: Tile.of(Number(match[1]), Number(match[2])), against };
  }
  if (KEYWORDS.includes(lower)) {
    throw new Refused(`Put ${lower} on a line of its own. Only tiles, K and D share a line.`);
  }
  throw new Refused(
    `Can't read ${quoted(word)}. Enter a tile such as 6-3 or 6-3@6-6, K, D, ` +
      `or one of: ${KEYWORDS.join(", ")}.`,
  );
}

function readWorded(kind, words) {
  const entry = kind === "deal" ? readDeal(words) : readNumbered(kind, words);
  if (entry) return entry;
  throw new Refused(`Can't read this ${kind} entry. Write ${USAGE[kind]}.`);
}

function readDeal([first = "", ...rest]) {
  const seat = readNumber(first);
  const [dealt, ...more] = rest.join(" ").split("+");
  const [tiles, drawn] = [dealt, more.join("+")].map(readTiles);
  return seat !== null && tiles?.length && drawn
    ? { kind: "deal", values: [seat], tiles, drawn }
    : null;
}

function readTiles(text) {
  const matches = tileWords(text).map((word) => TILE.exec(word));
  if (matches.includes(null)) return null;
  return matches.map(([, one, other]) => Tile.of(Number(one), Number(other)));
}

function readNumbered(kind, words) {
  const number = kind === "card" ? CARD : NUMBER;
  const read = (word) => (number.test(word) ? Number(word) || 0 : null); // Never -0.
  const values = kind === "undo" && !words.length ? [1] : words.map(read);
  const readable = words.every((word, index) => values[index] !== null || word === "-");
  return readable && isWellFormed(kind, values) ? { kind, values } : null;
}

function isWellFormed(kind, values) {
  if (["lock", "card", "totals"].includes(kind)) return values.length > 0;
  if (values.includes(null)) return false;
  if (kind === "tiebreak" || kind === "order") return values.length > 0;
  if (kind === "undo") return values.length === 1 && values[0] > 0;
  return values.length === { horn: 0, hand: 1, out: 1, score: 2, domino: 2, penalty: 2 }[kind];
}
