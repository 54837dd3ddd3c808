// An event's public page: find and follow anyone, and see the games, the bracket and the standings.

import { useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { PlayerName } from "../lib/game/labels.js";
import { Tile } from "../lib/game/tile.js";
import { useTopic } from "../lib/net/topics.js";
import { Toggles } from "../lib/ui/browsing.js";
import { WeekTimes, whyItWaits } from "../lib/ui/league/week-times.js";
import { Frame } from "../lib/ui/public/frame.js";
import { html, mount, useListener } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { Find, Followed } from "./find.js";
import { AtTables, Bracket, Standings } from "./lists.js";

const LISTS = {
  games: [t("Live games"), AtTables],
  bracket: [t("Bracket"), Bracket],
  standings: [t("Standings"), Standings],
};

function EventPage() {
  const { data: event } = useTopic(`event:${boot.event.id}`, { initial: boot.event });
  return html`<${Frame} event=${event} isHome>
    <div class="stack tight">
      <h1><bdi>${event.name}</bdi></h1>
      <${Progress} event=${event} />
    </div>
    ${event.champion && html`<${Champion} players=${[event.champion, ...(event.shared_with ?? [])]} />`}
    ${event.closed_at && event.games > 0 && !event.champion && html`<p class="notice warn"><b>${t("This event is over")}.</b> ${t("It ended without a champion.")}</p>`}
    <${Find} event=${event} />
    <${Followed} event=${event} />
    ${
      event.games > 0
        ? html`<${Lists} event=${event} />`
        : html`<${BeforeTheDraw} event=${event} />`
    }
  <//>`;
}

function BeforeTheDraw({ event }) {
  if (event.closed_at)
    return html`<p class="notice warn">${t("{name} was called off.", event)}</p>`;
  if (event.kind !== "weekly") {
    return html`<p class="notice">${event.bracket ? t("Games and the bracket will show here after the draw. Players, check in at the desk.") : t("Games and the standings will show here after the draw. Players, check in at the desk.")}</p>`;
  }
  return html`<${SignIn} event=${event} />`;
}

function SignIn({ event }) {
  const week = useTopic("next-weeks").data?.weeks.find((each) => each.event === event.id);
  return html`${week && html`<${WeekTimes} week=${week} />`}
    ${week?.state === "waiting" && html`<p class="notice warn" role="status">${whyItWaits(week, event.checked_in)}</p>`}
    <p class="notice">${t("Members sign in from their account, before the draw.")}</p>
    <a class="button primary" href="/account">${t("Sign in to play")}</a>`;
}

function Progress({ event }) {
  const [done, all, words] = event.games
    ? [event.games_over, event.games, t("Games finished: {games_over} of {games}", event)]
    : [event.checked_in, event.registered, t("Checked in: {checked_in} of {registered}", event)];
  const round = !event.bracket && event.games > 0 && { round: event.rounds, ...event.format };
  return html`<p class="muted">${round && `${t("Round {round} of {rounds}", round)} · `}${words}${event.held && !event.closed_at && ` · ${t("Table calls are on hold")}`}</p>
    <div class="meter" style="--share: ${(all ? done / all : 0) * (round ? round.round / round.rounds : 1)}"></div>`;
}

function Champion({ players }) {
  return html`<section class="now champion">
    <div aria-hidden="true"><${Tile} halves=${[6, 6]} /></div>
    <p class="eyebrow">${players.length > 1 ? t("A tie for first place") : players[0].partners ? t("Champions") : t("Champion")}</p>
    ${players.map((player) => html`<h2><${PlayerName} player=${player} /></h2>`)}
  </section>`;
}

/** The choice is kept in the address, so that Back and a reload return to it. */
function Lists({ event }) {
  const [asked, setAsked] = useState(location.hash.slice(1));
  useListener("hashchange", () => setAsked(location.hash.slice(1)));
  const usual = event.champion || event.closed_at ? "standings" : "games";
  const offered = Object.keys(LISTS).filter((name) => name !== "bracket" || event.bracket);
  const chosen = offered.includes(asked) ? asked : usual;
  function choose(name) {
    history.replaceState(history.state, "", `#${name}`);
    setAsked(name);
  }
  return html`<div class="views" id="lists" role="group" aria-label=${t("Lists")}>
      <${Toggles} options=${offered.map((name) => [name, LISTS[name][0]])} chosen=${chosen} onPick=${choose} />
    </div>
    <${LISTS[chosen][1]} event=${event} />`;
}

mount(EventPage);
