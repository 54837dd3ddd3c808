// What a player has won, and where to collect it. Whether they have done so is not public.

import { get } from "../lib/net/api.js";
import { useTopic } from "../lib/net/topics.js";
import { useAnswer } from "../lib/net/use-answer.js";
import { money } from "../lib/ui/money.js";
import { html, useListener } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";

/**
 * For a player whose place is settled. `code` is their badge's, if this phone has it.
 * @param {{ player: { player: string, event: { id: string }, standing: object, partner?: object }, code?: string }} props
 */
export function Prize({ player, code }) {
  const { data: purse } = useTopic(`purse:${player.event.id}`);
  // Anyone may watch a topic, so an amount that the room is not shown has to be asked for.
  const path = `/players/${player.player}/prize?${new URLSearchParams(code ? { code } : {})}`;
  const ask = async () => (purse && !purse.shown ? get(path) : null);
  const { answer, askAgain } = useAnswer(ask, [path, purse, player.standing]);
  useListener("visibilitychange", askAgain);

  const cents = answer?.cents ?? purse?.won[player.player];
  if (!purse || cents === undefined) return null;
  const where = purse.collect_at;
  return html`<section class="panel prize" role="status">
    <p class="eyebrow">${player.partner ? t("Your pair's prize") : t("Your prize")}</p>
    ${cents !== null && html`<strong>${money(cents, purse.currency)}</strong>`}
    <p>${where ? t("If you have not been paid, collect it here: {where}", { where }) : t("If you have not been paid, collect it at the desk.")}</p>
  </section>`;
}
