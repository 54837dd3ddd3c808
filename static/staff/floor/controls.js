// What is done to many tables at once.

import { useEffect, useRef, useState } from "preact/hooks";
import { nameOf } from "../../lib/game/labels.js";
import { Failure, useAction } from "../../lib/net/action.js";
import { useKept } from "../../lib/ui/kept.js";
import { Sheet } from "../../lib/ui/sheet.js";
import { sound } from "../../lib/ui/sound.js";
import { AddedSoFar, useAddedMinutes } from "../../lib/ui/staff/clock-buttons.js";
import { isDirector } from "../../lib/ui/staff/frame.js";
import { canPause } from "../../lib/ui/time.js";
import { html } from "../../lib/ui/ui.js";
import { HoldButton } from "../hold.js";

const KEPT = "big-six.tables";

export function Controls({ event, games: everyGame, range, children }) {
  const action = useAction();
  const [more, setMore] = useState(false);
  const games = everyGame.filter((game) => range.holds({ label: game.table }));
  const ready = games.filter((game) => game.state === "ready");
  const timed = games.filter((game) => game.state !== "over");
  const running = timed.filter(canPause).length;
  const paused = timed.filter((game) => game.clock.paused_left !== null && game.table).length;
  const calling = games.filter((game) => game.summoned_at);
  useChime(calling.length);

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
      <label class="range row">
        <span class="muted">My tables</span>
        <input placeholder="All, or 1-12" value=${range.text} onInput=${({ target }) => range.set(target.value)} />
      </label>
    </div>
    ${!more && html`<${Failure} error=${action.error} />`}
    ${
      more &&
      html`<${Sheet} title=${range.narrowed ? "My tables" : "All tables"} onClose=${() => setMore(false)}>
      <button disabled=${running === 0} onClick=${clocks("pause")}>Pause ${running} running</button>
      <button disabled=${running + paused === 0} data-repeats="0" onClick=${minutes.add}>Add a minute to each game</button>
      <${AddedSoFar} count=${minutes.added} />
      ${isDirector && !event.on_screen && html`<button onClick=${addTable}>Add table ${event.tables + 1}</button>`}
      <${Failure} error=${action.error ?? minutes.error} />
    <//>`
    }
    ${
      calling.length > 0 &&
      html`<p class="notice bad" role="alert">
      Calling for an official: ${calling.map((game) => (game.table ? `table ${game.table}` : `game ${game.number}, which has no table`)).join("; ")}
    </p>`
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
    ${short.map((game) => html`<p><strong>Table ${game.table}:</strong> <bdi>${missingFrom(game).map(nameOf).join(", ")}</bdi></p>`)}
  <//>`;
  return html`<button class="primary" onClick=${() => (short.length ? setAsking(true) : start(games))}>Start ${games.length} ready</button>
    ${asking ? sheet : html`<${Failure} error=${error} />`}`;
}

function missingFrom({ seats, out }) {
  return seats.filter((seat, index) => seat && !seat.seated && !out.includes(index + 1));
}

function useChime(calls) {
  const before = useRef(calls);
  useEffect(() => {
    if (calls > before.current) sound("chime");
    before.current = calls;
  }, [calls]);
}

/** `text` is like "1-12, 40". With no number in it, every table is followed. */
export function useRange() {
  const [text, setText] = useKept(KEPT, "");
  const spans = [...text.matchAll(/(\d+)(?:\s*(?:-|–|to)\s*(\d+))?/g)].map(([, from, to = from]) =>
    [Number(from), Number(to)].sort((a, b) => a - b),
  );
  return {
    text,
    narrowed: spans.length > 0,
    holds: ({ label }) =>
      spans.length === 0 || spans.some(([from, to]) => from <= label && label <= to),
    set: setText,
  };
}
