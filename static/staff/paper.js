// The Paper page: everything that can be printed, in the order that the day needs it.

import { useState } from "preact/hooks";
import { stageName } from "../lib/game/labels.js";
import { Failure, useAction } from "../lib/net/action.js";
import { get } from "../lib/net/api.js";
import { useTopic } from "../lib/net/topics.js";
import { useAnswer } from "../lib/net/use-answer.js";
import { Toggles } from "../lib/ui/browsing.js";
import { Frame, isDirector, useEvent } from "../lib/ui/staff/frame.js";
import { html, mount, useListener } from "../lib/ui/ui.js";
import { StalePapers, Unreachable, useAddress } from "./address-warning.js";
import { papersFor, SIZES, useChosenSize } from "./paper-kinds.js";

/** The usual paper size, and the names that the font can't print. */
function useReport(event) {
  // Without the Wi-Fi the last report stands, and the frame says that the page is offline.
  const ask = () => get(`/events/${event.id}/papers`);
  const { answer, askAgain } = useAnswer(ask, [event.registered, event.name]);
  useListener("focus", askAgain);
  return answer;
}

function Paper() {
  const event = useEvent();
  const address = useAddress();
  const report = useReport(event);
  const [chosen, choose] = useChosenSize();
  const size = chosen ?? report?.size ?? "letter";

  return html`<${Frame} tab="paper" event=${event}>
    <div class="row spread">
      <div>
        <h1>Paper</h1>
        <p class="muted">
          A small event needs none. Print at actual size.
          ${address && html`${" "}QR codes lead to <strong>${address.url}</strong>.`}
        </p>
      </div>
      <div class="row">
        <${Toggles} options=${Object.entries(SIZES).map(([name, { label }]) => [name, label])} chosen=${size} onPick=${choose} />
        ${isDirector && html`<a class="button quiet" href="/staff/${event.id}/readiness">Wi-Fi and readiness</a>`}
      </div>
    </div>
    <${StalePapers} address=${address} />
    <${Unreachable} address=${address} />
    <${Unprintable} texts=${report?.unprintable} />
    <div class="cards">
      ${papersFor(event, size).map(
        (paper) =>
          html`<${PaperCard} key=${paper.name} paper=${paper} event=${event} size=${size} />`,
      )}
    </div>
  <//>`;
}

function Unprintable({ texts }) {
  if (!texts?.length) return null;
  return html`<div class="notice warn" role="status">
    <strong>The font lacks some characters, and prints a box for each.</strong> Give the player a
    screen name at the desk, or write theirs in by hand.
    <ul class="unprintable marked">
      ${texts.map(
        ({ whose, characters }) =>
          html`<li><bdi>${whose}</bdi>: <bdi>${characters.join(" ")}</bdi></li>`,
      )}
    </ul>
  </div>`;
}

function PaperCard({ paper, event, size }) {
  const action = useAction();
  const [round, setRound] = useState("");

  async function print() {
    // A tab that is opened after the reply would be blocked as a pop-up.
    const tab = open("");
    tab?.document.body.append("Making the PDF…");
    const path = `/events/${event.id}/papers/${paper.name}`;
    const part = round ? { round: Number(round) } : {};
    if (!(await action.send(path, part))) return tab?.close();
    const query = new URLSearchParams({ size, ...part });
    (tab ?? window).location = `${location.origin}/api/v1${path}.pdf?${query}`;
  }

  // The rounds' numbers run on from one stage to the next, so there they go by name.
  const staged = paper.byRound && event.stages.length > 1;
  const named = useTopic(staged ? `round:${event.id}:1:1` : null).data?.rounds;
  const rounds = Array.from({ length: event.rounds }, (_, index) => index + 1);
  const nameOf = (number) =>
    named?.[number - 1] ? stageName(named[number - 1]) : `round ${number}`;
  return html`<section class="panel paper" aria-label=${paper.title}>
    <svg viewBox="0 0 60 78" aria-hidden="true">
      <rect width="60" height="78" rx="3" /><path d=${paper.sketch} />
    </svg>
    <div>
      <h2>${paper.title}</h2>
      <p class="muted">${paper.about}</p>
    </div>
    <div class="paper-actions strip">
      ${
        paper.byRound &&
        !paper.wait &&
        html`<select aria-label="Which games" onChange=${({ target }) => setRound(target.value)}>
          <option value="">Games with all their players</option>
          ${rounds.map((number) => html`<option value=${number}>All of ${nameOf(number)}</option>`)}
        </select>`
      }
      <button class=${paper.wait ? "" : "primary"} disabled=${Boolean(paper.wait) || action.busy} onClick=${print}>
        ${paper.wait || "Open PDF"}
      </button>
    </div>
    <${Failure} error=${action.error} />
  </section>`;
}

mount(Paper);
