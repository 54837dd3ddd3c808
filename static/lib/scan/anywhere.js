// A typed scan on a staff page that has no scan box: it is answered in a sheet over the page.

import { render } from "preact";
import { useState } from "preact/hooks";
import { boot } from "../boot.js";
import { Sheet } from "../ui/sheet.js";
import { html } from "../ui/ui.js";
import { tableOf } from "../words.js";
import { gameOnPad, Scanner } from "./scanner.js";
import { listenForScans } from "./typed.js";

/** @param {{ first: string, onClose: () => void }} props */
function ScanSheet({ first, onClose }) {
  const [table, setTable] = useState(gameOnPad() ? undefined : /** @type {number | null} */ (null));

  /** @param {{ outcome: string, table: { number: number }, game: { id: string } | null }} answer */
  function answered({ outcome, table, game }) {
    if (outcome !== "table") return;
    setTable(table.number);
    if (game && game.id !== gameOnPad()) location.assign(`/pad/${game.id}`);
  }

  return html`<${Sheet} title=${table ? `At table ${tableOf({ table })}` : "Scan"} onClose=${onClose}>
    <${Scanner} table=${table} first=${first} onAnswer=${answered} />
  <//>`;
}

/** @param {string} text */
function openSheet(text) {
  const root = document.body.appendChild(document.createElement("div"));
  function close() {
    render(null, root);
    root.remove();
  }
  render(html`<${ScanSheet} first=${text} onClose=${close} />`, root);
}

if (boot.staff) listenForScans(openSheet);
