// A finished game: its places, and whether they count yet.

import { boot } from "../lib/boot.js";
import { Failure } from "../lib/net/action.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { Away } from "./head.js";
import { Places } from "./places.js";
import { currentStaff, isOfficial, mayRuleOn } from "./staff.js";
import { useCommand } from "./use-command.js";

export function Result({ pad, onGames, children }) {
  const { view, queue, game, about } = pad;
  let title = view.walkover ? t("Decided without play") : t("The result is in");
  if (view.unconfirmed) title = t("Waiting for an official to confirm");
  if (view.witnesses?.length) title = "Waiting for a witness to agree";
  if (queue.length) title = t("The result is not sent yet");
  return html`<div class="pad-note pad-result stack">
    <h2>${title}</h2>
    <${Places} game=${game} seats=${about.seats} stage=${view.stage} goingOn=${queue.length ? null : view.advancing} />
    ${view.overruled && !queue.length && html`<p class="muted">This was corrected after play went on. The director kept the advancement as played.</p>`}
    ${queue.length > 0 && html`<p class="muted">${view.advance ? t("Nobody advances until it reaches the server. It goes by itself.") : t("It counts once it reaches the server. It goes by itself.")}</p>`}
    ${view.unconfirmed && !queue.length && html`<${Confirmation} view=${view} />`}
    ${children}
    ${
      isOfficial() &&
      html`<div class="pad-answers halves">
        <${Away} href="/review/${view.id}">Review<//>
        <button onClick=${onGames}>Next table</button>
      </div>`
    }
  </div>`;
}

function Confirmation({ view }) {
  const action = useCommand(view);
  if (!isOfficial())
    return html`<p class="notice warn">${view.advance ? t("Nobody advances until then. Stay at the table.") : t("It does not count until then. Stay at the table.")}</p>`;
  if (!mayRuleOn(view)) {
    if (view.witnesses?.length)
      return html`<p class="notice warn">You are playing, so two players agree to it with their PINs, on a player's phone. Or another official confirms it.</p>`;
    return html`<p class="notice warn">You are playing, so another official confirms it.</p>`;
  }
  if (view.reported_by === currentStaff().id && boot.event.confirm_results) {
    return html`<p class="notice warn">You entered this result, so another official confirms it.</p>`;
  }
  const confirm = () => action.send("confirm", { version: view.version });
  const unusual = view.unusual ?? [];
  return html`${
    unusual.length > 0 &&
    html`<div class="notice warn">
      <strong>Before you confirm</strong>
      ${unusual.map((sentence) => html`<p>${sentence}</p>`)}
    </div>`
  }
    <${Failure} error=${action.error} />
    <button class="primary" disabled=${action.busy} onClick=${confirm}>Confirm the result</button>`;
}
