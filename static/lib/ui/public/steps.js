// The one thing for a player to do now, in words.

import { nameOf, stageName, stageTitle } from "../../game/labels.js";
import { t, tableOf, tn } from "../../words.js";
import { dayAndTime } from "../time.js";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

export function ordinal(n) {
  const endings = { one: t("{n}st", { n }), two: t("{n}nd", { n }), few: t("{n}rd", { n }) };
  return endings[ORDINALS.select(n)] ?? t("{n}th", { n });
}

/** Their current game, while they belong at its table. */
export function calledTo(player) {
  const atTable = ["go", "seated", "playing", "tied", "confirming"].includes(player.step);
  return atTable && player.path.at(-1).table ? player.path.at(-1) : null;
}

/** Whether they have no game to come. */
export function isFinished({ standing, step }) {
  return Boolean(standing) || step === "left" || step === "over";
}

/** `[headline, detail]` for the state of a `player:P` topic, said to them or else about them. */
export function whatNow(player, mine = true) {
  const game = player.path.at(-1);
  const paused = game?.paused && ["held", "await-table"].includes(player.step);
  const step = paused ? "paused" : player.step;
  const special = mine ? player.event.on_screen && ON_SCREEN[step] : TO_OTHERS[step];
  return (special || STEPS[step])({ ...player, game });
}

export function hasBye({ path, step }) {
  const waiting = ["await-results", "await-table", "held", "break", "go", "seated"].includes(step);
  return waiting && path.length === 1 && path[0].advance > 0 && beganWithBye(path);
}

export function beganWithBye([first]) {
  return !first.stepped_in && (first.in_stage ?? first).round > 1;
}

/** Which flight they are in, and when it starts, as far as that is known. */
function flightNews({ flight: { flight, starts_at }, event }) {
  const name = flight ? stageTitle({ role: "flight", flight }) : t("The next flight");
  const time = starts_at && dayAndTime(starts_at, event.time_zone);
  return time
    ? t("{name} starts {time}.", { name, time })
    : t("{name} starts at its draw.", { name });
}

function holdNews({ hold, event }) {
  const time = hold.until && dayAndTime(hold.until, event.time_zone);
  const start = time
    ? t("Play starts {time}.", { time })
    : t("The director will say when play starts.");
  return hold.roll_call ? `${start} ${t("There is a roll call at the desk before that.")}` : start;
}

/** What a good result in their current game leads to. */
function stakes({ path, ahead, partner }) {
  if (!path.at(-1).advance) return t("The higher you finish, the more table points you get.");
  if (path.at(-1).stage === "second-chance-final") return t("This game decides the second chance.");
  if (partner && ahead.length === 0) return t("The winners of this game are the champions.");
  if (partner) return t("The winners go on. Next: {stage}.", { stage: stageName(ahead[0]) });
  if (ahead.length === 0) return t("The winner of this game is the champion.");
  const values = { count: path.at(-1).advance, stage: stageName(ahead[0]) };
  if (path.at(-1).last_chance) {
    return t("The top {count} go on, and third plays on at the last-chance table.", values);
  }
  return t("The top {count} go on. Next: {stage}.", values);
}

function championNews(champion) {
  const name = nameOf(champion);
  return champion.partners
    ? t("The champions are {name}.", { name })
    : t("The champion is {name}.", { name });
}

const STEPS = {
  "await-round": () => [
    t("Wait for the round to end"),
    t("When every table has finished, what comes next will show here."),
  ],
  "sitting-out": () => [t("You sit this round out"), t("It scores you 3 table points.")],
  "check-in": (player) => [
    t("Check in at the desk"),
    player.flight
      ? flightNews(player)
      : player.event.drawn && !player.format
        ? t("The draw has been made. Check in to wait as an alternate.")
        : t("Show your badge or give your name. Only those who check in are drawn."),
  ],
  "await-draw": (player) => [
    t("Wait for the draw"),
    [
      t("You are checked in. Your table will show here as soon as it is called."),
      player.partner === null && t("Unless you name a partner at the desk, one is drawn for you."),
      player.flight && flightNews(player),
    ]
      .filter(Boolean)
      .join(" "),
  ],
  alternate: () => [
    t("You are an alternate"),
    t("Stay near the desk. You can take a seat that someone leaves before their first game."),
  ],
  "no-partner": () => [
    t("You have no partner yet"),
    t("You are not in the draw. Stay near the desk: you can step in as a substitute."),
  ],
  "partner-missing": () => [
    t("Your partner is not here"),
    t("A pair plays only with both. Go to the desk, with them or with a substitute."),
  ],
  "await-results": ({ awaited }) => [
    awaitedResults(awaited),
    t("Your next opponents are still to be decided. Stay close."),
  ],
  qualified: (player) => [
    t("Through to the finals"),
    player.hold ? holdNews(player) : t("They are drawn with the last flight."),
  ],
  "roll-call": (player) => [
    t("Roll call: show your badge at the desk"),
    holdNews({ ...player, hold: { until: player.hold.until } }),
  ],
  break: (player) => [
    player.path.length === 1 && player.game.place === null ? t("Not started yet") : t("On a break"),
    holdNews(player),
  ],
  held: () => [
    t("Table calls are on hold"),
    t("Your table will show here when the director starts play again."),
  ],
  "await-table": ({ event }) =>
    event.seating === "scan"
      ? [t("Find a free table"), t("An official there will scan your badge to seat you.")]
      : [t("Wait for a table"), t("Your opponents are known. You will be called to a free table.")],
  paused: () => [
    t("Your game is paused"),
    t("It is waiting for another table. The score is kept, and the clock has stopped."),
  ],
  go: ({ game }) => [
    t("Go to table {table}, seat {seat}", game),
    t("When you sit down, scan the card on the table with your camera."),
  ],
  seated: ({ game }) => [
    t("Seated at table {table}, seat {seat}", game),
    t("Stay in your seat. The game starts when everyone is there."),
  ],
  playing: (player) => [t("Playing at table {table}, seat {seat}", player.game), stakes(player)],
  tied: ({ game }) => [
    t("Tie at table {table}", game),
    t("Stay in your seat for the tie-break. Nobody goes on until it is settled."),
  ],
  confirming: ({ event }) => [
    t("Wait for the result to be confirmed"),
    event.scoring === "players"
      ? t("Stay at the table until a witness has agreed to it.")
      : t("Stay at the table until an official has checked it."),
  ],
  out: ({ standing, game }) => {
    const place = ordinal(standing.place);
    if (game?.stage === "second-chance-final" && game.place === 1) {
      return [t("You won the second chance!"), t("In the main event: {place} place.", { place })];
    }
    return standing.settled
      ? [t("You finished {place}", { place }), t("Thank you for playing.")]
      : [
          t("You are out, in {place} place for now", { place }),
          standing.in_stage?.role === "flight"
            ? t("Your place is final when every flight has got as far.")
            : t("Your place is final when the other games of your round are over."),
        ];
  },
  "elite-six": ({ standing }) => [
    standing.settled
      ? t("Elite Six: you finished {place}", { place: ordinal(standing.place) })
      : t("You are in the Elite Six"),
    t("Congratulations! You are one of the top six."),
  ],
  champion: ({ partner }) => [
    partner ? t("Champions!") : t("Champion!"),
    t("Congratulations! The title is yours."),
  ],
  left: ({ standing }) => [
    standing?.settled ? t("You finished {place}", placeOf(standing)) : t("No longer in this event"),
    standing?.settled
      ? t("You have left this event. If that is a mistake, go to the desk.")
      : t("If that is a mistake, go to the desk."),
  ],
  over: ({ champion }) => [
    t("This event is over"),
    champion ? championNews(champion) : t("It ended without a champion."),
  ],
};

// For someone who follows the player. A step that is not here reads the same to anyone.
const TO_OTHERS = {
  "check-in": () => [t("Not checked in")],
  "await-draw": () => [t("Waiting for the draw")],
  alternate: () => [t("Alternate")],
  "no-partner": () => [t("No partner")],
  "partner-missing": () => [t("No partner")],
  "await-round": () => [t("Waiting for the round to end")],
  "sitting-out": () => [t("Sitting out")],
  "await-results": () => [t("Waiting for their next opponents")],
  "roll-call": () => [t("Roll call")],
  held: () => [t("Table calls are on hold")],
  "await-table": () => [t("Waiting for a table")],
  paused: () => [t("Their game is paused"), STEPS.paused()[1]],
  go: ({ game }) => [t("Called to table {table}, seat {seat}", game)],
  seated: ({ game }) => [t("At table {table}, seat {seat}", game)],
  playing: (player) => [t("At table {table}, seat {seat}", player.game), stakes(player)],
  tied: ({ game }) => [t("Tie at table {table}", game)],
  confirming: () => [t("Waiting for confirmation")],
  out: ({ standing }) => [
    standing.settled
      ? t("Finished {place}", placeOf(standing))
      : t("Out, in {place} place for now", placeOf(standing)),
  ],
  "elite-six": ({ standing }) => [
    standing.settled ? t("Elite Six: finished {place}", placeOf(standing)) : t("Elite Six"),
  ],
  champion: ({ partner }) => [partner ? t("Champions!") : t("Champion!")],
  left: ({ standing }) => [
    standing?.settled ? t("Finished {place}", placeOf(standing)) : t("No longer in this event"),
  ],
};

const placeOf = (standing) => ({ place: ordinal(standing.place) });

// Where an event on screen has no desk, no chairs and no cards to scan.
const ON_SCREEN = {
  "check-in": () => [t("Not signed in"), t("Members sign in from their account, before the draw.")],
  alternate: () => [
    t("You are an alternate"),
    t("An official can give you a seat that someone leaves before their first game."),
  ],
  "await-results": ({ awaited }) => [
    awaitedResults(awaited),
    t("Keep this page open. It takes you to your next table."),
  ],
  go: ({ game }) => [
    t("Table {table} is ready", game),
    t("Take your seat now. Anyone who doesn't come is put out."),
  ],
  seated: ({ game }) => [
    t("Seated at table {table}, seat {seat}", game),
    t("The tiles are dealt when everyone is there."),
  ],
};

function awaitedResults(games) {
  const tables = games.map((game) => game.table);
  if (tables.includes(null)) {
    return tn("Wait for the result of {n} game", "Wait for the results of {n} games", games.length);
  }
  const list = new Intl.ListFormat(document.documentElement.lang).format(
    [...games].sort((a, b) => a.table - b.table).map((game) => String(tableOf(game))),
  );
  return tn(
    "Wait for table {list}'s result",
    "Wait for the results of tables {list}",
    tables.length,
    { list },
  );
}
