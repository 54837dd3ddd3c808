// The draw as only the director sees it, and what a draw could not keep apart.

import { useState } from "preact/hooks";
import { nameOf, PlayerName, plain } from "../../lib/game/labels.js";
import { ActionButton } from "../../lib/net/action.js";
import { Search } from "../../lib/ui/browsing.js";
import { html } from "../../lib/ui/ui.js";
import { count } from "../import-rows.js";

/** @typedef {Record<string, any>} Data */

const MOST_GAMES = 200;

/** @param {{ event: Data, draw: Data }} props */
export function PrivateDraw({ event, draw }) {
  const [query, setQuery] = useState("");
  /** @param {Data} player */
  const sought = (player) =>
    plain(`${nameOf(player)} ${player.group ?? ""}`).includes(plain(query));
  /** @type {Data[]} */
  const found = draw.games.filter((/** @type {Data} */ game) => game.players.some(sought));
  const shown = found.slice(0, MOST_GAMES);
  const rounds = [...new Set(shown.map((game) => game.round))];

  return html`<section class="panel stack" aria-label="The private draw">
    <div class="row spread">
      <p class="muted">Drawn with the lucky word <strong>${draw.seed}</strong>.</p>
      <${ActionButton} class="quiet" path="/events/${event.id}/draw/discard">Throw it away<//>
    </div>
    <${Since} ...${draw.since} />
    <${Unavoidable} clashes=${draw.unavoidable} />
    ${draw.games.length > 8 && html`<${Search} label="Find a player or a group" onSearch=${setQuery} />`}
    ${rounds.map(
      (round) => html`<h2 key=${round}>${round}</h2>
        <div class="drawn-games">${shown.filter((game) => game.round === round).map((game) => html`<${Game} key=${game.number} game=${game} />`)}</div>`,
    )}
    ${found.length > shown.length && html`<p class="muted">And ${found.length - shown.length} more games. Search to see them.</p>`}
  </section>`;
}

/** @param {{ game: Data }} props */
function Game({ game }) {
  return html`<article>
    <h3 class="eyebrow">Game ${game.number}</h3>
    <ul>
      ${game.players.map(
        (/** @type {Data} */ player) => html`<li>
          <b class="drawn-rank">${player.rank && html`<span class="unseen">Rank </span>${player.rank}`}</b>
          <span class="grow"><${PlayerName} player=${player} />${player.group && html`<small class="muted"><bdi>${player.group}</bdi></small>`}</span>
          ${game.bye && html`<span class="tag">Bye</span>`}
        </li>`,
      )}
      ${game.awaits.map((/** @type {number} */ number) => html`<li class="muted"><b class="drawn-rank"></b>From game ${number}</li>`)}
    </ul>
  </article>`;
}

/** @param {Record<string, number>} props */
function Since({ came, gone, changed }) {
  const news = [
    came > 0 && `${count(came, "player has", "players have")} checked in, and would be left out.`,
    gone > 0 && `${count(gone, "player is", "players are")} no longer checked in.`,
    changed > 0 && `${count(changed, "player has", "players have")} another rank, group or flight.`,
  ].filter(Boolean);
  if (news.length === 0) return null;
  return html`<p class="notice warn" role="status">Since this draw: ${news.join(" ")} Draw again to take that in.</p>`;
}

/** @param {{ clashes: Data[] }} props */
export function Unavoidable({ clashes }) {
  if (clashes.length === 0) return null;
  return html`<details class="notice warn" open=${clashes.length <= 6}>
    <summary>Could not be kept apart in ${count(clashes.length, "game", "games")}</summary>
    <ul>${clashes.map(({ game, group, players }) => html`<li>Game ${game}: <bdi>${players.map(nameOf).join(", ")}</bdi> (<bdi>${group}</bdi>)</li>`)}</ul>
  </details>`;
}
