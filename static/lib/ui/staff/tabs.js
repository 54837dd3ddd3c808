// The staff's pages: the few that have a tab, and the rest under "More".

import { useState } from "preact/hooks";
import { boot } from "../../boot.js";
import { Sheet } from "../sheet.js";
import { html } from "../ui.js";

/**
 * @typedef {Record<string, any>} Event
 * @typedef {object} Page
 * @property {string} name What its script gives the frame, and in an event the end of its address.
 * @property {string} label
 * @property {string} about
 * @property {string} [href]
 * @property {boolean} [director] Officials don't get it.
 * @property {(event: Event) => unknown} [when] It is listed only for such events.
 */

const isDirector = boot.staff?.role === "director";
const TABS = ["overview", "desk", "floor", isDirector ? "results" : "scan"];
const VENUE_TABS = ["events", "laptop", "members", "weeks"];

/** @type {Page[]} */
const EVENT_PAGES = [
  { name: "overview", label: "Overview", about: "The next step", href: `/staff/${boot.event?.id}` },
  { name: "desk", label: "Desk", about: "Register players and check them in" },
  { name: "floor", label: "Floor", about: "Every table, live" },
  { name: "results", label: "Results", about: "Standings, finished games and downloads" },
  {
    name: "scan",
    label: "Scan",
    about: "Seat players by badge",
    href: `/scan?event=${boot.event?.id}`,
  },
  { name: "prizes", label: "Money", about: "Prizes, and paying them out" },
  { name: "paper", label: "Paper", about: "Badges, cards and posters, and the Wi-Fi check" },
  { name: "screens", label: "Screens", about: "TVs and announcements", director: true },
  { name: "team", label: "Staff", about: "Invite officials, and give them rights", director: true },
  { name: "incidents", label: "Incidents", about: "Warnings and penalties" },
  {
    name: "timetable",
    label: "Timetable",
    about: "Rounds' times, breaks, flights and a second chance",
  },
  {
    name: "tables",
    label: "Tables",
    about: "Their numbers, names and zones",
    director: true,
    when: (event) => !(event.practice || event.on_screen),
  },
  { name: "seeding", label: "Seeding", about: "Ranks, and families or clubs to keep apart" },
  { name: "setup", label: "Setup", about: "The event's name and rules", director: true },
  { name: "backups", label: "Backups", about: "Be ready for a dead laptop", director: true },
  { name: "log", label: "Log", about: "Who did what, and when", director: true },
];

/** @type {Page[]} */
const VENUE_PAGES = [
  { name: "events", label: "Events", about: "Open another event, or create one", href: "/staff" },
  {
    name: "laptop",
    label: "Laptop",
    about: "Its address, its backup stick, and stopping",
    href: "/staff/laptop",
    director: true,
  },
];

/** @type {Page[]} */
const LEAGUE_PAGES = [
  {
    name: "members",
    label: "Members",
    about: "Players who have an account, which lasts from one event to the next",
  },
  {
    name: "weeks",
    label: "Weeks",
    about: "A league's weekly challenges, which members sign themselves in to",
  },
  {
    name: "passes",
    label: "Passes",
    about: "Each week's best six win a pass to the NDT, the league's playoff",
  },
  {
    name: "all-access",
    label: "All Access",
    about: "The league's paid membership, for cash tournaments and the jackpot",
  },
  { name: "jackpot", label: "Jackpot", about: "A daily drawing among paid members" },
  {
    name: "season",
    label: "Season",
    about: "The league's standings over many weeks",
    director: true,
  },
  { name: "lobby", label: "Lobby", about: "Members' side games" },
  { name: "reports", label: "Reports", about: "Chat that members have reported" },
].map((page) => ({ ...page, href: `/league/${page.name}` }));

/** @type {Page} */
const START_A_LEAGUE = {
  name: "league",
  label: "Start a league",
  about: "Members, weekly challenges and a season, if you want more than single events",
  href: "/league/weeks",
};

/** @param {string} current */
const leaguePage = (current) => LEAGUE_PAGES.find(({ name }) => name === current);

/** @param {string} current @param {Event} [event] */
function pagesFor(current, event) {
  if (event) return [...EVENT_PAGES, ...VENUE_PAGES];
  if (boot.league || leaguePage(current)) return [...VENUE_PAGES, ...LEAGUE_PAGES];
  return VENUE_PAGES.some(({ name }) => name === current) ? [...VENUE_PAGES, START_A_LEAGUE] : [];
}

/**
 * `marked` names a page that needs a look.
 * @param {{ current: string, event?: Event, marked?: string | false }} props
 */
export function Tabs({ current, event, marked }) {
  const [open, setOpen] = useState(false);
  const pages = pagesFor(current, event).filter(
    ({ director, when }) => (isDirector || !director) && (!when || (event && when(event))),
  );
  if (pages.length === 0) return null;
  const tabs = pages.filter(({ name }) => (event ? TABS : VENUE_TABS).includes(name));
  const more = pages.filter((page) => !tabs.includes(page));
  const here = more.find(({ name }) => name === current);
  const dot = html`<span class="frame-dot" aria-hidden="true"> ●</span>`;

  /** @param {Page} page @param {unknown} words */
  const link = ({ name, href = `/staff/${event?.id}/${name}` }, words) =>
    html`<a href=${href} aria-current=${name === current ? "page" : null}>${words}</a>`;

  return html`<nav class="frame-tabs" aria-label="Staff pages">
      ${tabs.map((page) => link(page, page.label))}
      <button aria-haspopup="dialog" aria-current=${here ? "page" : null} onClick=${() => setOpen(true)}>
        <span>More${here && html`<span class="frame-here">: ${here.label}</span>`}${more.some(({ name }) => name === marked) && dot}</span>
      </button>
    </nav>
    ${
      open &&
      html`<${Sheet} title="More" onClose=${() => setOpen(false)}>
      <nav class="frame-more" aria-label="More pages">
        ${more.map((page) => link(page, html`<strong>${page.label}${page.name === marked && dot}</strong> <small class="muted">${page.about}</small>`))}
      </nav>
    <//>`
    }`;
}

/** A league's page says what it is for, since its words are the league's own. @param {{ current: string }} props */
export function AboutLeaguePage({ current }) {
  const page = leaguePage(current);
  return page && html`<p class="muted">${page.about}.</p>`;
}
