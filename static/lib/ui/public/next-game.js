// Leading the players of an event on screen from one game to the next.

import { useEffect } from "preact/hooks";
import { useTopic } from "../../net/topics.js";
import { t } from "../../words.js";
import { ring } from "../sound.js";
import { html } from "../ui.js";
import { calledTo, whatNow } from "./steps.js";

const SENT_TO = "sent-to-game";
const RESULT_SHOWN = 6000;

/**
 * The way to a player's table on screen. When it is `mine`, the page goes there by itself after
 * `delay`: once for each game, so that the back button is no trap.
 */
export function ToTable({ player, mine, delay = 0 }) {
  const game = player.event.on_screen ? calledTo(player) : null;
  useEffect(() => {
    if (!game || !mine || sessionStorage.getItem(SENT_TO) === game.id) return;
    ring();
    const timer = setTimeout(() => {
      sessionStorage.setItem(SENT_TO, game.id);
      location.assign(`/play/${game.id}`);
    }, delay);
    return () => clearTimeout(timer);
  }, [game?.id, mine]);

  if (!game) return null;
  return html`<a class="button ${mine ? "primary" : ""}" href="/play/${game.id}">
    ${mine ? t("Play at table {table}", game) : t("Watch table {table}", game)}
  </a>`;
}

/** What is next for the member who is this player. `after` is a game that they have just finished. */
export function NextGame({ playerId, after }) {
  const { data: player } = useTopic(`player:${playerId}`);
  if (!player || (after && calledTo(player)?.id === after)) return null;
  const [headline, detail] = whatNow(player);
  return html`<section class="stack tight">
    <div aria-live="polite"><h3>${headline}</h3><p class="muted">${detail}</p></div>
    <${ToTable} player=${player} mine delay=${after ? RESULT_SHOWN : 0} />
    <a class="button quiet" href="/player/${playerId}">${player.format ? t("My rounds") : t("My path through the bracket")}</a>
  </section>`;
}
