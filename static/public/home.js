// The home page: this venue's events, and the way to everything else.

import { useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { Tile } from "../lib/game/tile.js";
import { useTopic } from "../lib/net/topics.js";
import { useBadge } from "../lib/ui/kept.js";
import { WeekTimes } from "../lib/ui/league/week-times.js";
import { Frame, Listed } from "../lib/ui/public/frame.js";
import { html, mount } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { Glance } from "./find.js";

const NEWEST = 5; // A season has 52 more.

function HomePage() {
  const listed = useTopic("events", { initial: boot.listed }).data.events;
  const today = useTopic("today", { initial: boot.today }).data.events;
  const events = [
    ...today.map((each) => ({ ...listed.find(({ id }) => id === each.id), ...each })),
    ...listed.filter(({ id }) => !today.some((each) => each.id === id)),
  ];
  const next = useTopic("next-weeks").data?.weeks.find(({ state }) => state === "scheduled");
  const [all, setAll] = useState(false);
  const [badge] = useBadge();
  return html`<${Frame}>
    <section class="now welcome">
      <div aria-hidden="true"><${Tile} halves=${[6, 6]} /></div>
      <h1>${t("Dominoes, live")}</h1>
      <p>${t("Playing today? Scan your badge with your camera to see your table.")}</p>
    </section>
    ${badge && html`<${Glance} id=${badge.player} mine />`}
    <section class="stack tight">
      <h2 class="eyebrow">${t("Events")}</h2>
      ${events.slice(0, all ? undefined : NEWEST).map((event) => html`<${Event} key=${event.id} ...${event} />`)}
      ${!all && events.length > NEWEST && html`<button class="quiet" onClick=${() => setAll(true)}>${t("Show all {n}", { n: events.length })}</button>`}
      ${next && html`<${Listed} href="/account" title=${html`<bdi>${next.name}</bdi>`} about=${html`<${WeekTimes} week=${next} />`} />`}
      ${
        events.length === 0 &&
        !next &&
        html`<p class="notice">${t("There is no event yet. The director signs in to create one.")}</p>`
      }
      ${boot.has_ladder && html`<${Listed} href="/ladder" title=${t("Ladder")} about=${t("The table points of every club night, added up.")} />`}
    </section>
    ${boot.league && html`<${League} />`}
    <a class="button quiet" href="/kiosk">${t("Use this screen as a kiosk")}</a>
  <//>`;
}

function Event({ id, name, state }) {
  const tag = { live: t("Playing now"), "check-in": t("Check-in is open") }[state];
  const about = tag && html`<span class="tag ${state === "live" ? "good" : ""}">${tag}</span>`;
  return html`<${Listed} href="/e/${id}" title=${html`<bdi>${name}</bdi>`} about=${about} />`;
}

function League() {
  return html`<section class="stack tight">
    <h2 class="eyebrow">${t("The league")}</h2>
    <${Listed} href="/account" title=${t("Your account")} about=${t("Sign in or join, for weekly challenges and passes.")} />
    <${Listed} href="/lobby" title=${t("Lobby")} about=${t("Find a game now, on screen or with real tiles.")} />
    <${Listed} href="/season" title=${t("Season standings")} about=${t("Who has made the Elite Six, and how often.")} />
    <${Listed} href="/leaderboard" title=${t("Leaderboard")} about=${t("The best ratings in the lobby's games.")} />
  </section>`;
}

mount(HomePage);
