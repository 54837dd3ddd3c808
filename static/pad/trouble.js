// A queue that can't go on by itself. Its entries are shown, and a person chooses what stands.

import { useState } from "preact/hooks";
import { nameOf } from "../lib/game/labels.js";
import { entryInWords, titleOf } from "../lib/game/wording.js";
import { Failure } from "../lib/net/action.js";
import {
  correction,
  isEarlyHorn,
  lineupOf,
  sameSeats,
  sharedLength,
} from "../lib/net/sync/merge.js";
import { dequeue, enqueue } from "../lib/net/sync/queue.js";
import { joined, linesOf, replay } from "../lib/net/sync/replay.js";
import { tryAgain } from "../lib/net/sync/sender.js";
import { setAside } from "../lib/net/sync/set-aside.js";
import { isSame, withBoth, withoutHorn } from "../lib/net/sync/versions.js";
import { Sheet } from "../lib/ui/sheet.js";
import { RoundClock } from "../lib/ui/time.js";
import { html } from "../lib/ui/ui.js";
import { t, tn } from "../lib/words.js";
import { Away } from "./head.js";
import { mayReplace } from "./limits.js";
import { Places } from "./places.js";
import { Answers } from "./read-back.js";
import { isFinal, isOfficial, onlyKeepsScore } from "./staff.js";
import { ForAnOfficial } from "./summons.js";
import { inWords, useCommand } from "./use-command.js";

export function Trouble({ pad, onClose }) {
  if (pad.refusal) return html`<${Refusal} pad=${pad} onClose=${onClose} />`;
  return pad.clash ? html`<${Clash} pad=${pad} onClose=${onClose} />` : null;
}

function Refusal({ pad, onClose }) {
  const { refusal, queue, about, view } = pad;
  const entries = queue.flatMap((tap) => linesOf(tap.text));
  const forDirector = refusal.code === "needs-director";
  return html`<${Sheet} title=${t("{game}: not accepted", { game: titleOf(about) })} onClose=${onClose}>
    <p class="notice bad" role="alert">${inWords(refusal)}</p>
    ${forDirector && html`<p>The director does that on the game's review page. Until then the result stands.</p>`}
    <${Version} title=${t("Only on this pad")} game=${pad.game} seats=${about.seats} entries=${entries} />
    <div class="pad-choice halves">
      <button class="danger" onClick=${() => giveUp(pad)}>${tn("Drop {n} entry", "Drop {n} entries", entries.length)}</button>
      <button onClick=${tryAgain}>${t("Try again")}</button>
      <${Download} pad=${pad} />
      ${isOfficial() && view && refusal.status !== 404 && html`<${Away} href="/review/${view.id}">Review<//>`}
    </div>
  <//>`;
}

/** Drops the queue. The game's history keeps it. */
function giveUp({ id, view, about, queue }) {
  const numbers = about.seats.map((seat) => (seat ? `#${seat.number}` : "-"));
  const seats = view && !sameSeats(view, about) && `# The seats were ${numbers.join(", ")}`;
  setAside(id, joined(seats, ...queue.map((tap) => tap.text)));
  dequeue(queue);
}

function Clash({ pad, onClose }) {
  const { view, queue, about, game: own } = pad;
  const command = useCommand(view);
  const [unsure, setUnsure] = useState(null);
  const theirs = replay(view, view.entries.join("\n"));
  const seated = sameSeats(view, about);
  const shared = seated ? sharedLength(own.standing, theirs.standing) : 0;
  const reordered =
    !view.entries.length && String(lineupOf(view).sort()) === String(lineupOf(about).sort());
  const allowed = (game) => !isFinal(view) && mayReplace(view, theirs, game);
  const mayKeepOwn = seated ? allowed(own) : reordered;

  // With more time, what was played stands and the horn goes. Otherwise both sides' entries do.
  const early = queue.some((tap) => isEarlyHorn(view, tap));
  const onlyTheHorn =
    early && seated && view.take === about.take && shared === theirs.standing.length;
  const playOn = onlyTheHorn && withoutHorn(own);
  const both = !playOn && withBoth(view, queue).find(allowed);

  /** One request takes the place of the queue, so that it is applied whole or not at all. */
  function replace(text, onto = view) {
    if (text) enqueue(onto, onto.entries.join("\n"), text, { at: queue[0].at });
    dequeue(queue);
  }

  function keep(game) {
    if (theirs.state === "over") setUnsure({ game, theirs });
    else replace(correction(theirs, game));
  }

  async function keepOwn() {
    if (seated) return keep(own);
    const reseated = await command.send("seats", { lineup: lineupOf(about) });
    // With the seats put back, the queue may already be on its way.
    if (reseated && reseated.take !== about.take) replace(joined(...own.standing), reseated);
  }

  function takeBackHorn() {
    setAside(pad.id, joined(...playOn.dropped));
    replace(correction(theirs, playOn.game));
  }

  if (unsure && isSame(unsure.theirs, theirs)) {
    const confirm = () => replace(correction(theirs, unsure.game));
    return html`<${ChangeResult} view=${view} game=${unsure.game} onYes=${confirm} onNo=${() => setUnsure(null)} />`;
  }
  const version = (title, game, seats, button) =>
    html`<${Version} title=${title} game=${game} seats=${seats} entries=${game.standing.slice(shared)}>${button}<//>`;
  const choice = (label, act) => html`<button onClick=${act}>${label}</button>`;
  if (playOn) {
    return html`<${Sheet} title=${t("{game}: there is more time", { game: titleOf(about) })} onClose=${onClose}>
      <p class="notice warn" role="alert">${pad.clash} ${t("Its clock is at")} <${RoundClock} game=${view} />. ${t("Check with the table, and choose.")}</p>
      <div class="pad-versions">
        ${version(t("Without the horn"), playOn.game, view.seats, choice(t("Play on"), takeBackHorn))}
        ${version(t("With the horn"), own, view.seats, choice(t("Keep the horn"), keepOwn))}
      </div>
    <//>`;
  }
  return html`<${Sheet} title=${t("{game}: two versions", { game: titleOf(about) })} onClose=${onClose}>
    <p class="notice warn" role="alert">${pad.clash} ${t("Check with the table, and choose.")}</p>
    <div class="pad-versions">
      ${version(t("This pad"), own, about.seats, mayKeepOwn && choice(t("Keep this pad's"), keepOwn))}
      ${version(
        t("The server"),
        theirs,
        view.seats,
        choice(t("Keep the server's"), () => giveUp(pad)),
      )}
      ${
        both &&
        version(
          t("Both"),
          both,
          view.seats,
          choice(t("Keep both"), () => keep(both)),
        )
      }
    </div>
    ${!view.lobby && html`<p class="muted">${t("Whatever is not kept stays in the game's history.")}</p>`}
    ${onlyKeepsScore(view) && !mayKeepOwn && html`<${ForAnOfficial} view=${view}>${t("Only an official can put this pad's entries in place of the server's.")}<//>`}
    <${Failure} error=${command.error} />
    <${Download} pad=${pad} />
  <//>`;
}

/** The server's version has a result, which `game` would replace. */
function ChangeResult({ view, game, onYes, onNo }) {
  const reopens = game.state !== "over";
  return html`<${Sheet} title=${reopens ? t("Reopen this game?") : t("Change the result?")} onClose=${onNo}>
    <p class="notice warn" role="alert">${t("This game is finished on the server.")}</p>
    <${Places} game=${game} seats=${view.seats} stage=${view.stage} />
    ${!view.lobby && !view.unconfirmed && view.advance > 0 && html`<p class="muted">${reopens ? "Whoever advanced leaves their next seat until this game ends again." : "Whoever no longer advances leaves their next seat."}</p>`}
    <${Answers} yes=${reopens ? t("Reopen") : t("Confirm")} onYes=${onYes} onNo=${onNo} wary />
  <//>`;
}

function Version({ title, game, seats, entries, children }) {
  // A game that waits for players has seats without names.
  const named = game.header.seats.every((seat) => seats[seat - 1]);
  return html`<section class="pad-version" aria-label=${title}>
    <h3 class="eyebrow">${title}</h3>
    ${named && html`<${Places} game=${game} seats=${seats} />`}
    <p class="pad-entries" tabindex="0">${entries.map((entry) => entryInWords(entry, seats)).join(" · ") || t("Nothing more")}</p>
    ${children}
  </section>`;
}

/** The pad's own record as a file that `venue score` reads. */
function Download({ pad: { about, record } }) {
  const quoted = (seat) => (seat ? `"${nameOf(seat).replaceAll('"', "'")}"` : "-");
  const spelled = (value) => ({ true: "yes", false: "no", null: "off" })[value] ?? value;
  const lines = [
    `players: ${about.seats.map(quoted).join(", ")}`,
    ...Object.entries(about.settings).map(([name, value]) => `${name}: ${spelled(value)}`),
    `advance: ${about.advance}`,
    about.untied.length > 0 && `places: ${about.untied.join(" ")}`,
  ];
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(`${joined(...lines)}\n\n${record}\n`)}`;
  return html`<a class="button quiet" href=${href} download="game ${about.number} from a pad.dcs">${t("Download this pad's")}</a>`;
}
