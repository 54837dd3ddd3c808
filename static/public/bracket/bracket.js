// The whole event as one live picture, in which anyone can be found and their road lit.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  nameOf,
  PlayerName,
  placeName,
  plain,
  stageName,
  stageTitle,
} from "../../lib/game/labels.js";
import { useTopic, watch } from "../../lib/net/topics.js";
import { Search } from "../../lib/ui/browsing.js";
import { useBadge } from "../../lib/ui/kept.js";
import { Gone } from "../../lib/ui/public/frame.js";
import { aboutTime } from "../../lib/ui/time.js";
import { html } from "../../lib/ui/ui.js";
import { t, tn } from "../../lib/words.js";
import { Glance } from "../find.js";
import { useRemembered } from "../place.js";
import { areaOf, roadOf } from "./road.js";
import { View } from "./view.js";

/**
 * @typedef {import("./road.js").Outline} Outline
 * @typedef {import("./road.js").Game} Game
 * @typedef {import("./road.js").Seated} Seated
 * @typedef {Record<number, Game>} Games By number.
 */

const MOST_FOUND = 5;

// The picture is measured as soon as it is drawn, so its styles must be there first.
await new Promise((onload, onerror) => {
  const href = new URL("bracket.css", import.meta.url).href;
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
  );
});

/** @param {{ event: { id: string, time_zone: string } }} props */
export function Bracket({ event }) {
  /** @type {{ data: Outline | null, error?: object }} */
  const { data: outline, error } = useTopic(`bracket:${event.id}`);
  const games = useGames(event.id, outline?.parts ?? 0);
  const { data: times } = useTopic(`bracket-times:${event.id}`);
  const due = useMemo(() => inWords(times?.expected_at ?? {}, event.time_zone), [times]);
  const [badge] = useBadge();
  const linked = new URLSearchParams(location.search).get("player");
  const [chosen, choose] = useRemembered("road", linked ?? badge?.player ?? null);
  const lit = seated(games).some(({ player }) => player === chosen) ? chosen : null;
  if (error) return html`<${Gone} error=${error} />`;
  if (!outline || !games) return html`<p class="muted">${t("Loading…")}</p>`;
  return html`<section class="bracket">
    <${Finder} games=${games} onFound=${choose} />
    <${Picture} key="${outline.width} ${outline.height}" outline=${outline} games=${games} due=${due} lit=${lit} onChoose=${choose} />
    ${
      lit
        ? html`<div class="bracket-chosen strip">
          <${Glance} id=${lit} mine=${lit === badge?.player} />
          <button class="quiet" onClick=${() => choose(null)}>${t("Clear")}</button>
        </div>`
        : html`<p class="bracket-chosen muted">${t("Choose a name to light their road.")}</p>`
    }
  </section>`;
}

/**
 * @param {Record<string, number>} times By game. Many games share one, and formatting is slow.
 * @param {string} timeZone
 */
function inWords(times, timeZone) {
  const said = new Map(
    [...new Set(Object.values(times))].map((at) => [at, aboutTime(at, timeZone)]),
  );
  return Object.fromEntries(Object.entries(times).map(([id, at]) => [id, said.get(at)]));
}

/**
 * Every game, from topics of a few each. It is null until they have all come once.
 * @param {string} eventId
 * @param {number} count
 * @returns {Games | null}
 */
function useGames(eventId, count) {
  const [games, setGames] = useState(/** @type {Games | null} */ (null));
  useEffect(() => {
    /** @type {(Game[] | null)[]} */
    const parts = Array(count).fill(null);
    const stops = parts.map((_, at) =>
      watch(
        `bracket-games:${eventId}:${at + 1}`,
        (/** @type {{ data?: { games: Game[] } }} */ { data }) => {
          parts[at] = data?.games ?? [];
          if (parts.includes(null)) return;
          setGames(Object.fromEntries(parts.flat().map((game) => [game?.number, game])));
        },
      ),
    );
    return () => {
      for (const stop of stops) stop();
    };
  }, [eventId, count]);
  return games;
}

/**
 * @param {Games | null} games
 * @returns {Seated[]} Everyone in the picture, once.
 */
function seated(games) {
  const seats = Object.values(games ?? {}).flatMap((game) => game.seats);
  return [
    ...new Map(seats.flatMap((seat) => (seat?.player ? [[seat.player, seat]] : []))).values(),
  ];
}

/** @param {{ games: Games, onFound: (player: string) => void }} props */
function Finder({ games, onFound }) {
  const [query, setQuery] = useState("");
  /** @type {string[]} */
  const words = plain(query).split(/\s+/);
  const found = query
    ? seated(games).filter((one) => words.every((word) => plain(nameOf(one)).includes(word)))
    : [];
  /** @param {Seated} one */
  const isExact = (one) =>
    Number([plain(one.name), `${one.number}`, `#${one.number}`].includes(plain(query)));
  found.sort((a, b) => isExact(b) - isExact(a) || a.name.localeCompare(b.name));
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function pick(event) {
    event.preventDefault();
    const player = event.submitter?.dataset.player;
    if (!player) return;
    onFound(player);
    setQuery("");
    event.currentTarget.reset();
    // This also puts a phone's keyboard away.
    document.getElementById("bracket-frame")?.focus({ preventScroll: true });
  }
  let tally =
    found.length > MOST_FOUND
      ? t("{found} players match. Type more of the name.", { found: found.length })
      : tn("{n} player found", "{n} players found", found.length);
  if (found.length === 0) tally = t("Nobody matches. Try the name or the number on their badge.");
  return html`<form class="bracket-finder" onSubmit=${pick}>
    <${Search} plain label=${t("Find a name in the bracket")} placeholder=${t("Find a name in the bracket")} maxlength="120" onSearch=${setQuery} />
    <div class=${query ? "bracket-found" : "unseen"}>
      ${found.slice(0, MOST_FOUND).map((one) => html`<button key=${one.player} data-player=${one.player}><${PlayerName} player=${one} /></button>`)}
      <p class="muted" role="status">${query && tally}</p>
    </div>
  </form>`;
}

/** @param {{ outline: Outline, games: Games, due: ReturnType<typeof inWords>, lit: string | null, onChoose: (player: string) => void }} props */
function Picture({ outline, games, due, lit, onChoose }) {
  const { width, height, box } = outline;
  const whole = { x: 0, y: 0, width, height };
  const frame = useRef(/** @type {any} */ (null));
  const view = useRef(/** @type {View | null} */ (null));
  const [left, leaveAt] = useRemembered(
    "spot",
    /** @type {import("./view.js").Spot | null} */ (null),
  );
  const road = useMemo(() => roadOf(outline, games, lit), [outline, games, lit]);
  const shownFor = useRef(lit);

  useLayoutEffect(() => {
    view.current = new View(
      frame.current,
      frame.current.firstElementChild,
      whole,
      left ?? (lit ? wanted() : null),
    );
    document.getElementById("lists")?.scrollIntoView();
    return () => view.current?.close();
  }, []);
  useEffect(() => {
    if (lit && lit !== shownFor.current) view.current?.show(wanted());
    shownFor.current = lit;
  }, [lit]);

  function wanted() {
    return road.taken.length > 0 ? areaOf(box, [...road.taken, ...road.ahead]) : whole;
  }
  /** @param {{ target: HTMLElement }} event */
  function tapped({ target }) {
    const player = /** @type {HTMLElement | null} */ (target.closest("[data-player]"))?.dataset
      .player;
    if (target.closest("a")) leaveAt(view.current?.spot ?? null);
    if (!player) return;
    shownFor.current = player; // They are in view already.
    onChoose(player);
  }
  /** @param {{ target: HTMLElement }} event */
  function focused({ target }) {
    const place = outline.games.find(({ number }) => `${number}` === target.dataset.game);
    if (place && target.matches(":focus-visible")) view.current?.show(areaOf(box, [place]));
  }

  return html`<div class="bracket-window">
    <div id="bracket-frame" ref=${frame} tabindex="0" role="group" class="bracket-frame"
      aria-label=${t("Bracket. Arrow keys move it, + and - zoom, and 0 shows it all.")} onClick=${tapped} onfocusin=${focused}>
      <div class="bracket-sheet" data-lit=${lit} style="--width: ${box.width}px; --height: ${box.height}px">
        <svg width=${width} height=${height} aria-hidden="true">
          <path d=${outline.wires.map((line) => `M${line.join(" ")}`).join("")} />
          <path class="ahead" d=${road.wires.ahead} />
          <path class="taken" d=${road.wires.taken} />
        </svg>
        ${outline.titles.map((title) => html`<h2 style=${placed(title)}><bdi>${games[title.game] && stageTitle(games[title.game].in_stage)}</bdi></h2>`)}
        ${outline.headings.map((heading) => html`<p class="bracket-round" style=${placed(heading)} aria-hidden="true">${games[heading.game] && roundAlone(games[heading.game])}</p>`)}
        ${outline.games.map((place) => {
          const on = road.taken.includes(place)
            ? "taken"
            : road.ahead.includes(place)
              ? "ahead"
              : "";
          return html`<${Box} key=${place.number} place=${place} game=${games[place.number]} due=${due[games[place.number]?.id]} on=${on} lit=${on ? lit : null} />`;
        })}
      </div>
    </div>
    <p class="bracket-hint">${t("Choose a game to see its names.")}</p>
    <div class="bracket-keys" data-repeats="0">
      <button aria-label=${t("Zoom in")} onClick=${() => view.current?.zoom(1)}>+</button>
      <button aria-label=${t("Zoom out")} onClick=${() => view.current?.zoom(-1)}>−</button>
      <button onClick=${() => view.current?.show(whole)}>${t("Show all")}</button>
      ${lit && html`<button onClick=${() => view.current?.show(wanted())}>${t("Their road")}</button>`}
    </div>
  </div>`;
}

/**
 * A game. It is drawn again only when it changes, as a result leaves nearly all of them alone.
 * @param {{ place: import("./road.js").Place, game?: Game, due?: string, on: string, lit: string | null }} props
 */
function Box({ place, game, due, on, lit }) {
  return useMemo(
    () =>
      game &&
      html`<div class="bracket-game ${game.state} ${game.stage} ${on}" style=${placed(place)} data-number=${game.number}>
        <a href="/g/${game.id}" data-game=${game.number} draggable=${false}>
          <b>${t("Game {number}", game)}</b>${" "}
          <span>${whereOrWhen(game, due) ?? roundAlone(game)}</span>
        </a>
        <ol class=${game.sides}>${game.seats.map((seat) => html`<${Seat} seat=${seat} lit=${lit} />`)}</ol>
      </div>`,
    [place, game, due, on, lit],
  );
}

/**
 * @param {Game} game
 * @param {string} [due]
 */
function whereOrWhen(game, due) {
  if (game.state === "waiting") return due;
  return game.state === "playing" && game.table ? t("Table {table}", game) : null;
}

/** @param {{ seat: Game["seats"][0], lit: string | null }} props */
function Seat({ seat, lit }) {
  if (!seat) return html`<li class="empty">${t("Empty seat")}</li>`;
  if (seat.player === undefined) {
    return html`<li class="empty">${t("{place} in game {number}", { place: placeName(seat.place), number: seat.game })}</li>`;
  }
  return html`<li class="${seat.result ?? "in"} ${seat.player === lit ? "lit" : ""}" data-player=${seat.player} title=${nameOf(seat)}>
    <bdi class=${mayOverflow(seat.name) ? "clipped" : null}>${seat.name}</bdi><small>#${seat.number}</small>
    <b>${seat.result === "left" ? t("Out") : seat.card}</b>
  </li>`;
}

/**
 * Only such names are clipped, since a drag pays for each clip in every frame.
 * @param {string} name All but its small Latin letters count double.
 */
function mayOverflow(name) {
  return name.length + name.replace(/[a-z ]/g, "").length > 17;
}

/**
 * A round's name without its flight's, which stands over it.
 * @param {Game} game
 */
function roundAlone({ stage, round, in_stage: within }) {
  return stageName({ stage, round: within?.round ?? round });
}

/** @param {{ x: number, y: number }} corner */
function placed({ x, y }) {
  return `left: ${x}px; top: ${y}px`;
}
