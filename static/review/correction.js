// A correction that is drafted, with its effect and the way to save it.

import { useEffect, useRef, useState } from "preact/hooks";
import { doubts } from "../lib/game/doubts.js";
import { entryInWords } from "../lib/game/wording.js";
import { Field } from "../lib/ui/form.js";
import { Preview } from "../lib/ui/staff/preview.js";
import { html } from "../lib/ui/ui.js";

const isFromPaper = (entry) => /^(card|totals|order) /.test(entry);

export function Correction({ game, text, words, path, played, onAdd, onSaved, onDiscard }) {
  const lineup = game.seats.map((seat) => seat?.player ?? null);
  const request = { version: game.version, text, lineup, reinstate: true };
  const panel = useRef();
  useEffect(() => {
    panel.current.scrollIntoView({ block: "start" });
  }, []);

  const lines = text.split("\n");
  const fromPaper = lines.some(isFromPaper);
  const owed = (fromPaper ? game.paper_penalties : [])
    .map(({ seat, points }) => `penalty ${seat} ${points}`)
    .filter((entry) => !lines.includes(entry));
  const [included, setIncluded] = useState(false);
  const question = html`<p class="notice warn">
      ${owed.map((entry) => entryInWords(entry, game.seats)).join(". ")}, on paper.${" "}
      <strong>Does the card already include that?</strong>
    </p>
    <div class="row">
      <button onClick=${() => setIncluded(true)}>Yes, it is included</button>
      <button onClick=${() => onAdd(owed)}>No, take it off</button>
    </div>`;

  function remarks(was, now) {
    const back = was.out.some((seat) => !now.out.includes(seat));
    const unlikely = /^card/m.test(text) ? doubts(now.cards, now.seats, now.settings) : [];
    const wiped = fromPaper
      ? played.standing.slice(0, played.standing.findLastIndex(isFromPaper))
      : [];
    return [
      ...wiped
        .filter((entry) => entry.startsWith("penalty"))
        .map(
          (entry) =>
            `${entryInWords(entry, game.seats)}. The card replaces that, so its numbers must already include it.`,
        ),
      ...unlikely.map((doubt) => `Is this right? ${doubt}`),
      back && "This brings back a player who had left, and lifts any ruling that put them out.",
    ];
  }

  return html`<section class="panel stack correction" ref=${panel} aria-label="The effect of this correction">
    <header class="row spread">
      <h2>Before you save</h2>
      <button class="quiet" onClick=${onDiscard}>Discard</button>
    </header>
    <p class="correction-words">Not yet saved · ${words}</p>
    ${
      owed.length > 0 && !included
        ? question
        : html`<${Preview} path="/games/${game.id}/entries" body=${request} heading="Corrected" remarks=${remarks}
      handover=${path} verb="Save the correction" onDone=${onSaved}>
      <${Field} label="Reason, if you want one in the log" name="reason" maxlength="500" />
    <//>`
    }
  </section>`;
}
