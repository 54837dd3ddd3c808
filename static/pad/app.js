// The pad itself. Whatever it needs is loaded now, since it can't fetch more while offline.

import { useEffect, useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { currentLink } from "../lib/net/link.js";
import { useChanges } from "../lib/net/sync/changes.js";
import { pageOf } from "../lib/net/sync/host.js";
import { keptGames, putAway } from "../lib/net/sync/kept.js";
import { allStored, queuedGames, queueOf } from "../lib/net/sync/queue.js";
import { startSending } from "../lib/net/sync/sender.js";
import { stateOf } from "../lib/net/sync/state.js";
import { errorOf, follow, learn, viewOf } from "../lib/net/sync/views.js";
import { useTopic } from "../lib/net/topics.js";
import { stayAwake } from "../lib/ui/awake.js";
import { Calls } from "../lib/ui/staff/calls.js";
import { useFloor } from "../lib/ui/staff/floor.js";
import { html, mount } from "../lib/ui/ui.js";
import { Changes } from "./changes.js";
import { useHorns } from "./clocks.js";
import { Head, Warnings } from "./head.js";
import { Menu, Switcher } from "./menu.js";
import { Scoring } from "./scoring.js";
import { keepSparePages } from "./spare-page.js";
import { isOfficial, useOwnPlayers } from "./staff.js";
import { Disputed } from "./summons.js";
import { Trouble } from "./trouble.js";
import { useOffline } from "./use-command.js";
import { useScorer } from "./use-scorer.js";

function Pad({ parts }) {
  useChanges();
  useOwnPlayers();
  const [gameId, setGameId] = useState(boot.game.id);
  const floor = useFloor(isOfficial() ? boot.event.id : null).data;
  const kept = isOfficial() ? keptGames() : [];
  const gameIds = [...new Set([...kept, ...queuedGames(), gameId])];
  const others = gameIds.filter((id) => id !== gameId);

  useEffect(() => follow(gameIds), [String(gameIds)]);
  useEffect(() => others.filter(isDoneWith).forEach(putAway));
  useHorns(gameIds);

  function open(id) {
    history.replaceState(null, "", `${pageOf(id)}${location.search}`);
    setGameId(id);
  }

  return html`<${OneGame} key=${gameId} ...${{ gameId, gameIds, floor, open, parts }} />`;
}

function OneGame({ gameId, gameIds, floor, open, parts }) {
  const [sheet, setSheet] = useState(null);
  const pad = { ...useScorer(gameId, stateOf(gameId), open), parts };
  // A decision can wait, since the table doesn't. The warning stays until it is made.
  const [putOff, setPutOff] = useState(null);
  const oldest = pad.queue[0]?.key;
  const look = (id) => (id === gameId ? setPutOff(null) : open(id));
  const close = () => setSheet(null);
  const switcher = () => setSheet("games");
  const event = useTopic(boot.event && `event:${boot.event.id}`).data;
  const offline = useOffline();
  const OwnSheet = parts.sheets?.[sheet];
  return html`<div class="pad" data-game=${gameId}>
    <${Head} pad=${pad} gameIds=${gameIds} onMenu=${() => setSheet("menu")} onGames=${switcher} />
    <${Warnings} pad=${pad} gameIds=${gameIds} onLook=${look} />
    <${Changes} pad=${pad} />
    ${event?.abandoned && html`<div class="pad-warning strip" role="alert"><p>This event was abandoned, so it takes no more entries.</p></div>`}
    ${pad.view?.disputed_at && !offline && html`<${Disputed} view=${pad.view} />`}
    ${isOfficial() && !offline && html`<${Calls} onPad />`}
    ${parts.notices?.map((Notice) => html`<${Notice} pad=${pad} onSheet=${setSheet} />`)}
    <${Scoring} pad=${pad} onGames=${switcher} onSheet=${setSheet} />
    ${sheet === "menu" && html`<${Menu} pad=${pad} onClose=${close} onGames=${switcher} onSheet=${setSheet} />`}
    ${OwnSheet && html`<${OwnSheet} pad=${pad} onClose=${close} />`}
    ${sheet === "games" && html`<${Switcher} pad=${pad} floor=${floor} onClose=${close} />`}
    ${putOff !== oldest && html`<${Trouble} pad=${pad} onClose=${() => setPutOff(oldest)} />`}
  </div>`;
}

function isDoneWith(gameId) {
  const ended = viewOf(gameId)?.state === "over" || errorOf(gameId)?.status === 404;
  return ended && !queueOf(gameId).length;
}

addEventListener("beforeunload", (event) => {
  if (currentLink().state === "lost" || !allStored()) event.preventDefault();
});

stayAwake(); // A sleeping tablet sounds no horn.

/** `parts` are what players' pads add: a `Heading`, `MenuItems`, `notices`, `sheets` and `panels`. */
export function start(parts = {}) {
  learn(boot.game);
  startSending();
  mount(() => html`<${Pad} parts=${parts} />`);
  keepSparePages().catch(() => {}); // A browser may refuse it storage.
}
