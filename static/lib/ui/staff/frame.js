// What surrounds every staff page: the event's name, the tabs, who is signed in, and the link.

import { useState } from "preact/hooks";
import { boot } from "../../boot.js";
import { Tile } from "../../game/tile.js";
import { signInUrl } from "../../net/action.js";
import { LinkStatus } from "../../net/link-status.js";
import { useTopic } from "../../net/topics.js";
import { html } from "../ui.js";
import "../../scan/anywhere.js";
import { Account, OnLoan } from "./account.js";
import { Alarms, BackupStatus, needsALook, ReportAlert, Unsent, useAlarms } from "./alarms.js";
import { Calls } from "./calls.js";
import { WhichPlayer } from "./playing.js";
import { AboutLeaguePage, Tabs } from "./tabs.js";

export const isDirector = boot.staff?.role === "director";

/** The page's event, kept up to date. */
export function useEvent() {
  return useTopic(boot.event && `event:${boot.event.id}`, { initial: boot.event }).data;
}

/** A page that was left open would show and read amounts in the old currency. */
function useReloadOnNewCurrency() {
  const seesMoney = boot.currency && boot.staff && boot.staff.role !== "scorer";
  const now = useTopic(seesMoney ? "currency" : null).data;
  if (now && now.code !== boot.currency.code) location.reload();
}

export function Frame({ tab, event, children }) {
  const [account, setAccount] = useState(false);
  const alarms = useAlarms();
  useReloadOnNewCurrency();
  const signedOut = useTopic(boot.staff && "signed-in").error;
  const onBackups = tab === "backups";
  return html`<header class="frame-head strip">
      <a class="frame-home strip" href="/staff">
        <${Tile} halves=${[6, 6]} /><strong class="clipped">${event?.name ?? "Big Six"}</strong>
        ${event?.practice && html`<span class="tag warn">Practice</span>`}
      </a>
      ${signedOut ? html`<a class="button danger" href=${signInUrl()}>Signed out: sign in</a>` : html`<${LinkStatus} timeZone=${event?.time_zone} />`}
      <a class="frame-help" href="/help" target="_blank">Help</a>
      ${boot.staff && html`<button class="quiet frame-account clipped" onClick=${() => setAccount(true)}>${boot.staff.name}</button>`}
    </header>
    <${Tabs} current=${tab} event=${event} marked=${needsALook(alarms) && "backups"} />
    <main class="frame-body stack">
      <${Alarms} alarms=${alarms} event=${event} onBackups=${onBackups} />
      ${isDirector && html`<${OnLoan} />`}
      <${Calls} />
      <${ReportAlert} onReports=${tab === "reports"} />
      <${Unsent} event=${event} />
      <${WhichPlayer} inLobby=${tab === "lobby"} />
      <${AboutLeaguePage} current=${tab} />
      ${children}
      ${!onBackups && html`<${BackupStatus} alarms=${alarms} event=${event} />`}
    </main>
    ${account && html`<${Account} onClose=${() => setAccount(false)} />`}`;
}
