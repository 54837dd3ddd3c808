// A player's place and rounds, where everybody plays every round.

import { placeName, stageName } from "../lib/game/labels.js";
import { gameName } from "../lib/game/scorecard.js";
import { tablePoints, WhyThisPlace } from "../lib/game/why-this-place.js";
import { ordinal } from "../lib/ui/public/steps.js";
import { html } from "../lib/ui/ui.js";
import { t, tn } from "../lib/words.js";

/** @typedef {Record<string, any>} Data */

/** @param {{ player: Data }} props */
export function MyRounds({ player: { tally, path, format, event } }) {
  if (!tally) return null;
  const satOut = tally.rounds.filter((/** @type {Data} */ score) => !score.game);
  const legs = [...path, ...satOut].sort((a, b) => a.round - b.round);
  const place = ordinal(tally.place);
  return html`<section class="panel stack tight my-rounds">
    <h2 class="eyebrow">${tn("{n} round", "{n} rounds", format.rounds)}</h2>
    ${
      tally.rounds.length > 0 &&
      html`<p class="my-place strip spread">
        <b>${tally.settled ? place : t("{place} so far", { place })}</b><b>${tablePoints(tally.points)}</b>
      </p>
      <${WhyThisPlace} row=${tally} bare />`
    }
    <ol class="path">${legs.map((leg) => html`<${Leg} leg=${leg} scores=${tally.rounds} />`)}</ol>
    <a class="button quiet" href="/e/${event.id}#standings">${t("Standings")}</a>
  </section>`;
}

/** A game, or a round that they sat out. @param {{ leg: Data, scores: Data[] }} props */
function Leg({ leg, scores }) {
  const score = scores.find(({ round }) => round === leg.round);
  const played = leg.id && leg.place !== null;
  const facts = [
    leg.id ? gameName(leg) : t("Sat out"),
    played && placeName(leg.place),
    played && t("card {card}", leg),
    score && tablePoints(score.points),
  ];
  const words = html`<span><b>${stageName(leg)}</b><small>${facts.filter(Boolean).join(" · ")}</small></span>`;
  return html`<li class=${played || score ? "done" : "current"}>
    ${leg.id ? html`<a href="/g/${leg.id}">${words}<span class="go-on">${played ? t("Replay") : t("Open")}</span></a>` : words}
  </li>`;
}
