// Each player's rank, group and flight, which the draw goes by.

import { useEffect, useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { nameOf, PlayerName, plain } from "../lib/game/labels.js";
import { ActionButton, Failure, useAction } from "../lib/net/action.js";
import { useTopic } from "../lib/net/topics.js";
import { Pager, Search } from "../lib/ui/browsing.js";
import { Frame, isDirector, useEvent } from "../lib/ui/staff/frame.js";
import { html, mount } from "../lib/ui/ui.js";

/** @typedef {Record<string, any>} Data */

const A_PAGE = 50;

function Seeding() {
  const event = useEvent();
  const [query, setQuery] = useState("");
  const [page, setPage] = useState(1);
  const { data } = useTopic(`roster:${event.id}:all:2000:`);
  /** @type {Data[]} */
  const players = data?.players ?? [];
  const ranked = players.filter(({ rank }) => rank).length;
  const groups = [
    ...new Map(
      players.filter(({ group }) => group).map(({ group }) => [plain(group), group]),
    ).values(),
  ];
  const flights = event.stages.filter((/** @type {Data} */ { role }) => role === "flight");
  const found = players.filter((one) =>
    plain(`${nameOf(one)} ${one.group ?? ""}`).includes(plain(query)),
  );
  const pages = Math.ceil(found.length / A_PAGE);
  const at = Math.max(1, Math.min(page, pages));
  const path = `/events/${event.id}/ranks`;

  return html`<${Frame} tab="seeding" event=${event}>
    <section class="panel stack">
      <h1>Seeding</h1>
      <p class="muted">
        Rank 1 is best. The best get any byes, and meet last. No two of one family or club are drawn together, where the numbers allow it.
        Type them here, or <a href="/staff/${event.id}/import">import a roster</a> with the columns Rank and Group.
      </p>
      ${event.to_draw.length === 0 && html`<p class="notice">The draw is made. A change here counts only if you draw again.</p>`}
      <div class="row spread">
        <strong role="status">Ranked: ${ranked} of ${players.length}. Groups: ${groups.length}.</strong>
        ${isDirector && boot.league && html`<${ActionButton} path=${path} body=${{ source: "season" }}>${ranked ? "Replace the ranks by the season's" : "Rank by the season"}<//>`}
        ${isDirector && ranked > 0 && html`<details><summary>Clear the ranks</summary><${ActionButton} class="danger" path=${path} body=${{ source: "none" }}>Clear all ${ranked}<//></details>`}
      </div>
      ${data && players.length === 0 && html`<p class="notice">Nobody is registered yet. Start at the <a href="/staff/${event.id}/desk">desk</a>.</p>`}
      ${data?.counts.all > players.length && html`<p class="notice">Only the first ${players.length} are listed. Import a roster to rank the rest.</p>`}
      ${players.length > 8 && html`<${Search} label="Find a player or a group" onSearch=${setQuery} />`}
      <ul class="lines seeding">
        ${found.slice((at - 1) * A_PAGE, at * A_PAGE).map((player) => html`<${Line} key=${player.id} player=${player} flights=${flights} />`)}
      </ul>
      <datalist id="groups">${groups.map((group) => html`<option value=${group} />`)}</datalist>
      <${Pager} page=${at} pages=${pages} onPage=${setPage} />
    </section>
  <//>`;
}

/** Each field is saved as it is left. @param {{ player: Data, flights: Data[] }} props */
function Line({ player, flights }) {
  const action = useAction();
  // What is being typed outlasts the pushes that come meanwhile.
  const [typed, setTyped] = useState(/** @type {Record<string, string>} */ ({}));
  useEffect(() => setTyped(({ rank, ...others }) => others), [player.rank]);
  useEffect(() => setTyped(({ group, ...others }) => others), [player.group]);
  useEffect(() => setTyped(({ flight, ...others }) => others), [player.flight]);

  /** @param {string} name @param {string} label */
  const field = (name, label) => ({
    "aria-label": `${label} of ${nameOf(player)}`,
    placeholder: label,
    value: typed[name] ?? player[name] ?? "",
    onInput: (/** @type {Data} */ { target }) => setTyped({ ...typed, [name]: target.value }),
    onChange: (/** @type {Data} */ { target }) => {
      const value = name === "rank" && target.value ? Number(target.value) : target.value || null;
      if (target.reportValidity()) action.send(`/players/${player.id}/seeding`, { [name]: value });
    },
  });

  return html`<li>
    <span class="grow"><${PlayerName} player=${player} /></span>
    <input class="seeding-rank" type="number" min="1" max="1000000" ...${field("rank", "Rank")} />
    <input class="seeding-group" maxlength="120" list="groups" autocomplete="off" ...${field("group", "Group")} />
    ${
      flights.length > 0 &&
      html`<select ...${field("flight", "Flight")}>
        <option value="">Any flight</option>
        ${flights.map(({ flight }) => html`<option value=${flight}>Flight ${flight}</option>`)}
      </select>`
    }
    <${Failure} error=${action.error} />
  </li>`;
}

mount(Seeding);
