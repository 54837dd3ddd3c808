// Stepping through a game play by play. Its styles are in replay.css.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { html, useListener } from "../ui/ui.js";
import { t } from "../words.js";
import { Board } from "./board.js";
import { House } from "./house.js";
import { PlayerName, placeName } from "./labels.js";
import { deed, reckoningWithPoints } from "./narration.js";
import { playedGame } from "./played.js";
import { Tile } from "./tile.js";

/**
 * `game` is as the server sends it. The replay opens on the last entry, and follows the game
 * while it is left there. To steer it, pass `at` (an entry's index, or null for the last) and
 * `onMove`.
 */
export function Replay({ game: data, at, onMove }) {
  const [own, setOwn] = useState(null);
  const game = playedGame(data);
  const every = useMemo(() => game.steps(), [game]);
  // The racks show a deal all through its hand. Whoever steers counts entries, so they keep it.
  const steps = onMove ? every : every.filter(({ kind }) => kind !== "deal");
  const last = steps.length - 1;
  const index = Math.min((onMove ? at : own) ?? last, last);
  const go = (to) => (onMove ?? setOwn)(to >= last ? null : Math.max(0, to));
  useArrowKeys((by) => go(index + by));

  const step = steps[index];
  if (!step) {
    return html`<p class="notice">${t("Nothing has been played yet. Each play will show here.")}</p>`;
  }
  return html`<section class="replay stack" data-repeats="0" aria-label=${t("Replay")}>
    <${Cards} data=${data} step=${step} racks=${data.dealt ? racksAt(every, every.indexOf(step)) : null} />
    ${game.header.settings.refereed && html`<${Felt} game=${step.game} />`}
    <div class="replay-words" aria-live="polite">
      <strong>${deed(step, data)}</strong>
      ${reckoningWithPoints(step, data).map(({ words, points }) => html`<span class=${points ? "scored" : null}>${words}</span>`)}
    </div>
    <${Controls} index=${index} last=${last} go=${go} />
    <div class="row spread">
      <${Hands} steps=${steps} index=${index} go=${go} />
      <a class="button quiet" href="/api/v1/games/${data.id}/record.dcs" download>${t("Download the record")}</a>
    </div>
  </section>`;
}

function Cards({ data, step, racks }) {
  const { cards, houses, out, state, places } = step.game.summary();
  const acting = step.seat;
  const note = (index) => {
    if (out.includes(index + 1)) return t("Out");
    const place = data.sides ? (places[index] + 1) / 2 : places[index];
    return state === "over" && placeName(place);
  };
  return html`<ol class="replay-cards halves">
    ${data.seats.map(
      (player, index) =>
        player &&
        html`<li class=${index + 1 === acting ? "acting" : null}>
          <${PlayerName} player=${player} />
          <span class="replay-card strip">
            <${House} house=${houses[index]} rules=${data.settings.rules} /><b>${houses[index] === "yellow" ? cards[index] : "–"}</b>
            ${note(index) && html`<span class="tag">${note(index)}</span>`}
          </span>
          ${racks && html`<${Rack} rack=${racks[index + 1]} drew=${index + 1 === acting && step.kind === "draw"} />`}
        </li>`,
    )}
  </ol>`;
}

function Felt({ game }) {
  const felt = useRef();
  const [aspect, setAspect] = useState(1.5);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: box }]) => {
      // In steps, so that a phone's sliding toolbar doesn't lay the tiles out anew.
      if (box.height) setAspect(Math.max(1, Math.round((2 * box.width) / box.height)) / 2);
    });
    observer.observe(felt.current);
    return () => observer.disconnect();
  }, []);
  const hand = game.latestHand;
  return html`<div class="replay-felt" ref=${felt}>
    <${Board} game=${game} aspect=${aspect} />
    ${!hand && html`<p>${t("No tiles were recorded.")}</p>`}
    ${hand?.pointsOnly && html`<p>${t("The rest of this hand was kept in points.")}</p>`}
  </div>`;
}

function Controls({ index, last, go }) {
  const position = t("{entry} of {entries}", { entry: index + 1, entries: last + 1 });
  return html`<div class="replay-controls">
    <${Step} label=${t("First entry")} path="M6 5v14M18 5l-7 7 7 7" disabled=${index === 0} onClick=${() => go(0)} />
    <${Step} label=${t("Previous entry")} path="M15 5l-7 7 7 7" disabled=${index === 0} onClick=${() => go(index - 1)} />
    <output>${position}</output>
    <${Step} label=${t("Next entry")} path="M9 5l7 7-7 7" disabled=${index === last} onClick=${() => go(index + 1)} />
    <${Step} label=${t("Last entry")} path="M18 5v14M6 5l7 7-7 7" disabled=${index === last} onClick=${() => go(last)} />
    <input type="range" min="0" max=${last} value=${index} aria-label=${t("Moment in the game")}
      aria-valuetext=${position} onInput=${(event) => go(Number(event.target.value))} />
  </div>`;
}

function Step({ label, path, ...button }) {
  return html`<button type="button" aria-label=${label} ...${button}>
    <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>
  </button>`;
}

function Hands({ steps, index, go }) {
  const starts = steps.flatMap((step, at) => (step.kind === "hand" ? [at] : []));
  const current = starts.findLast((start) => start <= index);
  return html`<div class="row">
    ${starts.length > 0 && html`<span class="eyebrow">${t("Hand")}</span>`}
    ${starts.map(
      (
        start,
        number,
      ) => html`<button type="button" class="replay-hand" aria-pressed=${start === current}
        aria-label=${t("Hand {hand}", { hand: number + 1 })} onClick=${() => go(start)}>${number + 1}</button>`,
    )}
  </div>`;
}

function useArrowKeys(move) {
  useListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.target.closest("input, textarea, select, dialog:not(:has(.replay))");
    if (!by || taken || event.altKey || event.metaKey) return;
    event.preventDefault();
    move(by);
  });
}

/** By seat, what is held just after step `index`: a list of tiles, or a number of hidden ones. */
function racksAt(steps, index) {
  const hand = steps[index].game.latestHand;
  if (!hand) return {};
  const next = steps.findIndex((step, at) => at > index && step.kind === "hand");
  const { shown } = steps.at(next < 0 ? -1 : next - 1).game.latestHand;
  const racks = Object.entries(hand.held).map(([seat, count]) => {
    const taken = shown[seat]?.slice(0, hand.settings.tiles + hand.drawsBy(Number(seat)));
    return [seat, taken?.filter((tile) => !hand.board.played.includes(tile)) ?? count];
  });
  return Object.fromEntries(racks);
}

function Rack({ rack = [], drew }) {
  if (!Array.isArray(rack)) {
    return html`<span class="replay-rack strip" role="img" aria-label=${t("Hidden until the hand is over")}>
      ${Array.from({ length: rack }, () => html`<i></i>`)}
    </span>`;
  }
  const fresh = drew && rack.at(-1);
  const inOrder = [...rack].sort((one, other) => other.high - one.high || other.low - one.low);
  return html`<span class="replay-rack strip">
    ${inOrder.map(
      (tile) => html`<span class=${tile === fresh ? "drawn" : null}>
        <${Tile} halves=${[tile.high, tile.low]} upright />
      </span>`,
    )}
  </span>`;
}
