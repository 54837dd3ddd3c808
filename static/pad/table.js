// The table from above: the houses as the players sit, the open ends, and the count.

import { boot } from "../lib/boot.js";
import { nameOf } from "../lib/game/labels.js";
import { changed } from "../lib/net/sync/changes.js";
import { html } from "../lib/ui/ui.js";
import { t, tn } from "../lib/words.js";
import { Board } from "./board.js";
import { PlayClock } from "./clocks.js";
import { SeatCard } from "./places.js";
import { FalseKnocks } from "./rulings.js";

const SIDES = ["near", "left", "far", "right"];
const turns = new Map();

/** Show the table from the next side, since a scorer may stand anywhere. */
export function turnTable(gameId) {
  turns.set(gameId, (turns.get(gameId) ?? 0) + 1);
  changed();
}

/** With `leading`, a tap on a seat names the leader of a hand that needs one. */
export function Table({ pad, leading, watching, inPoints, children }) {
  const { game, summary, about } = pad;
  const asking = leading && !game.hand && !summary.next_leader;
  const hand = game.latestHand;
  const board = hand?.board.hub && !hand.pointsOnly ? hand.board : null;
  const spacing = about.seats.length === 2 ? 2 : 1;
  return html`<section class="pad-table" aria-label=${t("The table")}>
    ${about.seats.map((_, index) => {
      const side = SIDES[(index * spacing + (turns.get(pad.id) ?? 0)) % 4];
      return html`<${Seat} seat=${index + 1} ...${{ pad, side, asking, watching }} />`;
    })}
    <div class="pad-felt ${game.hand ? "" : "ended"}">
      ${board && !asking ? html`<${Board} board=${board} />` : html`<p class="muted">${hint(pad, asking, watching, inPoints)}</p>`}
    </div>
    <div class="pad-count strip">
      <${Count} pad=${pad} board=${game.hand && board} />
      <${FalseKnocks} pad=${pad} />
      ${children}
    </div>
  </section>`;
}

function hint({ game }, asking, watching, inPoints) {
  if (!game.header.settings.refereed) return boot.event.game_name;
  if (asking) return t("Who leads? Tap their seat.");
  if (game.hand && (inPoints || game.hand.pointsOnly)) return t("This hand is kept in points.");
  return game.hand && !watching ? t("Tap the lead.") : "";
}

function Count({ pad: { game, summary }, board }) {
  const number = summary.hands.length + (game.hand || game.state !== "playing" ? 0 : 1);
  let stage = summary.horn ? t("Last hand") : t("Hand {hand}", { hand: number });
  const { refereed, rules } = game.header.settings;
  if (!refereed) stage = t("Playing");
  if (game.state !== "playing") stage = game.state === "over" ? t("Game over") : t("Tie");
  const scores = board?.count > 0 && board.count % 5 === 0 && game.header.settings.countsScore;
  return html`<span class="eyebrow">${stage}</span>
    ${
      board &&
      rules !== "partners" &&
      html`<output aria-label=${t("Board count")} class=${scores ? "scores" : ""}>
        ${board.terms.length > 1 && `${board.terms.join(" + ")} = `}<strong>${board.count}</strong>
      </output>`
    }`;
}

function Seat({ pad, seat, side, asking, watching }) {
  const { game, summary } = pad;
  const player = pad.player(seat);
  if (!player)
    return html`<div class="pad-seat gone" style="grid-area: ${side}"><span class="muted">${t("Empty")}</span></div>`;
  const { hand } = game;
  const out = summary.out.includes(seat);
  const onTurn = (summary.turn ?? summary.next_leader) === seat;
  const timed = onTurn && hand?.board.hub && !hand.isLocked;
  const inside = html`<span class="pad-name"><bdi class="clipped">${player.name}</bdi>${player.number && html`<span class="player-number">#${player.number}</span>`}</span>
    <${SeatCard} game=${game} summary=${summary} seat=${seat} />
    <span class="pad-held">${out ? t("Out") : holding(game, seat, onTurn)}</span>
    ${timed && html`<${PlayClock} pad=${pad} silent=${watching} />`}`;
  const props = {
    class: `pad-seat ${side} ${out ? "gone" : ""} ${game.header.settings.inPairs ? `side-${2 - (seat % 2)}` : ""}`,
    style: `grid-area: ${side}`,
    "data-seat": seat,
  };
  if (!asking || out) return html`<div ...${props} aria-current=${onTurn}>${inside}</div>`;
  const lead = () => pad.enter(`hand ${seat}`);
  return html`<button ...${props} aria-label=${t("{name} leads", { name: nameOf(player) })} onClick=${lead}>${inside}</button>`;
}

function holding({ hand, state }, seat, onTurn) {
  if (!hand) return onTurn ? t("Leads") : t("Seat {seat}", { seat });
  if (state === "tied") return t("Made {points}", { points: hand.made[seat] });
  if (hand.pointsOnly) return t("Seat {seat}", { seat });
  return tn("{n} tile", "{n} tiles", hand.held[seat]);
}
