// The bar that calls a player to their table. templates/page.html puts it on every player's page.

import { render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { boot } from "../../boot.js";
import { useTopic } from "../../net/topics.js";
import { t } from "../../words.js";
import { useBadge } from "../kept.js";
import { ring } from "../sound.js";
import { html } from "../ui.js";
import { useHolder } from "./badge.js";

/**
 * A lobby table's call has no `player`, `table` or `seat`.
 * @typedef {{ game: string, player: string | null, table: number | null, seat: number | null,
 *   begun: boolean, last_call_at: number | null, page: string }} Call
 */

function Calls() {
  const holder = useHolder();
  const [badge] = useBadge();
  const { member } = boot.calls;
  /** @type {{ data: { calls: Call[] } | null, current: boolean }[]} */
  const feeds = [useTopic(member && `my-calls:${member}`), useTopic(holder && `calls:${holder}`)];
  // Someone with no badge may have found their page by name.
  const onPage = useTopic(!holder && boot.player && `calls:${boot.player.player}`);

  // A player's own page shows their call, and so does a table card that they scanned.
  const shownFor = boot.player?.player ?? (boot.table && boot.scanned ? badge?.player : undefined);
  const calls = feeds.flatMap(({ data }) => data?.calls ?? []);
  const toEvents = calls.filter(({ player }) => player); // They come before a lobby game.
  const last = [...calls, ...(onPage.data?.calls ?? [])].find((each) => each.last_call_at);
  const call =
    last ??
    (toEvents.length > 0 ? toEvents : calls).find(
      ({ page, player }) => page !== location.pathname && player !== shownFor,
    );

  useAlert(call, (!member || feeds[0].current) && (!holder || feeds[1].current));
  if (!call) return null;
  return html`<div class="table-call strip spread ${last ? "last" : ""}" role="alert">
    <p>${headline(call)}</p>
    <a class="button" href=${call.page}>${call.table ? t("Go to table {table}", { ...call, on_screen: call.page.startsWith("/play/") }) : t("Go to your table")}</a>
  </div>`;
}

/** @param {Call} call */
function headline({ player, begun, last_call_at }) {
  if (last_call_at) return t("Last call! Your table is waiting");
  if (!player) return t("Your lobby game has started");
  return begun ? t("Your game has started") : t("Your game is called");
}

/**
 * Rings for a call that comes while the page is open, and closes any sheet that would hide it.
 * @param {Call | undefined} call
 * @param {boolean} loaded
 */
function useAlert(call, loaded) {
  const name = call && `${call.game} ${call.table} ${call.last_call_at}`;
  const listening = useRef(false);
  useEffect(() => {
    if (!name || !listening.current) return;
    ring();
    for (const sheet of document.querySelectorAll("dialog[open]")) {
      sheet.dispatchEvent(new Event("cancel"));
    }
  }, [name]);
  useEffect(() => {
    listening.current ||= loaded;
  }, [loaded]);
}

render(html`<${Calls} />`, /** @type {HTMLElement} */ (document.getElementById("calls")));
