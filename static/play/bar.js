// The top of the table: which game it is, the round clock, the link, the chat and the menu.

import { useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { stageName } from "../lib/game/labels.js";
import { GAMES } from "../lib/game/lobby/names.js";
import { LinkStatus } from "../lib/net/link-status.js";
import { Chat } from "../lib/ui/chat/chat.js";
import { RoundClock } from "../lib/ui/time.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { Menu } from "./menu.js";
import { VoiceButton } from "./voice/voice.js";

export function Bar({ table, show, voice }) {
  const [open, setOpen] = useState(false);
  const { data, playing, turn, seat } = table;
  const awaited = playing && turn === seat && !table.dealer.paused;
  const urgent = awaited ? t("Your turn: back to the game") : null;
  return html`<header class="bar strip">
    <button class="quiet icon" aria-label=${t("Menu")} onClick=${() => setOpen(true)}>
      <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M4 6h16M4 12h16M4 18h16" /></svg>
      ${show?.announcements.length > 0 && html`<i class="dot" />`}
    </button>
    <div class="bar-title">
      <h1 class="clipped">${title(data)}</h1>
      <p class="clipped">${!seat && `${t("Watching")} · `}${progress(table)}</p>
    </div>
    <div class="bar-state"><${RoundClock} game=${data} /><${LinkStatus} /></div>
    ${voice && html`<${VoiceButton} voice=${voice} gameId=${data.id} urgent=${urgent} />`}
    <${Chat} gameId=${data.id} member=${boot.member} urgent=${urgent} />
    ${open && html`<${Menu} table=${table} show=${show} urgent=${urgent} onClose=${() => setOpen(false)} />`}
  </header>`;
}

function title(data) {
  if (data.lobby) return GAMES[data.settings.rules].name;
  return `${stageName(data)} · ${data.table ? t("Table {table}", { ...data, on_screen: true }) : t("Game {number}", data)}`;
}

function progress({ data, game, dealer }) {
  const { hands, horn, state } = game.summary();
  const { target } = data.settings;
  if (dealer.phase === "over") return t("Finished");
  if (state === "tied") return html`<b>${t("Tie-break")}</b>`;
  if (horn) return html`<b>${t("Horn: last hand")}</b>`;
  const hand = Math.max(1, hands.length + (dealer.phase === "picking" ? 1 : 0));
  return t("Hand {hand} · to {target}", { hand, target });
}
