// Who holds the pad. It can change without a reload, when someone signs in here.

import { useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { memberSignInUrl } from "../lib/net/action.js";
import { relink } from "../lib/net/link.js";
import { member } from "../lib/net/sync/host.js";
import { tryAgain } from "../lib/net/sync/sender.js";
import { Field, Form } from "../lib/ui/form.js";
import { Sheet } from "../lib/ui/sheet.js";
import { PlayingQuestion } from "../lib/ui/staff/playing.js";
import { isOwn, usePlaying } from "../lib/ui/staff/rights.js";
import { html, useListener } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";

/** Whether this is a player's own phone, or the device on a table, where players keep score. */
export const byPlayers = Boolean(boot.scorer);

let staff = boot.scorer ?? boot.staff;
let ownPlayers = [];

export function currentStaff() {
  return staff;
}

export function isOfficial() {
  return !member && staff.role !== "scorer";
}

/** The pad calls this at its root, so that all below it know which games are its holder's own. */
export function useOwnPlayers() {
  ownPlayers = usePlaying(member ? null : staff).players;
}

/** An official who plays in a game only keeps its score. */
export function mayRuleOn(view) {
  return isOfficial() && !isOwn(ownPlayers, view);
}

/** A scorer, or an official in their own game. Neither may overrule an official. */
export function onlyKeepsScore(view) {
  return !member && !mayRuleOn(view);
}

/** Whether a game's result has gone beyond what this pad may take back. */
export function isFinal(view) {
  if (member) return ["counted", "struck"].includes(view.lobby.verdict);
  if (view.state !== "over") return false;
  if (isOfficial() && !mayRuleOn(view)) return view.reported_by !== staff.id || !view.unconfirmed;
  return !view.unconfirmed && !staff.may_correct;
}

export function SignIn({ gameId }) {
  const [asking, setAsking] = useState(false);

  // Someone may have signed in on another tab meanwhile.
  useListener("focus", relink);

  function signedIn(reply) {
    staff = reply.staff;
    setAsking(false);
    relink();
    tryAgain();
  }

  if (member) return html`<a class="button" href=${memberSignInUrl()}>${t("Sign in")}</a>`;
  if (byPlayers) return html`<a class="button" href="/score?game=${gameId}">${t("Sign in")}</a>`;
  const form = html`<${Sheet} title="Sign in" onClose=${() => setAsking(false)}>
    <${Form} path="/signin" read=${(values) => ({ ...values, playing: Boolean(values.playing) })} onDone=${signedIn} verb="Sign in and send">
      <p class="muted">Ask the director for a code. Unsent entries go as soon as you are in.</p>
      <${Field} label="Sign-in code" name="code" required autofocus autocapitalize="characters" />
      <${Field} label="Your name" name="name" maxlength="120" />
      <${PlayingQuestion} />
    <//>
  <//>`;
  return html`<button onClick=${() => setAsking(true)}>Sign in</button>${asking && form}`;
}
