// What is done to many tables at once.

import { useState } from "preact/hooks";
import { nameOf } from "../../lib/game/labels.js";
import { Failure, useAction } from "../../lib/net/action.js";
import { Check } from "../../lib/ui/form.js";
import { useKept } from "../../lib/ui/kept.js";
import { Sheet } from "../../lib/ui/sheet.js";
import { AddedSoFar, useAddedMinutes } from "../../lib/ui/staff/clock-buttons.js";
import { isDirector } from "../../lib/ui/staff/frame.js";
import { canPause } from "../../lib/ui/time.js";
import { html } from "../../lib/ui/ui.js";
import { tableOf } from "../../lib/words.js";
import { HoldButton } from "../hold.js";
import { asSpans, spansIn } from "./officials.js";

const KEPT = "big-six.tables";

export function Controls({ event, games: everyGame, range, children }) {
  const action = useAction();
  const [more, setMore] = useState(false);
  const games = everyGame.filter((game) => range.holds({ label: game.table }));
  const ready = games.filter((game) => game.state === "ready");
  const timed = games.filter((game) => game.state !== "over");
  const running = timed.filter(canPause).length;
  const paused = timed.filter(
    (game) => game.clock.paused_left !== null && game.table && !game.disputed_at,
  ).length;

  // An official who follows some tables works the clocks of those alone.
  const tables = range.narrowed ? games.map((game) => game.table).filter(Boolean) : undefined;
  const path = `/events/${event.id}/clocks`;
  const clocks = (what) => () => action.send(path, { action: what, tables });
  const minutes = useAddedMinutes(path, { tables });
  const addTable = () => action.send(`/events/${event.id}`, { tables: event.tables + 1 });

  return html`<div class="row">
      ${ready.length > 0 && !event.on_screen && html`<${StartReady} path=${path} games=${ready} />`}
      ${paused > 0 && html`<button class="primary" onClick=${clocks("resume")}>Resume ${paused} paused</button>`}
      <${HoldButton} event=${event} />
      <button onClick=${() => setMore(true)}>Clocks</button>
      <span class="grow"></span>
      ${children}
      <${Range} range=${range} />
    </div>
    ${!more && html`<${Failure} error=${action.error} />`}
    ${
      more &&
      html`<${Sheet} title=${range.narrowed ? "My tables" : "All tables"} onClose=${() => setMore(false)}>
      <button disabled=${running === 0} onClick=${clocks("pause")}>Pause ${running} running</button>
      <button disabled=${running + paused === 0} data-repeats="0" onClick=${minutes.add}>Add a minute to each game</button>
      <${AddedSoFar} count=${minutes.added} />
      ${isDirector && !event.on_screen && html`<button onClick=${addTable}>Add table ${event.first_table + event.tables}</button>`}
      <${Failure} error=${action.error ?? minutes.error} />
    <//>`
    }`;
}

/** Starts the tables at once if everyone is seated, and otherwise says who is not, and asks. */
export function StartReady({ path, games }) {
  const { send, error } = useAction();
  const [asking, setAsking] = useState(false);
  const short = games.filter((game) => missingFrom(game).length > 0);
  const full = games.filter((game) => !short.includes(game));

  async function start(some) {
    const tables = some.map((game) => game.table);
    if (await send(path, { action: "start", tables })) setAsking(false);
  }

  const sheet = html`<${Sheet} title="Not everyone is seated" onClose=${() => setAsking(false)}>
    ${full.length > 0 && html`<button class="primary" onClick=${() => start(full)}>Start ${full.length} full ${full.length === 1 ? "table" : "tables"}</button>`}
    <button onClick=${() => start(games)}>Start ${games.length === 1 ? "it" : `all ${games.length}`} anyway</button>
    <${Failure} error=${error} />
    <p class="muted">These players are not marked as seated:</p>
    ${short.map((game) => html`<p><strong>Table ${tableOf(game)}:</strong> <bdi>${missingFrom(game).map(nameOf).join(", ")}</bdi></p>`)}
  <//>`;
  return html`<button class="primary" onClick=${() => (short.length ? setAsking(true) : start(games))}>Start ${games.length} ready</button>
    ${asking ? sheet : html`<${Failure} error=${error} />`}`;
}

function missingFrom({ seats, out }) {
  return seats.filter((seat, index) => seat && !seat.seated && !out.includes(index + 1));
}

/**
 * The tables that this device follows. Those that the director has `given` its official come
 * first, unless it asks for `all`. Otherwise `text` is like "1-12, 40", and may name none.
 */
export function useRange(given = []) {
  const [text, setText] = useKept(KEPT, "");
  const [all, setAll] = useState(isDirector);
  const spans = spansIn(given.length ? (all ? "" : asSpans(given)) : text);
  return {
    text,
    given,
    narrowed: spans.length > 0,
    holds: ({ label }) =>
      spans.length === 0 || spans.some(([from, to]) => from <= label && label <= to),
    set: setText,
    toggle: () => setAll(!all),
  };
}

function Range({ range }) {
  if (range.given.length > 0) {
    return html`<${Check} label="Only my tables" checked=${range.narrowed} onChange=${range.toggle} />`;
  }
  return html`<label class="range row">
    <span class="muted">My tables</span>
    <input placeholder="All, or 1-12" value=${range.text} onInput=${({ target }) => range.set(target.value)} />
  </label>`;
}
