// The papers: what each is for, what it waits for, and a sketch of its page.

import { useKept } from "../lib/ui/kept.js";

export const SIZES = {
  letter: { label: "Letter", stock: "Avery 5395" },
  a4: { label: "A4", stock: "Avery L7165" },
};

/** The size chosen on this device, or null for the usual one, and the way to choose. */
export function useChosenSize() {
  return useKept("big-six.paper-size", null);
}

const repeated = (count, shape) => Array.from({ length: count }, (_, at) => shape(at)).join("");
const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;
const lines = (x, y, width, count) => repeated(count, (at) => `M${x} ${y + at * 6}h${width}`);
const eight = (shape) => repeated(8, (at) => shape(6 + (at % 2) * 26, 7 + (at >> 1) * 17));
const columns = `${box(7, 22, 46, 48)}M7 32h46${repeated(3, (at) => `M${18.5 + at * 11.5} 22v48`)}`;

export function papersFor(event, size) {
  const draw = !event.rounds && "After the draw";
  const onScreen = event.on_screen && "Not for play on screen";
  const games = onScreen || draw || (event.champion && "Every game is over");
  const sheets = Math.ceil(event.registered / 8);
  return [
    {
      name: "badges",
      title: "Badges",
      about: `A to Z, eight to a sheet of ${SIZES[size].stock} labels or plain paper. Sheets: ${sheets}.`,
      wait: !event.registered && "Add players first",
      sketch: eight((x, y) => box(x, y, 22, 13) + box(x + 14, y + 4, 4, 5)),
    },
    event.scoring === "players" && {
      name: "pins",
      title: "PIN slips",
      about: "A to Z, 24 to a sheet. Hand each player theirs at check-in, apart from the badge.",
      wait: !event.registered && "Add players first",
      sketch: eight((x, y) => lines(x, y + 3, 20, 2)),
    },
    {
      name: "table-cards",
      title: "Table cards",
      about: `Each folds into a tent, with the Wi-Fi's code too once it is set. Sheets: ${event.tables}.`,
      wait: onScreen,
      sketch: `M3 39h54M10 49h14l-8 20M50 29H36l8-20${box(36, 50, 14, 14)}${box(10, 14, 14, 14)}`,
    },
    {
      name: "rules",
      title: "Rules sheet",
      about: "This event's settings and the rules in brief, with rulings marked, on one page.",
      sketch: box(7, 9, 46, 12) + lines(7, 30, 20, 7) + lines(33, 30, 20, 6),
    },
    {
      name: "seats",
      title: "Seat list",
      about: "Everybody from A to Z, with their table and seat as things stand now.",
      wait: draw,
      sketch: lines(7, 12, 34, 10) + lines(48, 12, 5, 10),
    },
    event.format.rounds && {
      name: "seat-slips",
      title: "Seat slips",
      about: "One for each player in this round, with their table, seat and points. 24 to a sheet.",
      wait: games,
      sketch: eight((x, y) => lines(x, y + 3, 12, 2) + box(x + 15, y + 2, 6, 8)),
    },
    {
      name: "scorecards",
      title: "Scorecards",
      about: "A page for each game, with names, houses and a code that opens its card entry.",
      wait: games,
      byRound: true,
      sketch: `${columns}M7 12h24${box(44, 7, 9, 9)}`,
    },
    {
      name: "slips",
      title: "Scorers' slips",
      about: "Each signs one phone in to score one game. An official confirms its result.",
      wait: games,
      byRound: true,
      sketch: eight((x, y) => lines(x, y + 3, 9, 2) + box(x + 13, y + 2, 8, 8)),
    },
    {
      name: "blank-scorecard",
      title: "Blank scorecard",
      about: "One page. Keep a pile of copies for when a phone or the Wi-Fi gives out.",
      sketch: columns,
    },
    event.bracket && {
      name: "bracket",
      title: "Bracket",
      about:
        "The whole event, with the results so far. A large one comes on sheets to tape together.",
      wait: draw,
      sketch: `${box(6, 14, 18, 16)}${box(6, 48, 18, 16)}${box(36, 31, 18, 16)}M24 22h6v34h-6M30 39h6`,
    },
    event.bracket && {
      name: "poster",
      title: "Poster",
      about: "The bracket on one large page, for a print shop or a plotter.",
      wait: draw,
      sketch: `${eight((x, y) => box(x === 6 ? 6 : 42, y + 2, 12, 9))}${box(24, 34, 12, 9)}M21 13v52M39 13v52`,
    },
    {
      name: "standings",
      title: "Standings",
      about: event.champion ? "The final places, from the champion down." : "The places so far.",
      wait: draw,
      sketch: box(7, 9, 46, 12) + lines(7, 30, 3, 7) + lines(16, 30, 37, 7),
    },
  ].filter(Boolean);
}
