// How old the last snapshot is, whether one is off the laptop, and picking up after a restore.

import { boot } from "../lib/boot.js";
import { PlayerName } from "../lib/game/labels.js";
import { playedGame } from "../lib/game/played.js";
import { ActionButton, Failure, useAction } from "../lib/net/action.js";
import { useTopic } from "../lib/net/topics.js";
import { Figures } from "../lib/ui/form.js";
import { Age, useAlarms } from "../lib/ui/staff/alarms.js";
import { Frame, useEvent } from "../lib/ui/staff/frame.js";
import { dateOf, formatMoment, timeOfDay } from "../lib/ui/time.js";
import { html, mount } from "../lib/ui/ui.js";
import { tableOf } from "../lib/words.js";

const REASONS = {
  minute: "Routine",
  "after-draw": "After a draw",
  "after-jackpot": "After the jackpot",
  "before-delete": "Before deleting an event",
  "before-merge": "Before a merge",
  "before-redraw": "Before a redraw",
  "before-upgrade": "Before an upgrade",
  "before-restore": "Before a restore",
  "by-hand": "By hand",
};
const TAGS = {
  waiting: ["Waiting", "warn"],
  referred: ["Yours to decide", "bad"],
  dismissed: ["Set aside", ""],
};

const REPORT = {
  results: ["Results that the snapshot lacked", "Pads send theirs again. Enter the others."],
  lost: ["Lost", "Put these right by hand."],
  kept: ["Carried over", "Don't do these again."],
  log: ["The log since the snapshot", "Redo the desk work in it that was not carried over."],
};

function Backups() {
  const event = useEvent();
  const alarms = useAlarms();
  const { data } = useTopic("backups");
  const recovery = data?.restore && html`<${Recovery} restore=${data.restore} event=${event} />`;
  const urgent = alarms?.restored_to || alarms?.referred > 0;
  return html`<${Frame} tab="backups" event=${event}>
    ${urgent && recovery}
    ${
      data &&
      alarms &&
      html`<div class="columns">
        <div class="stack">
          <${Latest} alarms=${alarms} />
          <${Elsewhere} alarms=${alarms} stick=${data.stick} downloadedAt=${data.downloaded_at} />
          <${Drill} printed=${alarms.drill_printed} />
        </div>
        <${Shelf} snapshots=${data.snapshots} zone=${event.time_zone} />
      </div>`
    }
    ${!urgent && recovery}
  <//>`;
}

function Latest({ alarms: { last_at, up_to_date, snapshots: failure } }) {
  return html`<section class="panel stack">
    <h1 class="eyebrow">Last good backup</h1>
    <p class="big-figure ${failure ? "bad" : "good"}">
      ${last_at ? html`<${Age} of=${last_at} />` : "None yet"}
    </p>
    <p class="muted">
      ${up_to_date ? "Nothing has changed since." : "One is taken and checked each minute that something changes."}
    </p>
  </section>`;
}

function Elsewhere({ alarms, stick, downloadedAt }) {
  const onStick = stick?.last_at && !stick.same_disk ? stick.last_at : 0;
  const newest = Math.max(onStick, downloadedAt ?? 0);
  const onSpare = alarms.spare && !alarms.spare.stale;
  return html`<section class="panel stack">
    <h2 class="eyebrow">Off this laptop</h2>
    <p class="big-figure ${alarms.off_laptop ? "good" : "warn"}">
      ${onSpare ? "On the spare" : newest ? html`<${Age} of=${newest} />` : "None"}
    </p>
    ${stick && html`<p class="muted">Snapshots also go to <code>${stick.folder}</code></p>`}
    ${
      (!stick || stick.same_disk) &&
      html`<p class="notice warn">
        ${stick ? "That folder is on this laptop's own disk. " : !onSpare && "If this laptop dies, its backups die with it. "}
        Plug in a USB stick and choose it, or download a backup on another device.
      </p>`
    }
    <a class="button ${stick ? "" : "primary"}" href="/staff/laptop">${stick ? "Change the stick" : "Choose a stick"}</a>
    <a class="button" href="/api/v1/backup">Download a backup</a>
    <p class="muted">It holds every event, with the players' contact details. It signs nobody in.</p>
  </section>`;
}

function Drill({ printed }) {
  return html`<section class="panel stack">
    <h2 class="eyebrow">If this laptop dies</h2>
    <p class=${printed ? "muted" : "notice warn"}>
      The drill has the steps, and the recovery code that brings passwords, PINs and passes to a
      spare laptop. ${printed ? "It has been printed." : "Print it before the event."}
    </p>
    <a class="button ${printed ? "" : "primary"}" href="/staff/drill">Open the drill</a>
  </section>`;
}

function Shelf({ snapshots, zone }) {
  return html`<section class="panel stack">
    <h2>Snapshots</h2>
    <p class="muted">To go back to one, open <a href="/staff/laptop">Laptop</a>, then Restore.
      They are in <code>${boot.folder}</code></p>
    <ol class="lines backup-shelf" tabindex="0" aria-label="Snapshots">
      ${snapshots.map(
        ({ name, at, reason }) => html`<li key=${name}>
          <div class="grow">
            <strong>${timeOfDay(at, zone, true)}</strong> <span class="muted">${formatMoment(at, { month: "short", day: "numeric" }, zone)}</span>
            <p class="muted"><small><code>${name}</code></small></p>
          </div>
          <span class="tag ${reason === "minute" ? "" : "good"}">${REASONS[reason] ?? reason}</span>
        </li>`,
      )}
    </ol>
  </section>`;
}

/** After a restore: what was lost, what the pads have brought back, and what to decide. */
function Recovery({ restore, event }) {
  const { copies, unheard, resumed, held } = restore;
  const time = (moment) => timeOfDay(moment, event.time_zone, true);
  const entered = copies.filter((copy) => !copy.pad);
  const open = ["referred", "waiting", "dismissed"].flatMap((outcome) =>
    copies.filter((copy) => copy.outcome === outcome),
  );
  const added = entered.reduce((sum, copy) => sum + copy.added, 0);
  const games = new Set(entered.map((copy) => copy.game)).size;
  return html`<section class="panel stack" aria-label="The restore">
    <div>
      <h2 class="eyebrow">Restored to the snapshot of ${dateOf(restore.snapshot_at, event.time_zone)}, ${event.time_zone.replaceAll("_", " ")} time</h2>
      <p class="big-figure ${resumed ? "" : "warn"}">${time(restore.snapshot_at)}</p>
    </div>
    <${Figures} figures=${{ "Entries back from pads": added, "Games caught up": games, "Tables not heard from": unheard.length }} />
    ${
      unheard.length > 0 &&
      html`<p class="notice warn">Nothing has come from ${unheard.map(named).join(", ")} since the snapshot.
        Open the pad on each device that scored there. For a game that is kept on paper, ask the table.</p>`
    }
    <${Report} report=${restore.report} open=${!resumed} />
    ${open.map((copy) => html`<${Copy} key=${copy.id} copy=${copy} />`)}
    ${
      !resumed &&
      html`<ol class="stack tight marked">
          <li>Let the pads catch up. They do it by themselves, while they are open.</li>
          <li>Redo the desk work from ${time(restore.snapshot_at)} to ${time(restore.restored_at)}:
            check-ins, swaps, corrections and confirmations. Unused sign-in codes and scorers' slips have ended.</li>
          <li>On <a href="floor">the floor</a>, move games that are kept on paper to the tables where they really are.</li>
          ${event.on_screen && html`<li>Games on screen are paused until you resume, and their hands are dealt again.</li>`}
        </ol>
        <div class="row"><${ActionButton} class="primary" path="/recovery/resume">${held ? "Resume table calls" : "Done"}<//></div>`
    }
  </section>`;
}

function Report({ report, open }) {
  return Object.entries(REPORT).map(
    ([part, [title, advice]]) =>
      report[part].length > 0 &&
      html`<details class="restore-part" open=${open}>
        <summary><strong>${title}: ${report[part].length}.</strong> ${advice}</summary>
        <ol class="marked" tabindex="0">${report[part].map((line) => html`<li><bdi>${line}</bdi></li>`)}</ol>
      </details>`,
  );
}

function named({ number, table, side }) {
  if (side) return `side game at table ${tableOf({ table })}`;
  return table ? `game ${number} at table ${tableOf({ table })}` : `game ${number}`;
}

function Copy({ copy }) {
  const action = useAction();
  const decide = (decision) => action.send(`/recovery/copies/${copy.id}`, { decision });
  const [words, tone] = TAGS[copy.outcome];
  return html`<details class="restore-part pad-copy" open=${copy.outcome === "referred"}>
    <summary>
      <span class="tag ${tone}">${words}</span> <bdi>${copy.by}</bdi>'s ${named(copy)}. ${copy.why}
    </summary>
    <div class="stack">
      <div class="columns">
        <${Version} title="On the pad" rules=${copy.game_rules} version=${copy.pad} other=${copy.server} />
        ${copy.server && html`<${Version} title="On the server" rules=${copy.game_rules} version=${copy.server} other=${copy.pad} />`}
      </div>
      <div class="row">
        ${copy.server && html`<button onClick=${() => decide("use")}>Use the pad's</button>`}
        ${copy.outcome !== "dismissed" && html`<button onClick=${() => decide("dismiss")}>Set the pad's aside</button>`}
        ${copy.server && !copy.side && html`<a class="button quiet" href="/review/${copy.game}">Review the game</a>`}
      </div>
      <${Failure} error=${action.error} />
    </div>
  </details>`;
}

function scored(rules, version) {
  try {
    return playedGame({ ...rules, ...version }).summary();
  } catch {
    return null; // The snapshot lacks the game, or these entries can't be true of it.
  }
}

function Version({ title, rules, version, other }) {
  const summary = scored(rules, version);
  const result = (index) => html`<strong>${summary.cards[index]}</strong>
    ${summary.advancing.includes(index + 1) && html` <span class="tag good">Advances</span>`}`;
  const onlyHere = (seat) => other && !other.seats.some((each) => each?.player === seat.player);
  const seat = (player) =>
    player
      ? html`<${PlayerName} player=${player} /> ${onlyHere(player) && html`<span class="tag warn">Only here</span>`}`
      : html`<span class="muted">Empty</span>`;
  return html`<div class="stack">
    <h3 class="eyebrow">${title}</h3>
    <ol class="stack tight marked">${version.seats.map((player, index) => html`<li>${seat(player)} ${player && summary && result(index)}</li>`)}</ol>
    <p class="muted" tabindex="0">${version.entries.join(" · ") || "No entries"}</p>
  </div>`;
}

mount(Backups);
