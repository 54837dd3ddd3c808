// Who entered and changed what, and when.

import { Failure } from "../lib/net/action.js";
import { get } from "../lib/net/api.js";
import { useLink } from "../lib/net/link.js";
import { useAnswer } from "../lib/net/use-answer.js";
import { timeOfDay } from "../lib/ui/time.js";
import { html } from "../lib/ui/ui.js";
import { changeWords, inWords } from "./draft.js";

export function History({ game, timeZone }) {
  const live = useLink().state === "live";
  const ask = () => get(`/games/${game.id}/history`);
  const { answer: history, error } = useAnswer(ask, [game, live]);

  const time = (line) => timeOfDay(line.at, timeZone, true);
  const lines = history ? linesOf(history, game.seats) : [];
  return html`<section class="panel stack" aria-label="History">
    <h2>History</h2>
    <${Failure} error=${error} />
    ${history && !lines.length && html`<p class="muted">Each entry will be listed here, with who made it.</p>`}
    <ol class="lines wrapping history">
      ${lines.map(
        (line) => html`<li class=${line.corrects ? "corrects" : null}>
          <time class="muted">${time(line)}</time>
          <strong>${line.by ?? "The server"}</strong>
          <div class="grow">${line.run ? html`<${Run} run=${line.run} seats=${game.seats} time=${time} />` : line.words}</div>
        </li>`,
      )}
    </ol>
  </section>`;
}

function Run({ run, seats, time }) {
  const entries = run.flatMap((request) => request.text.split("\n"));
  if (entries.length <= 3 && run.length === 1) return `Entered ${inWords(entries, seats)}`;
  return html`<details>
    <summary>Made ${entries.length} entries, until ${time(run.at(-1))}</summary>
    ${run.map((request) => html`<p><time class="muted">${time(request)}</time> ${inWords(request.text.split("\n"), seats)}</p>`)}
  </details>`;
}

/** Newest first. One person's run of ordinary entries is one line. */
function linesOf({ requests, set_aside, log }, seats) {
  const lines = [];
  let standing = [];
  let take = 0;
  for (const request of requests) {
    if (!request.text && request.take === take) continue; // Seats were traded, as the log says.
    take = request.take;
    const was = standing;
    standing = request.text ? standingAfter(was, request.text) : [];
    const words = correctionWords(request, was, standing, seats);
    const last = lines.at(-1);
    if (words) lines.push({ ...request, words, corrects: true });
    else if (last?.run && last.by === request.by) last.run.push(request);
    else lines.push({ ...request, run: [request] });
  }
  const others = log.filter((line) => !line.text.startsWith("Corrected "));
  lines.push(...others.map((line) => ({ ...line, words: line.text })));
  const unused = ({ text }) => `Set aside on a pad: ${inWords(text.split("\n"), seats)}`;
  lines.push(...set_aside.map((line) => ({ ...line, words: unused(line), corrects: true })));
  return lines.sort((one, other) => one.at - other.at).reverse();
}

function standingAfter(standing, text) {
  const after = [...standing];
  for (const entry of text.split("\n")) {
    const [word, count = 1] = entry.split(" ");
    if (word === "undo") after.length -= Number(count);
    else after.push(entry);
  }
  return after;
}

/** Null for a request that only went on with the play. */
function correctionWords({ text, note }, was, now, seats) {
  const why = note ? ` (${note})` : "";
  if (!text) return `Set aside the record so far${why}`;
  return note || /^(undo|card|totals|order|penalty|out)/m.test(text)
    ? changeWords(was, now, seats) + why
    : null;
}
