// The end of the game, or of this player's part in it, and the way on.

import { useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { Result } from "../lib/game/lobby/result.js";
import { Scorecard } from "../lib/game/scorecard.js";
import { Tile } from "../lib/game/tile.js";
import { Gone } from "../lib/ui/public/frame.js";
import { NextGame } from "../lib/ui/public/next-game.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { WayBack } from "./menu.js";
import { nameAt, tileOf } from "./use-table.js";

export function Outcome({ table, onAgain }) {
  const [aside, setAside] = useState(false);
  const { data, seat, gone } = table;
  if (gone) {
    return html`<section class="outcome"><div class="stack"><${Gone} error=${gone} /><${WayBack} data=${data} /></div></section>`;
  }
  const ownLobbyGame = data.lobby && seat;
  // It is hidden and not removed, so that a call to the next game is still followed.
  return html`${aside && html`<button class="primary outcome-again" onClick=${() => setAside(false)}>${t("Show the result")}</button>`}
    <section class="outcome" hidden=${aside} tabindex="0" aria-label=${t("Result")} onAnimationEnd=${announce}>
      <div class="stack">
        ${ownLobbyGame ? html`<${Result} gameId=${data.id} member=${boot.member} onAgain=${onAgain} />` : html`<${Standing} table=${table} />`}
        ${ownLobbyGame && html`<${TieDraw} table=${table} />`}
        <div class="row even">
          <button onClick=${() => setAside(true)}>${t("See the table")}</button>
          <a class="button" href="/g/${data.id}">${t("Replay")}</a>
          <a class="button" href="/api/v1/games/${data.id}/record.dcs" download
            aria-label=${t("Download the record as .dcs")}>↓ .dcs</a>
          ${!seat && html`<${WayBack} data=${data} />`}
        </div>
      </div>
    </section>`;
}

/** Focus moves to the result once it shows, so that a screen reader reads it. */
function announce({ target, currentTarget }) {
  if (target === currentTarget && !document.querySelector("dialog[open]")) target.focus();
}

function Standing({ table }) {
  const { data, seat } = table;
  const player = data.seats[seat - 1]?.player;
  return html`<h2 class="outcome-headline ${data.advancing.includes(seat) ? "won" : ""}">${headline(table)}</h2>
    <${Scorecard} game=${data} me=${player} plain ranked />
    <${TieDraw} table=${table} />
    ${player && html`<${NextGame} playerId=${player} after=${data.id} />`}`;
}

function headline(table) {
  const { data, seat } = table;
  if (data.out.includes(seat)) return t("You are out of this game");
  const firsts = data.ranking.filter((other) => data.places[other - 1] === 1);
  const winners = data.advance ? data.advancing : firsts;
  if (data.state !== "over" || !winners.length) return t("This table has closed");
  const names = winners.map((winner) => nameAt(table, winner)).join(", ");
  const mine = winners.includes(seat);
  if (!data.lobby && data.advance && !["final", "second-chance-final"].includes(data.stage)) {
    return mine ? t("You advance!") : t("Going on: {names}", { names });
  }
  if (firsts.length > 1) return t("A tie for first place");
  return mine ? t("You win!") : t("{name} wins", { name: names });
}

function TieDraw({ table }) {
  const drawn = table.dealer.tie_draw;
  if (!drawn.length) return null;
  return html`<section class="tie-draw">
    <h3>${t("The tie was settled by drawing tiles")}</h3>
    <ol>
      ${drawn.map(({ seat, tile }) => {
        const { high, low } = tileOf(tile);
        return html`<li>
          <${Tile} halves=${[high, low]} />
          <bdi class="clipped">${nameAt(table, seat)}</bdi>
        </li>`;
      })}
    </ol>
  </section>`;
}
