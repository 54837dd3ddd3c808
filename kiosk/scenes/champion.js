// The champion, and the top places. At a weekly challenge those are the Elite Six.

import { html } from "../../static/lib/ui/ui.js";
import { t } from "../../static/lib/words.js";
import { Hometown } from "../introduction.js";
import { headlineSize } from "../measure.js";
import { Name, shortened } from "../name.js";
import { Empty, Scene, useScene } from "../scene.js";
import { Confetti } from "./confetti.js";

const NAME_WIDTH = 31;
const MOST_NAMED = 6;

export function Champion({ event }) {
  const data = useScene("champion", event.id);
  if (!data) return null;
  const { champion, elite } = data;
  const weekly = event.kind === "weekly";
  if (!champion && (event.closed_at || event.phase === "champion")) {
    return html`<${Empty} name="champion" title=${t("No champion")}>${t("This event is over.")}<//>`;
  }
  if (!champion) {
    return html`<${Empty} name="champion" title=${weekly ? t("Elite Six") : t("Champion")}>
      ${weekly ? t("The champion and the Elite Six are named after the final.") : t("The champion is named after the final.")}
    <//>`;
  }
  return html`<${Scene} name="champion" title=${t("Final standings")}>
    <div class="winner middle">
      <${Confetti} />
      <svg class="cup" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M7 3h10v6a5 5 0 0 1-10 0zM8 21l1-3h6l1 3z" />
        <path fill="none" d="M7 5H3.5v1.5A4 4 0 0 0 7.3 10.5M17 5h3.5v1.5a4 4 0 0 1-3.8 4M12 14v4" />
      </svg>
      ${event.shared_with?.length ? html`<${Shared} winners=${[champion, ...event.shared_with]} />` : html`<${Alone} champion=${champion} />`}
    </div>
    <div class="elite">
      <h2>${weekly ? t("Elite Six") : t("Top places")}</h2>
      <ol>
        ${elite.map((row) => html`<li key=${row.player} class=${row.place === 1 ? "first" : null}><b>${row.place}</b><${Name} player=${row} /></li>`)}
      </ol>
    </div>
  <//>`;
}

function Alone({ champion }) {
  const names = (champion.partners ?? [champion]).map((one) => shortened(one).name);
  const lines = champion.partners ? 2 : 3;
  const largest = (name) => (champion.partners ? 3 : name.length > 24 ? 3.6 : 4.4);
  const size = Math.min(
    ...names.map((name) => headlineSize(name, NAME_WIDTH, lines, largest(name))),
  );
  return html`<p class="winner-label">${champion.partners ? t("Champions") : t("Champion")}</p>
    <h2 style="font-size: ${size}rem">${names.map((name, n) => html`${n > 0 && html`<br />& `}<bdi>${name}</bdi>`)}</h2>
    ${champion.hometown ? html`<${Hometown} player=${champion} />` : !champion.partners && html`<p class="winner-number">${t("Player {number}", champion)}</p>`}`;
}

/** Those who share first place, a line each. */
function Shared({ winners }) {
  const named = winners.slice(0, winners.length > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED);
  const largest = Math.min(3.6, 10 / Math.min(winners.length, MOST_NAMED));
  const size = Math.min(...named.map(({ name }) => headlineSize(name, NAME_WIDTH, 1, largest)));
  const line = (one) =>
    html`<h2 style="font-size: ${size}rem"><bdi>${shortened(one, NAME_WIDTH / size).name}</bdi></h2>`;
  const more = winners.length - named.length;
  return html`<p class="winner-label">${t("Joint champions")}</p>
    ${named.map(line)}
    ${more > 0 && html`<p class="winner-number">${t("and {n} more", { n: more })}</p>`}`;
}
