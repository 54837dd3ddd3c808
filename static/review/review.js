// The officials' page for one game: replay it, see who entered what, correct it and confirm it.

import { useMemo, useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { stageName } from "../lib/game/labels.js";
import { playedGame } from "../lib/game/played.js";
import { Replay } from "../lib/game/replay.js";
import { Failure } from "../lib/net/action.js";
import { useTopic } from "../lib/net/topics.js";
import { STATES } from "../lib/ui/staff/effects.js";
import { Frame, useEvent } from "../lib/ui/staff/frame.js";
import { isOwn, usePlaying } from "../lib/ui/staff/rights.js";
import { html, mount } from "../lib/ui/ui.js";
import { tableOf } from "../lib/words.js";
import { Confirmation } from "./confirmation.js";
import { Correction } from "./correction.js";
import { changeWords, inWords, reversal, spliced, useDraft } from "./draft.js";
import { History } from "./history.js";
import { Players } from "./players.js";
import { Record } from "./record.js";

function Review() {
  const event = useEvent();
  const { game, error, replied } = useGame();
  const { version, seats, sources } = game;
  const played = useMemo(() => playedGame(game), [JSON.stringify([version, seats, sources])]);
  const { draft, text, overtaken, corrected, refusal, path, setDraft } = useDraft(game, played);
  const [at, setAt] = useState(null);
  const [wayBack, setWayBack] = useState(null);
  const shown = useMemo(
    () => (text ? { ...game, entries: corrected.standing } : game),
    [game, corrected],
  );

  function change(next) {
    setWayBack(null);
    setDraft(next);
  }

  function saved(reply) {
    replied(reply);
    setDraft(null);
    setWayBack(reversal(draft, played.standing, reply));
  }

  const playing = usePlaying();
  const locked = event.abandoned ? "This event was abandoned." : whyLocked(game, playing);
  return html`<${Frame} event=${event}>
    <${Heading} game=${game} />
    <${Failure} error=${error} />
    ${overtaken && html`<${Overtaken} draft=${overtaken} seats=${seats} onSeen=${() => change(null)} />`}
    ${
      wayBack &&
      html`<div class="notice good row spread" role="status">
        The correction is saved.<button class="quiet" onClick=${() => change(wayBack)}>Take it back…</button>
      </div>`
    }
    ${game.unconfirmed && !text && html`<${Confirmation} key=${version} game=${game} event=${event} />`}
    ${
      text &&
      !refusal &&
      html`<${Correction} game=${game} text=${text} words=${changeWords(played.standing, shown.entries, seats)}
        played=${corrected} onAdd=${(entries) => change(spliced(draft, draft.rows.length, 0, entries))}
        path=${path} onSaved=${saved} onDiscard=${() => change(null)} />`
    }
    <div class="with-side review">
      <div class="stack">
        <div class="panel stack">
          ${text && html`<p class="eyebrow">As corrected, not yet saved</p>`}
          <${Replay} game=${shown} at=${at} onMove=${setAt} />
        </div>
        ${!text && html`<${Players} game=${game} mayChange=${!locked && !isOwn(playing.players, game)} onMove=${setAt} />`}
      </div>
      <${Record} game=${game} corrected=${corrected} draft=${draft} refusal=${refusal} locked=${locked}
        at=${at} onMove=${setAt} onChange=${change} />
    </div>
    <${History} game=${game} timeZone=${event.time_zone} />
  <//>`;
}

/** The game as pushed, or as a write of ours was answered if the push has yet to come. */
function useGame() {
  const { data, error } = useTopic(`pad:${boot.game.id}`, { initial: boot.game });
  const [reply, replied] = useState(null);
  const newer = reply?.version > data.version;
  const game = useMemo(
    () => (newer ? { ...data, false_knocks: [], ...reply } : data),
    [data, reply],
  );
  return { game, error, replied };
}

function whyLocked(game, { players }) {
  if (game.state === "waiting") return "This game is still waiting, so nothing can be entered yet.";
  const ownReport = game.reported_by === boot.staff.id;
  if (game.state === "over" && !boot.staff.may_correct && !ownReport) {
    return "This game is finished, and you may not change results. Ask the director.";
  }
  if (game.state === "over" && !ownReport && isOwn(players, game)) {
    return "You are playing, so another official has to change this result.";
  }
  return null;
}

function Heading({ game }) {
  return html`<header class="row spread">
    <div>
      <p class="eyebrow">${stageName(game)}${game.table && ` · Table ${tableOf(game)}`}</p>
      <div class="row">
        <h1>Game ${game.number}</h1>
        <span class="tag">${STATES[game.state]}</span>
        ${game.overruled && html`<span class="tag warn">Advancement kept as played</span>`}
      </div>
    </div>
    <a class="button" href="/pad/${game.id}">Open the pad</a>
  </header>`;
}

function Overtaken({ draft, seats, onSeen }) {
  const added = draft.rows.filter((row) => row.from === null).map((row) => row.text);
  return html`<div class="notice warn row spread" role="alert">
    <span class="grow">
      The record was changed after this correction was begun. See the history below, and make the
      ${" "}correction again if it is still needed.${added.length > 0 && ` It put in: ${inWords(added, seats)}.`}
    </span>
    <button class="quiet" onClick=${onSeen}>OK</button>
  </div>`;
}

mount(Review);
