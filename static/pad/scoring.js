// One game's page: the table, the way in that the scorer has chosen, and the tabs between them.

import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../lib/words.js";
import "../lib/ui/double-tap.js";
import { rivalOf, takeOver } from "../lib/net/sync/claims.js";
import { member } from "../lib/net/sync/host.js";
import { errorOf, isRefused } from "../lib/net/sync/views.js";
import { Sheet } from "../lib/ui/sheet.js";
import { html } from "../lib/ui/ui.js";
import { useKeys } from "../lib/ui/use-keys.js";
import { CardEntry } from "./card.js";
import { Horn, HornQuestion, PausedPlay } from "./clocks.js";
import { Away } from "./head.js";
import { LeaderQuestion, UndoQuestion } from "./leader.js";
import { mayEnterPaper, mayTakeBack } from "./limits.js";
import { PointKeys } from "./points.js";
import { ReadBack } from "./read-back.js";
import { Result } from "./result.js";
import { Seating } from "./seating.js";
import { isFinal, isOfficial, onlyKeepsScore } from "./staff.js";
import { ForAnOfficial } from "./summons.js";
import { Table } from "./table.js";
import { ORDER_IS_AN_OFFICIALS, Order, Tie } from "./tie.js";
import { TileKeys } from "./tiles.js";
import { hasPlay } from "./use-scorer.js";

const SHORTCUTS = { t: "tiles", p: "points", c: "card" };
const chosenWays = new Map();

export function Scoring({ pad, onGames, onSheet }) {
  if (!pad.view || isRefused(pad.id)) {
    return html`<${Absent} error=${errorOf(pad.id)} onGames=${onGames} />`;
  }
  return html`<${Game} key=${pad.sitting} ...${{ pad, onGames, onSheet }} />`;
}

function Game({ pad, onGames, onSheet }) {
  const { game, view } = pad;
  const panels = { Seating, Result, Rival, Waiting, ...pad.parts.panels };
  const ways = { tiles: TileKeys, points: PointKeys, card: CardEntry, seats: panels.Seating };
  const [chosen, setChosen] = useState(() => chosenWays.get(pad.id) ?? firstWay(pad));
  const unplayed = game.state === "playing" && !hasPlay(game);
  // In a tie, the card is a way out that lapses with the next entry.
  const [chosenOn, setChosenOn] = useState(null);
  const way = wayNow(chosen, game, unplayed, chosenOn === pad.record);
  const { refereed, countsScore } = game.header.settings;
  const [sheet, setSheet] = useState(null);
  const close = () => setSheet(null);
  const rival = game.state !== "over" && rivalOf(view);
  const waiting = view.state === "waiting" && !pad.queue.length;
  const closed = view.lobby?.status === "closed" || hasLeft(view);
  const locked = !!rival || waiting || closed;
  const dealersOwn = view.dealt && !/^(penalty|card)/.test(game.standing.at(-1));
  const mayUndo = game.standing.length > 0 && !isFinal(view) && !dealersOwn;
  const undoIsBarred = mayUndo && onlyKeepsScore(view) && !mayTakeBack(view, game, 1);

  function remember(next) {
    chosenWays.set(pad.id, next);
    setChosen(next);
  }

  function choose(next) {
    remember(next);
    setChosenOn(pad.record);
    pad.dismiss();
  }

  // A game that is kept in points stays so from hand to hand, until its scorer chooses tiles.
  const inPoints = isKeptInPoints(game);
  useLayoutEffect(() => {
    if (inPoints && way !== "card") remember("points");
  }, [inPoints]);

  useKeys((key) => {
    if (locked || (way === "seats" && isOfficial())) return false; // A scanner may be typing.
    if (key === "u" && mayUndo && !undoIsBarred) pad.undo();
    else if (key in SHORTCUTS) choose(SHORTCUTS[key]);
    else return false;
    return true;
  });

  let panel = ways[way];
  const tieWaits = game.state === "tied" && !game.hand;
  if (!refereed && way !== "seats") panel = CardEntry;
  if (tieWaits && way !== "card") panel = Tie;
  if (view.dealt && way !== "card") panel = OnScreen;
  if (rival) panel = panels.Rival;
  if (waiting) panel = panels.Waiting;
  if ((game.state === "over" && !waiting) || closed) panel = panels.Result;
  const keyed = panel === TileKeys || panel === PointKeys;
  const tab = (name, label, disabled) =>
    html`<button aria-pressed=${panel === ways[name]} disabled=${locked || disabled} onClick=${() => choose(name)}>${label}</button>`;
  const stopped = (game.state !== "playing" && !game.hand) || view.dealt;
  const toCard = () => choose("card");
  const opener = (label, name) =>
    html`<button class="quiet wordy" disabled=${locked} onClick=${() => setSheet(name)}>${label}</button>`;

  let first = html`<button class="quiet" disabled=${locked || !mayUndo} onClick=${pad.undo}>${t("Undo")}</button>`;
  if (undoIsBarred && !locked) first = opener(t("Call an official"), "undo");
  if (unplayed && !game.standing.length) first = tab("seats", t("Seats"), view.dealt);
  let last = tab("card", refereed ? t("Card") : t("Scores"), game.state === "over");
  if (game.state === "tied" && game.hand && !view.dealt) {
    last = opener(onlyKeepsScore(view) ? t("Call an official") : t("Enter their order"), "order");
  }
  const tieTab = html`<button aria-pressed=${panel === Tie} disabled=${locked} onClick=${() => setChosenOn(null)}>${t("Tie")}</button>`;
  const tieShows = tieWaits && !view.dealt;
  const mayPlace = !locked && game.state !== "over" && mayEnterPaper(view, game);
  const middle = refereed
    ? html`${tieShows ? tieTab : tab("tiles", t("Tiles"), stopped || game.hand?.pointsOnly)}
      ${tab("points", countsScore || view.lobby ? t("Points") : t("Pips"), stopped)}`
    : html`${tieShows && tieTab}
      <button class="wordy" disabled=${!mayPlace} onClick=${() => setSheet("finish")}>${t("Order only")}</button>`;
  const barred = (why) =>
    html`<${Sheet} title=${t("This takes an official")} onClose=${close}><${ForAnOfficial} view=${view}>${why}<//><//>`;

  return html`<main class="pad-body ${keyed || rival ? "" : "formal"}">
    <${Table} pad=${pad} leading=${keyed} watching=${!keyed} inPoints=${panel === PointKeys}>
      ${keyed && html`<${Horn} pad=${pad} onCard=${toCard} />`}
    <//>
    <section class="pad-panel"><${panel} ...${{ pad, choose, onGames, onSheet }} /></section>
    <footer class="pad-ways">
      ${first}
      ${middle}
      ${last}
    </footer>
    ${pad.unled && html`<${LeaderQuestion} pad=${pad} />`}
    ${pad.undoing && html`<${UndoQuestion} pad=${pad} />`}
    ${pad.held && html`<${ReadBack} pad=${pad} onTotals=${() => choose("points")} />`}
    ${pad.horning && html`<${HornQuestion} pad=${pad} onCard=${toCard} onClose=${pad.dismiss} />`}
    ${sheet === "undo" && barred(t("An official made the last entry, so only an official can take it back."))}
    ${sheet === "order" && (onlyKeepsScore(view) ? barred(ORDER_IS_AN_OFFICIALS) : html`<${Order} pad=${pad} onClose=${close} />`)}
    ${sheet === "finish" && html`<${Order} pad=${pad} whole onClose=${close} />`}
    <${PausedPlay} pad=${pad} />
  </main>`;
}

function hasLeft({ out, seats }) {
  return Boolean(member) && out.some((seat) => seats[seat - 1].player === member.id);
}

/** Whether the latest hand has counts in place of tiles, or has ended without a tile. */
function isKeptInPoints({ latestHand: hand }) {
  return Boolean(hand?.pointsOnly || (hand?.end && !hand.board.hub));
}

function firstWay({ view, clock }) {
  if (new URLSearchParams(location.search).get("mode") === "card") return "card";
  const early = view.state === "ready" || (member && view.state === "waiting");
  return clock.started_at === null && early ? "seats" : "tiles";
}

function wayNow(chosen, game, unplayed, justChosen) {
  const tied = game.state === "tied" && (game.hand || !justChosen);
  const outgrown = chosen === "seats" ? !unplayed : chosen === "card" && tied;
  const way = outgrown ? "tiles" : chosen;
  return way === "tiles" && game.hand?.pointsOnly ? "points" : way;
}

function Rival({ pad }) {
  return html`<div class="pad-note stack">
    <h2><bdi>${rivalOf(pad.view)}</bdi> is scoring this game</h2>
    ${
      !isOfficial() && pad.view.scorer.official
        ? html`<${ForAnOfficial} view=${pad.view}>You are watching it live. To score it, ask an official to hand it over.<//>`
        : html`<p class="muted">You are watching it live. Take over if their pad is dead, or they have gone.</p>
          <button class="primary" onClick=${() => takeOver(pad.id)}>Take over</button>`
    }
  </div>`;
}

function Waiting({ pad: { view } }) {
  const forPlayers = view.sources.some((source) => source?.pending);
  return html`<div class="pad-note stack">
    <h2>${forPlayers ? t("Waiting for its players") : t("Waiting for a table")}</h2>
    <p class="muted">${t("The pad opens by itself as soon as this game is called to a table.")}</p>
    ${isOfficial() && html`<${Away} href="/staff/${view.event}/floor">The floor<//>`}
  </div>`;
}

function OnScreen({ pad: { view } }) {
  return html`<div class="pad-note stack">
    <h2>This game is played on screen</h2>
    <p class="muted">Its players make its entries. Rulings are in the menu, and a card ends it.</p>
    <${Away} href="/play/${view.id}">Watch<//>
  </div>`;
}

function Absent({ error, onGames }) {
  return html`<main class="pad-note stack">
    <h2>${error ? t("This game can't be shown") : t("Loading this game")}</h2>
    <p class="muted">${error ? t(error.message) : t("It opens as soon as the server answers.")}</p>
    ${isOfficial() ? html`<button class="primary" onClick=${onGames}>Pick another table</button>` : html`<p>${t("Ask an official.")}</p>`}
  </main>`;
}
