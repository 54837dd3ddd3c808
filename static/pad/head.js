// The top of the pad: a chip for each game, whether the pad is live, and what needs attention.

import { useEffect, useRef } from "preact/hooks";
import { stageName } from "../lib/game/labels.js";
import { titleOf } from "../lib/game/wording.js";
import { useLink } from "../lib/net/link.js";
import { owedCopy, owedGames } from "../lib/net/sync/copies.js";
import { allStored, unsentCount } from "../lib/net/sync/queue.js";
import { holdUpOf } from "../lib/net/sync/resending.js";
import { currentHitch } from "../lib/net/sync/sender.js";
import { stateOf } from "../lib/net/sync/state.js";
import { errorOf } from "../lib/net/sync/views.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";
import { GameClock } from "./clocks.js";
import { isOfficial, SignIn } from "./staff.js";
import { useOffline } from "./use-command.js";

export function Head({ pad, gameIds, onMenu, onGames }) {
  const states = gameIds.map((id) => ({ id, ...stateOf(id) })).filter(({ about }) => about);
  states.sort((a, b) => a.about.table - b.about.table);
  return html`<header class="pad-head strip">
    <nav class="pad-games" aria-label=${t("Games on this pad")}>
      ${states.map((state) => html`<${Chip} key=${state.id} state=${state} pad=${pad} />`)}
      ${isOfficial() && html`<button class="quiet pad-more" aria-label="Other tables" onClick=${onGames}>+</button>`}
    </nav>
    ${pad.view && html`<${pad.parts.Heading ?? Heading} pad=${pad} />`}
    <${Status} />
    <button class="quiet pad-menu" aria-label=${t("Menu")} onClick=${onMenu}>
      <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M3 6h18M3 12h18M3 18h18" /></svg>
    </button>
  </header>`;
}

function Heading({ pad: { view } }) {
  return html`<h1 class="eyebrow pad-title">${stageName(view)} · ${t("game {number}", view)}</h1>`;
}

function Chip({ state, pad }) {
  const current = state.id === pad.id;
  const chip = useRef();
  useEffect(() => {
    if (current) chip.current.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [current]);
  return html`<button class="pad-chip" ref=${chip} aria-current=${current} onClick=${() => pad.open(state.id)}>
    <span>${titleOf(state.about)}</span>
    <strong>${state.clash || state.refusal ? t("Stuck") : html`<${GameClock} state=${state} />`}</strong>
  </button>`;
}

function Status() {
  const connecting = useLink().state === "connecting";
  const offline = useOffline();
  const owed = owedGames().reduce((sum, id) => sum + owedCopy(id).entries.length, 0);
  const unsent = unsentCount() + owed;
  const [tone, words] = connecting ? ["connecting", t("Connecting")] : ["live", t("Live")];
  return html`<div class="pad-status" data-unsent=${unsent}>
    <span class="link-status ${offline ? "lost" : tone}" role="status">${offline ? t("Offline") : words}</span>
    <small>${unsent ? t("{count} unsent", { count: unsent }) : t("All sent")}</small>
  </div>`;
}

export function Warnings({ pad, gameIds, onLook }) {
  const offline = useOffline();
  const stuck = [pad.id, ...gameIds].map(stateOf).find(({ clash, refusal }) => clash || refusal);
  const warn = (words, action) =>
    html`<div class="pad-warning strip" role="alert"><p>${words}</p>${action}</div>`;

  if (!allStored())
    return warn(t("This browser's storage is full. Keep this tab open until all is sent."));
  if (offline) return warn(t("Keep scoring. Don't reload or leave while offline."));
  if (currentHitch() === "signed-out" || errorOf(pad.id)?.status === 401) {
    return warn(
      t("Signed out. Entries are kept here until someone signs in."),
      html`<${SignIn} gameId=${pad.id} />`,
    );
  }
  if (currentHitch() === "failing")
    return warn(t("The server is in trouble. Entries are kept here. Tell the director."));
  const owed = owedCopy(pad.id) ?? owedCopy(owedGames()[0]);
  if (owed && !stuck) return warn(afterRestore(owed));
  if (!stuck) return null;
  const look = html`<button onClick=${() => onLook(stuck.about.id)}>${t("Look")}</button>`;
  return warn(
    t("{game} has entries that could not be sent.", { game: titleOf(stuck.about) }),
    look,
  );
}

function afterRestore(copy) {
  const { outcome, why } = holdUpOf(copy.id) ?? {};
  const safe = t("The server was restored. Keep scoring: game {number} is safe here.", copy);
  if (outcome === "referred") return `${safe} ${t("It does not fit there, so tell the director.")}`;
  // Why it waits is worded for officials, and in English only.
  return `${safe} ${(isOfficial() && why) || t("It is being sent again.")}`;
}

/** A link to another page. Offline there would be no way back, so then it doesn't go. */
export function Away({ href, children }) {
  if (useOffline()) return html`<button disabled>${children} ${t("(needs the link)")}</button>`;
  return html`<a class="button" href=${href}>${children}</a>`;
}
