// The lobby: the way to a room, its tables, and the member's own seat.

import { useEffect, useRef, useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { GAMES, playUrl, roomUrl, seatUrl, TIERS } from "../lib/game/lobby/names.js";
import { Refusal, Tournament } from "../lib/game/lobby/notices.js";
import { CLOSED_FOR } from "../lib/game/lobby/result.js";
import { useAction } from "../lib/net/action.js";
import { useTopic } from "../lib/net/topics.js";
import { stayAwake } from "../lib/ui/awake.js";
import { Sanctions } from "../lib/ui/chat/sanctions.js";
import { Frame } from "../lib/ui/public/frame.js";
import { html, mount, useListener } from "../lib/ui/ui.js";
import { t, tableOf } from "../lib/words.js";
import { Games, Go, PrizeTerms, Rooms, Tiers } from "./doors.js";
import { Room } from "./room.js";
import { Leaving, MySeat } from "./seats.js";
import { Unsent } from "./unsent.js";

const me = boot.member.id;

function Lobby() {
  const [place, go] = usePlace();
  const overview = {
    ...useTopic("lobby", { initial: boot.overview }).data,
    visitors: useTopic("lobby-visitors", { initial: { rooms: [] } }).data,
  };
  const { data: mine, error } = useTopic(`my-lobby:${me}`, { initial: boot.mine, keep: true });
  const waitedAt = useRef(null);
  const [leavingId, setLeavingId] = useState(null);
  const leaving = mine.seat?.id === leavingId;
  const closedFor = useWait(mine.seat, waitedAt, leaving);
  const action = useAction();

  async function sitDown(path, body) {
    setLeavingId(null);
    const game = await action.send(path, body);
    if (!game) return;
    if (game.lobby.status !== "open") return location.assign(seatUrl(game));
    waitedAt.current = game.id; // It may fill before the topic has shown it open.
    if (game.lobby.room !== place.room) go(game.lobby);
    scrollTo(0, 0);
  }

  const sendLeave = (waiting) => action.send(`/lobby/tables/${mine.seat.id}/leave`, { waiting });

  /** A seat at a table that is filling is given up at once. If it fills first, the page asks. */
  function leave() {
    setLeavingId(mine.seat.id);
    if (mine.seat.status === "open") sendLeave(true);
  }

  const failure = action.error?.code === "begun" ? null : action.error;
  const Step = place.room ? Room : place.rules ? Rooms : place.tier ? Games : Tiers;
  return html`<${Frame}>
    <${Heading} place=${place} go=${go} />
    <${Tournament} game=${mine.tournament} />
    <${Sanctions} unread=${mine.sanctions} />
    <${Unsent} />
    ${leaving && mine.seat.status === "playing" && html`<${Leaving} table=${mine.seat} busy=${action.busy} onLeave=${() => sendLeave(false)} />`}
    ${mine.seat && html`<${MySeat} key=${mine.seat.id} table=${mine.seat} me=${me} busy=${action.busy} onLeave=${leave} />`}
    ${closedFor && html`<p class="notice warn" role="alert">${t("Your table has closed.")} ${CLOSED_FOR[closedFor]}</p>`}
    ${place.tier === "prize" && !mine.seat && html`<${PrizeTerms} mine=${mine} />`}
    <${Refusal} error=${error ?? ((place.room || mine.seat) && failure)} />
    <${Step} key=${roomUrl(place)} ...${{ place, overview, me, mine, go, action, sitDown }} />
    ${!place.tier && html`<${RealTiles} />`}
  <//>`;
}

function RealTiles() {
  const free = useTopic("free-tables").data?.tables;
  if (!free) return null;
  return html`<section class="panel stack tight">
    <h2>${t("With real tiles")}</h2>
    <p class="muted">${t("To play with real tiles, scan the card on any free table.")}</p>
    <p>${
      free.length
        ? t("Free now: {tables}", {
            tables: [...free]
              .reverse()
              .map((table) => tableOf({ table }))
              .join(", "),
          })
        : t("No table is free yet. One will show here as soon as it is.")
    }</p>
  </section>`;
}

function Heading({ place: { tier, rules, room }, go }) {
  const steps = [
    { name: t("The lobby"), to: {} },
    tier && { name: TIERS[tier].name, to: { tier } },
    rules && { name: GAMES[rules].name, to: { tier, rules } },
    room && { name: t("Room {room}", { room }) },
  ].filter(Boolean);
  const here = steps.pop();
  return html`<div>
    ${
      tier &&
      html`<nav class="trail" aria-label=${t("The lobby")}>
        ${steps.map(({ name, to }) => html`<${Go} to=${to} go=${go}>${name}<//>`)}
      </nav>`
    }
    <div class="heading strip spread">
      <h1>${here.name}</h1>
      ${(!tier || tier === "rated") && html`<a class="button quiet" href="/leaderboard?rules=${rules ?? "dcs"}">${t("Leaderboard")}</a>`}
    </div>
  </div>`;
}

/** Where in the lobby the member is. It lives in the address, so Back and shared links work. */
function usePlace() {
  const [place, setPlace] = useState(readPlace);
  useListener("popstate", () => setPlace(readPlace()));
  function go(to) {
    history.pushState(null, "", roomUrl(to));
    setPlace(readPlace());
    scrollTo(0, 0);
  }
  return [place, go];
}

function readPlace() {
  const { tier, rules, room } = Object.fromEntries(new URLSearchParams(location.search));
  if (!Object.hasOwn(TIERS, tier)) return {};
  if (!Object.hasOwn(GAMES, rules)) return { tier };
  return { tier, rules, room: /^[1-9]\d{0,3}$/.test(room) ? Number(room) : null };
}

/**
 * Takes the member to their game when the table that they waited at fills. One who comes here in
 * mid-game, or is `leaving`, is left alone. Gives the reason, if that table closed on them instead.
 */
function useWait(seat, waitedAt, leaving) {
  if (seat?.status === "open") waitedAt.current = seat.id;
  const begun = seat?.status === "playing" && seat.id === waitedAt.current && !leaving;
  useEffect(() => {
    if (!begun) return;
    waitedAt.current = null;
    navigator.vibrate?.(200);
    location.assign(playUrl(seat));
  }, [begun]);
  const last = useTopic(!seat && waitedAt.current && `lobby-result:${waitedAt.current}:${me}`).data;
  return last?.seats.some((each) => each?.player === me) && last.closed_for;
}

stayAwake();
mount(Lobby);
