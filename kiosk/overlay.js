// The featured table on a transparent page, to lay over a video stream.

import { Board } from "../static/lib/game/board.js";
import { stageName } from "../static/lib/game/labels.js";
import { LinkStatus } from "../static/lib/net/link-status.js";
import { useTopic } from "../static/lib/net/topics.js";
import { Artwork, useShow } from "../static/lib/show.js";
import { html } from "../static/lib/ui/ui.js";
import { t } from "../static/lib/words.js";
import { Status } from "./card.js";
import { query, useAddressedEvent } from "./orders.js";
import { Plates, usePlayed } from "./plates.js";
import { start } from "./start.js";

function Overlay() {
  const eventId = useAddressedEvent();
  const show = useShow(eventId);
  const event = useTopic(eventId && `event:${eventId}`).data;
  const game = useTopic(eventId && `scene-featured:${eventId}:${query.get("table") || 0}`).data
    ?.game;
  const { played, hasTiles } = usePlayed(game);
  const withBoard = hasTiles && query.get("board") !== "off";

  return html`<main class="overlay">
    ${withBoard && html`<div class="overlay-board"><${Board} game=${played} aspect=${1.5} /></div>`}
    <header class="overlay-head strip">
      ${show?.logo && html`<${Artwork} picture=${show.logo} />`}
      <h1>${event?.name ?? "Big Six"}</h1>
      ${
        game
          ? html`<b>${stageName(game)}</b>
            ${game.table && html`<span>${t("Table {table}", game)}</span>`}
            ${game.hand > 0 && html`<span>${t("Hand {hand}", { hand: game.hand })}</span>`}
            <${Status} game=${game} />`
          : html`<span>${t("Waiting for a game")}</span>`
      }
      <${LinkStatus} timeZone=${event?.time_zone} />
    </header>
    ${game && html`<${Plates} game=${game} />`}
  </main>`;
}

start(Overlay);
