// The standings, the games that are over, and the downloads.

import { useState } from "preact/hooks";
import { nameOf, PlayerName, plain, stageName } from "../lib/game/labels.js";
import { tablePoints, WhyThisPlace } from "../lib/game/why-this-place.js";
import { useTopic } from "../lib/net/topics.js";
import { Search } from "../lib/ui/browsing.js";
import { Sheet } from "../lib/ui/sheet.js";
import { Frame, useEvent } from "../lib/ui/staff/frame.js";
import { html, mount } from "../lib/ui/ui.js";
import { GameSeats, gameName } from "./game-seats.js";
import { Exports } from "./league/export-links.js";
import { Voiding } from "./voiding.js";

const SHEETS = { standings: "Standings", games: "Games", players: "Players" };

function Results() {
  const event = useEvent();
  const { data } = useTopic(`results:${event.id}`);
  return html`<${Frame} tab="results" event=${event}>
    ${
      data &&
      html`<div class="columns">
      <${Standings} event=${event} standings=${data.standings} />
      <div class="stack">
        <${Downloads} event=${event} />
        <${Games} games=${data.games} />
      </div>
    </div>`
    }
  <//>`;
}

function Standings({ event, standings }) {
  return html`<section class="panel stack">
    <h1>${event.phase === "champion" ? "Final standings" : "Standings so far"}</h1>
    ${standings.length === 0 && html`<p class="muted">Standings begin with <a href="/staff/${event.id}">the draw</a>.</p>`}
    <ol class="lines">
      ${standings.map(
        (row) => html`<li key=${row.player}>
          ${(!row.playing || row.made_cut === false) && html`<strong class="place">${row.place}</strong>`}
          <span class="grow">
            <span class="row">
              <span class="grow"><${PlayerName} player=${row} /></span>
              ${row.elite_six && event.kind === "weekly" && html`<span class="tag elite">Elite Six</span>`}
              ${row.disqualified && html`<span class="tag bad">Disqualified</span>`}
              ${row.playing && event.bracket && !event.abandoned && html`<span class="tag good">Still in</span>`}
              ${row.made_cut === false ? html`<strong>${tablePoints(row.points)}</strong>` : html`<span class="muted">${stageName(row)}</span>`}
            </span>
            <small><${WhyThisPlace} row=${row} /></small>
          </span>
        </li>`,
      )}
    </ol>
  </section>`;
}

function Games({ games }) {
  const [opened, setOpened] = useState(null);
  const [query, setQuery] = useState("");
  const game = games.find(({ id }) => id === opened);
  const text = (each) => [gameName(each), ...each.seats.filter(Boolean).map(nameOf)].join(" ");
  const shown = games.filter((each) => plain(text(each)).includes(plain(query))).reverse();

  return html`<section class="panel stack">
    <h2>Finished games</h2>
    ${games.length === 0 ? html`<p class="muted">None yet. Results are entered on a table's pad.</p>` : html`<${Search} plain label="Find a game" placeholder="A name, “table 7” or “game 12”" onSearch=${setQuery} />`}
    <ul class="lines">
      ${shown.map(
        (each) => html`<li key=${each.id}>
          <div class="grow"><strong>${gameName(each)}</strong><p class="muted">${outcome(each)}</p></div>
          <button aria-label="Open game ${each.number}" onClick=${() => setOpened(each.id)}>Open</button>
        </li>`,
      )}
    </ul>
    ${
      game &&
      html`<${Sheet} title="Game ${game.number}" onClose=${() => setOpened(null)}>
      <${GameSeats} game=${game} />
      <a class="button primary" href="/review/${game.id}">Replay or correct it</a>
      <${Voiding} game=${game} />
    <//>`
    }
  </section>`;
}

function outcome(game) {
  if (game.restorable) return "Voided";
  if (game.unconfirmed) return "Waiting for confirmation";
  if (game.overruled) return "Corrected, with the advancement kept as played";
  const firsts = game.ranking.filter((seat) => game.places[seat - 1] === 1);
  const best = game.advance ? game.advancing : firsts;
  const names =
    best.map((seat) => nameOf(game.seats[seat - 1])).join(game.sides ? " & " : ", ") || "Nobody";
  return `${names} ${game.advance <= 1 || game.sides ? "won" : "advanced"}${game.walkover ? " without playing" : ""}`;
}

/** Links that save an event's players, games and standings, and its results to publish. */
function Downloads({ event }) {
  const api = `/api/v1/events/${event.id}`;
  return html`<section class="panel stack">
    <h2>Downloads</h2>
    <ul class="lines">
      ${Object.entries(
        event.format.rounds ? { ...SHEETS, seats: "Seats and table points" } : SHEETS,
      ).map(
        ([sheet, title]) => html`<li>
          <strong class="grow">${title}</strong>
          <${Exports} path="/events/${event.id}/export/${sheet}" title=${title} json />
        </li>`,
      )}
      ${
        event.games > 0 &&
        html`<li>
          <strong class="grow">A web page to publish</strong>
          <p class="row exports">
            <a class="button quiet" href="${api}/export/results.html?lang=en">English</a>
            <a class="button quiet" href="${api}/export/results.html?lang=es">Spanish</a>
          </p>
        </li>`
      }
      ${
        event.format.rounds &&
        event.kind === "open" &&
        html`<li>
          <strong class="grow"><a href="/ladder">The ladder</a></strong>
          <${Exports} path="/ladder/standings" title="The ladder" json />
        </li>`
      }
      ${
        event.games > 0 &&
        event.bracket &&
        html`<li>
          <strong class="grow">The bracket as a poster</strong>
          <a class="button quiet" href="${api}/papers/poster.pdf" target="_blank">PDF</a>
        </li>`
      }
    </ul>
    <p class="muted">The list of players holds contact details and badge codes.</p>
  </section>`;
}

mount(Results);
