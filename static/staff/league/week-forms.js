// Scheduling a series of weeks or a single one, and changing a series.

import { useState } from "preact/hooks";
import { boot } from "../../lib/boot.js";
import { ActionButton } from "../../lib/net/action.js";
import { Check, Choice, Field, Form } from "../../lib/ui/form.js";
import { Sheet } from "../../lib/ui/sheet.js";
import { html } from "../../lib/ui/ui.js";
import { CashCheck, useVenueZone, WhereChoice, ZoneChoice } from "../event-form.js";
import { FormatFields, readFormat } from "../format-fields.js";
import { Rules, readSettings } from "../rules-fields.js";

const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const NAME = "Weekly challenge";

export function Scheduling({ series, weeks }) {
  const [opened, setOpened] = useState(null);
  const close = () => setOpened(null);
  const toCome = ({ id }) => weeks.filter((w) => w.series === id && w.state === "scheduled");
  const changing = series.find(({ id }) => id === opened);

  return html`<section class="panel stack">
    <h2>${series.length ? "Series" : "Schedule a series"}</h2>
    ${
      series.length === 0
        ? html`<${NewSeries} onDone=${close} />`
        : html`<ul class="lines">
          ${series.map(
            (each) => html`<li key=${each.id}>
              <div class="grow">
                <strong><bdi>${each.name}</bdi></strong>
                <p class="muted">${DAYS[each.weekday]}s, ${each.opens} and ${each.starts}, ${each.time_zone.replaceAll("_", " ")} · ${toCome(each).length} to come</p>
              </div>
              <button aria-label="Change ${each.name}" onClick=${() => setOpened(each.id)}>Change</button>
            </li>`,
          )}
        </ul>`
    }
    <div class="row">
      ${series.length > 0 && html`<button onClick=${() => setOpened("series")}>Add a series</button>`}
      <button onClick=${() => setOpened("week")}>Add a one-off week</button>
    </div>
    ${opened === "series" && html`<${Sheet} title="Schedule a series" onClose=${close}><${NewSeries} onDone=${close} /><//>`}
    ${opened === "week" && html`<${Sheet} title="A one-off week" onClose=${close}><${OneOff} onDone=${close} /><//>`}
    ${changing && html`<${Sheet} title=${changing.name} onClose=${close}><${Change} series=${changing} weeks=${toCome(changing)} onDone=${close} /><//>`}
  </section>`;
}

function NewSeries({ onDone }) {
  const zone = useVenueZone();
  const read = ({ name, weekday, opens, starts, time_zone, first_day, weeks }) => ({
    ...{ name, opens, starts, time_zone },
    ...{ weekday: Number(weekday), weeks: Number(weeks), first_day: first_day || null },
  });
  return html`<${WeekForm} path="/series" read=${read} verb="Schedule the series" onDone=${onDone}>
    <${Field} label="Name" name="name" required maxlength="100" defaultValue=${NAME} />
    <div class="fields">
      <${Choice} label="Every" name="weekday" options=${DAYS} initial="5" />
      <${Field} label="Sign-in opens" name="opens" type="time" required defaultValue="11:30" />
      <${Field} label="Play starts" name="starts" type="time" required defaultValue="12:00" />
      <${ZoneChoice} label="Time zone of these times" initial=${zone} />
      <${Field} label="Not before (optional)" name="first_day" type="date" />
      <${Field} label="Number of weeks" name="weeks" type="number" min="1" max="156" required defaultValue="52" />
    </div>
  <//>`;
}

function OneOff({ onDone }) {
  function read({ name, start, minutes }) {
    const starts_at = new Date(start).getTime() / 1000;
    return { name, starts_at, opens_at: starts_at - minutes * 60 };
  }
  return html`<${WeekForm} path="/weeks" read=${read} verb="Add the week" onDone=${onDone}>
    <${Field} label="Name" name="name" required maxlength="120" defaultValue="Extra challenge" />
    <div class="fields">
      <${Field} label="Play starts (your time)" name="start" type="datetime-local" required />
      <${Field} label="Minutes of sign-in" name="minutes" type="number" min="1" max="10080" required defaultValue="30" />
    </div>
  <//>`;
}

function Change({ series, weeks, onDone }) {
  return html`<${WeekForm} path="/series/${series.id}" like=${weeks[0]} verb="Save" onDone=${onDone}>
      <p class="muted">This changes the weeks whose sign-in has yet to open.</p>
    <//>
    <details>
      <summary>Stop the series</summary>
      <div class="stack">
        <p class="muted">For another day or time, stop this series and schedule a new one. Weeks that were played are kept.</p>
        <${ActionButton} class="danger" path="/series/${series.id}/stop">Remove its ${weeks.length} coming weeks<//>
      </div>
    </details>`;
}

/** How a week is played and run, after the fields of its own that `read` takes in. */
function WeekForm({ read, like, children, ...form }) {
  const [onScreen, setOnScreen] = useState(like?.on_screen ?? true);
  const kept = like?.on_screen === onScreen ? like : null;

  const readAll = (values) => ({
    ...read?.(values),
    on_screen: onScreen,
    tables: Number(values.tables) || undefined,
    no_show_minutes: Number(values.no_show_minutes),
    cash: "cash" in values,
    auto_draw: "auto_draw" in values,
    auto_close: "auto_close" in values,
    settings: readSettings(values),
    format: readFormat(values),
  });

  return html`<${Form} read=${readAll} ...${form}>
    ${children}
    <div class="fields">
      <${WhereChoice} initial=${like?.on_screen ?? true} onChange=${setOnScreen} />
      ${!onScreen && html`<${Field} label="Number of tables" name="tables" type="number" min="1" max="5000" required defaultValue=${like?.tables ?? 16} />`}
      <${Field} key=${onScreen} label="No-show after (minutes)" name="no_show_minutes" type="number" min="1" max="120" required defaultValue=${kept?.no_show_minutes ?? (onScreen ? 2 : 10)} />
    </div>
    <${FormatFields} format=${like?.format} />
    <div>
      <${Check} label="Draw by itself at the start" name="auto_draw" defaultChecked=${like?.auto_draw ?? true} />
      <${Check} key=${onScreen} label="Close by itself after the final, which issues the passes" name="auto_close" defaultChecked=${kept?.auto_close ?? onScreen} />
      <${CashCheck} initial=${like?.cash} />
    </div>
    <details>
      <summary>Rules (those of the Domino Challenge Series, unless you change them)</summary>
      <${Rules} settings=${{ ...boot.dcs, ...like?.settings }} />
    </details>
  <//>`;
}
