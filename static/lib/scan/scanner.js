// An official's scans of tables and badges, with the server's answer to each.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { boot } from "../boot.js";
import { nameOf, PlayerName } from "../game/labels.js";
import { post } from "../net/api.js";
import { sound } from "../ui/sound.js";
import { html } from "../ui/ui.js";
import { Verdict } from "../ui/verdict.js";
import { tableOf } from "../words.js";
import { ScanBox } from "./scan-box.js";
import { Missed, useScanLine } from "./scan-line.js";
import { WayBack, WayOut } from "./way-out.js";

const TONES = { table: "good", "checked-in": "good", seated: "good", "not-playing": "bad" };

/** The game whose pad this page is showing, if it is a pad. */
export function gameOnPad() {
  return location.pathname.match(/^\/pad\/(\w+)/)?.[1];
}

/**
 * Badges are seated at `table`, the one that the page shows, until another table's card is scanned.
 * Null is none, and on a pad it may be left out. `first` is a scan to make at once.
 */
export function Scanner({ table, first, onAnswer }) {
  const at = useRef(table);
  useLayoutEffect(() => {
    at.current = table;
  }, [table]);

  const line = useScanLine((answer) => {
    if (answer.outcome !== "names") sound(TONES[answer.outcome] === "good" ? "good" : "bad");
    if (answer.outcome === "table") at.current = answer.table.number;
    if (!answer.error) onAnswer?.(answer);
    // The official stays at the table, so the pad shows the game that is now there.
    const moved = answer.outcome === "seated" && answer.moved;
    if (moved && gameOnPad() && gameOnPad() !== answer.game.id) {
      location.replace(`/pad/${answer.game.id}`);
    }
  });

  function send(scan, name) {
    let request;
    async function run(key) {
      // A scanner can outrun the Wi-Fi, so the table is known only when this scan's turn comes.
      request ??= { table: at.current, game: gameOnPad(), event: boot.event?.id, ...scan };
      return { ...(await post("/scans", { ...request, key })), moved: scan.move };
    }
    line.send({ request: { table: at.current, ...scan }, name, text: scan.text, run });
  }

  useEffect(() => {
    if (first) send({ text: first });
  }, []);

  return html`<div class="stack">
    <${ScanBox} onScan=${(text) => send({ text })} />
    ${line.answer && html`<${Answer} answer=${line.answer} send=${send} />`}
    <${Missed} line=${line} />
  </div>`;
}

function Answer({ answer, send }) {
  if (answer.error) {
    return html`<${Verdict} tone="bad">${answer.error.message}<//>
      <${WayOut} error=${answer.error} page=${(id) => `/scan?event=${id}`} />`;
  }
  if (answer.outcome === "names") {
    return html`<p class="eyebrow">${answer.message}</p>
      <div class="row">
        ${answer.matches.map(
          (player) => html`<button onClick=${() => send({ player: player.id }, nameOf(player))}>
            <${PlayerName} player=${player} />
          </button>`,
        )}
      </div>`;
  }
  const again = (more) => send({ player: answer.player.id, ...more }, nameOf(answer.player));
  return html`<${Verdict} tone=${TONES[answer.outcome] ?? "warn"}>${answer.message}<//>
    <${WayBack} step=${answer.way_back} onDone=${again} />
    ${answer.can_move && html`<${Move} answer=${answer} again=${again} />`}`;
}

/** A move that would take the table from another game is described before it is made. */
function Move({ answer, again }) {
  const [asked, setAsked] = useState(null);
  const { table, displaces } = answer;
  const move = () => again({ table: table.number, move: true, displacing: table.game_id });
  if (asked !== answer) {
    return html`<button onClick=${displaces ? () => setAsked(answer) : move}>Move their game to table ${tableOf({ table: table.number })}</button>`;
  }
  return html`<div class="notice warn stack" role="alert">
    <p>${displaces}</p>
    <div class="row">
      <button class="primary" onClick=${move}>Move them anyway</button>
      <button onClick=${() => setAsked(null)}>Leave them</button>
    </div>
  </div>`;
}
