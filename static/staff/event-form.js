// An event's name, tables and rules, for creating it and for changing it.

import { useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { get } from "../lib/net/api.js";
import { useAnswer } from "../lib/net/use-answer.js";
import { Check, Choice, Field, Form } from "../lib/ui/form.js";
import { html } from "../lib/ui/ui.js";
import { FormatFields, RoundOptions, readFormat } from "./format-fields.js";
import { GameFields, gameOf, Rules, readGame, readSettings, settingsFor } from "./rules-fields.js";

export const KINDS = { open: "Open tournament", weekly: "Weekly challenge", ndt: "NDT playoff" };
const SEATING = { auto: "Automatically", scan: "Only by scan" };
const SCORING = { officials: "Officials", players: "Players, with a witness" };
const WHERE = { false: "At real tables", true: "On screen" };
const ABOUT_KINDS = {
  open: "Anyone may enter, member or guest.",
  weekly:
    "Closing it gives its best six a pass each to the league's playoff. Members sign themselves in to those scheduled under Weeks.",
  ndt: "The NDT is the league's playoff. Checking in takes a pass and a membership.",
};

/** The venue's zone, or this device's until that is settled. Null while the server is asked. */
export function useVenueZone() {
  const { answer } = useAnswer(() => get("/time-zone"), []);
  if (!answer) return null; // The form then names no zone, which leaves the venue's as it is.
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return answer.settled || !boot.zones.includes(own) ? answer.time_zone : own;
}

/** `event` is null for a new one, and the venue's `first` takes the keyboard. Other props go to the `Form`. */
export function EventForm({ event, first, ...form }) {
  const frozen = Boolean(event?.drawn_at);
  const closed = Boolean(event?.closed_at);
  const venueZone = useVenueZone();
  const zone = event?.time_zone ?? venueZone;
  const [kind, setKind] = useState(event?.kind ?? "open");
  const [onScreen, setOnScreen] = useState(event?.on_screen ?? false);
  const [league, setLeague] = useState(boot.league || kind !== "open" || event?.cash || onScreen);
  const [byRounds, setByRounds] = useState(Boolean(event?.format.rounds));
  const today = new Date().toLocaleDateString("en-US", { month: "short", day: "numeric" });
  const usualName = event?.name ?? `Dominoes, ${today}`;
  const [chosenGame, setGame] = useState(gameOf(event));
  const anyGame = kind === "open" && !onScreen; // The league's own events play DCS.
  const game = anyGame ? chosenGame : "dcs";
  // A club has no officials, so there the question is not left under More settings.
  const scoring =
    !onScreen &&
    html`<${Choice} label="Who keeps score" name="scoring" options=${SCORING} initial=${event?.scoring} />`;

  const read = (values) => ({
    name: values.name.trim() || usualName,
    kind,
    on_screen: onScreen,
    format: readFormat(values),
    cash: closed ? undefined : "cash" in values,
    tables: Number(values.tables) || undefined,
    time_zone: values.time_zone,
    seating: values.seating,
    scoring: values.scoring,
    confirm_results: "confirm_results" in values,
    no_show_minutes: event ? Number(values.no_show_minutes) : undefined,
    settings: frozen ? undefined : readSettings(values),
    ...readGame(game, values),
  });

  return html`<${Form} read=${read} ...${form}>
    <${Field} label="Event name" name="name" required=${Boolean(event)} placeholder=${usualName} maxlength="120" autofocus=${first} defaultValue=${event?.name} />
    ${!onScreen && html`<${Field} label="Number of tables" name="tables" type="number" min="1" max="5000" required defaultValue=${event && !event.on_screen ? event.tables : 16} />`}
    ${anyGame && html`<${GameFields} game=${game} event=${event} frozen=${frozen} onGame=${setGame} />`}
    <${FormatFields} format=${event?.format} drawn=${frozen} onKind=${(chosen) => setByRounds(chosen !== "knockout")}>${scoring}<//>
    ${
      league &&
      html`<div class="fields">
        <${Choice} label="Kind" name="kind" options=${KINDS} initial=${event?.kind} disabled=${closed} onChange=${({ target }) => setKind(target.value)} />
        <${WhereChoice} initial=${event?.on_screen ?? false} disabled=${frozen} onChange=${setOnScreen} />
      </div>
      <p class="muted">${ABOUT_KINDS[kind]} ${onScreen && "On screen, the server deals and runs every game, and only members play."}</p>
      <${CashCheck} initial=${event?.cash} disabled=${closed} />`
    }
    <details open=${Boolean(event)}>
      <summary>More settings</summary>
      <div class="stack">
        <div class="fields">
          <${ZoneChoice} label="The venue's time zone" initial=${zone} />
          ${!onScreen && html`<${Choice} label="Hand out free tables" name="seating" options=${SEATING} initial=${event?.seating} />`}
          ${!byRounds && scoring}
          ${event && html`<${Field} label="No-show after (minutes)" name="no_show_minutes" type="number" min="1" max="120" required defaultValue=${event.no_show_minutes} />`}
        </div>
        ${!onScreen && html`<${Check} label="A second official confirms each result" name="confirm_results" defaultChecked=${event?.confirm_results} />`}
        ${byRounds && html`<${RoundOptions} format=${event?.format} />`}
        ${!league && html`<button type="button" class="quiet" onClick=${() => setLeague(true)}>It is part of a league</button>`}
      </div>
    </details>
    <details open=${Boolean(event)}>
      <summary>${frozen ? "Rules (frozen at the draw)" : "More about the rules"}</summary>
      <${Rules} key=${game} settings=${settingsFor(game, event)} frozen=${frozen} />
    </details>
  <//>`;
}

export function ZoneChoice({ label, initial }) {
  if (!initial) return null;
  const zones = Object.fromEntries(boot.zones.map((zone) => [zone, zone.replaceAll("_", " ")]));
  return html`<${Choice} key=${initial} label=${label} name="time_zone" options=${zones} initial=${initial} />`;
}

/** `initial`, and what `onChange` gets, is whether it is played on screen. */
export function WhereChoice({ onChange, ...choice }) {
  return html`<${Choice} label="Played" options=${WHERE} ...${choice} onChange=${({ target }) => onChange(target.value === "true")} />`;
}

export function CashCheck({ initial, disabled }) {
  return html`<${Check} label="A cash tournament: only members who pay for All Access enter" name="cash" defaultChecked=${initial} disabled=${disabled} />`;
}
