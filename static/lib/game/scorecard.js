// One game's card: who sits where, their houses and their points.

import { RoundClock } from "../ui/time.js";
import { html } from "../ui/ui.js";
import { t } from "../words.js";
import { House } from "./house.js";
import { PlayerName, placeName, prizeName, seatOrder, stageName } from "./labels.js";
import { kindName } from "./lobby/names.js";

export function gameName(game) {
  if (game.lobby?.on_screen) return t("Table {table}", { table: game.number, on_screen: true });
  return game.table ? t("Table {table}", game) : t("Game {number}", game);
}

/**
 * `me` is a player to pick out. `feeders` are the games that its empty seats wait for.
 * Its heading links to the game's own page, unless it is `plain`.
 * A `ranked` card lists a finished game by place, and not by seat.
 */
export function Scorecard({ game, me, feeders = [], plain = false, ranked = false, children }) {
  const name = gameName(game);
  const byPlace = ranked && game.state === "over";
  const order = byPlace ? game.ranking.map((seat) => seat - 1) : seatOrder(game);
  return html`<article class="scorecard">
    <header class="strip">
      <h2>${plain ? name : html`<a href="/g/${game.id}">${name}</a>`}</h2>
      <span class="muted">${game.lobby ? kindName(game.lobby) : stageName(game)} · ${progress(game)}</span>
      ${!game.lobby?.closed_for && html`<${RoundClock} game=${game} />`}
    </header>
    <ol class=${game.sides}>
      ${order.map((index) =>
        game.seats[index]
          ? html`<${Seat} game=${game} index=${index} mine=${game.seats[index].player === me} byPlace=${byPlace} />`
          : html`<li class="empty">
              <${SeatNumber} index=${index} />${game.lobby ? t("Open seat") : absentee(game.sources[index], feeders)}
            </li>`,
      )}
    </ol>
    ${children}
  </article>`;
}

function Seat({ game, index, mine, byPlace }) {
  const player = game.seats[index];
  const scored = ["playing", "tied", "over"].includes(game.state) && !game.walkover;
  const onBoard = game.houses[index] === "yellow";
  const [tag, tone] = outcome(game, index + 1);
  const share =
    scored && game.settings && game.rules !== "result"
      ? game.cards[index] / game.settings.target
      : 0;
  const second = game.sides && index > 1; // Partners share one card, shown beside the first.
  return html`<li class=${mine ? "mine" : null} style="--share: ${Math.min(1, share)}">
    ${byPlace ? html`<span class="seat centred muted">${game.places[index]}</span>` : html`<${SeatNumber} index=${index} />`}
    <a href=${game.lobby ? null : `/player/${player.player}`}>
      <${PlayerName} player=${player} />${" "}${tag && !(second && game.state !== "ready") && html`<span class="tag ${tone}">${tag}</span>`}
    </a>
    ${
      scored &&
      !second &&
      html`<span class="points strip">
        <${House} house=${game.houses[index]} rules=${game.rules} /><b>${onBoard ? game.cards[index] : "–"}</b>
      </span>`
    }
  </li>`;
}

function SeatNumber({ index }) {
  return html`<span class="seat centred muted"><span class="unseen">${t("Seat")} </span>${index + 1}</span>`;
}

/** A lead is never shown as going on: only a result that counts is. */
function outcome(game, seat) {
  if (game.out.includes(seat)) return [t("Out"), ""];
  if (game.state === "ready") return game.seats[seat - 1].seated ? [t("Seated"), "good"] : [];
  if (game.state === "tied") return game.tied.flat().includes(seat) ? [t("Tied"), "warn"] : [];
  if (game.state !== "over") return [];
  const counts = !game.unconfirmed && !game.overruled;
  if (!counts || !game.advancing.includes(seat)) return [placeName(game.places[seat - 1]), ""];
  if (game.lobby) return [placeName(1), game.lobby.verdict === "struck" ? "" : "good"];
  return [prizeName(game), "good"];
}

function progress(game) {
  if (game.lobby?.status === "open") return t("Waiting for players");
  if (game.lobby?.status === "closed") return t("Closed");
  if (game.lobby?.verdict === "struck") return t("Struck");
  if (game.unconfirmed) return t("Waiting for confirmation");
  if (game.overruled) return t("Corrected after play went on");
  if (game.walkover) return t("Walkover");
  if (game.state === "over") return t("Finished");
  if (game.state === "tied") return t("Tie-break");
  if (game.state === "ready") return t("Now seating");
  if (game.state === "playing") return game.hand ? t("Hand {hand}", game) : t("Playing");
  const pending = game.sources.some((source) => source?.pending);
  return pending ? t("Waiting for players") : t("Waiting for a table");
}

function absentee(source, feeders) {
  if (!source?.pending) return t("Empty seat");
  const feeder = feeders.find(({ id }) => id === source.game);
  if (!feeder) return t("To be decided");
  const values = { ...feeder, place: placeName(source.place) };
  return html`<a href="/g/${feeder.id}">
    ${feeder.table ? t("{place} at table {table}", { ...feeder, ...values }) : t("{place} in game {number}", values)}
  </a>`;
}
