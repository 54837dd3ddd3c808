// For a waiting player: when their game should be called, and a warning when it is next.

import { useEffect, useRef } from "preact/hooks";
import { useTopic } from "../lib/net/topics.js";
import { aboutTime } from "../lib/ui/time.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";

/** @param {{ gameId: string, timeZone: string, mine: boolean }} props */
export function Wait({ gameId, timeZone, mine }) {
  const { data } = useTopic(`wait:${gameId}`);
  const warned = useRef(false);
  useEffect(() => {
    if (!data?.next || warned.current) return;
    warned.current = true;
    // No chime: that means "go to your table".
    if (mine && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  }, [data?.next]);

  if (!data?.expected_at) return null;
  const warning = mine ? t("You're next. Stay near the tables.") : t("Next to be called");
  return html`<div class="wait">
    <p>${t("Next game")} <b>${aboutTime(data.expected_at, timeZone)}</b></p>
    ${data.next && html`<p class="notice warn" role="alert">${warning}</p>`}
  </div>`;
}
