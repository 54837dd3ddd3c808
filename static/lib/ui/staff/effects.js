// What a correction does: to the cards and places, and to later games.

import { House } from "../../game/house.js";
import { nameOf, PlayerName, placeName, stageName } from "../../game/labels.js";
import { tableOf } from "../../words.js";
import { html } from "../ui.js";

export const STATES = {
  waiting: "Waiting",
  ready: "Ready",
  playing: "In play",
  tied: "Tied",
  over: "Finished",
};

/** `columns` maps each heading to a game. Players are listed by their place in the last. */
export function Results({ columns }) {
  const games = Object.values(columns);
  const ranked = (game) => [...game.ranking.map((seat) => game.seats[seat - 1]), ...game.seats];
  const everyone = games.toReversed().flatMap(ranked).filter(Boolean);
  const players = [...new Map(everyone.map((seat) => [seat.player, seat])).values()];
  const line = (game, player) => JSON.stringify(standingOf(game, player));
  return html`<table class="results">
    <thead><tr><th>Player</th>${Object.keys(columns).map((heading) => html`<th>${heading}</th>`)}</tr></thead>
    <tbody>
      ${players.map(
        (
          player,
        ) => html`<tr class=${line(games[0], player) === line(games.at(-1), player) ? null : "changed"}>
          <th scope="row"><${PlayerName} player=${player} /></th>
          ${games.map((game) => html`<td><${Standing} ...${standingOf(game, player)} /></td>`)}
        </tr>`,
      )}
    </tbody>
  </table>`;
}

function standingOf(game, { player }) {
  const seat = game.seats.findIndex((each) => each?.player === player) + 1;
  if (!seat) return {};
  const onward = game.advance === 1 || game.sides ? "Wins" : "Advances";
  return {
    rules: game.rules,
    house: game.houses[seat - 1],
    card: game.cards[seat - 1],
    place: game.state === "over" ? placeName(game.places[seat - 1]) : null,
    fate: game.out.includes(seat) ? "Out" : game.advancing.includes(seat) && onward,
  };
}

function Standing({ rules, house, card, place, fate }) {
  if (!house) return html`<span class="muted">No seat</span>`;
  return html`<div class="results-line row">
    <span><${House} house=${house} rules=${rules} /> <b>${house === "yellow" ? card : "–"}</b></span>
    ${place && html`<span>${place}</span>`}
    ${fate && html`<span class="tag ${fate === "Out" ? "bad" : "good"}">${fate}</span>`}
  </div>`;
}

/** `noted` says that the change does something else, which is told beside this. */
export function LaterGames({ effects, noted }) {
  if (!effects.games.length) return !noted && html`<p class="notice good">Nobody moves.</p>`;
  return effects.games.map((game) => html`<${LaterGame} ...${game} />`);
}

function LaterGame(game) {
  const { id, number, table, begun, called, state, leaving, joining, staying } = game;
  const people = (words, players) =>
    players.length > 0 &&
    html`<p><span class="muted">${words}</span> ${players.map(nameOf).join(", ")}</p>`;
  const gone = state === "over" ? "This game is finished." : "This game has begun.";
  return html`<div class="notice ${begun ? "bad" : called ? "warn" : ""}">
    <p><strong><a href="/review/${id}">Game ${number}</a> · ${stageName(game)}${table && ` · Table ${tableOf(game)}`}</strong></p>
    ${begun && html`<p><strong>${gone}</strong></p>`}
    ${called && !begun && html`<p><strong>Table ${tableOf(game)} was already called.</strong> Tell the players there.</p>`}
    ${people("Leaving:", leaving)}${people("Joining:", joining)}${people("Staying:", staying)}
    ${game.waits && leaving.length > joining.length && html`<p class="muted">It would wait for an earlier game's result.</p>`}
  </div>`;
}
