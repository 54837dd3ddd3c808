// Everyone who is registered, narrowed by what is typed in the scan box.

import { useMemo, useState } from "preact/hooks";
import { nameOf, PlayerName } from "../../lib/game/labels.js";
import { Failure, useAction } from "../../lib/net/action.js";
import { serverNow } from "../../lib/net/link.js";
import { useTopic } from "../../lib/net/topics.js";
import { Toggles } from "../../lib/ui/browsing.js";
import { Check } from "../../lib/ui/form.js";
import { isDirector } from "../../lib/ui/staff/frame.js";
import { html } from "../../lib/ui/ui.js";
import { holderName } from "../league/passes/lines.js";
import { notesInBrief } from "../player/notes.js";
import { Presence } from "../player/standing.js";
import { PaidTick } from "./fees.js";

const PAGE = 40;
const REFUSALS_SHOWN = 5;
const GROUPS = { all: "All", missing: "Missing", present: "Here", left: "Left" };

/**
 * A roster's group of those who are missing, or were when `view` last changed. If a line left the
 * list at its tap, the next would slide under the finger and every other player would be passed over.
 */
export function useMissingGroup(view) {
  return useMemo(() => `missing-since-${Math.floor(serverNow())}`, [view]);
}

export function Roster({ event, line, fees, query, onOpen }) {
  const [group, setGroup] = useState("all");
  const [limit, setLimit] = useState(PAGE);
  // A scanner types a whole URL, which is not worth searching for.
  const words = /^http|\//i.test(query) ? "" : query;
  const missing = useMissingGroup(group);
  const asked = group === "missing" ? missing : group;
  const { data } = useTopic(`roster:${event.id}:${asked}:${limit}:${words}`, { keep: true });
  const action = useAction();

  const groups = Object.entries(GROUPS).map(([name, label]) => [
    name,
    `${label} ${data?.counts[name] ?? ""}`,
  ]);
  return html`<section class="roster panel stack" aria-label="Roster">
    <div class="row"><${Toggles} class="quiet" options=${groups} chosen=${group} onPick=${setGroup} /></div>
    ${!event.closed_at && !words && html`<${WholeRoster} event=${event} />`}
    <${Failure} error=${action.error} />
    <${NotEntered} event=${event} line=${line} words=${words} />
    ${data?.players.length === 0 && html`<p class="muted">${nobody(event, words)}</p>`}
    ${data?.counts.all === 0 && html`<${AddButton} event=${event} name=${words} onAdd=${line.add} />`}
    <ul class="lines ${fees ? "wrapping" : ""}">
      ${data?.players.map((player) => html`<${Line} key=${player.id} event=${event} player=${player} line=${line} fees=${fees} send=${action.send} onOpen=${onOpen} />`)}
    </ul>
    ${data?.players.length === limit && html`<button onClick=${() => setLimit(limit * 4)}>Show more</button>`}
    ${isDirector && (event.show_hometowns || data?.players.some(({ hometown }) => hometown)) && html`<${Check} label="Show hometowns on the TVs and public pages" checked=${event.show_hometowns} onChange=${({ target }) => action.send(`/events/${event.id}/desk`, { show_hometowns: target.checked })} />`}
  </section>`;
}

/** Its button keeps its place once everyone is in, so that the list below stays still. */
function WholeRoster({ event }) {
  const { all, busy, undoing, trouble } = useCheckEveryoneIn(event);
  return html`<div class="row">
      <a class="button" href="/staff/${event.id}/import">Import</a>
      <button disabled=${busy || !event.missing} onClick=${all}>Check everyone in${event.kind === "ndt" && ", using their passes"}</button>
      ${undoing}
    </div>
    ${trouble}`;
}

/** `all` does it. Show `undoing` beside its button, and `trouble` below. */
export function useCheckEveryoneIn(event) {
  const { send, busy, error } = useAction();
  const [done, setDone] = useState(null);
  const undo = async () =>
    (await send(`/events/${event.id}/checkins/undo`, { players: done.players })) && setDone(null);
  const count = done?.players.length;
  return {
    busy,
    all: async () => setDone(await send(`/events/${event.id}/checkins/all`)),
    undoing:
      count > 0 &&
      html`<span role="status">Checked in ${count}.</span><button class="quiet" aria-label="Undo checking everyone in" onClick=${undo}>Undo</button>`,
    trouble: html`<${Failure} error=${error} />
      ${done?.refused.length > 0 && html`<div class="notice warn" role="alert"><strong>${done.refused.length} not checked in.</strong>${done.refused.slice(0, REFUSALS_SHOWN).map(({ message }) => html`<p>${message}</p>`)}</div>`}`,
  };
}

/** For what matches nobody, unless it looks like a code. */
export function AddButton({ event, name, onAdd }) {
  const isName = /\p{L}/u.test(name) && !/[/:@]|^\S*\d\S*$/.test(name);
  if (!isName || event.closed_at) return null;
  return html`<button class="primary" onClick=${() => onAdd(name)}><span>Add “<bdi>${name}</bdi>” and check them in</span></button>`;
}

function nobody(event, words) {
  if (words) return `Nobody registered matches “${words}”. If it is a code, press Go.`;
  if (!event.registered && event.kind === "ndt")
    return "Nobody is registered yet. Scanning a pass registers its holder.";
  return event.registered
    ? "Nobody."
    : "Nobody is registered yet. Register a player, type a member's name, or import a roster.";
}

function Line({ event, player, line, fees, send, onOpen }) {
  const missing = !player.checked_in && !player.departure && !event.closed_at;
  const details = [
    player.partner && `With ${nameOf(player.partner)}`,
    player.replaced_by && "Gave way to a substitute",
    passesHeld(event, player),
    event.kind === "ndt" && !player.member && "Not a member",
    player.screen_name && player.screen_name !== player.name && `“${player.screen_name}”`,
    player.email,
    player.phone,
  ];
  return html`<li>
    <button class="roster-name bare grow" onClick=${() => onOpen(player.id)}>
      <span>
        <${PlayerName} player=${player} />
        <small class="muted">${details.filter(Boolean).join(" · ")}</small>
        <small class="roster-notes">${notesInBrief(player)}</small>
      </span>
    </button>
    ${fees && html`<${PaidTick} player=${player} fees=${fees} send=${send} />`}
    <div class="roster-state">
      ${missing ? html`<button aria-label="Check in ${nameOf(player)}" onClick=${() => line.tap(player)}>Check in</button>` : html`<${Presence} player=${player} />`}
    </div>
  </li>`;
}

/** Members, and guests with a pass, who match what is typed but are not on the roster yet. */
function NotEntered({ event, line, words }) {
  const { data } = useTopic(words && `door:${event.id}:${words}`, { keep: true });
  const action = useAction();
  if (!words || event.closed_at || !data?.people.length) return null;
  const register = (member) => action.send(`/events/${event.id}/members`, { member });
  return html`<h2 class="eyebrow">Not registered yet</h2>
    <${Failure} error=${action.error} />
    <ul class="lines">
      ${data.people.map(
        (person) => html`<li key=${person.id}>
          <span class="grow roster-name bare">
            <b><bdi>${holderName(person)}</bdi></b>
            <small class="muted">${[passesHeld(event, person), !person.member && person.origins[0], person.email].filter(Boolean).join(" · ")}</small>
          </span>
          ${person.member && html`<button class="quiet" aria-label="Register ${person.name}" onClick=${() => register(person.id)}>Register</button>`}
          <button aria-label="Check in ${person.name}" onClick=${() => line.pick(person)}>Check in</button>
        </li>`,
      )}
    </ul>`;
}

export function passesHeld(event, { passes }) {
  if (event.kind !== "ndt") return null;
  return passes === 1 ? "1 pass" : `${passes || "No"} passes`;
}
