// One table or game on the board, opened.

import { useState } from "preact/hooks";
import { nameOf } from "../../lib/game/labels.js";
import { Failure, useAction } from "../../lib/net/action.js";
import { useTopic } from "../../lib/net/topics.js";
import { Qr } from "../../lib/scan/qr.js";
import { Check, Choice, Field, Form } from "../../lib/ui/form.js";
import { Sheet } from "../../lib/ui/sheet.js";
import { ClockButtons } from "../../lib/ui/staff/clock-buttons.js";
import { InviteCard } from "../../lib/ui/staff/invite-card.js";
import { PlayerPicker } from "../../lib/ui/staff/picker.js";
import { isOwn, usePlaying } from "../../lib/ui/staff/rights.js";
import { RoundClock } from "../../lib/ui/time.js";
import { html } from "../../lib/ui/ui.js";
import { GameSeats } from "../game-seats.js";
import { LastCall } from "../last-call.js";
import { Voiding } from "../voiding.js";
import { TableDevice } from "./needs-official.js";

export function FloorSheet({ event, floor, opened, onOpen, onClose }) {
  const table = floor.tables.find(({ number }) => number === opened.table);
  const game = floor.games.find(({ id }) => id === (table?.game_id ?? opened.game));
  const title = table ? `Table ${table.name ?? table.label}` : `Game ${game?.number ?? "over"}`;
  return html`<${Sheet} title=${title} onClose=${onClose}>
    ${game && html`<${Game} key=${game.id} event=${event} game=${game} floor=${floor} onOpen=${onOpen} />`}
    ${!game && event.on_screen && html`<p class="muted">The dealer gives it to the next game that is ready.</p>`}
    ${table?.side_game && html`<${SideGame} gameId=${table.side_game} />`}
    ${
      table &&
      !event.on_screen &&
      html`<details open=${!game}>
      <summary>The table: its card, its use and reserving it</summary>
      <${TableControls} event=${event} table=${table} />
    </details>`
    }
    ${table && html`<${TableDevice} key=${table.number} event=${event} table=${table} />`}
  <//>`;
}

function SideGame({ gameId }) {
  const { data: game } = useTopic(`game:${gameId}`);
  const names = game?.seats.flatMap((seat, at) => (seat ? `${seat.name} ${game.cards[at]}` : []));
  return html`<p><strong>A side game</strong>${names && html`: <bdi>${names.join(", ")}</bdi>`}</p>
    <p class="muted">A game that is called or moved here takes the table at once. These players are told, and keep their score.</p>
    <a class="button" href="/g/${gameId}">Watch</a>`;
}

function Game({ event, game, floor, onOpen }) {
  const action = useAction();
  const toConfirm = !isOwn(usePlaying().players, game) && game.unconfirmed;
  const send = (path, body) => action.send(`/games/${game.id}/${path}`, body);
  const open = floor.tables.filter((table) => table.in_use && !table.game_id && !table.reserved);
  const free = open.find((table) => !table.side_game) ?? open[0];
  const named =
    floor.tables.some(({ name }) => name) &&
    Object.fromEntries(floor.tables.map(({ number, name }) => [number, name ?? number]));

  async function move({ table }) {
    if (await send("table", { table: Number(table) })) onOpen({ table: Number(table) });
  }

  const actions = (seat) => html`
    ${game.state === "ready" && !seat.seated && !game.dealt && html`<button aria-label="Seat ${nameOf(seat)}" onClick=${() => send("seated", { player: seat.player })}>Seat</button>`}
    <${LastCall} game=${game} player=${seat.player} />
    <button class="quiet" aria-label="More for ${nameOf(seat)}" onClick=${() => onOpen({ player: seat.player })}>More</button>`;

  return html`${game.summoned_at && html`<button onClick=${() => send("summon/answer")}>Their call is dealt with</button>`}
    <${GameSeats} game=${game} actions=${actions} />
    ${game.why_waiting && html`<p class="notice warn">${game.why_waiting}</p>`}
    ${
      game.state !== "waiting" &&
      html`<div class="row">
      ${game.dealt ? html`<a class="button primary" href="/play/${game.id}">Watch</a>` : html`<a class="button primary" href="/pad/${game.id}">${toConfirm ? "Check and confirm" : "Open the pad"}</a>`}
      ${game.state !== "over" && !game.dealt && html`<a class="button" href="/pad/${game.id}?mode=card">Paper card</a>`}
      <a class="button" href="/review/${game.id}">Review</a>
    </div>`
    }
    ${!["waiting", "over"].includes(game.state) && html`<strong><${RoundClock} game=${game} /></strong><${ClockButtons} game=${game} />`}
    <${Failure} error=${action.error} />
    ${
      game.state !== "over" &&
      !event.on_screen &&
      html`<details open=${!game.table}>
        <summary>${game.table ? "Move this game" : "Give it a table"}</summary>
        <${Form} class="inline-form" onSubmit=${move} verb="Move" tone="">
          ${named ? html`<${Choice} label="To table" name="table" options=${named} initial=${free?.number} />` : html`<${Field} label="To table" name="table" type="number" min="1" required defaultValue=${free?.number} />`}
        <//>
      </details>
      <${Scorer} game=${game} />`
    }
    <${Voiding} game=${game} />`;
}

function Scorer({ game }) {
  const [invite, setInvite] = useState(null);
  const own = isOwn(usePlaying().players, game);
  const read = ({ impartial }) => ({ impartial: Boolean(impartial) });

  return html`<details>
    <summary>Invite a scorer for this game</summary>
    <div class="stack">
      <${Form} path="/games/${game.id}/scorers" read=${read} onDone=${setInvite} verb="Show a QR code" tone="">
        ${own ? html`<p class="muted">You are playing, so another official confirms their result.</p>` : html`<${Check} label="They are not playing in it, so their result needs no confirming" name="impartial" />`}
      <//>
      ${invite && html`<${InviteCard} invite=${invite} />`}
    </div>
  </details>`;
}

/** A table itself, apart from any game on it. */
function TableControls({ event, table }) {
  const action = useAction();
  const reserve = (body) => action.send(`/tables/${table.number}/reservation`, body);
  const toggleUse = () => action.send(`/tables/${table.number}/use`, { in_use: !table.in_use });
  const kept = table.for_final
    ? table.for_stream
      ? "the stream"
      : "the final"
    : table.for_player && nameOf(table.for_player);

  return html`<div class="stack">
    <div class="row">
      <button class=${table.in_use ? "danger" : "primary"} onClick=${toggleUse}>
        ${table.in_use ? "Take out of use" : "Put back in use"}
      </button>
      ${kept ? html`<button onClick=${() => reserve({})}>Stop reserving for ${kept}</button>` : html`<button onClick=${() => reserve({ final: true })}>Reserve for the final</button>`}
    </div>
    ${table.why_elsewhere && html`<p class="notice warn" role="status">${table.why_elsewhere}</p>`}
    ${!kept && html`<${PlayerPicker} event=${event} label="Reserve for one player's games" onPick=${(player) => reserve({ player: player.id })} />`}
    <${Failure} error=${action.error} />
    <figure class="code-card">
      <${Qr} path="/t/${table.code}" label="Card of table ${table.name ?? table.number}" />
      <p class="short-code">${table.code}</p>
    </figure>
  </div>`;
}
