// The check-in line. It is always ready for the next scan.

import { useEffect, useRef } from "preact/hooks";
import { nameOf, PlayerName, plain } from "../../lib/game/labels.js";
import { get, post } from "../../lib/net/api.js";
import { useTopic } from "../../lib/net/topics.js";
import { ScanBox } from "../../lib/scan/scan-box.js";
import { Missed, useScanLine } from "../../lib/scan/scan-line.js";
import { WayBack, WayOut } from "../../lib/scan/way-out.js";
import { Figures } from "../../lib/ui/form.js";
import { sound } from "../../lib/ui/sound.js";
import { timeOfDay } from "../../lib/ui/time.js";
import { html } from "../../lib/ui/ui.js";
import { Verdict } from "../../lib/ui/verdict.js";
import { Joins } from "../league/member-joins.js";
import { holderName } from "../league/passes/lines.js";
import { NotesAtAGlance } from "../player/notes.js";
import { Pin } from "../player/pin.js";
import { WayIn, Welcome } from "./door.js";
import { Fee } from "./fees.js";
import { AddButton, passesHeld } from "./roster.js";

const MOST_CHOICES = 8;
const whoIs = ({ id, number }) => (number ? { player: id } : { person: id });

/** The last `answer`, and the ways to get the next. Scans are answered in the order they came. */
export function useCheckIn(event) {
  const line = useScanLine(({ undone, player }) => {
    if (!undone) sound(player && !player.already ? "good" : "bad");
  });

  /** A refusal remembers `who` was asked for, so that the door can ask again. */
  const checkIn = (who, key) =>
    post(`/events/${event.id}/checkins`, { ...who, key }).then(
      (player) => ({ player }),
      (error) => ({ error, who }),
    );

  async function byCodeOrName(text, key) {
    const byCode = await checkIn({ code: text }, key);
    if (byCode.error?.status !== 404 || byCode.error.code === "replaced-badge") return byCode;
    const ask = (part) => get(`/events/${event.id}/${part}?${new URLSearchParams({ q: text })}`);
    const [{ players }, { people }] = await Promise.all([ask("players"), ask("door")]);
    const choices = [...players, ...people];
    const what = event.kind === "ndt" ? "pass, badge or name" : "badge or player";
    if (choices.length === 0) {
      return { error: new Error(`No ${what} matches “${text}”.`), unknown: text };
    }
    // A name that is on the roster settles it, whichever members share it.
    const [first, second] = players.length ? players : choices;
    const named = [first.name, first.screen_name ?? ""].map(plain).includes(plain(text));
    return named && !second ? checkIn(whoIs(first), key) : { choices };
  }

  // A newcomer's link to set a password stays up for as long as the answers are about them.
  // `first` is a payment that the door will ask for.
  function admit(who, name, newcomer = who.member && line.answer?.newcomer, first = null) {
    async function run(key) {
      await first?.(key);
      return { ...(await checkIn(who, key)), newcomer };
    }
    line.send({ request: who, name, run });
  }

  /** A tap on the roster. Its answer must not push the roster down, under the next tap. */
  function tap(player) {
    const request = { player: player.id };
    const run = async (key) => ({ ...(await checkIn(request, key)), listed: true });
    line.send({ request, name: nameOf(player), text: player.name, run });
  }

  function add(name) {
    async function run(key) {
      const { id } = await post(`/events/${event.id}/players`, { name, key });
      return { ...(await checkIn({ player: id }, key)), added: true };
    }
    line.send({ request: { name }, name, run });
  }

  function undo(player) {
    const path = `/players/${player.id}/checkin/undo`;
    const run = async (key) => ({ undone: await post(path, { key }) });
    line.send({ request: { path }, name: `undoing the check-in of ${nameOf(player)}`, run });
  }

  return {
    ...line,
    scan: (text) => line.send({ request: { text }, text, run: (key) => byCodeOrName(text, key) }),
    pick: (choice) => admit(whoIs(choice), choice.number ? nameOf(choice) : choice.name),
    tap,
    add,
    admit,
    undo,
  };
}

export function CheckIn({ event, line, onType, onOpen }) {
  const figures = {
    Registered: event.registered,
    "Checked in": event.checked_in,
    Missing: event.missing,
  };
  // A refusal must be seen by whoever pressed a button far down the roster.
  useEffect(() => {
    if (line.answer?.error) scrollTo({ top: 0 });
  }, [line.answer]);
  const box = useRef();
  const still = line.answer?.listed && !line.answer.error;
  const kept = still && { height: `${box.current.offsetHeight}px`, overflow: "auto" };
  return html`<section class="panel stack">
    <div class="row spread"><h1>Check-in</h1><${Figures} figures=${figures} /></div>
    <${ScanBox} onScan=${line.scan} onType=${onType} />
    <div class="desk-answer stack" ref=${box} style=${kept || null}>
      ${line.answer ? html`<${Answer} event=${event} line=${line} onOpen=${onOpen} />` : html`<p class="desk-ready centred muted">${event.closed_at ? "Check-in is over" : `Ready for the first ${event.kind === "ndt" ? "pass or " : ""}badge`}</p>`}
    </div>
    <${Missed} line=${line} />
    <${Welcome} member=${line.answer?.newcomer} />
  </section>`;
}

function Answer({ event, line, onOpen }) {
  const { player, choices, undone, error, unknown, added, listed } = line.answer;
  if (error) {
    return html`<${Verdict} tone="bad">${error.message}<//>
      <${WayOut} error=${error} page=${(id) => `/staff/${id}/desk`} />
      ${error.code === "departed" && html`<${Latecomer} line=${line} onOpen=${onOpen} />`}
      ${unknown && html`<${AddButton} event=${event} name=${unknown} onAdd=${line.add} />`}
      <${WayIn} line=${line} />`;
  }
  if (undone) {
    return html`<${Verdict} tone="warn"><${PlayerName} player=${undone} /> is not checked in${undone.returned && !undone.notes.length && ", and has their pass back"}<//>
      ${undone.notes.map((note) => html`<p class="notice" role="status">${note}</p>`)}`;
  }
  if (choices) {
    return html`<${Verdict} tone="warn">${choices.length === 1 ? "Is it this player?" : `${choices.length} players match. Which one?`}<//>
      <div class="row">
        ${choices.slice(0, MOST_CHOICES).map(
          (choice) => html`<button onClick=${() => line.pick(choice)}>
            ${choice.number ? html`<${PlayerName} player=${choice} />` : html`<bdi>${holderName(choice)}</bdi>`}
            <span class="muted">${choice.email ?? choice.phone ?? choice.origins?.[0]}</span>
          </button>`,
        )}
      </div>`;
  }
  const when = timeOfDay(player.checked_in_at, event.time_zone);
  // With flights, `drawn_at` is only the first draw's time.
  const oneDraw = event.stages[0].role !== "flight";
  const late = oneDraw && event.drawn_at && player.checked_in_at > event.drawn_at;
  const note = player.already ? `Was already checked in at ${when}` : "Checked in";
  return html`<${Verdict} tone=${player.already ? "warn" : "good"}>
    <div class="row spread">
      <div class="grow"><${PlayerName} player=${player} /><p>${note}${late && !event.format.rounds ? ", as an alternate" : ""}${admission(event, player)}</p>
        ${!player.already && player.joins.length > 0 && html`<p>Joined with ${guestsIn(player.joins)}.</p>`}
        <${Pin} event=${event} player=${player} />
      </div>
      <div class="row">
        ${(player.member || added) && html`<button onClick=${() => onOpen(player.id, "badge")}>Badge</button>`}
        ${!player.already && html`<button onClick=${() => line.undo(player)}>Undo</button>`}
      </div>
    </div>
  <//>
  ${!listed && html`<${OnArrival} key=${player.id} id=${player.id} event=${event} />`}
  ${player.already && player.joins.length > 0 && html`<${Joins} key=${player.joins[0].id} joins=${player.joins} onUndone=${() => line.admit({ member: player.member }, player.name)} />`}`;
}

/** What the desk should know while they stand there. The roster's own lines show it already. */
function OnArrival({ id, event }) {
  const { data: player } = useTopic(`dossier:${id}`);
  return (
    player && html`<${Fee} player=${player} event=${event} /><${NotesAtAGlance} player=${player} />`
  );
}

function guestsIn(joins) {
  return joins.length > 1 ? `${joins.length} guests` : html`the guest <bdi>${joins[0].name}</bdi>`;
}

function Latecomer({ line, onOpen }) {
  const { player, way_back } = line.answer.error.reply;
  return html`<${WayBack} step=${way_back} onDone=${() => line.admit({ player })} />
    ${!way_back && html`<button onClick=${() => onOpen(player)}>See their record</button>`}`;
}

function admission(event, player) {
  if (event.kind !== "ndt") return "";
  if (event.practice) return ". A practice event uses up no pass.";
  if (player.waiver) return " without a pass";
  return `${player.already ? "" : " with a pass"}. ${passesHeld(event, player)} left.`;
}
