// The scene that is due now.

import { useMemo, useState } from "preact/hooks";
import { useLink } from "../static/lib/net/link.js";
import { useTopic } from "../static/lib/net/topics.js";
import { onAir } from "../static/lib/ui/league/jackpot.js";
import { useNow } from "../static/lib/ui/time.js";
import { html } from "../static/lib/ui/ui.js";
import { pinned, query } from "./orders.js";
import { Bracket } from "./scenes/bracket.js";
import { Champion } from "./scenes/champion.js";
import { Clock } from "./scenes/clock.js";
import { Conduct } from "./scenes/conduct.js";
import { Featured } from "./scenes/featured.js";
import { Finalists } from "./scenes/finalists.js";
import { Idle } from "./scenes/idle.js";
import { Jackpot } from "./scenes/jackpot.js";
import { Picture } from "./scenes/picture.js";
import { Season } from "./scenes/season.js";
import { Seats } from "./scenes/seats.js";
import { Ladder, Standings } from "./scenes/standings.js";
import { Calls, Tables } from "./scenes/tables.js";
import { Welcome } from "./scenes/welcome.js";
import { cue, nameOf } from "./schedule.js";

// These need no event.
const LEAGUE_SCENES = new Map([
  ["season", Season],
  ["jackpot", Jackpot],
  ["ladder", Ladder],
]);
const SCENES = new Map([
  ...LEAGUE_SCENES,
  ["welcome", Welcome],
  ["seats", Seats],
  ["calls", Calls],
  ["bracket", Bracket],
  ["standings", Standings],
  ["tables", Tables],
  ["featured", Featured],
  ["finalists", Finalists],
  ["clock", Clock],
  ["conduct", Conduct],
  ["champion", Champion],
  ["picture", Picture],
]);
const REVEAL = { step: { scene: "jackpot" }, turn: 0 };

/** Without an event there is no `room` or `show`. */
export function Playing({ orders, room, show, stage }) {
  const link = useLink();
  const now = useNow();
  // Offline there is no next page to be had, so the last one stays up.
  const time = link.state === "lost" ? link.heardAt : now;
  const drawing = useTopic("scene-jackpot").data?.drawing;
  const season = useTopic(room ? null : "scene-season:1:0").data;
  const playlist = room ? orders.playlist : withoutEvent(orders.playlist, season?.total, drawing);
  const [lengths, setLengths] = useState({});
  const planned = playlist
    ? cue(playlist, time, lengths)
    : cue(room.playlist, time - room.began_at, lengths);
  const due = !pinned && onAir(drawing, now) ? REVEAL : planned;
  const turn =
    pinned && query.has("page")
      ? Math.max(Number.parseInt(query.get("page"), 10) - 1 || 0, 0)
      : due.turn;
  const name = nameOf(due.step);
  const onPages = (pages) => setLengths((known) => ({ ...known, [name]: pages }));
  const Scene = SCENES.get(fitting(due.step.scene, room?.event)) ?? (room ? Welcome : Idle);

  // The same element is not drawn again, so a scene rests between its updates.
  return useMemo(
    () => html`<${Scene} key=${name + room?.event.id} name=${orders.name} step=${due.step}
      turn=${turn} onPages=${onPages} share=${orders.share} event=${room?.event} room=${room} show=${show} stage=${stage} />`,
    [name, turn, orders.name, orders.share, room, show, stage],
  );
}

/** Table points stand in for a bracket that an event lacks. */
function fitting(scene, event) {
  if (scene === "bracket" && event && !event.bracket) return "standings";
  return scene === "standings" && event && !event.format.rounds ? "bracket" : scene;
}

/** What it has been told to show, as far as it can. Or else whatever the league has to show. */
function withoutEvent(playlist, hasStandings, drawing) {
  const possible = playlist ? playlist.filter(({ scene }) => LEAGUE_SCENES.has(scene)) : [];
  if (possible.length > 0) return possible;
  return [
    { scene: "idle", seconds: 10 },
    hasStandings && { scene: "season", seconds: 40 },
    drawing && { scene: "jackpot", seconds: 10 },
  ].filter(Boolean);
}
