// What officials have done about a member's messages. Each stays until it has been read.

import { boot } from "../../boot.js";
import { useAction } from "../../net/action.js";
import { t } from "../../words.js";
import { dateOf } from "../time.js";
import { html } from "../ui.js";
import { Refusal } from "./refusal.js";

/** @typedef {{message: string, step: "warning" | "stop", text: string | null, until: number | null}} Sanction */

/**
 * The words that go before the message. What was said by voice has no text.
 * @param {Pick<Sanction, "step" | "until" | "text">} sanction
 * @returns {string}
 */
export function sanctionHeading({ step, until, text }) {
  if (step === "warning") {
    return text
      ? t("An official has warned you about this message:")
      : t("An official has warned you about something that you said.");
  }
  const time = dateOf(until, boot.timeZone, "short");
  return text
    ? t("An official has stopped your chat until {time}, for this message:", { time })
    : t("An official has stopped your chat until {time}, for something that you said.", { time });
}

/**
 * One at a time, so that they leave room on a small phone.
 * @param {{unread: Sanction[]}} props
 * @returns {import("preact").ComponentChildren}
 */
export function Sanctions({ unread: [first, ...rest] }) {
  const { busy, error, send } = useAction();
  if (!first) return null;
  const warned = first.step === "warning";
  const read = () => send("/chat/warning/read", { message: first.message });
  return html`<div key=${first.message} class="notice ${warned ? "warn" : "bad"} stack tight" role="alert">
    <p><strong>${sanctionHeading(first)}</strong></p>
    ${first.text && html`<q><bdi>${first.text}</bdi></q>`}
    <p>${warned ? t("Keep to the code of conduct, or your chat may be stopped.") : t("You can still play, and read.")}</p>
    <button disabled=${busy} onClick=${read}>
      ${rest.length ? t("I understand. Show the next") : t("I understand")}
    </button>
    <${Refusal} error=${error} />
  </div>`;
}
