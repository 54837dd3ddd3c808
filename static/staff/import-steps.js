// Importing a list: choose a file or paste one, check what was understood, and add everyone.

import { useState } from "preact/hooks";
import { plain } from "../lib/game/labels.js";
import { Failure, useAction } from "../lib/net/action.js";
import { post } from "../lib/net/api.js";
import { useAnswer } from "../lib/net/use-answer.js";
import { html } from "../lib/ui/ui.js";
import { Verdict } from "../lib/ui/verdict.js";
import { Columns } from "./import-columns.js";
import { RowEditor } from "./import-editor.js";
import { Questions } from "./import-questions.js";
import { count, isNew, Problems, Rows, Warnings } from "./import-rows.js";
import { Source } from "./import-source.js";

const SLOW = { patience: 120_000 };

/** A roster's people are identified in a second step, once its rows are read. */
async function read(list, file, choices) {
  const preview = await post(`${list.path}/preview`, { file, ...choices }, SLOW);
  if (!list.identifies) return preview;
  const asked = { players: preview.players, answers: choices.answers };
  const { players, questions } = await post(`${list.path}/questions`, asked, SLOW);
  return {
    ...preview,
    questions,
    players: preview.players.map((row, n) => ({ ...row, ...players[n] })),
  };
}

function Preview({ list, source, onDone, onBack }) {
  const [choices, setChoices] = useState({});
  const ask = () => read(list, source.file, choices);
  const { answer: preview, error, waiting, askAgain } = useAnswer(ask, [choices]);
  const action = useAction();
  const [editing, setEditing] = useState(null);
  const { skip = [], keep = [], edits = {} } = choices;
  const without = (numbers, others) => numbers.filter((row) => !others.includes(row));
  const rows = {
    leaveOut: (more) => setChoices({ ...choices, skip: [...skip, ...more] }),
    // A row that was left out by hand goes back to what it was, even if that was a question.
    keep: (more) =>
      setChoices({
        ...choices,
        skip: without(skip, more),
        keep: [...keep, ...without(more, skip)],
      }),
    edit: setEditing,
  };
  const saveEdit = (cells) =>
    setChoices({ ...choices, edits: { ...edits, [editing]: { ...edits[editing], ...cells } } });

  async function add() {
    const reply = await action.send(list.path, { [list.many]: preview[list.many] }, SLOW);
    if (reply) onDone(reply);
  }

  return html`<header class="row spread import-head">
      <div class="grow"><p class="eyebrow">${list.title}</p><${list.title ? "h1" : "h2"}>${source.name}<//></div>
      <button class="quiet" onClick=${onBack}>${source.text ? "Edit the list" : "Choose another file"}</button>
    </header>
    <${Failure} error=${error} />
    ${error?.status === 0 && html`<button onClick=${askAgain}>Try again</button>`}
    ${!preview && waiting && html`<p class="notice" role="status">Reading it…</p>`}
    ${
      preview &&
      html`<${Problems} problems=${preview.problems} rows=${rows} />
        <${Warnings} warnings=${preview.warnings} />
        ${editing && html`<${RowEditor} row=${editing} preview=${preview} onSave=${saveEdit} onClose=${() => setEditing(null)} />`}
        <div class="import-preview with-side" aria-busy=${waiting}>
          <${list.Body ?? Body} list=${list} preview=${preview} choices=${choices} onChange=${setChoices} rows=${rows} />
        </div>
        <footer class="import-foot stack">
          <${Failure} error=${action.error} />
          <${Decision} list=${list} preview=${preview} busy=${waiting || action.busy || !!error} onAdd=${add} />
        </footer>`
    }`;
}

function Body(props) {
  return html`<div class="stack">
      <${Questions} ...${props} />
      <${Columns} ...${props} more=${props.list.columns} />
    </div>
    <${Rows} ...${props} />`;
}

function Decision({ list, preview, busy, onAdd }) {
  const rows = preview[list.many];
  const listed = new Set(rows.map((row) => row.name && plain(row.name)));
  // A partner who has no row is added too.
  const people = ({ partner }) => (partner && !listed.has(plain(partner)) ? 2 : 1);
  const fresh = rows.filter(isNew).reduce((sum, row) => sum + people(row), 0);
  const asking = preview.questions?.some(({ answer }) => !answer);
  const blocked = preview.problems.length > 0 || asking;
  let advice = list.advice ?? "Nothing is saved until you add them.";
  if (!fresh) advice = "Everyone in this list is here already.";
  if (blocked) advice = "Settle what is marked in red first. Nobody is added until then.";
  if (asking) advice = "Answer “Who is this?” first. Nobody is added until then.";
  return html`<div class="row spread">
    <p class="grow muted">${advice}</p>
    <button class="primary" disabled=${busy || blocked} onClick=${onAdd}>
      ${fresh || blocked ? `Add ${count(fresh, list.one, list.many)}` : "Finish"}
    </button>
  </div>`;
}

function Done({ list, outcome, onAgain, children }) {
  return html`<section class="narrow stack">
    <${Verdict} tone="good">
      ${outcome.added ? `Added ${count(outcome.added, list.one, list.many)}.` : "Nobody new to add."}
      ${outcome.already > 0 && ` ${count(outcome.already, "was", "were")} here already.`}
    <//>
    <div class="row">
      ${children}
      ${list.After && html`<${list.After} outcome=${outcome} onAgain=${onAgain} />`}
      <button class="quiet" onClick=${onAgain}>Import another</button>
    </div>
  </section>`;
}

/**
 * `list` has the API's `path`, the words for `one` and `many`, a `title`, what `files` may be, and
 * any `advice`. It may have a `placeholder`, further `columns`, a `Body` for the preview, an
 * `After` for the outcome and a `Below` for the first step. The children are the links to go on by.
 */
export function ImportSteps({ list, children }) {
  const [{ source, outcome, text }, setStep] = useState({});
  if (outcome) {
    return html`<${Done} list=${list} outcome=${outcome} onAgain=${() => setStep({})}>${children}<//>`;
  }
  if (source) {
    return html`<${Preview} list=${list} source=${source}
      onDone=${(reply) => setStep({ outcome: reply })} onBack=${() => setStep({ text: source.text })} />`;
  }
  const placeholder = `One ${list.one} to a line, or cells copied from a spreadsheet`;
  return html`<${Source} title=${list.title} hint=${list.files} placeholder=${list.placeholder ?? placeholder}
    text=${text} onChosen=${(chosen) => setStep({ source: chosen })} />
    ${list.Below && html`<${list.Below} />`}`;
}
