// What surrounds every public page: whether it is live, its language, and the event's look.

import { useEffect } from "preact/hooks";
import { boot } from "../../boot.js";
import { signInUrl } from "../../net/action.js";
import { useLink } from "../../net/link.js";
import { LinkStatus } from "../../net/link-status.js";
import { useTopic } from "../../net/topics.js";
import { Artwork, Urgent, useShow } from "../../show.js";
import { t } from "../../words.js";
import { html } from "../ui.js";

const YEAR = 365 * 24 * 60 * 60;
const ICON = new URL("../../../icon.svg", import.meta.url).href;

/**
 * `isHome` is for the page that the name in the corner would lead to. `lead` is what must be seen
 * without scrolling, and so goes above the announcements.
 */
export function Frame({ event, isHome = false, lead, children }) {
  // An urgent announcement must also reach a page that belongs to no event.
  const today = useTopic(event ? null : "today").data;
  const show = useShow(event?.id ?? today?.first);
  const covered = show?.urgent.length > 0;
  const { upgraded, state } = useLink();
  useEffect(() => {
    if (upgraded) location.reload();
  }, [upgraded]);

  const inEvent = event && !isHome;
  return html`<header class="top strip ${state}">
      <a class="brand strip" href=${inEvent ? `/e/${event.id}` : "/"}>
        ${show?.logo ? html`<${Artwork} picture=${show.logo} />` : html`<img src=${ICON} alt="" />`}
        <bdi class="clipped">${inEvent ? event.name : "Big Six"}</bdi>
      </a>
      ${event?.practice && html`<span class="tag warn">${t("Practice")}</span>`}
      <${LinkStatus} timeZone=${event?.time_zone} />
      <${Languages} />
      <a class="to-account centred" href="/account" aria-label=${t("Your account")}>
        <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="8" r="4" /><path d="M4 21a8 7 0 0 1 16 0" /></svg>
      </a>
    </header>
    <main class="public stack" inert=${covered}>
      ${lead}
      <${Announcements} show=${show} />
      ${children}
    </main>
    <footer class="foot" inert=${covered}>
      ${inEvent && html`<a href="/e/${event.id}">${t("Whole event")}</a>`}
      ${boot.league && html`<a href="/lobby">${t("Lobby")}</a>`}
      ${boot.league && !boot.ladder && html`<a href="/season">${t("Season")}</a>`}
      <a href=${event ? `/rules?event=${event.id}` : "/rules"}>${t("Rules")}</a>
      <a href=${boot.scanned ? signInUrl() : "/staff"}>${t("Staff sign-in")}</a>
    </footer>
    <${Urgent} show=${show} />`;
}

/** A line that leads to another page. `about` goes under its `title`. */
export function Listed({ href, title, about, verb = t("Open") }) {
  return html`<a class="listed" href=${href}>
    <div><b>${title}</b>${about && html`<small>${about}</small>`}</div><span class="go-on">${verb}</span>
  </a>`;
}

/** A topic that the server refused, such as a game from a draw that was taken back. */
export function Gone({ error }) {
  return html`<p class="notice warn" role="alert">${t(error.message)}</p>`;
}

function Announcements({ show }) {
  return show?.announcements.map(({ text }) => html`<p class="notice"><bdi>${text}</bdi></p>`);
}

export function Languages() {
  return Object.entries(boot.languages)
    .filter(([code]) => code !== boot.language)
    .map(
      ([code, name]) =>
        html`<button class="quiet" lang=${code} onClick=${() => speak(code)}>${name}</button>`,
    );
}

function speak(language) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `language=${language}; path=/; max-age=${YEAR}; samesite=lax`;
  const url = new URL(location);
  url.searchParams.delete("lang");
  history.replaceState(null, "", url);
  location.reload();
}
