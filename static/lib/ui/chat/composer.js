// Saying something: a phrase with one tap, or a line that is typed.

import { useState } from "preact/hooks";
import { useAction } from "../../net/action.js";
import { t } from "../../words.js";
import { Form } from "../form.js";
import { useNow } from "../time.js";
import { html } from "../ui.js";
import { PHRASES } from "./phrases.js";
import { Refusal } from "./refusal.js";
import { sanctionHeading } from "./sanctions.js";

const LONGEST = 200;

export function Composer({ gameId, chat, onPhrase }) {
  const [text, setText] = useState("");
  const { error, send } = useAction();
  const say = (words) => send(`/games/${gameId}/chat`, { text: words });
  const now = useNow(1);
  if (now < chat.stopped_until) return html`<${Stopped} chat=${chat} />`;
  if (chat.closes_at && now >= chat.closes_at) {
    return html`<p class="notice" role="status">${t("This game is over, and its chat has closed.")}</p>`;
  }

  /** A message that is held back stays in the field, to be put right. */
  async function submit() {
    if (!text.trim() || !(await say(text))) return;
    setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
  }

  return html`<div class="chat-phrases thirds">
      ${[...PHRASES].map(
        ([english, own]) =>
          html`<button onClick=${async () => (await say(english)) && onPhrase()}>${own}</button>`,
      )}
    </div>
    <${Refusal} error=${error} />
    <${Form} class="chat-form" onSubmit=${submit} verb=${t("Send")}>
      <input
        aria-label=${t("Message")} placeholder=${t("Message")} maxlength=${LONGEST}
        autocomplete="off" enterkeyhint="send"
        value=${text} onInput=${({ target }) => setText(target.value)}
        onKeyDown=${(event) => event.stopPropagation()}
      />
    <//>`;
}

function Stopped({ chat }) {
  if (chat.sanctions.some(({ step }) => step === "stop")) return null; // It is said above.
  return html`<p class="notice bad" role="alert">
    ${sanctionHeading({ step: "stop", until: chat.stopped_until, text: chat.stopped_for })}${" "}
    ${chat.stopped_for && html`<q><bdi>${chat.stopped_for}</bdi></q>`}
  </p>`;
}
