// A club's ladder: a year's nights, added up.

import { useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { useTopic } from "../lib/net/topics.js";
import { Pager, Toggles } from "../lib/ui/browsing.js";
import { Frame } from "../lib/ui/public/frame.js";
import { html, mount } from "../lib/ui/ui.js";
import { t, tn } from "../lib/words.js";

function LadderPage() {
  const [{ year, page }, setWanted] = useState({ year: 0, page: 1 });
  const ladder = useTopic(`ladder:${year}:${page}`, { initial: boot.ladder, keep: true }).data;
  const years = ladder.years.map((/** @type {number} */ each) => [each, each]);

  return html`<${Frame}>
    <section class="now season-head">
      <h1>${t("Ladder")} ${ladder.year}</h1>
      ${ladder.nights > 0 && html`<p class="muted">${tn("After {n} night", "After {n} nights", ladder.nights)}</p>`}
    </section>
    ${years.length > 1 && html`<div class="row"><${Toggles} options=${years} chosen=${ladder.year} onPick=${(/** @type {number} */ picked) => setWanted({ year: picked, page: 1 })} /></div>`}
    ${ladder.nights ? html`<${Table} rows=${ladder.standings} />` : html`<p class="notice">${t("The ladder begins when the first club night is finished.")}</p>`}
    <${Pager} ...${ladder} onPage=${(/** @type {number} */ wanted) => setWanted({ year, page: wanted })} />
    <small>${t("Places go by table points, then the total of cards. Play under the same name each night, and your points add up.")}</small>
  <//>`;
}

/** @param {{ rows: Record<string, any>[] }} props */
function Table({ rows }) {
  return html`<table class="season">
    <thead>
      <tr>
        <th><span class="unseen">${t("Place")}</span></th><th>${t("Player")}</th>
        <th>${t("Nights")}</th><th>${t("Cards")}</th><th>${t("Table points")}</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) => html`<tr data-place=${row.place}>
          <td><b>${row.place}</b></td><th scope="row"><bdi>${row.name}</bdi></th>
          <td>${row.nights}</td><td>${row.cards}</td><td class="won">${row.points}</td>
        </tr>`,
      )}
    </tbody>
  </table>`;
}

mount(LadderPage);
