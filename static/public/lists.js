// An event's three lists: the games at tables, the bracket, and the standings.

import { PlayerName, stageName } from "../lib/game/labels.js";
import { WhyThisPlace } from "../lib/game/why-this-place.js";
import { useTopic } from "../lib/net/topics.js";
import { Pager } from "../lib/ui/browsing.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { GameCard } from "./game-card.js";
import { Late } from "./late.js";
import { useRemembered, useScrollBack } from "./place.js";

export function AtTables({ event }) {
  const [page, setPage] = useRemembered("games", 1);
  const { data } = useTopic(`at-tables:${event.id}:${page}`, { keep: true });
  useScrollBack(Boolean(data));
  if (!data) return null;
  if (data.games.length === 0) {
    let words = t("No game is at a table right now. The bracket shows what comes next.");
    if (!event.bracket) words = t("No game is at a table right now.");
    if (event.closed_at) words = t("It ended without a champion.");
    if (event.champion) words = t("Every game is over. The standings have the results.");
    return html`<p class="notice">${words}</p>`;
  }
  return html`<div class="games cards">
      ${data.games.map((game) => html`<${GameCard} key=${game.id} game=${game} event=${event} />`)}
    </div>
    <${Pager} top="lists" ...${data} onPage=${setPage} />`;
}

export function Bracket({ event }) {
  return html`<${Late} load=${() => import("./bracket/bracket.js")} name="Bracket" event=${event} />`;
}

export function Standings({ event }) {
  const [page, setPage] = useRemembered("standings", 1);
  const { data } = useTopic(`places:${event.id}:${page}`, { keep: true });
  useScrollBack(Boolean(data));
  if (!data) return null;
  const open = !event.champion && !event.closed_at;
  const onLadder = event.format.rounds && event.format.ladder !== false && event.kind === "open";
  const legend =
    event.kind === "weekly"
      ? t("The top six at the end are the Elite Six. Places marked * may still change.")
      : t("Places marked * may still change.");
  return html`${open && html`<p class="muted">${legend}</p>`}
    <table class="standings">
      <thead>
        <tr><th>${t("Place")}</th><th>${t("Player")}</th><th>${event.format.rounds ? t("Table points") : t("Reached")}</th></tr>
      </thead>
      <tbody>${data.standings.map((row) => html`<${Standing} key=${row.player} row=${row} event=${event} />`)}</tbody>
    </table>
    <${Pager} top="lists" ...${data} onPage=${setPage} />
    ${onLadder && html`<a class="button quiet" href="/ladder">${t("Ladder")}</a>`}`;
}

function Standing({ row, event }) {
  const elite = row.elite_six && event.kind === "weekly";
  const inKnockout = row.made_cut !== false;
  return html`<tr class=${elite ? "elite" : null}>
    <td class="place">${row.playing && inKnockout ? "–" : `${row.place}${row.settled || event.closed_at ? "" : "*"}`}</td>
    <td><a href="/player/${row.player}"><${PlayerName} player=${row} /></a><${WhyThisPlace} row=${row} /></td>
    <td>
      ${inKnockout ? stageName(row) : html`<b class="table-points">${row.points}</b>`}
      ${elite && html`<small>${t("Elite Six")}</small>`}
      ${row.disqualified && html`<small>${t("Disqualified")}</small>`}
      ${row.playing && inKnockout && !event.closed_at && html`<small>${t("Still in")}</small>`}
    </td>
  </tr>`;
}
