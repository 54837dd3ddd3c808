// The controls for each kind of entry. A form edits the entry's text, where "?" is still to come.

import { seatName } from "../lib/game/narration.js";
import { Tile } from "../lib/game/tile.js";
import { Field } from "../lib/ui/form.js";
import { html } from "../lib/ui/ui.js";

const fixed = (text) => () => text;

export const KINDS = {
  play: { label: "Tile", start: fixed(""), Form: Tiles },
  K: { label: "Knock", start: fixed("K") },
  D: { label: "Draw", start: fixed("D") },
  score: {
    label: "Count",
    start: fixed("score ? ?"),
    Form: seatAnd("Who scored", fixed("The count")),
  },
  domino: {
    label: "Domino",
    start: (before) => `domino ${before.hand?.goneOut ?? "?"} ?`,
    Form: seatAnd("Who went out", ({ award }) =>
      award === "all" ? "Pips in all the other hands" : "Pips in the other side's hands",
    ),
  },
  lock: {
    label: "Lock",
    start: (before) => columns("lock", before, (seat) => (before.seats.includes(seat) ? "?" : "-")),
    Form: Pips,
  },
  hand: {
    label: "New hand",
    start: (before) => `hand ${before.summary().next_leader ?? "?"}`,
    Form: seatAnd("Who leads"),
  },
  horn: { label: "Horn", start: fixed("horn") },
  tiebreak: { label: "Tiebreak", start: fixed("tiebreak ?"), Form: Order },
  order: { label: "Finishing order", start: fixed("order ?"), Form: Order },
  card: {
    label: "Card",
    start: (before) => {
      const { cards, houses } = before.summary();
      return columns("card", before, (seat) =>
        houses[seat - 1] === "grey" ? "-" : cards[seat - 1],
      );
    },
    Form: Cards,
  },
  penalty: {
    label: "Penalty",
    start: fixed("penalty ? ?"),
    Form: seatAnd("Who", fixed("Points off")),
  },
  out: { label: "Leaves", start: fixed("out ?"), Form: seatAnd("Who left the game") },
  typed: { label: "Type it", start: (_, was) => was ?? "", Form: Typed },
};

/** All that staff may enter or take back in a game that is played on screen. */
export const OFFICIAL = ["penalty", "out", "card", "tiebreak", "horn"];

/** The kinds that can come next, likeliest first. */
export function kindsFor(game) {
  const { hand, state } = game;
  const { refereed } = game.header.settings;
  const possible = {
    tiebreak: state === "tied",
    play: hand?.turn,
    K: hand?.turn && !hand.boneyard,
    D: hand?.turn && hand.boneyard,
    score: hand && game.header.settings.countsScore,
    domino: hand,
    lock: hand,
    hand: refereed && !hand && (state === "playing" || game.tieHandDue),
    horn: refereed && state === "playing",
    order: !refereed,
  };
  return [
    ...Object.keys(possible).filter((kind) => possible[kind]),
    "card",
    "penalty",
    "out",
    "typed",
  ];
}

export function formOf(text) {
  const [word] = text.split(" ");
  if (/^\d-\d/.test(word)) return "play";
  return Object.hasOwn(KINDS, word) ? word : text && "typed";
}

function columns(word, game, valueAt) {
  return [word, ...game.header.players.map((_, index) => valueAt(index + 1))].join(" ");
}

function Tiles({ game, before, text, onText }) {
  const turn = before.hand?.turn;
  const options = turn
    ? before.tiles.flatMap((tile) => before.options(tile).map((option) => ({ tile, ...option })))
    : [];
  if (!options.length) return html`<p class="muted">No tile can be laid here.</p>`;
  return html`<p class="muted">What did ${seatName(game, turn)} lay?</p>
    <div class="entry-tiles">
      ${options.map(({ tile, entry, end }) => {
        const where = entry.includes("@") ? ` on ${end.tile}` : "";
        return html`<button type="button" aria-label="${tile}${where}" aria-pressed=${entry === text} onClick=${() => onText(entry)}>
          <${Tile} halves=${[tile.high, tile.low]} />${where && html`<small>${where}</small>`}
        </button>`;
      })}
    </div>`;
}

function seatAnd(who, amount) {
  return ({ game, before, text, onText }) => {
    const words = text.split(" ");
    const set = (index, value) => onText(words.with(index, value).join(" "));
    const seats = words[0] === "penalty" ? before.header.seats : before.seats;
    return html`<${Seats} label=${who} game=${game} seats=${seats} chosen=${[Number(words[1])]} onPick=${(seat) => set(1, seat)} />
      ${amount && html`<${Amount} label=${amount(before.header.settings)} word=${words[2]} onWord=${(word) => set(2, word || "?")} />`}`;
  };
}

function Pips({ game, before, text, onText }) {
  const words = text.split(" ");
  return html`<p class="muted">The pips left in each hand.</p>
    <div class="entry-pairs">
      ${before.seats.map(
        (seat) => html`<${Amount} label=${seatName(game, seat)} word=${words[seat]}
          onWord=${(word) => onText(words.with(seat, word || "?").join(" "))} />`,
      )}
    </div>`;
}

/** A number for each side, which goes in both partners' columns. */
function Cards({ game, before, text, onText }) {
  const words = text.split(" ");
  const { seats, settings } = before.header;
  const sides = seats.map(settings.sideOf).filter((side, index) => side[0] === seats[index]);
  const write = (side, word) =>
    onText(words.map((old, seat) => (side.includes(seat) ? word || "-" : old)).join(" "));
  return html`<p class="muted">${settings.onBoard ? "The final cards. Leave a grey house blank." : "The final scores."}</p>
    <div class="entry-pairs">
      ${sides.map((side) => {
        const field = { label: side.map((seat) => seatName(game, seat)).join(" & ") };
        const [word, onWord] = [words[side[0]], (typed) => write(side, typed)];
        if (settings.refereed) return html`<${Amount} ...${{ ...field, word, onWord }} />`;
        // It keeps its own text, since a minus sign alone is not yet a number.
        return html`<${Field} ...${field} type="number" defaultValue=${word === "-" ? "" : word} onInput=${({ target }) => onWord(target.value)} />`;
      })}
    </div>`;
}

function Order({ game, before, text, onText }) {
  const [word, ...named] = text.split(" ");
  const order = named.map(Number).filter(Boolean);
  const [tied = []] = word === "order" ? [before.seats] : before.summary().tied;
  function pick(seat) {
    const next = order.includes(seat) || order.length >= tied.length ? [seat] : [...order, seat];
    onText([word, ...next, ...(next.length < tied.length ? ["?"] : [])].join(" "));
  }
  return html`<${Seats} label="Tap the ${word === "order" ? "" : "tied "}players, best first" game=${game} seats=${tied} chosen=${order} onPick=${pick} />`;
}

function Typed({ text, onText }) {
  return html`<label class="field">
    <span>Entries, such as 6-3 K 6-2@6-6, or score 2 15</span>
    <textarea rows="3" autocapitalize="off" spellcheck=${false} value=${text} onInput=${(event) => onText(event.target.value)} />
  </label>`;
}

function Seats({ label, game, seats, chosen, onPick }) {
  return html`<div class="field" role="group" aria-label=${label}>
    <span>${label}</span>
    <div class="entry-pairs">
      ${seats.map(
        (
          seat,
        ) => html`<button type="button" aria-pressed=${chosen.includes(seat)} onClick=${() => onPick(seat)}>
          ${seatName(game, seat)}
        </button>`,
      )}
    </div>
  </div>`;
}

function Amount({ label, word = "", onWord }) {
  function typed({ target }) {
    target.value = target.value.replace(/\D/g, "");
    onWord(target.value);
  }
  return html`<${Field} label=${label} inputmode="numeric" maxlength="4" value=${word.replace(/\D/g, "")}
    onFocus=${(event) => event.target.select()} onInput=${typed} />`;
}
