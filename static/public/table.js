// A table's live score, from its card or by its number. It moves on to each new game there,
// except for a player who stayed on it, who gets their own result and next step.

import { useEffect, useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { PlayerName } from "../lib/game/labels.js";
import { Failure, useAction } from "../lib/net/action.js";
import { useTopic } from "../lib/net/topics.js";
import { scannedCode } from "../lib/ui/kept.js";
import { CallOfficial, Chime } from "../lib/ui/public/alerts.js";
import { useHeldBadge } from "../lib/ui/public/badge.js";
import { Frame, Listed } from "../lib/ui/public/frame.js";
import { calledTo, isFinished, whatNow } from "../lib/ui/public/steps.js";
import { html, mount } from "../lib/ui/ui.js";
import { Verdict } from "../lib/ui/verdict.js";
import { t } from "../lib/words.js";
import { GameCard } from "./game-card.js";
import { Now } from "./now.js";
import { useRemembered } from "./place.js";
import { SideGame } from "./side-game.js";

function TablePage() {
  const { data: table } = useTopic(`table:${boot.table.number}`, { initial: boot.table });
  const { data: game } = useTopic(table.game && `game:${table.game}`);
  const [badge, keepBadge] = useHeldBadge();
  const { data: player, error } = useTopic(boot.scanned && badge && `player:${badge.player}`);
  const [unknownBadge, setUnknownBadge] = useState(null);
  const played = usePlayedHere(player, table);

  function forget(refusal) {
    keepBadge(null);
    setUnknownBadge(refusal);
  }

  const own = player && calledTo(player);
  const inPlay = table.event && !table.free;
  const otherEvent = inPlay && badge && badge.event !== table.event.id && (error || player) && !own;
  const lead = html`<h1>${t("Table {table}", { table: table.number })}</h1>
    ${played && html`<${Now} player=${player} />`}
    ${boot.scanned && inPlay && !played && table.event.scoring === "players" && html`<a class="button primary" href="/score?game=${table.game}">${t("Playing here? Open the score pad")}</a>`}
    ${
      otherEvent && !played
        ? html`<${Verdict} tone="warn">${t("This phone holds a badge from another event. Playing here? Scan today's badge, then this card again.")}<//>`
        : boot.scanned &&
          badge &&
          html`<${Arrival} ...${{ table, game, badge, player, played, forget }} />`
    }`;
  if (played) {
    return html`<${Frame} event=${player.event} lead=${lead}>
      <${OwnGame} id=${played} player=${player} />
      <a class="button" href="/table/${table.number}">${t("Follow table {table}", { table: table.number })}</a>
    <//>`;
  }
  return html`<${Frame} event=${table.event} lead=${lead}>
    <${Failure} error=${unknownBadge} />
    ${
      boot.scanned &&
      !badge &&
      !table.side_game &&
      !table.takes_side_game &&
      table.event?.scoring !== "players" &&
      html`<p class="notice">${t("Playing here? Scan your badge, then this card again, to be marked seated.")}</p>`
    }
    ${table.free && html`<p class="notice">${vacancy(table)}</p>`}
    ${boot.scanned && html`<${SideGame} table=${table} game=${game} />`}
    ${
      game &&
      html`<${GameCard} game=${game} event=${table.event} me=${game.lobby ? boot.member?.id : badge?.player} />
        ${game.entries.length > 0 && html`<a class="button" href="/g/${game.id}">${t("Watch play by play")}</a>`}`
    }
  <//>`;
}

/** The game that this page saw its player in, from when it leaves the table until their next here. */
function usePlayedHere(player, table) {
  const [last, setLast] = useRemembered("played", null);
  const own = player && calledTo(player);
  const here = own?.table === table.number && (!last || player.step !== "go" || own.id === last);
  useEffect(() => {
    if (here) setLast(own.id);
  }, [here && own.id]);
  return !here && player?.path.some(({ id }) => id === last) ? last : null;
}

function OwnGame({ id, player }) {
  const { data: game } = useTopic(`game:${id}`);
  return (
    game &&
    html`<${GameCard} game=${game} event=${player.event} me=${player.player} byNumber ranked />`
  );
}

function vacancy(table) {
  if (!table.in_use) return t("This table is out of use.");
  return table.game
    ? t("This table is free. Its last game is below, until the next one is called.")
    : t("This table is free. Its next game will show here.");
}

/** A player's own phone has scanned a table's card: seat them, or send them to the right table. */
function Arrival({ table, game, badge, player, played, forget }) {
  const { busy, error, send } = useAction();
  const sit = () => send("/badge/seated", { code: badge.code, table_code: scannedCode() });

  useEffect(() => {
    // An old tab that is reloaded says nothing about where its owner is now.
    const [{ type } = {}] = performance.getEntriesByType("navigation");
    if (type !== "reload" && type !== "back_forward") sit();
  }, []);

  useEffect(() => {
    if (error?.code === "unknown-badge") forget(error);
  }, [error]);

  // Whoever is out of the event has come to watch.
  if (!player || (isFinished(player) && !played)) return null;
  const own = calledTo(player);
  const here = own?.table === table.number;
  return html`<section class="stack arrival">
    ${own && here && own.seated && html`<${Verdict} tone="good">${t("Seated at table {table}, seat {seat}", own)}<//>`}
    ${own && !here && !played && html`<${Verdict} tone="warn">${t("Not this table. Go to table {table}, seat {seat}", own)}<//>`}
    ${!own && !played && html`<${Verdict} tone="warn">${t("You have no table yet.")} ${whatNow(player)[0]}<//>`}
    ${
      here &&
      !own.seated &&
      html`<button class="primary" disabled=${busy} onClick=${sit}>${t("I am in seat {seat}", own)}</button>
        <${Failure} error=${error} />`
    }
    <${Listed} href="/player/${player.player}" title=${html`<${PlayerName} player=${player} />`} verb=${t("My page")} />
    ${here && game && html`<${CallOfficial} game=${game} code=${badge.code} />`}
    <${Chime} player=${player} />
  </section>`;
}

mount(TablePage);
