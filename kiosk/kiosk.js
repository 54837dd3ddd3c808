// The kiosk: a page for a TV that nobody touches. It shows its playlist over the ticker.

import { useState } from "preact/hooks";
import { Tile } from "../static/lib/game/tile.js";
import { serverNow, useLink } from "../static/lib/net/link.js";
import { LinkStatus } from "../static/lib/net/link-status.js";
import { useTopic } from "../static/lib/net/topics.js";
import { Artwork, Urgent, useShow } from "../static/lib/show.js";
import { stayAwake } from "../static/lib/ui/awake.js";
import { timeOfDay, useNow } from "../static/lib/ui/time.js";
import { html } from "../static/lib/ui/ui.js";
import { t } from "../static/lib/words.js";
import { LastCalls } from "./last-calls.js";
import { useStage } from "./measure.js";
import { pinned, useOrders } from "./orders.js";
import { Playing } from "./playing.js";
import { Idle } from "./scenes/idle.js";
import { start } from "./start.js";
import { Ticker } from "./ticker.js";

const SECONDS_WHEN_NEW = 4;

function Kiosk() {
  const { orders, error } = useOrders();
  const room = useTopic(orders?.event && `room:${orders.event}`);
  const show = useShow(orders?.event);
  const [stage, stageBox] = useStage();
  const [strap, strapBox] = useStage();
  const { state } = useLink();
  const event = room.data?.event;
  const held = event?.held && !event.closed_at && event.phase !== "champion";
  const eventless = orders && !orders.event;
  const refusal = error ?? room.error;
  const ready = ((event && show) || eventless) && stage;

  return html`<main class="screen ${state}">
      <div class="stage-box" ref=${stageBox} />
      ${
        ready
          ? html`<${Playing} orders=${orders} room=${room.data} show=${show} stage=${stage} />
            <${Brand} event=${event} logo=${show?.logo} name=${event && orders.name} />`
          : refusal && html`<${Idle} name=${orders?.name} error=${refusal} />`
      }
      <footer class="strap strip">
        ${(held || !show?.ticker_paused_until) && html`<span class="strap-label ${held ? "held" : ""}">${held ? t("Calls are on hold") : t("Fair play")}</span>`}
        <div class="strap-window" ref=${strapBox}>${(show || eventless) && html`<${Ticker} show=${show} box=${strap} title=${event?.name ?? "Big Six"} />`}</div>
        <${LinkStatus} timeZone=${event?.time_zone} />
        ${event && html`<${TimeOfDay} timeZone=${event.time_zone} />`}
        ${event && html`<${LastCalls} eventId=${event.id} />`}
      </footer>
    </main>
    ${ready && event && !pinned && html`<${NamePlate} orders=${orders} />`}
    <${Urgent} show=${show} />`;
}

function Brand({ event, logo, name }) {
  return html`<header class="brand strip">
    ${event?.practice && html`<b class="brand-practice">${t("Practice")}</b>`}
    <p><strong>${event?.name ?? "Big Six"}</strong><span>${name}</span></p>
    ${logo ? html`<${Artwork} picture=${logo} />` : html`<${Tile} halves=${[6, 6]} />`}
  </header>`;
}

function TimeOfDay({ timeZone }) {
  return html`<time class="strap-time">${timeOfDay(useNow(1), timeZone)}</time>`;
}

stayAwake();
/** The kiosk's name, large: for a moment when it is new, and when the director makes it flash. */
function NamePlate({ orders }) {
  const [began] = useState(serverNow);
  const now = useNow();
  const flashing = now < orders.flash_until;
  if (!flashing && (orders.named || now > began + SECONDS_WHEN_NEW)) return null;
  return html`<aside class="name-plate ${flashing ? "flashing" : ""}">
    <p>${t("This screen is")}</p>
    <p class="giant">${orders.name}</p>
  </aside>`;
}

start(Kiosk);
