// The floor board: one live map of every table.

import { useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { nameOf, PlayerName } from "../lib/game/labels.js";
import { SideGamesToMove } from "../lib/game/lobby/giving-way.js";
import { Failure } from "../lib/net/action.js";
import { useTopic } from "../lib/net/topics.js";
import { Check, Figures } from "../lib/ui/form.js";
import { useCalls } from "../lib/ui/staff/calls.js";
import { useFloor } from "../lib/ui/staff/floor.js";
import { Frame, useEvent } from "../lib/ui/staff/frame.js";
import { PlayerPicker } from "../lib/ui/staff/picker.js";
import { ChangeButton } from "../lib/ui/staff/preview.js";
import { IfMayRule } from "../lib/ui/staff/rights.js";
import { timeOfDay, useNow } from "../lib/ui/time.js";
import { html, mount } from "../lib/ui/ui.js";
import { tableOf } from "../lib/words.js";
import { Controls, useRange } from "./floor/controls.js";
import { FloorSheet } from "./floor/game-sheet.js";
import { NeedsOfficial } from "./floor/needs-official.js";
import { Officials } from "./floor/officials.js";
import { Spot, status } from "./floor/spot.js";
import { HoldNotice } from "./hold.js";
import { OtherEvents } from "./other-events.js";
import { PlayerSheet } from "./player/sheet.js";
import { Presence } from "./player/standing.js";
import { RoundHolds } from "./stages/holds.js";

const MOST_QUEUED = 24;
const ROOMY_UP_TO = 24;

function Floor() {
  const event = useEvent();
  const { data: floor, error } = useFloor(event.id);
  const { data: outlook } = useTopic(`outlook:${event.id}`);
  const [opened, setOpened] = useState(null);
  const officials = useTopic(`officials:${event.id}`).data?.officials ?? [];
  const range = useRange(officials.find(({ id }) => id === boot.staff.id)?.tables);
  const [names, setNames] = useState(null);
  const named = names ?? floor?.tables.filter(range.holds).length <= ROOMY_UP_TO;
  // Tables that keep their own score stay out of sight until they need an official.
  const foldable = event.scoring === "players" && floor?.games.length > 0;
  const [unfolded, setUnfolded] = useState(false);
  const folded = foldable && !unfolded;
  const close = () => setOpened(null);

  return html`<${Frame} tab="floor" event=${event}>
    <h1 class="unseen">The floor</h1>
    <${Failure} error=${error} />
    ${
      floor &&
      html`<div class="floor-top">
        <div><${Outlook} event=${event} outlook=${outlook} /></div>
        <${PlayerPicker} event=${event} label="Find a player" onPick=${({ id }) => setOpened({ player: id })} />
      </div>
      <${HoldNotice} event=${event} />
      <${RoundHolds} event=${event} />
      <${NeedsOfficial} event=${event} games=${floor.games.filter((game) => !game.table || range.holds({ label: game.table }))} onOpen=${({ id }) => setOpened({ game: id })} />
      <${SideGamesToMove} eventId=${event.id} />
      <${Controls} event=${event} games=${floor.games} range=${range}>
        ${foldable && html`<${Check} label="Show every table" checked=${unfolded} onChange=${() => setUnfolded(!unfolded)} />`}
        ${!folded && html`<${Check} label="Names" checked=${named} onChange=${() => setNames(!named)} />`}
      <//>
      ${!event.closed_at && html`<${Alternates} outlook=${outlook} games=${floor.games} />`}
      <${Room} event=${event} floor=${floor} range=${range} folded=${folded} named=${named} slowest=${outlook?.slowest?.id} onOpen=${setOpened} />
      <${Officials} event=${event} tables=${floor.tables} officials=${officials} />`
    }
    ${opened?.player && html`<${PlayerSheet} id=${opened.player} event=${event} onClose=${close} />`}
    ${opened && !opened.player && floor && html`<${FloorSheet} event=${event} floor=${floor} opened=${opened} onOpen=${setOpened} onClose=${close} />`}
  <//>`;
}

function Room({ event, floor, range, folded, named, slowest, onOpen }) {
  const now = useNow(1);
  const calls = new Map(useCalls().map((call) => [call.game, call]));
  const games = new Map(floor.games.map((game) => [game.id, game]));
  const seated = new Set(floor.tables.map((table) => table.game_id));
  const queued = floor.games.filter((game) => !seated.has(game.id));
  const stuck = floor.tables.every((table) => !table.in_use || (table.reserved && !table.game_id));
  const spot = (table, game) => html`<${Spot}
    key=${table?.number ?? game.id} table=${table} game=${game} slowest=${game && game.id === slowest}
    named=${named} status=${status(event, table, game, now, calls.get(game?.id))}
    onOpen=${() => onOpen(table ? { table: table.number } : { game: game.id })}
  />`;

  const noTable =
    stuck &&
    floor.queued > 0 &&
    html`<p class="notice bad" role="alert">No table can take a game. Put one back in use, end a reservation, or add a table.</p>`;
  if (folded) return noTable;
  return html`<section class="room ${named ? "" : "compact"}" aria-label="Tables">
      ${floor.tables.filter(range.holds).map((table) => spot(table, games.get(table.game_id)))}
    </section>
    ${
      floor.queued > 0 &&
      html`<h2>${floor.queued} without a table</h2>
      <${OtherEvents} others=${floor.others} />
      ${noTable}
      <section class="room ${named ? "" : "compact"}" aria-label="Games without a table">
        ${queued.slice(0, MOST_QUEUED).map((game) => spot(null, game))}
      </section>`
    }`;
}

/** The event at a glance, and the empty seats that an alternate could fill. */
function Outlook({ event, outlook }) {
  if (!event.drawn_at) {
    return html`<p class="notice">No games yet. See <a href="/staff/${event.id}">what comes next</a>.</p>`;
  }
  if (event.abandoned) {
    return html`<p class="notice warn">This event was abandoned. <a href="results">See its results</a>.</p>`;
  }
  if (event.champion) {
    return html`<p class="notice good">
      ${nameOf(event.champion)} ${event.champion.partners ? "are the champions" : "is the champion"}. <a href="/staff/${event.id}">Finish the event</a>.
    </p>`;
  }
  const { finish, slowest, learnt_from: learnt } = outlook ?? {};
  const figures = { "Games played": `${event.games_over} of ${event.games}` };
  if (finish) {
    figures[learnt ? `Finish, going by ${learnt} games` : "Finish, going by the clock"] = timeOfDay(
      finish,
      event.time_zone,
    );
  }
  if (slowest) {
    figures[`Holds up ${slowest.holds_up} player${slowest.holds_up === 1 ? "" : "s"}`] =
      `Table ${tableOf(slowest)}`;
  }
  return html`<${Figures} figures=${figures} />`;
}

function Alternates({ outlook, games }) {
  const { alternates = [], open_seats: seats = [] } = outlook ?? {};
  if (alternates.length + seats.length === 0) return null;
  const [next] = alternates;
  const waiting = games.filter((game) => game.walkover && game.unconfirmed);

  const emptySeat = ({ game, player }) => {
    const ruled = ["ejected", "disqualified"].includes(player.departure);
    return html`<li key=${player.id}>
      <span class="grow">
        <${PlayerName} player=${player} /> left a seat in game ${game.number}${game.table && `, table ${tableOf(game)}`}
        ${" "}${ruled && html`<${Presence} player=${player} />`}
      </span>
      <${IfMayRule} gameId=${game.id}>
        ${next && html`<${ChangeButton} tone="primary" path="/players/${next.id}/stand-in" body=${{ player: player.id }} title="An alternate for game ${game.number}" verb="Give it to ${nameOf(next)}" />`}
        ${!ruled && html`<${ChangeButton} tone="quiet" path="/players/${player.id}/departure/undo" title="Reinstate: ${nameOf(player)}" verb="Reinstate" />`}
      <//>
    </li>`;
  };
  const walkover = (game) => html`<li key=${game.id}>
    <span class="grow">Game ${game.number} has too few to play, and keeps its table until you decide.</span>
    <${IfMayRule} gameId=${game.id}>
      <${ChangeButton} ask path="/games/${game.id}/confirm" body=${{ version: game.version }} title="A walkover in game ${game.number}" verb="Confirm the walkover">No alternate<//>
    <//>
  </li>`;

  return html`<section class="panel" aria-label="Empty seats and alternates">
    <p class="muted">${next ? `Alternates, first come first: ${alternates.map(nameOf).join(", ")}` : "No alternate is waiting. A latecomer becomes one by checking in."}</p>
    <ul class="lines wrapping">${seats.map(emptySeat)}${waiting.map(walkover)}</ul>
  </section>`;
}

mount(Floor);
