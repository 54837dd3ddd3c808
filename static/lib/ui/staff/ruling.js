// The one form for a ruling on a player, whichever page it is made from.

import { useState } from "preact/hooks";
import { boot } from "../../boot.js";
import { stageName } from "../../game/labels.js";
import { useTopic } from "../../net/topics.js";
import { Toggles } from "../browsing.js";
import { Field } from "../form.js";
import { html } from "../ui.js";
import { IncidentList, STEPS } from "./incident-list.js";
import { Preview } from "./preview.js";
import { mayRule, usePlaying } from "./rights.js";

const USUAL_POINTS = 30;

/** Every penalty of this event is a multiple of this. */
export const penaltyUnit = () =>
  ["partners", "result"].includes(boot.event.settings.rules) ? 1 : 5;

/**
 * @typedef {Record<string, any>} Json
 * @typedef {import("./rights.js").Game & Json & { round: number, stage: string }} Game
 * @typedef {{ offence: string, step: string, points?: number }} Offence
 */

/**
 * `gameId` ties it to one game, and `proof` to one of that game's false knocks.
 * @param {{ playerId: string, gameId?: string, proof?: string }} props
 */
export function Ruling({ playerId, gameId, proof }) {
  const player = useTopic(`dossier:${playerId}`).data;
  const listed = useTopic(`incidents:${boot.event.id}`).data;
  const [made, setMade] = useState(false);
  if (!player || !listed) return html`<p class="muted">Loading…</p>`;

  /** @type {Record<string, Offence[]>} */
  const groups = {
    "Penalty schedule": listed.schedule.offences,
    "Code of conduct": listed.conduct.map((/** @type {string} */ offence) => ({
      offence,
      step: "warning",
    })),
  };
  return html`${made && html`<p class="notice good" role="status">The ruling is made.</p>`}
    <${IncidentList} incidents=${player.incidents} event=${boot.event} none="No earlier incidents." />
    ${
      made
        ? !proof && html`<button onClick=${() => setMade(false)}>Make another</button>`
        : html`<${RulingForm} ...${{ player, groups, gameId, proof }} onDone=${() => setMade(true)} />`
    }`;
}

/** @param {{ player: Json, groups: Record<string, Offence[]>, gameId?: string, proof?: string, onDone: () => void }} props */
function RulingForm({ player, groups, gameId, proof, onDone }) {
  const offences = Object.values(groups).flat();
  const falseKnock = offences.find(({ offence }) => /knock/i.test(offence));
  const [chosen, setChosen] = useState(proof ? falseKnock : undefined);
  /** @type {Game[]} */
  const begun = player.games.filter(
    (/** @type {Json} */ game) => (game.begun || game.state === "ready") && !game.walkover,
  );
  // Set once, so that it stays on the game that it opened on while the player advances.
  const [named, setNamed] = useState(gameId ?? (begun.length === 1 ? begun[0].id : ""));
  const playing = usePlaying();

  const latest = player.games.at(-1);
  const [openedOn] = useState(gameId ?? latest?.id);
  const game = begun.find(({ id }) => id === named);
  const inPlay = latest && latest.state !== "over" && !player.departure && !player.out;
  const allowed = {
    warning: true,
    points: begun.some((each) => (!gameId || each.id === gameId) && mayRule(playing, each)),
    "out-of-game": inPlay && openedOn === latest.id && mayRule(playing, latest),
    "out-of-event": player.departure !== "disqualified" && mayRule(playing, latest),
  };
  const open = (/** @type {string} */ name) => name === "warning" || !boot.event.abandoned;
  const steps = Object.entries(STEPS).filter(([name]) => open(name) && Reflect.get(allowed, name));
  const step = steps.find(([name]) => name === chosen?.step)?.[0];
  const points = step === "points" ? (chosen?.points ?? 0) : 0;
  const asksGame = step === "points" && !gameId && (begun.length > 1 || !game);
  const about = step === "out-of-game" ? openedOn : named || undefined;

  /** @param {{ target: HTMLSelectElement }} event */
  const choose = ({ target }) => setChosen(offences.find((one) => one.offence === target.value));
  /** @param {string} step */
  const changeStep = (step) =>
    chosen && setChosen({ ...chosen, step, points: chosen.points || USUAL_POINTS });
  /** @param {{ target: HTMLInputElement }} event */
  const changePoints = ({ target }) =>
    chosen && setChosen({ ...chosen, points: Number(target.value) });
  const unit = penaltyUnit();
  const ready = step === "points" ? game && points > 0 && points % unit === 0 : Boolean(step);
  const pointsLabel =
    boot.event.settings.wins === "low" ? "Points added to the score" : "Points off the card";

  return html`<label class="field">
      <span>What happened</span>
      <select value=${chosen?.offence ?? ""} onChange=${choose}>
        <option value="">Choose…</option>
        ${Object.entries(groups).map(
          ([label, lines]) => html`<optgroup label=${label}>
            ${lines.map(({ offence }) => html`<option value=${offence}>${offence}</option>`)}
          </optgroup>`,
        )}
      </select>
    </label>
    ${
      chosen &&
      html`<div class="row" role="group" aria-label="Step">
        <${Toggles} class="quiet" options=${steps} chosen=${step} onPick=${changeStep} />
      </div>
      ${step !== chosen.step && html`<p class="notice warn">You can't give them “${Reflect.get(STEPS, chosen.step)}” now. Their game may have ended, or be your own. Choose another step.</p>`}
      ${step === "points" && html`<${Field} key=${chosen.offence} label=${pointsLabel} hint=${unit === 5 ? "A multiple of five" : undefined} type="number" min=${unit} max="500" step=${unit} defaultValue=${points} onInput=${changePoints} />`}
      ${asksGame && html`<${WhichGame} games=${begun.filter((each) => mayRule(playing, each))} named=${named} onPick=${setNamed} />`}
      ${
        ready &&
        html`<${Preview} path="/players/${player.id}/incidents" pinned=${step === "points"} verb="Record and apply" onDone=${onDone}
          body=${{ offence: chosen.offence, step, points, game: about, proof }}>
          <${Field} label="Note (for staff only)" name="note" maxlength="500" />
        <//>`
      }`
    }`;
}

/** @param {{ games: Game[], named: string, onPick: (id: string) => void }} props */
function WhichGame({ games, named, onPick }) {
  const options = games.map((game) => [game.id, `Game ${game.number}, ${stageName(game)}`]);
  return html`<p>Which game was it in?</p>
    <div class="row" role="group" aria-label="Game">
      <${Toggles} class="quiet" options=${options} chosen=${named} onPick=${onPick} />
    </div>`;
}
