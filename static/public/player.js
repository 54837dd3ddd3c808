// A player's page, from their badge or for anyone who follows them.

import { useEffect, useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { nameOf, PlayerName, placeName, stageName } from "../lib/game/labels.js";
import { SideGameAtYourTable } from "../lib/game/lobby/giving-way.js";
import { gameName } from "../lib/game/scorecard.js";
import { useTopic } from "../lib/net/topics.js";
import { scannedCode, useFollowed } from "../lib/ui/kept.js";
import { CallOfficial, Chime } from "../lib/ui/public/alerts.js";
import { useHeldBadge, useHolder } from "../lib/ui/public/badge.js";
import { Frame, Gone, Listed } from "../lib/ui/public/frame.js";
import { ToTable } from "../lib/ui/public/next-game.js";
import { beganWithBye, calledTo, isFinished, ordinal, whatNow } from "../lib/ui/public/steps.js";
import { html, mount } from "../lib/ui/ui.js";
import { t, tn } from "../lib/words.js";
import { chase } from "./chase.js";
import { GameCard } from "./game-card.js";
import { Late } from "./late.js";
import { Correction, Now } from "./now.js";

function PlayerPage() {
  const { data: player, error } = useTopic(`player:${boot.player.player}`, {
    initial: boot.player,
  });
  const current = ["left", "over"].includes(player.step) ? null : player.path.at(-1);
  const { data: game } = useTopic(current && `game:${current.id}`);
  const [badge, keepBadge] = useHeldBadge();
  const held = badge?.player === player.player;
  const mine = useHolder() === player.player || boot.own || boot.scanned;
  const code = boot.scanned ? scannedCode() : held && badge.code;
  const claim = () => keepBadge({ code, player: player.player, event: player.event.id });
  useScannedBadge(player, badge, claim);
  const { data: purse } = useTopic(mine && player.standing?.settled && `purse:${player.event.id}`);
  const mayHaveWon = purse && (boot.own || player.player in purse.won);

  const [headline] = whatNow(player, mine);
  useEffect(() => {
    document.title = `${headline} · ${nameOf(player)}`;
  }, [headline]);

  if (error) return html`<${Frame} event=${player.event}><${Gone} error=${error} /><//>`;
  const lead = html`<div class="heading strip spread">
      <h1><${PlayerName} player=${player} /></h1>
      ${!held && !boot.own && html`<${Follow} player=${player} />`}
    </div>
    ${player.partner && html`<p class="muted">${t("Partner:")} <a href="/player/${player.partner.player}"><${PlayerName} player=${player.partner} /></a></p>`}
    ${mine && html`<${Correction} correction=${player.correction} />`}
    <${Now} player=${player} mine=${mine} />
    ${mayHaveWon && html`<${Late} load=${() => import("./prize.js")} name="Prize" player=${player} code=${code} />`}
    ${game?.state === "ready" && html`<${SideGameAtYourTable} gameId=${game.id} />`}
    ${mine && player.event.scoring === "players" && calledTo(player) && html`<a class="button primary" href="/score?game=${current.id}">${t("I am at the table: open the pad")}</a>`}
    <${ToTable} player=${player} mine=${boot.own} />`;
  return html`<${Frame} event=${player.event} lead=${lead}>
    ${boot.league && player.standing && player.step !== "champion" && html`<${Listed} href="/lobby" title=${t("Keep playing")} about=${t("Find a game now, on screen or with real tiles.")} verb=${t("Lobby")} />`}
    ${hasRecap(player) && html`<${RecapOnRequest} player=${player} />`}
    ${
      game &&
      html`<${GameCard} game=${game} event=${player.event} me=${player.player} feeders=${player.awaited}>
        ${player.step === "playing" && html`<${Chase} game=${game} seat=${current.seat} />`}
      <//>`
    }
    ${code && game && calledTo(player) && html`<${CallOfficial} game=${game} code=${code} />`}
    <${Chime} player=${player} mine=${mine} />
    ${player.format ? html`<${Late} load=${() => import("./my-rounds.js")} name="MyRounds" player=${player} />` : html`<${Path} player=${player} />`}
    ${
      held
        ? html`<button class="quiet" onClick=${() => keepBadge(null)}>${t("Not you? Forget this badge")}</button>`
        : boot.scanned && html`<button onClick=${claim}>${t("This is my badge")}</button>`
    }
  <//>`;
}

function hasRecap({ standing, path }) {
  const played = path.some((game) => game.place !== null && !game.walkover);
  return Boolean(standing) && !standing.disqualified && played;
}

/** The picture and its code would take the page past its first load's limit. */
function RecapOnRequest({ player }) {
  const [asked, ask] = useState(false);
  return asked
    ? html`<${Late} load=${() => import("./recap.js")} name="Recap" player=${player} />`
    : html`<button class="primary" onClick=${() => ask(true)}>${t("See the recap")}</button>`;
}

/** Keeps a badge that was scanned, unless it is a friend's or the phone holds a more current one. */
function useScannedBadge(player, badge, claim) {
  const [before] = useState(badge);
  const otherEvent = boot.scanned && before && before.event !== player.event.id;
  const { data: rival, error } = useTopic(otherEvent && `player:${before.player}`);
  const wins = otherEvent
    ? Boolean(error || (rival && isAsCurrent(player, rival)))
    : !before || before.player === player.player;
  useEffect(() => {
    if (boot.scanned && wins) claim();
  }, [wins]);
}

/** One who is still in comes first, and then the later draw. A draw that is awaited is latest. */
function isAsCurrent(player, rival) {
  if (isFinished(player) !== isFinished(rival)) return isFinished(rival);
  const drawn = ({ step, event }) => (step === "await-draw" ? Infinity : (event.drawn_at ?? 0));
  return drawn(player) >= drawn(rival);
}

function Chase({ game, seat }) {
  if (game.rules === "result") return null;
  if (game.entries.length === 0 && !game.dealt) {
    return html`<p class="chase muted">
      ${t("No plays yet. If the score is kept on paper, it shows here when the game ends.")}
    </p>`;
  }
  if (game.sides) return null; // Two cards speak for themselves.
  const { line, place, needs } = chase(game, seat);
  const words = needs
    ? tn("{n} point to reach {place} place", "{n} points to reach {place} place", needs, {
        place: ordinal(line),
      })
    : t("In {place} place for now", { place: ordinal(place) });
  return html`<p class="chase" role="status">${words}</p>`;
}

function Follow({ player: { player, event } }) {
  const [followed, keep] = useFollowed(event.id);
  const on = followed.includes(player);
  const toggle = () => keep(on ? followed.filter((id) => id !== player) : [...followed, player]);
  return html`<button aria-pressed=${on} onClick=${toggle}>${on ? t("Following") : t("Follow")}</button>`;
}

/** A player's way through the bracket: the games they have had, and the rounds still ahead. */
function Path({ player }) {
  if (player.path.length === 0) return null;
  return html`<section class="panel">
    <h2 class="eyebrow">${t("Path through the bracket")}</h2>
    <ol class="path">
      ${beganWithBye(player.path) && html`<li class="done"><span><b>${t("Bye")}</b></span></li>`}
      ${player.path.map((game) => html`<${Leg} game=${game} />`)}
      ${player.ahead.map((round) => html`<li class="ahead"><span>${stageName(round)}</span></li>`)}
    </ol>
    <a class="button quiet" href="/e/${player.event.id}?player=${player.player}#bracket">${t("See it in the bracket")}</a>
  </section>`;
}

function Leg({ game }) {
  const done = game.place !== null || game.walkover;
  const played = done && !game.walkover;
  const facts = [
    gameName(game),
    game.walkover && t("Walkover"),
    played && placeName(game.place),
    played && game.card !== null && tn("{n} point", "{n} points", game.card),
  ];
  return html`<li class=${done ? "done" : "current"}>
    <a href="/g/${game.id}">
      <span><b>${stageName(game)}</b><small>${facts.filter(Boolean).join(" · ")}</small></span>
      <span class="go-on">${played ? t("Replay") : t("Open")}</span>
    </a>
  </li>`;
}

mount(PlayerPage);
