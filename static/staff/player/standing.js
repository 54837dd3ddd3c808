// Where a player stands in the event, with the changes that are open to them and their undoing.

import { useState } from "preact/hooks";
import { nameOf } from "../../lib/game/labels.js";
import { Failure, useAction } from "../../lib/net/action.js";
import { isDirector } from "../../lib/ui/staff/frame.js";
import { Lift } from "../../lib/ui/staff/incident-list.js";
import { PlayerPicker } from "../../lib/ui/staff/picker.js";
import { ChangeButton } from "../../lib/ui/staff/preview.js";
import { mayRule, usePlaying } from "../../lib/ui/staff/rights.js";
import { html } from "../../lib/ui/ui.js";
import { GameSeats } from "../game-seats.js";
import { LastCall } from "../last-call.js";

const DEPARTURES = {
  "no-show": "No-show",
  withdrawn: "Withdrawn",
  ejected: "Out of the game",
  disqualified: "Disqualified",
};

export function Standing({ player, event }) {
  const action = useAction();
  const [swapped, setSwapped] = useState(null);
  const game = player.games.at(-1);
  const playsOn = !event.bracket && event.phase !== "champion"; // Whatever their last game was.
  const gone = player.departure || (player.out && !playsOn && player.partner?.here !== false);
  const open = !event.closed_at;
  const betweenRounds = playsOn && game && (game.state === "over" ? !game.walkover : !game.begun);
  const ruling = (mayRule(usePlaying(), game) || betweenRounds) && !event.abandoned;
  const undecided = game && (game.state !== "over" || (game.walkover && game.unconfirmed));
  const stillIn = ruling && undecided && !gone;
  const own = (path, body) => () => action.send(`/players/${player.id}/${path}`, body);
  const putOut = player.incidents.find(
    (one) => one.player === player.id && !one.withdrawn_at && one.step.startsWith("out"),
  );
  const change = (verb, tone, path, body) =>
    html`<${ChangeButton} path="/players/${player.id}/${path}" body=${body} title="${verb}: ${nameOf(player)}" verb=${verb} tone=${tone} />`;
  const checkIn = () => action.send(`/events/${event.id}/checkins`, { player: player.id });

  async function swap(other) {
    const done = await action.send(`/players/${player.id}/swap`, { player: other.id });
    if (done) setSwapped(swapped?.id === other.id ? null : other);
  }

  return html`<p class="row">
      <${Presence} player=${player} />
      ${player.pass && html`<span class="tag">Used a pass</span>`}
      ${event.drawn_at && !event.format.rounds && !game && !player.pair_drawn && player.checked_in && !gone && open && html`<span class="tag warn">Alternate</span>`}
      ${player.incidents.some((incident) => !incident.withdrawn_at) && html`<span class="tag warn">Has an incident</span>`}
    </p>
    ${player.waiver && html`<p class="notice">Admitted without a pass: <q>${player.waiver}</q></p>`}
    ${game && html`<${GameSeats} game=${game} />`}
    <${Failure} error=${action.error} />
    <div class="row">
      ${!player.checked_in && !gone && open && html`<button class="primary" onClick=${checkIn}>Check in</button>`}
      ${player.checked_in && !game && !player.pair_drawn && (!gone || player.pass) && open && html`<button onClick=${own("checkin/undo")}>${gone ? "Return their pass" : "Undo check-in"}</button>`}
      ${putOut && html`<${Lift} incident=${putOut}>Lift the ruling…<//>`}
      ${ruling && gone && !putOut && change("Reinstate", "primary", "departure/undo")}
      ${ruling && player.stands_in && !player.stepped_in_for && change("Give the seat back", "", "stand-in/undo")}
      ${game && html`<${LastCall} game=${game} player=${player.id} />`}
      ${stillIn && change("No-show", "danger", "departure", { departure: "no-show" })}
      ${(stillIn || ((!game || playsOn) && !gone && open)) && change("Withdraw", "danger", "departure", { departure: "withdrawn" })}
      <a class="button quiet" href="/player/${player.id}">Their page</a>
    </div>
    ${
      swapped &&
      html`<div class="notice good row spread" role="status">
      Swapped with ${nameOf(swapped)}.<button onClick=${() => swap(swapped)}>Undo</button>
    </div>`
    }
    ${isDirector && stillIn && !game.begun && !swapped && html`<${PlayerPicker} event=${event} label="Swap seats with" onPick=${swap} />`}`;
}

export function Presence({ player }) {
  if (player.departure) return html`<span class="tag bad">${DEPARTURES[player.departure]}</span>`;
  if (player.checked_in) return html`<span class="tag good">Checked in</span>`;
  return html`<span class="tag">Not checked in</span>`;
}
