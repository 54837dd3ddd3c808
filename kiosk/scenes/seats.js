// Find your seat: every player from A to Z, with their table and seat.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { PlayerName } from "../../static/lib/game/labels.js";
import { aboutTime, formatMoment, timeOfDay } from "../../static/lib/ui/time.js";
import { html } from "../../static/lib/ui/ui.js";
import { t, tableOf } from "../../static/lib/words.js";
import { tableNumberWidth, textWidth } from "../measure.js";
import { nameWidth } from "../name.js";
import { Empty, Scene, useScene } from "../scene.js";
import { inColumns, layOut, rowHeight, stretch } from "./seats-layout.js";

const NOON = Date.UTC(2030, 0, 2, 12) / 1000; // A Wednesday's: the widest of times.

export function Seats(props) {
  const { event, room, stage, step, share } = props;
  const letters = step.letters === "shared" ? share : step.letters || "A-Z";
  const names = useScene("names", event.id, letters)?.names;
  const [usual, table] = [nameWidth(room.widest_names), tableNumberWidth(event)];
  const time = timeWidth(event);
  const layout = useMemo(
    () => names && layOut(names, stage, usual, table, time),
    [names, stage, usual, table, time],
  );
  return layout && html`<${Page} ...${props} letters=${letters} layout=${layout} />`;
}

function Page({ event, letters, layout, turn, onPages }) {
  useLayoutEffect(() => onPages(layout.pages), [layout.pages]);
  const list = useScene("seats", event.id, letters, layout.size, turn);
  if (!list) return null;

  const title = t("Find your seat");
  if (!list.total) {
    const words = event.registered
      ? t("Nobody's name starts with these letters.")
      : t("Register at the desk, and your name appears here.");
    return html`<${Empty} name="seats" title="${title} ${span(...list.letters)}">${words}<//>`;
  }
  const { players } = list;
  const columns = inColumns(players, layout);
  const roomier = layout.pages === 1 ? stretch(columns, layout) : 1;
  return html`<${Scene} name="seats" title=${title} note=${lettersOn(list)} paging=${list}
    busy=${list.page !== (turn % layout.pages) + 1} style="font-size: ${layout.scale}rem; --table: ${layout.table}em; --seat: ${layout.seat}em">
    ${columns.map(
      (part) => html`<div class="seat-column">
        <p class="seat-head">${event.drawn_at && part.length > 0 && html`<span>${t("Table")}</span><span>${t("Seat")}</span>`}</p>
        <ol>${part.map((player) => html`<${Line} key=${player.player} player=${player} event=${event} height=${rowHeight(player, layout.room) * roomier} />`)}</ol>
      </div>`,
    )}
  <//>`;
}

function Line({ player, event, height }) {
  const words = {
    "check-in": t("Check in"),
    "await-draw": t("No seat yet"),
    alternate: t("Alternate"),
    "no-partner": t("No partner"),
    "partner-missing": t("No partner"),
    bye: t("Has a bye"),
    "await-results": t("Next round"),
    "await-round": t("Next round"),
    "sitting-out": t("Sitting out"),
    held: t("On hold"),
    break: t("On a break"),
    qualified: t("In the finals"),
    "roll-call": t("Roll call"),
    "await-table": event.seating === "scan" ? t("Find a table") : t("Table soon"),
    confirming: t("Unofficial"),
    out: t("Finished"),
    over: t("Event over"),
    "elite-six": t("Elite Six"),
    champion: t("Champion"),
    left: t("Ask staff"),
  };
  return html`<li class=${player.status} style="--height: ${height}em">
    <${PlayerName} player=${player} />
    ${
      player.table
        ? html`<b class="seat-table">${tableOf({ ...player, on_screen: event.on_screen })}</b><b class="seat-number">${player.seat}</b>`
        : html`<span class="seat-status">${when(player, event) ?? words[player.status]}</span>`
    }
  </li>`;
}

/** One who is next may still have a wait, so they keep their time. */
function when({ expected_at, next }, event) {
  if (!expected_at) return null;
  const about = aboutTime(expected_at, event.time_zone);
  if (!next) return about;
  const time = timeOfDay(expected_at, event.time_zone).toLowerCase();
  return html`<b class="seat-next">${t("Next: {time}", { time })}</b>`;
}

/** The width of the longest time that is to be shown. Days are named if any round is held. */
function timeWidth(event) {
  if (!event.drawn_at) return 0;
  const noon = { time: timeOfDay(NOON, "UTC").toLowerCase() };
  const day = formatMoment(NOON, { weekday: "short" }, "UTC");
  const about = event.holds.length
    ? t("{day} about {time}", { day, ...noon })
    : t("about {time}", noon);
  return Math.max(textWidth(about), textWidth(t("Next: {time}", noon), 700) + 0.6);
}

/** Names in other scripts come last, under a heading of their own. */
function lettersOn({ players, pages, letters }) {
  const latin = players.filter(({ letter }) => letter !== "other");
  const others = latin.length < players.length && html`<small>${t("Other scripts")}</small>`;
  if (latin.length === 0) return others;
  const range = pages > 1 ? span(latin[0].letter, latin.at(-1).letter) : span(...letters);
  return others ? html`<span>${range} +</span> ${others}` : range;
}

function span(first, last) {
  return first === last ? first : `${first}–${last}`;
}
