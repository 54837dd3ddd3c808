// A table played on screen, for its players and for anyone who watches.

import { useEffect, useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { useLink } from "../lib/net/link.js";
import { useTopic } from "../lib/net/topics.js";
import { Urgent, useShow } from "../lib/show.js";
import { stayAwake } from "../lib/ui/awake.js";
import { html, mount } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { Bar } from "./bar.js";
import { Controls } from "./controls.js";
import { Countdown } from "./countdown.js";
import { useCues } from "./cues.js";
import { Count, Felt } from "./felt.js";
import { HandEnd } from "./hand-end.js";
import { News } from "./news.js";
import { Outcome } from "./outcome.js";
import { Picking } from "./picking.js";
import { Rack } from "./rack.js";
import { Seats } from "./seats.js";
import { nameAt, useTable } from "./use-table.js";
import { useTurn } from "./use-turn.js";
import { carryOver, TalkKey, useVoice } from "./voice/voice.js";

function PlayPage() {
  const table = useTable();
  const turn = useTurn(table);
  const [aimed, setAimed] = useState(null);
  const { data, dealer, refusal } = table;
  const voice = useVoice(table);
  useCues(table);

  // An urgent announcement must also reach a table that belongs to no event.
  const inPlay = useTopic(data.event ? null : "today").data?.first;
  const show = useShow(data.event ?? inPlay);
  const { upgraded, epoch, state } = useLink();
  useEffect(() => {
    if (upgraded && !table.pending) location.reload();
  }, [upgraded, table.pending]);
  // After a restore, no pick or move that this page remembers belongs to the game.
  useEffect(() => {
    if (epoch !== boot.epoch) location.reload();
  }, [epoch]);

  const { phase } = dealer;
  const looks = `${state} set-${data.settings.set} ${turn.owed ? "my-turn" : ""}`;
  return html`<main class="play ${looks}" data-phase=${phase} data-version=${data.version} inert=${show?.urgent.length > 0}>
      <${Bar} table=${table} show=${show} voice=${voice} />
      <${Seats} table=${table} speaking=${voice?.speaking} />
      <div class="felt">
        <${Count} table=${table} />
        ${
          phase === "picking"
            ? html`<${Picking} key=${dealer.deal} table=${table} />`
            : html`<${Felt} table=${table} turn=${turn} aimed=${aimed} />`
        }
        ${["waiting", "arriving"].includes(phase) && html`<${Waiting} table=${table} />`}
        ${dealer.shown && table.hand && html`<${HandEnd} key=${dealer.deal} table=${table} />`}
        <${Banner} table=${table} />
        ${refusal && html`<p class="toast bad" role="alert">${refusal.words}</p>`}
      </div>
      <${News} table=${table} />
      ${voice?.call.microphone && html`<${TalkKey} voice=${voice} />`}
      <${Controls} table=${table} turn=${turn} />
      <${Rack} table=${table} turn=${turn} onAim=${setAimed} />
      ${table.done && html`<${Outcome} table=${table} onAgain=${(game) => carryOver(voice, game.id)} />`}
    </main>
    <${Urgent} show=${show} />`;
}

function Banner({ table: { data, dealer, playing, seat } }) {
  const over = useTopic(data.event && `event:${data.event}`).data?.abandoned;
  const away = playing && dealer.away.includes(seat);
  const redealt = dealer.redealt && dealer.phase === "picking";
  const words = [
    redealt && t("The server went back to a backup, so this hand is dealt again."),
    over && t("Not finished. This event is over."),
    dealer.paused && !over && t("The game is paused. Wait for the official to start it again."),
    away && t("You missed three turns, so you are marked away. Tap “I'm back” to play on."),
  ].filter(Boolean);
  return words.length > 0 && html`<p class="toast warn" role="alert">${words.join(" ")}</p>`;
}

stayAwake();
/** An event's table before its first hand. */
function Waiting({ table }) {
  const { dealer, data } = table;
  const names = dealer.missing.map((seat) => nameAt(table, seat)).join(", ");
  const full = !data.sources?.some((source) => source?.pending);
  return html`<section class="waiting middle">
    <h2>${dealer.phase === "waiting" && full ? t("Waiting for a table") : t("Waiting for players")}</h2>
    <${Countdown} dealer=${dealer} />
    <p>
      ${
        names
          ? t("Still to come: {names}. When the clock runs out, play starts without them.", {
              names,
            })
          : t("Keep this page open. The game starts by itself.")
      }
    </p>
    ${table.seat && html`<p class="muted">${t("Tap anywhere to let this page sound on your turn.")}</p>`}
  </section>`;
}

mount(PlayPage);
