// The overview's draw: who is still missing, the bracket that the others would make, its word.

import { useState } from "preact/hooks";
import { nameOf, PlayerName, seatOrder, stageName } from "../lib/game/labels.js";
import { SideGamesBeforeDraw, SideGamesToMove } from "../lib/game/lobby/giving-way.js";
import { ActionButton, Failure, useAction } from "../lib/net/action.js";
import { get } from "../lib/net/api.js";
import { useTopic } from "../lib/net/topics.js";
import { useAnswer } from "../lib/net/use-answer.js";
import { Check, Field, Form } from "../lib/ui/form.js";
import { useFloor } from "../lib/ui/staff/floor.js";
import { isDirector } from "../lib/ui/staff/frame.js";
import { timeOfDay } from "../lib/ui/time.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { isForPairs, Pairs, usePairs } from "./desk/pairs.js";
import { useMissingGroup } from "./desk/roster.js";
import { HoldButton, HoldNotice } from "./hold.js";
import { count } from "./import-rows.js";
import { OtherEvents } from "./other-events.js";
import { PlayerSheet } from "./player/sheet.js";
import { Presence } from "./player/standing.js";

const MOST_LISTED = 500;

/** Once a game has begun, the draw stands and only its lucky word is left to show. */
export function Draw({ event }) {
  const open = hasFlights(event) && event.phase === "play";
  if (!event.closed_at && (open || ["check-in", "seating"].includes(event.phase))) {
    return html`<${OpenDraw} event=${event} />`;
  }
  return event.drawn_at && html`<${Drawn} event=${event} />`;
}

const hasFlights = (event) => event.stages[0].role === "flight";

function OpenDraw({ event }) {
  const missing = useMissingGroup();
  const { data: roster } = useTopic(`roster:${event.id}:${missing}:${MOST_LISTED}:`);
  const { data: draw } = useTopic(`draw:${event.id}`);
  if (!roster || !draw) return null;
  if (draw.begun && event.to_draw.length === 0) return html`<${Drawn} event=${event} />`;
  return html`${event.drawn_at && event.bracket && !draw.begun && html`<${FirstGames} event=${event} />`}
    <div class="columns">
      <${Pairs} event=${event} />
      ${roster.counts.missing + draw.left.length > 0 && html`<${Missing} event=${event} roster=${roster} left=${draw.left} />`}
      <section class="panel stack">
        <h2>The draw</h2>
        ${event.drawn_at && html`<${Drawn} event=${event} />`}
        <${SideGamesToMove} eventId=${event.id} />
        ${!(event.drawn_at || event.practice || event.on_screen) && html`<${SideGamesBeforeDraw} tables=${event.tables} first=${event.first_table} />`}
        <${OtherEvents} others=${draw.others} />
        ${draw.can_bring_back && isDirector && html`<${BringBack} event=${event} />`}
        ${!draw.begun && html`<${Drawing} event=${event} draw=${draw} present=${roster.counts.present} />`}
      </section>
    </div>`;
}

/** Who sits where, to read out in a room with no TV. */
function FirstGames({ event }) {
  const games = useFloor(event.id).data?.games.filter((game) => game.table) ?? [];
  if (games.length === 0) return null;
  return html`<section class="panel first-games" aria-label="Seats">
    ${games.map(
      (game) => html`<div key=${game.id}>
        <h2>${t("Table {table}", game)}</h2>
        <ol>${seatOrder(game).map((index) => game.seats[index] && html`<li value=${index + 1}><${PlayerName} player=${game.seats[index]} /></li>`)}</ol>
      </div>`,
    )}
  </section>`;
}

function Missing({ event, roster, left }) {
  const action = useAction();
  const { missing } = roster.counts;
  const later = hasFlights(event)
    ? "for the next flight, or else as an alternate"
    : event.bracket
      ? "as an alternate"
      : "for the next round that has not begun";
  const checkIn = (player) => () =>
    action.send(`/events/${event.id}/checkins`, { player: player.id });

  return html`<section class="panel stack">
    <h2>${missing} not checked in</h2>
    <p class="muted">${missing ? `They are not drawn. Anyone who comes after the draw waits ${later}.` : "Everyone else who registered is here."}</p>
    <${Failure} error=${action.error} />
    ${
      missing > 0 &&
      html`<ul class="lines missing">
      ${roster.players.map(
        (player) => html`<li key=${player.id}>
          <span class="grow"><${PlayerName} player=${player} /> <span class="muted">${player.phone}</span></span>
          ${player.checked_in ? html`<${Presence} player=${player} />` : html`<button aria-label="Check in ${nameOf(player)}" onClick=${checkIn(player)}>Check in</button>`}
        </li>`,
      )}
    </ul>`
    }
    ${left.length > 0 && html`<${Left} event=${event} players=${left} />`}
  </section>`;
}

function Left({ event, players }) {
  const [opened, setOpened] = useState(null);
  return html`<h2>${players.length} left, and would not be drawn</h2>
    <ul class="lines missing">
      ${players.map(
        (player) => html`<li key=${player.id}>
          <span class="grow"><${PlayerName} player=${player} /> <${Presence} player=${player} /></span>
          <button aria-label="Open ${nameOf(player)}" onClick=${() => setOpened(player.id)}>Open</button>
        </li>`,
      )}
    </ul>
    ${opened && html`<${PlayerSheet} id=${opened} event=${event} onClose=${() => setOpened(null)} />`}`;
}

function BringBack({ event }) {
  return html`<div class="notice row spread">
    ${event.drawn_at ? "This draw replaced another." : "The draw was taken back."}
    <${ActionButton} path="/events/${event.id}/draw/restore">Bring that one back<//>
  </div>`;
}

/** What it costs to replace the draw that there is. */
function Losses({ draw: { called, seated, printed } }) {
  const lost = [
    "Everyone gets a new seat.",
    called > 0 && `Tables already called: ${called}.`,
    seated > 0 && `Players already seated: ${seated}.`,
    printed && "The scorecards and slips that were printed stop working.",
    "You can bring this draw back until a game begins.",
  ];
  return html`<p class="notice warn">${lost.filter(Boolean).join(" ")}</p>`;
}

function Drawn({ event }) {
  return html`<p class="notice good">
    ${hasFlights(event) ? "Last drawn" : `Drawn at ${timeOfDay(event.drawn_at, event.time_zone)}`} with the lucky word <strong>${event.seed}</strong>.
    The same word repeats the draw. ${event.bracket && html`<a href="/e/${event.id}#bracket">See the bracket</a>.`}
  </p>`;
}

function Drawing({ event, draw, present }) {
  const action = useAction();
  const pairs = usePairs(event);
  const field = pairs ? 2 * pairs.field : present;
  const enough = field >= 4;
  const flights = hasFlights(event);
  // Once a flight is drawn, drawing again is about that one and not the next.
  const stage = event.stages.findLast(({ role, drawn }) => role === "flight" && drawn)?.id;
  const read = ({ seed, secret }) => ({ seed: seed.trim() || null, publish: !secret, stage });
  const form = html`${
    enough &&
    html`<${Form} path="/events/${event.id}/draw" read=${read} action=${action}
      verb=${event.drawn_at ? `Draw ${flights ? "it" : pairs ? `${pairs.field} pairs` : `${field} players`} again` : "Draw this way"} tone="">
      <${Field} label="Lucky word (optional)" name="seed" maxlength="200" placeholder="Any words, or leave it to chance" />
      <${Check} label="Show me first, in private" name="secret" defaultChecked=${flights} />
    <//>`
  }`;
  const again = html`<details key=${event.drawn_at}>
    <summary>Draw again, or take the draw back</summary>
    <div class="stack">
      <${Losses} draw=${draw} />${form}
      <${ActionButton} class="danger" path="/events/${event.id}/draw/undo">Take the draw back<//>
    </div>
  </details>`;
  const seeded =
    enough &&
    html`<details><summary>Draw in private, or choose its lucky word</summary>${form}</details>`;

  return html`${enough ? !flights && html`<${event.bracket ? Shape : Rounds} format=${event.format} pairs=${isForPairs(event)} field=${field} tables=${event.on_screen ? field : event.tables} />` : html`<p class="muted">A draw needs ${pairs ? "two pairs" : "four players"} checked in, and there are ${pairs?.field ?? field}.</p>`}
    <p><a href="/staff/${event.id}/timetable">See the timetable: when each round starts, and the day ends</a></p>
    ${!event.drawn_at && html`<${HoldNotice} event=${event} />`}
    ${isDirector && (event.drawn_at ? again : seeded)}
    ${enough && !(event.held && event.drawn_at) && html`<div class="row"><${HoldButton} event=${event} quiet /></div>`}`;
}

function Rounds({ format: { rounds, cut }, pairs, field, tables }) {
  const games = field === 5 || pairs ? Math.floor(field / 4) : Math.ceil(field / 4);
  return html`<p>${count(rounds, "round", "rounds")} at ${count(games, "table", "tables")}${cut ? `, and then the best ${cut} play for the title` : ""}.</p>
    ${games > tables && html`<p class="notice">There are only ${tables} tables, so some will wait for one.</p>`}`;
}

function Shape({ pairs, field, tables }) {
  const rounds =
    useAnswer(() => get(`/plan?players=${field}${pairs ? "&pairs=true" : ""}`), [field, pairs])
      .answer?.rounds ?? [];
  const most = Math.max(...rounds.map((round) => round.tables));

  return html`<ol class="shape stack" aria-label="Games in each round">
      ${rounds.map(
        ({ stage, tables: games }, index) => html`<li>
          <span>${stageName({ stage, round: index + 1 })}</span>
          <span class="shape-bar" style=${{ width: `${(games / most) * 100}%` }}></span>
          <strong>${games}</strong>
        </li>`,
      )}
    </ol>
    ${most > tables && html`<p class="notice">The busiest round has ${most} games for ${tables} tables, so some will wait for a table.</p>`}`;
}
