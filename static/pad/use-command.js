import { useAction } from "../lib/net/action.js";
import { useLink } from "../lib/net/link.js";
import { routeOf } from "../lib/net/sync/host.js";
import { currentHitch } from "../lib/net/sync/sender.js";
import { learn } from "../lib/net/sync/views.js";
import { t } from "../lib/words.js";
import { byPlayers } from "./staff.js";

export function useOffline() {
  return useLink().state === "lost" || currentHitch() === "unanswered";
}

/** A refusal. One that has names or numbers in it can't be looked up, so it is known by its code. */
export function inWords({ code, message }) {
  if (code === "stale") return t("The score has just changed. Look again.");
  if (code === "lineup") return t("The seats of this game have changed. Check who sits where.");
  if (code === "left" && byPlayers) {
    return t("A player has left the event, so only an official can reopen this game.");
  }
  return t(message);
}

/** Writes about a game that are not entries. They aren't queued, so they need the link. */
export function useCommand(view) {
  const action = useAction();
  async function send(route, body) {
    const reply = await action.send(routeOf(view.id, route), body);
    if (reply) learn(reply, view);
    return reply;
  }
  const { busy, error } = action;
  // The shared notice would link to the sign-in page. The pad offers sign-in where it stands.
  return { busy, error: error && { message: inWords(error) }, send };
}
