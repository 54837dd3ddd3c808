// What comes next in an event, from how it stands: the step, its words and its one main button.

import { nameOf } from "../../lib/game/labels.js";
import { ActionButton } from "../../lib/net/action.js";
import { money } from "../../lib/ui/money.js";
import { isDirector } from "../../lib/ui/staff/frame.js";
import { dayAndTime } from "../../lib/ui/time.js";
import { html } from "../../lib/ui/ui.js";
import { forMembersOnly } from "../desk/door.js";
import { isForPairs, singlesNews } from "../desk/pairs.js";
import { StartReady } from "../floor/controls.js";
import { count } from "../import-rows.js";

/**
 * @typedef {Record<string, any>} Data
 * @typedef {{ event: Data, counts: Data, purse: Data, floor?: Data | null, stages: Data, secret?: Data, everyone: Data, pairs?: Data }} State
 * @typedef {object} Next
 * @property {keyof typeof STEPS} [step] None once the event is closed.
 * @property {string} title
 * @property {string} words
 * @property {unknown} [main]
 * @property {unknown} [others]
 * @property {boolean} [paste] The roster's import stands in for the main button.
 */

export const STEPS = {
  add: "Players",
  checkIn: "Check in",
  draw: "Draw",
  start: "Start",
  play: "Play",
  pay: "Pay out",
  close: "Close",
};
const FEWEST = 4;

/** What its draws count. @param {Data} event */
const entrants = (event) => (isForPairs(event) ? "pairs" : "players");

/** @param {State} state @returns {Next} */
export function nextStep(state) {
  const { event } = state;
  if (event.closed_at || event.phase === "champion") return afterPlay(state);
  if (state.secret) return publishing(event, state.secret);
  return event.drawn_at ? duringPlay(state) : beforeDraw(state);
}

/** @param {Data} event @param {Data} secret The private draw. @returns {Next} */
function publishing(event, { players, version, stage }) {
  return {
    step: "draw",
    title: "Only you can see this draw",
    words: `Look over its ${players} ${entrants(event)} below. Phones and TVs show it once you publish it.`,
    main: directors(event, "draw/publish", "Publish the draw", "", { version }),
    others: inPrivate(event, "Draw again", stage),
  };
}

/** @param {Data} event @param {string} verb @param {string} [stage] */
function inPrivate(event, verb, stage, tone = "") {
  if (!isDirector) return tone && html`<p class="notice">The director makes the draw.</p>`;
  return html`<${ActionButton} key=${verb} class=${tone} path="/events/${event.id}/draw" body=${{ publish: false, stage }}>${verb}<//>`;
}

/** Between flights, or while the next round is held. @param {State} state @returns {Next | null} */
function pause({ event, stages: { idle, draw, hold: holdId } }) {
  const hold = event.holds.find((/** @type {Data} */ { id }) => id === holdId);
  const desk = link(event, "desk", "Open the desk");
  const drawing = (tone = "") => draw && inPrivate(event, `Draw ${draw.name}`, draw.stage, tone);
  if (hold) {
    const [verb, path] =
      hold.roll_call && !hold.roll_call_open
        ? ["Open the roll call", "roll-call"]
        : ["Start it now", "release"];
    return {
      step: event.phase === "seating" ? "start" : "play",
      title: `${hold.label}: ${hold.until ? dayAndTime(hold.until, event.time_zone) : "held"}`,
      words: hold.until
        ? "Its tables are called then, by themselves."
        : "Its tables are called when the director says.",
      main:
        isDirector &&
        html`<${ActionButton} key=${path} class="primary" path="/holds/${hold.id}/${path}">${verb}<//>`,
      others: [drawing(), desk],
    };
  }
  if (!(idle && draw)) return null;
  return {
    step: "draw",
    title: `Next: ${draw.name}`,
    words: `${isForPairs(event) ? count(draw.players, "pair has", "pairs have") : count(draw.players, "player has", "players have")} checked in for it.`,
    main: drawing("primary"),
    others: desk,
  };
}

/** @param {State} state @returns {Next} */
function beforeDraw({ event, counts: { present, missing }, stages: { draw }, everyone, pairs }) {
  const desk = (tone = "") => link(event, "desk", "Open the desk", tone);
  if (pairs ? pairs.field >= 2 : present >= FEWEST) {
    const field = `${pairs?.field ?? present} ${entrants(event)}`;
    return {
      step: "draw",
      title: `${present} players are here`,
      words:
        (pairs && singlesNews(pairs)) ||
        (missing
          ? `${count(missing, "has", "have")} not checked in, and would not be drawn.`
          : "Everyone has checked in. The draw gives each a seat."),
      main: draw
        ? inPrivate(
            event,
            `Draw ${draw.name ? `${draw.name}: ` : ""}${draw.players} ${entrants(event)}`,
            draw.stage,
            "primary",
          )
        : directors(event, "draw", `Draw ${field}`, "The director makes the draw."),
      others: desk(),
    };
  }
  if (present + missing < FEWEST) {
    const paste = !forMembersOnly(event);
    return {
      step: "add",
      title: "Add your players",
      words: `${event.registered ? `A draw needs four, and you have ${present + missing}. ` : ""}${paste ? "Paste their names below, or take them one by one at the desk." : "Members register at the desk."}`,
      main: desk(paste ? "" : "primary"),
      paste,
    };
  }
  // Checking in uses up a pass, or needs a membership, so there it is done face to face.
  const allAtOnce = !forMembersOnly(event);
  return {
    step: "checkIn",
    title: `${event.registered} registered, ${present || "nobody"} checked in`,
    words: "Only those who check in are drawn.",
    main: allAtOnce
      ? html`<button class="primary" disabled=${everyone.busy} onClick=${everyone.all}>Check in all ${missing}</button>`
      : desk("primary"),
    others: allAtOnce && link(event, "desk", "One by one, at the desk"),
  };
}

/** @param {State} state @returns {Next} */
function duringPlay(state) {
  const { event, purse, floor } = state;
  const { draw } = state.stages;
  const nextDraw =
    draw?.players >= (isForPairs(event) ? 2 : FEWEST) &&
    inPrivate(event, `Draw ${draw.name}: ${draw.players} ${entrants(event)}`, draw.stage);
  const seating = event.phase === "seating";
  const step = seating ? "start" : "play";
  const toFloor = (tone = "") => link(event, "floor", "Go to the floor", tone);
  if (event.held) {
    return {
      step,
      title: "Table calls are held",
      words: "No game gets a table until they are released.",
      main: directors(event, "hold", "Release table calls", "The director releases them.", {
        held: false,
      }),
      others: toFloor(),
    };
  }
  const paused = pause(state);
  if (paused) return paused;
  if (seating) {
    const ready = floor?.games.filter((/** @type {Data} */ game) => game.state === "ready") ?? [];
    const start = ready.length > 0 && !event.on_screen;
    return {
      step,
      title: "The draw is made",
      words: "Players find their seats below, on the TVs or on their phones.",
      main: start
        ? html`<${StartReady} path="/events/${event.id}/clocks" games=${ready} />`
        : floor && toFloor("primary"),
      others: [start && toFloor(), nextDraw],
    };
  }
  if (!event.bracket) {
    return {
      step,
      title: `Round ${event.rounds} of ${event.format.rounds}`,
      words:
        "When every result is in, what follows is seated by itself. Latecomers and leavers go to the desk.",
      main: toFloor("primary"),
      others: [link(event, "desk", "Open the desk"), link(event, "results", "Standings")],
    };
  }
  return {
    step,
    title:
      event.phase === "final"
        ? "The final is on"
        : `${event.games_over} of ${event.games} games played`,
    words:
      "Tap a table on the floor to score it. Each game is called when its players and a table are free.",
    main: toFloor("primary"),
    others: [purse.owed > 0 && link(event, "prizes", `Pay out ${money(purse.owed)}`), nextDraw],
  };
}

/** @param {State} state @returns {Next} */
function afterPlay({ event, purse }) {
  const results = (tone = "") => link(event, "results", "See the results", tone);
  const firsts = [event.champion, ...(event.shared_with ?? [])].filter(Boolean).map(nameOf);
  const alone = isForPairs(event) ? "are the champions" : "is the champion";
  const honour = firsts.length > 1 ? "share first place" : alone;
  const won = event.champion ? `${firsts.join(" and ")} ${honour}` : "Play is over";
  const title = event.abandoned ? "Abandoned" : event.drawn_at ? won : "Called off";
  if (purse.owed > 0) {
    const main = link(event, "prizes", `Pay out ${money(purse.owed)}`, "primary");
    return {
      step: "pay",
      title,
      words: "Prizes are waiting to be collected.",
      main,
      others: results(),
    };
  }
  if (event.closed_at) return { title, words: "This event is closed.", main: results("primary") };
  return {
    step: "close",
    title,
    words:
      event.games_over < event.games
        ? "The second chance is not over. Closing the event ends it."
        : "Nobody can enter a closed event. Results can still be corrected.",
    main: directors(event, "close", "Close the event", "The director closes it."),
    others: results(),
  };
}

/** @param {Data} event @param {string} page @param {string} words */
function link(event, page, words, tone = "") {
  return html`<a class="button ${tone}" href="/staff/${event.id}/${page}">${words}</a>`;
}

/** A main button that only a director has. @param {Data} event @param {string} path @param {string} verb @param {string} instead */
function directors(event, path, verb, instead, body = {}) {
  if (!isDirector) return html`<p class="notice">${instead}</p>`;
  return html`<${ActionButton} key=${path} class="primary" path="/events/${event.id}/${path}" body=${body}>${verb}<//>`;
}
