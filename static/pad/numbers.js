// A few numbers and a keypad of our own, since a tablet's keyboard would cover the form.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { House } from "../lib/game/house.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";

const GREY = "-";

/**
 * `fields` are `{seat, label}`. `onSubmit` gets the numbers by seat, and returns why not, if not.
 * `rest(known)` may give the number for a field left blank. With `grey`, a field can be a grey
 * house, and with `signed` below zero; otherwise it can be a sum, such as 12+9+6.
 */
export function Numbers({
  fields,
  rest,
  grey = false,
  signed = false,
  action = t("Save"),
  onSubmit,
}) {
  const [texts, setTexts] = useState({});
  const [at, setAt] = useState(0);
  const [complaint, setComplaint] = useState(null);
  const inputs = useRef([]);
  const fresh = useRef(true); // A first key replaces what a field had.

  const typed = Object.entries(texts).filter(([, text]) => text && !(signed && text === "-"));
  const known = Object.fromEntries(typed.map(([seat, text]) => [seat, numberOf(text)]));
  const inferred = rest?.(known) ?? null;
  const values = Object.fromEntries(fields.map(({ seat }) => [seat, known[seat] ?? inferred]));
  const complete = !Object.values(values).includes(null);

  useLayoutEffect(() => inputs.current[0].focus(), []);

  function write(index, text) {
    let allowed = grey ? /^(-|\d{0,4})$/ : /^(\d{1,3}\+)*\d{0,3}$/;
    if (signed) allowed = /^-?\d{0,9}$/;
    fresh.current = false;
    setComplaint(null);
    setTexts((old) => ({ ...old, ...(allowed.test(text) && { [fields[index].seat]: text }) }));
  }

  function moveTo(index) {
    setAt(index);
    fresh.current = true;
    inputs.current[index].focus();
    inputs.current[index].select();
  }

  function next(event) {
    event.preventDefault();
    if (complete) return setComplaint(onSubmit(values));
    const blank = fields.map((_, index) => index).filter((i) => values[fields[i].seat] === null);
    const target = blank.find((index) => index > at) ?? blank[0];
    if (target === at)
      setComplaint(grey ? t("Enter a number, or a grey house.") : t("Enter a number."));
    moveTo(target);
  }

  const text = texts[fields[at]?.seat] ?? "";
  const append = (key) => write(at, (fresh.current || (grey && text === GREY) ? "" : text) + key);
  function greyHouse() {
    write(at, GREY);
    moveTo(Math.min(at + 1, fields.length - 1));
  }
  // The keys leave the focus in the field.
  const key = (label, press, more) =>
    html`<button type="button" data-repeats="0" tabindex="-1" onMouseDown=${(e) => e.preventDefault()} onClick=${press} ...${more}>${label}</button>`;

  const turnSign = () => write(at, text.startsWith("-") ? text.slice(1) : `-${text}`);
  let extra = key("+", () => write(at, `${text}+`), { class: "extra plus" });
  if (signed)
    extra = key("+/−", turnSign, { class: "extra plus", "aria-label": t("Plus or minus") });
  if (grey) {
    const label = html`<${House} house="grey" /> ${t("Grey house")}`;
    extra = key(label, greyHouse, { class: "extra", "aria-label": t("Grey house") });
  }

  return html`<form class="pad-numbers" onSubmit=${next}>
    <div class="pad-fields">
      ${fields.map(
        ({ seat, label }, index) => html`<label class=${index === at ? "current" : ""}>
          ${label}
          <input
            ref=${(input) => {
              inputs.current[index] = input;
            }}
            inputmode="none" autocomplete="off" autofocus=${index === 0} data-seat=${seat}
            value=${texts[seat] ?? ""} placeholder=${inferred ?? ""}
            onFocus=${() => index !== at && moveTo(index)}
            onInput=${(event) => write(index, event.target.value)}
          />
        </label>`,
      )}
    </div>
    ${complaint && html`<p class="notice bad" role="alert">${complaint}</p>`}
    <div class="pad-keypad">
      ${[..."1234567890"].map((digit) => key(digit, () => append(digit)))}
      ${key("⌫", () => write(at, text.slice(0, -1)), { class: "rub", "aria-label": t("Delete") })}
      ${extra}
      <button class="next ${complete ? "primary" : ""}" onMouseDown=${(e) => e.preventDefault()}>${complete ? action : t("Next")}</button>
    </div>
  </form>`;
}

function numberOf(text) {
  return text === GREY ? GREY : text.split("+").reduce((sum, part) => sum + Number(part), 0);
}
