// One game: its live score, and its replay.

import { boot } from "../lib/boot.js";
import { useTopic } from "../lib/net/topics.js";
import { Frame, Gone } from "../lib/ui/public/frame.js";
import { aboutTime } from "../lib/ui/time.js";
import { html, mount } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { GameCard } from "./game-card.js";
import { Late } from "./late.js";

function GamePage() {
  const { data: game, error } = useTopic(`game:${boot.game.id}`, { initial: boot.game });
  const { data: event } = useTopic(boot.event && !game.table && `event:${boot.event.id}`, {
    initial: boot.event,
  });
  return html`<${Frame} event=${boot.event}>
    <div class="heading strip spread">
      <h1>${game.lobby ? t("Lobby game") : t("Game {number}", game)}</h1>
      ${!error && html`<${Follow} game=${game} />`}
    </div>
    ${
      error
        ? html`<${Gone} error=${error} />`
        : html`<${GameCard} game=${game} event=${event} plain>
            ${game.expected_at && html`<p class="card-note">${t("Should be called {when}", { when: aboutTime(game.expected_at, event.time_zone) })}</p>`}
          <//>
          ${game.entries.length > 0 && game.rules !== "result" && html`<${LateReplay} game=${game} />`}`
    }
  <//>`;
}

/** Table 3 on screen is not the venue's table 3. */
function Follow({ game }) {
  if (game.lobby?.on_screen || boot.event?.on_screen) {
    const live = ["ready", "playing", "tied"].includes(game.state) && !game.lobby?.closed_for;
    return live && html`<a class="button" href="/play/${game.id}">${t("Watch")}</a>`;
  }
  if (!game.table) return null;
  return html`<a class="button" href="/table/${game.table}">${t("Follow table {table}", game)}</a>`;
}

/** The replay brings the whole of the rules with it, so the score shows first. */
function LateReplay({ game }) {
  return html`<link rel="stylesheet" href=${new URL("../replay.css", import.meta.url).href} />
    <h2 class="eyebrow">${t("Play by play")}</h2>
    <${Late} load=${() => import("../lib/game/replay.js")} name="Replay" failure=${t("The replay did not load. Check the Wi-Fi.")} game=${game} />`;
}

mount(GamePage);
