import { useAction } from "../lib/net/action.js";
import { useLink } from "../lib/net/link.js";
import { routeOf } from "../lib/net/sync/host.js";
import { currentHitch } from "../lib/net/sync/sender.js";
import { learn } from "../lib/net/sync/views.js";
import { t } from "../lib/words.js";

export function useOffline() {
  return useLink().state === "lost" || currentHitch() === "unanswered";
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
  const stale = error?.code === "stale" && t("The score has just changed. Look again.");
  // The shared notice would link to the sign-in page. The pad offers sign-in where it stands.
  return { busy, error: error && { message: stale || t(error.message) }, send };
}
