// Editing the playlist of a kiosk or a group.

import { useState } from "preact/hooks";
import { useAction } from "../../lib/net/action.js";
import { newKey } from "../../lib/net/api.js";
import { Check, Choice, Field, Form } from "../../lib/ui/form.js";
import { Sheet } from "../../lib/ui/sheet.js";
import { html } from "../../lib/ui/ui.js";

export const SCENES = {
  welcome: "Welcome",
  seats: "Find your seat",
  calls: "Now seating",
  bracket: "Bracket",
  tables: "Live tables",
  featured: "Featured table",
  finalists: "The finalists",
  clock: "Big clock",
  conduct: "Code of conduct",
  champion: "Champion",
  picture: "Sponsor picture",
  standings: "Table points",
  ladder: "Club ladder",
  season: "Season standings",
  jackpot: "Daily jackpot",
};

/** `share` is a kiosk's part of the alphabet, such as 2/3. A group has none. */
export function inWords(playlist, share) {
  if (!playlist) return "Follows the event";
  const part =
    share === "1/1" ? "A-Z" : `shared${share ? `, part ${share.replace("/", " of ")}` : ""}`;
  const words = ({ scene, seconds, letters, table }) =>
    [
      SCENES[scene],
      letters === "shared" ? part : letters,
      table,
      playlist.length > 1 && `(${seconds} s)`,
    ]
      .filter(Boolean)
      .join(" ");
  return playlist.map(words).join(", ");
}

/** Posts `body` and the playlist to `path`. */
export function PlaylistSheet(props) {
  const { name, playlist, path, body, sponsors, isGroup, inGroup, apart = [], onClose } = props;
  const action = useAction();
  const fresh = (scene) => ({
    scene,
    seconds: 20,
    letters: isGroup ? "shared" : null,
    key: newKey(),
  });
  const [steps, setSteps] = useState(
    () => playlist?.map((step) => ({ ...step, key: newKey() })) ?? [fresh("seats")],
  );
  const save = async (list) => (await action.send(path, { ...body, playlist: list })) && onClose();
  const change = (step, changes) =>
    setSteps(steps.map((other) => (other === step ? { ...step, ...changes } : other)));
  const raise = (at) => setSteps(steps.toSpliced(at - 1, 2, steps[at], steps[at - 1]));

  const follow = html`<button type="button" class="quiet" disabled=${action.busy} onClick=${() => save(null)}>
    ${inGroup ? "Follow its group" : "Follow the event"}
  </button>`;
  return html`<${Sheet} title="Playlist for ${name}" onClose=${onClose}>
    <${Form} onSubmit=${() => save(steps.map(tidy))} action=${action} verb="Show it" beside=${follow}>
      ${apart.length > 0 && html`<p class="notice">These keep their own playlists until you tell them to follow the group: ${apart.join(", ")}.</p>`}
      <ol class="playlist stack tight">
        ${steps.map(
          (step, at) => html`<li key=${step.key}>
            <div class="playlist-fields">
              <${Choice} label="Scene" options=${SCENES} initial=${step.scene} onChange=${(e) => change(step, { scene: e.target.value })} />
              <${Detail} step=${step} sponsors=${sponsors} isGroup=${isGroup} inGroup=${inGroup} onChange=${(changes) => change(step, changes)} />
              ${
                steps.length > 1 &&
                html`<${Field} label="Seconds" type="number" min="5" max="3600" required value=${step.seconds}
                  onInput=${(e) => change(step, { seconds: e.target.value })} />`
              }
            </div>
            ${
              steps.length > 1 &&
              html`<button type="button" class="quiet" aria-label="Move up" disabled=${at === 0} onClick=${() => raise(at)}>↑</button>
                <button type="button" class="quiet" aria-label="Remove" onClick=${() => setSteps(steps.toSpliced(at, 1))}>×</button>`
            }
          </li>`,
        )}
      </ol>
      <p><button type="button" onClick=${() => setSteps([...steps, fresh("tables")])}>Add a scene</button></p>
    <//>
  <//>`;
}

function Detail({ step, sponsors, isGroup, inGroup, onChange }) {
  const typed = (name) => (e) => onChange({ [name]: e.target.value });
  if (step.scene === "seats" && isGroup) {
    const options = { shared: "Shared among the group", "": "A–Z on each" };
    return html`<${Choice} key="share" label="Letters" options=${options} initial=${step.letters ?? ""} onChange=${typed("letters")} />`;
  }
  if (step.scene === "seats") {
    const shared = step.letters === "shared";
    const share = (e) => onChange({ letters: e.target.checked ? "shared" : null });
    return html`<${Field} label="Letters" placeholder="A-Z" pattern="[A-Za-z]-[A-Za-z]" title="Such as A-F"
        disabled=${shared && inGroup} value=${shared ? "" : (step.letters ?? "")} onInput=${typed("letters")} />
      ${inGroup && html`<${Check} label="Shared among the group" checked=${shared} onChange=${share} />`}`;
  }
  if (["featured", "clock"].includes(step.scene)) {
    return html`<${Field} label="Table" type="number" min="1" placeholder="Automatic" value=${step.table ?? ""} onInput=${typed("table")} />`;
  }
  if (step.scene !== "picture") return null;
  const options = {
    "": "Each in turn",
    ...Object.fromEntries(sponsors.map(({ id, name }) => [id, name])),
  };
  return html`<${Choice} key="picture" label="Picture" options=${options} initial=${step.picture ?? ""} onChange=${typed("picture")} />`;
}

/** A step as the server takes it, without what was typed for another scene. */
function tidy({ scene, seconds, letters, table, picture }) {
  const range = letters === "shared" ? letters : letters?.toUpperCase();
  return {
    scene,
    seconds: Number(seconds) || 20,
    letters: (scene === "seats" && range) || null,
    table: (["featured", "clock"].includes(scene) && Number(table)) || null,
    picture: (scene === "picture" && picture) || null,
  };
}
