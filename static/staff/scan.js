// Where an official's scans land. A table with a game opens its pad.

import { useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { Failure, useAction } from "../lib/net/action.js";
import { Scanner } from "../lib/scan/scanner.js";
import { Frame, useEvent } from "../lib/ui/staff/frame.js";
import { html, mount } from "../lib/ui/ui.js";
import { tableOf } from "../lib/words.js";
import { GameSeats } from "./game-seats.js";
import { Pin } from "./player/pin.js";

// A reload must not scan again.
history.replaceState(null, "", boot.event ? `/scan?event=${boot.event.id}` : "/scan");

function Scan() {
  const event = useEvent();
  const [table, setTable] = useState(boot.table ?? null);
  const [game, setGame] = useState(null);
  const [arrived, setArrived] = useState(null);
  const action = useAction();

  function answered(answer) {
    if (answer.outcome === "table" && answer.game) location.assign(`/pad/${answer.game.id}`);
    if (answer.outcome === "table") setTable(answer.table.number);
    setGame(answer.game);
    setArrived(answer.outcome === "checked-in" && answer.player);
  }

  async function leave() {
    if (!(await action.send("/scans/clear"))) return;
    setTable(null);
    setGame(null);
  }

  return html`<${Frame} tab="scan" event=${event}>
    <section class="narrow panel stack">
      <div class="row spread">
        <h1>${table ? `At table ${tableOf({ table })}` : "Scan"}</h1>
        ${table && html`<button class="quiet" onClick=${leave}>Leave this table</button>`}
      </div>
      <p class="muted">
        ${table ? "Scan each player's badge to seat them." : "Scan a table's card, then its players' badges. A badge alone shows where its player belongs."}
      </p>
      <${Failure} error=${action.error} />
      <${Scanner} table=${table} first=${boot.scanned} onAnswer=${answered} />
      ${arrived && event && html`<${Pin} event=${event} player=${arrived} />`}
    </section>
    ${
      game &&
      html`<section class="narrow panel stack">
      <${GameSeats} game=${game} />
      ${game.state !== "waiting" && html`<a class="button primary" href="/pad/${game.id}">Open the pad</a>`}
    </section>`
    }
  <//>`;
}

mount(Scan);
