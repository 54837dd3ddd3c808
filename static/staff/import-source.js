// Where a roster comes from: a file that is chosen or dropped, or text that is pasted.

import { useState } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { Tile } from "../lib/game/tile.js";
import { Failure } from "../lib/net/action.js";
import { inBase64 } from "../lib/net/api.js";
import { Form } from "../lib/ui/form.js";
import { html } from "../lib/ui/ui.js";

export function Source({ title, hint, placeholder, text, onChosen }) {
  const [error, setError] = useState(null);
  const [over, setOver] = useState(false);
  // On a touch screen, pasting into a box takes a tap, a long press and another tap.
  const [offerPaste, setOfferPaste] = useState(!text && Boolean(navigator.clipboard?.readText));

  async function take(blob, about) {
    if (!blob) return;
    if (blob.size > boot.largest) {
      return setError({ message: `That is over ${boot.largest >> 20} MB. Keep only the names.` });
    }
    try {
      onChosen({ name: blob.name, ...about, file: await inBase64(blob) });
    } catch {
      setError({ message: "That file can't be opened. Save a copy, and choose the copy." });
    }
  }

  function drag(event) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files[0]);
  }

  const paste = ({ text }) => take(new Blob([text]), { name: "Pasted list", text });

  /** A whole list, pasted into the empty box, needs no further tap. */
  function pasted({ target, clipboardData }) {
    const text = clipboardData.getData("text/plain");
    if (!target.value && text.trim().includes("\n")) paste({ text });
  }

  async function readClipboard() {
    const text = await navigator.clipboard.readText().catch(() => "");
    if (text.trim()) return paste({ text });
    setError({ message: "Nothing could be pasted. Copy the names, and paste them into the box." });
  }

  return html`<div class="stack" onDragOver=${drag} onDragLeave=${drag} onDrop=${drag}>
    ${title && html`<h1>${title}</h1><p class="muted">Bring it as it is. You will see who is in it before anything is saved.</p>`}
    <${Failure} error=${error} />
    <div class="columns import-sources">
      <label class="panel import-drop middle ${over ? "over" : ""}">
        <${Tile} halves=${[6, 3]} />
        <h2>Drop a file here</h2>
        <span class="muted">${hint}</span>
        <span class="button">Choose a file</span>
        <input type="file" class="unseen" onChange=${(event) => take(event.target.files[0])} />
      </label>
      <${Form} class="panel stack" onSubmit=${paste} verb=${!offerPaste && "Preview"}>
        <h2><label for="pasted">Or paste the names</label></h2>
        <textarea id="pasted" name="text" rows="9" required autofocus onPaste=${pasted} onInput=${() => setOfferPaste(false)} spellcheck=${false} defaultValue=${text}
          placeholder=${placeholder}></textarea>
        ${offerPaste && html`<button type="button" class="primary" onClick=${readClipboard}>Paste what you copied</button>`}
      <//>
    </div>
  </div>`;
}
