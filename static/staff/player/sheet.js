// All that staff can see of one player and do for them.

import { useState } from "preact/hooks";
import { boot } from "../../lib/boot.js";
import { nameOf } from "../../lib/game/labels.js";
import { ActionButton, Failure } from "../../lib/net/action.js";
import { useTopic } from "../../lib/net/topics.js";
import { Toggles } from "../../lib/ui/browsing.js";
import { useDetails } from "../../lib/ui/details-form.js";
import { Field, Form, StartAgain } from "../../lib/ui/form.js";
import { Sheet } from "../../lib/ui/sheet.js";
import { PasswordLink, SignUpForm } from "../../lib/ui/staff/member-picker.js";
import { mayChange, NOT_YOURS_TO_CHANGE } from "../../lib/ui/staff/rights.js";
import { Ruling } from "../../lib/ui/staff/ruling.js";
import { html } from "../../lib/ui/ui.js";
import { Fee } from "../desk/fees.js";
import { MemberPasses } from "../league/passes/sheet.js";
import { Badge } from "./badge.js";
import { Notes, NotesAtAGlance } from "./notes.js";
import { Partner } from "./partner.js";
import { PinControls } from "./pin.js";
import { Standing } from "./standing.js";

const VIEWS = {
  standing: { label: "Status", View: Status },
  badge: { label: "Badge", View: BadgeView },
  details: { label: "Edit", View: Details },
  notes: { label: "Notes", View: Notes },
  member: { label: "Member", View: Membership },
  incident: { label: "Incident", View: ({ player }) => html`<${Ruling} playerId=${player.id} />` },
};

export function PlayerSheet({ id, event, onClose, first = "standing" }) {
  const { data: player, error } = useTopic(`dossier:${id}`);
  const [view, setView] = useState(first);
  if (error)
    return html`<${Sheet} title="Player" onClose=${onClose}><${Failure} error=${error} /><//>`;
  if (!player) return null;
  const offered = Object.keys(VIEWS).filter((name) => name !== "member" || boot.league);

  return html`<${Sheet} key=${player.id} title=${nameOf(player)} onClose=${onClose}>
    <div class="row">
      <${Toggles} class="quiet" options=${offered.map((name) => [name, VIEWS[name].label])} chosen=${view} onPick=${setView} />
    </div>
    <${VIEWS[view].View} player=${player} event=${event} onClose=${onClose} />
  <//>`;
}

function Status(props) {
  return html`<${Standing} ...${props} /><${Partner} ...${props} /><${Fee} ...${props} /><${NotesAtAGlance} ...${props} />`;
}

function BadgeView({ player, event }) {
  return html`<${Badge} player=${player} />
    <${ActionButton} path="/players/${player.id}/badge" body=${{ code: player.code }}>Badge lost: cancel it and make a new code<//>
    <${PinControls} event=${event} player=${player} />`;
}

function Details({ player, onClose }) {
  const { screen_name, email, phone } = player;
  const form = useDetails(player);
  const { action } = form.props;
  const [removing, setRemoving] = useState(false);
  const remove = async () => (await action.send(`/players/${player.id}/remove`)) && onClose();
  if (!mayChange(player)) {
    const details = [screen_name, email, phone].filter(Boolean);
    return html`<p style="overflow-wrap: anywhere"><bdi>${details.join(" · ")}</bdi></p>
      <p class="muted">${NOT_YOURS_TO_CHANGE}</p>`;
  }

  const removal = html`<button type="button" class="danger" onClick=${removing ? remove : () => setRemoving(true)}>
    ${removing ? "Remove for good" : "Remove from the roster"}
  </button>`;
  return html`<${Form} key=${form.key} path="/players/${player.id}" ...${form.props} onDone=${onClose} verb="Save" beside=${player.games.length === 0 && removal}>
    <${Field} label="Name" name="name" required maxlength="120" defaultValue=${form.opened.name} />
    <${Field} label="Screen name (shown in public instead of the name)" name="screen_name" maxlength="120" defaultValue=${form.opened.screen_name} />
    <div class="fields">
      <${Field} label="Email" name="email" inputmode="email" defaultValue=${form.opened.email} />
      <${Field} label="Phone" name="phone" type="tel" defaultValue=${form.opened.phone} />
    </div>
    <${StartAgain} form=${form} />
  <//>`;
}

/** A player as a member of the league, or the form that makes a guest one. */
function Membership({ player }) {
  const [joined, setJoined] = useState(null);
  if (joined) {
    return html`<${PasswordLink} member=${joined} />
      <${ActionButton} path="/joins/${joined.join}/undo" onDone=${() => setJoined(null)}>Undo: they are a guest<//>`;
  }
  if (!player.member) {
    return html`<p class="muted">A guest. As a member, they keep their results and passes.</p>
      ${mayChange(player) ? html`<${SignUpForm} player=${player} label="Make a member" onDone=${setJoined} />` : html`<p class="muted">${NOT_YOURS_TO_CHANGE}</p>`}`;
  }
  return html`<${MemberPasses} member=${{ id: player.member }} />
    <a class="button" href="/league/members?member=${player.member}">Their account</a>`;
}
