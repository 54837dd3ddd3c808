// Tile by tile: every tile of the set in its fixed place, lit if it fits.

import { useMemo, useRef, useState } from "preact/hooks";
import { Tile as Picture } from "../lib/game/tile.js";
import { html } from "../lib/ui/ui.js";
import { useKeys } from "../lib/ui/use-keys.js";
import { t } from "../lib/words.js";
import { Tile } from "../rules/index.js";
import { DrawClock } from "./clocks.js";
import { DominoForm, LockForm } from "./pips.js";
import { Said } from "./said.js";
import { Suits, useCramped } from "./suits.js";

export function TileKeys({ pad }) {
  const { game, record } = pad;
  const { hand } = game;
  const { set, drawSeconds, countsScore } = game.header.settings;
  // Both belong to one moment of the game, and lapse when it moves on.
  const [asked, setAsked] = useState(null);
  const [putOff, setPutOff] = useState(null);
  const question = asked?.record === record ? asked : null;
  const options = useMemo(
    () => new Map(game.tiles.map((tile) => [tile, game.options(tile)])),
    [game],
  );
  const pictures = useMemo(() => new Map(game.tiles.map((tile) => [tile, picture(tile)])), [set]);
  const keys = useRef();
  const cramped = useCramped(keys, set);
  const firstHalf = useRef(null);
  const pass = hand?.boneyard ? "D" : "K";

  function tap(tile) {
    firstHalf.current = null;
    const ways = options.get(tile) ?? [];
    setAsked(ways.length > 1 ? { tile, ways, record } : null);
    if (ways.length < 2) pad.play(ways[0]?.entry ?? `${tile}`);
  }

  function lay({ entry }) {
    setAsked(null);
    pad.play(entry);
  }

  useKeys((key) => {
    const [half, digit] = [firstHalf.current, /^\d$/.test(key) ? Number(key) : null];
    if (half !== null && "-/".includes(key)) return true;
    firstHalf.current = null;
    if (key === "escape") setAsked(null);
    else if (question?.ways[digit - 1]) lay(question.ways[digit - 1]);
    else if (key === "k" || key === "d") pad.enter(key);
    else if (digit === null || question) return false;
    else if (half === null) firstHalf.current = digit;
    else tap(Tile.of(half, digit));
    return true;
  });

  const Form = formDue(hand);
  let big = html`<button class="pad-big" data-repeats="200" disabled=${!hand?.board.hub} onClick=${() => pad.enter(pass)}>
    <strong>${pass}</strong><span>${pass === "K" ? t("Knock") : t("Draw ({count} left)", { count: hand.boneyard })}</span>
  </button>`;
  if (!hand?.board.hub && drawSeconds) big = html`<${DrawClock} seconds=${drawSeconds} />`;
  if (Form)
    big = html`<button class="pad-big primary" onClick=${() => setPutOff(null)}>${t("Enter the pips")}</button>`;

  /** With `halves`, it is a key among its suit, and otherwise it has its place in the triangle. */
  function keyFor(tile, halves) {
    const ways = options.get(tile);
    const state = hand?.board.played.includes(tile) ? "played" : ways.length ? "fits" : "idle";
    const points = [...new Set(ways.map((way) => way.points))].filter(Boolean);
    return html`<button
      class="pad-tile ${state}" style=${halves ? null : `grid-area: ${tile.high + 1} / ${tile.low + 1}`}
      data-tile=${`${tile}`} onClick=${() => tap(tile)}
    >${halves ? html`<${Picture} halves=${halves} />` : pictures.get(tile)}<b>${points.join("/")}</b></button>`;
  }

  return html`<div class="pad-tiles ${cramped ? "suited" : ""}" style=${{ "--size": set + 1 }} ref=${keys}>
    <${Said} pad=${pad} />
    ${big}
    ${cramped ? html`<${Suits} ...${{ pad, options, keyFor }} />` : game.tiles.map((tile) => keyFor(tile))}
    ${question && html`<${Where} ...${question} counts=${countsScore} lay=${lay} onCancel=${() => setAsked(null)} />`}
    ${Form && putOff !== game && html`<${Form} pad=${pad} onClose=${() => setPutOff(game)} />`}
  </div>`;
}

/** Made once, so that a tap doesn't redraw every pip. */
function picture({ high, low }) {
  return html`<${Picture} halves=${[high, low]} />`;
}

/** The form for a hand that the tiles show to be over, but for its pips. */
function formDue(hand) {
  if (hand?.goneOut) return DominoForm;
  return hand?.isLocked && !hand.boneyard ? LockForm : null;
}

function Where({ tile, ways, counts, lay, onCancel }) {
  return html`<div class="pad-where" role="group" aria-label=${t("Where does {tile} go?", { tile })}>
    <div class="row spread">
      <h2>${picture(tile)} ${t("goes against…")}</h2>
      <button class="quiet" onClick=${onCancel}>${t("Cancel")}</button>
    </div>
    <div class="pad-ends halves">
      ${ways.map((way, index) => {
        const { tile: against, number } = way.end;
        return html`<button data-entry=${way.entry} onClick=${() => lay(way)}>
          <kbd>${index + 1}</kbd>
          <${Picture} halves=${[against.otherHalf(number), number]} />
          <strong>${against.isDouble ? t("Double {number}", { number }) : t("The {number}", { number })}</strong>
          ${way.points ? html`<b>${t("Scores {points}", way)}</b>` : counts && html`<span>${t("Count {count}", way)}</span>`}
        </button>`;
      })}
    </div>
  </div>`;
}
