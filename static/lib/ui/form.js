// Forms, whose fields keep their own values.

import { useId, useRef, useState } from "preact/hooks";
import { Failure, useAction } from "../net/action.js";
import { t } from "../words.js";
import { amountPattern, CURRENCY, money } from "./money.js";
import { html } from "./ui.js";

/**
 * For an input whose text a phone must not correct. The capital C makes Preact set the attribute:
 * the property in lower case is a boolean, and takes "off" as true.
 */
export const VERBATIM = { autocapitalize: "off", autoCorrect: "off", spellcheck: false };

/**
 * Its children, any refusal, and a button that says `verb`, with anything that goes `beside` it.
 *
 * It posts `read(values)` to `path`, then calls `onDone(reply, form)` and shows the words `saved`.
 * To do anything else, pass `onSubmit(values, form)`, and the `action` that it sends with.
 */
export function Form(props) {
  const { path, read = (values) => values, patience, onDone, saved, onSubmit, onInput } = props;
  const { verb, tone = "primary", disabled, beside, Refusal = Failure, children } = props;
  const own = useAction();
  const action = props.action ?? own;
  const [done, setDone] = useState(false);
  // If a refusal went at the first tap of two, the second would land on what is below the button.
  const refused = useRef(null);
  const element = useRef();
  if (!action.busy) refused.current = inOwnWords(action.error, element.current);

  async function send(values, form) {
    setDone(false);
    const reply = await action.send(path, read(values), { patience });
    setDone(Boolean(reply));
    if (reply) onDone?.(reply, form);
  }

  const button =
    verb && html`<button class=${tone} disabled=${disabled || action.busy}>${verb}</button>`;
  // "post" keeps a password out of the address, should the browser ever send the form itself.
  return html`<form ref=${element} class=${props.class ?? "stack"} method="post" onSubmit=${submitted(onSubmit ?? send)} onInput=${onInput ?? (() => setDone(false))}>
    ${children}
    <${Refusal} error=${refused.current} />
    ${done && saved && html`<p class="notice good" role="status">${saved}</p>`}
    ${beside === undefined ? button : html`<div class="row spread">${button}${beside}</div>`}
  </form>`;
}

/** A refusal of one field, naming it by its label in this form. */
function inOwnWords(error, form) {
  const { field, cause } = error?.reply ?? {};
  const label = field && form?.elements.namedItem(field)?.labels?.[0];
  // A hint in brackets is no part of the name.
  const name = (label?.querySelector("span") ?? label)?.textContent.replace(/\s*\(.*\)/, "");
  if (!name) return error;
  return { ...error, message: t("Check “{name}”: {cause}.", { name, cause: t(cause) }) };
}

/**
 * Ties a form to the record that it opened on. `overtaken` says that someone has changed the record
 * since, and `StartAgain` then offers the way on. Draw the fields from `opened`, under `key`.
 */
export function useOpenedOn(record) {
  const [opened, setOpened] = useState(record);
  const key = JSON.stringify(opened);
  return {
    opened,
    key,
    overtaken: key !== JSON.stringify(record),
    reopen: () => setOpened(record),
  };
}

/** For staff forms. `form` is what `useOpenedOn` gave. */
export function StartAgain({ form }) {
  if (!form.overtaken) return null;
  return html`<div class="notice warn row spread" role="alert">
    Someone else has changed this since you opened it.
    <button type="button" onClick=${form.reopen}>Start again from theirs</button>
  </div>`;
}

/** `children` go beside the input. */
export function Field({ label, hint, children, ...input }) {
  const id = useId();
  const box = html`<input id=${id} aria-describedby=${hint && `${id}-hint`} autocomplete="off" ...${input} />`;
  return html`<div class="field">
    <label for=${id}>${label}</label>
    ${children ? html`<div class="strip">${box}${children}</div>` : box}
    ${hint && html`<small id="${id}-hint">${hint}</small>`}
  </div>`;
}

/** A field whose form won't submit unless `readCents` can read it. It starts at `cents`. */
export function MoneyField({ cents = null, ...field }) {
  const example = CURRENCY.digits ? `25 or ${(12.5).toFixed(CURRENCY.digits)}` : "2500";
  return html`<${Field} inputmode="decimal" pattern=${amountPattern()} title="${CURRENCY.code}, such as ${example}"
    defaultValue=${cents === null ? "" : money(cents)} ...${field} />`;
}

/** `options` maps each value to its words. */
export function Choice({ label, options, initial, ...select }) {
  return html`<label class="field">
    <span>${label}</span>
    <select ...${select}>
      ${Object.entries(options).map(
        ([value, words]) =>
          html`<option value=${value} defaultSelected=${value === String(initial)}>${words}</option>`,
      )}
    </select>
  </label>`;
}

export function Check({ label, ...input }) {
  return html`<label class="check"><input type="checkbox" ...${input} />${label}</label>`;
}

/** A submit handler that is given the form's values by name, the form, and the button. */
function submitted(handle) {
  return (event) => {
    event.preventDefault();
    handle(Object.fromEntries(new FormData(event.target)), event.target, event.submitter);
  };
}

export function Figures({ figures }) {
  return html`<dl class="figures">
    ${Object.entries(figures).map(
      ([label, value]) => html`<div><dt class="eyebrow">${label}</dt><dd>${value}</dd></div>`,
    )}
  </dl>`;
}
