// A field for a day and a time in the venue's zone, which may not be this device's.

import { Field } from "../../lib/ui/form.js";
import { html } from "../../lib/ui/ui.js";

/** @param {{ moment?: number | null, zone: string, label: string }} props */
export function MomentField({ moment, zone, ...field }) {
  return html`<${Field} type="datetime-local" defaultValue=${moment ? wallTime(moment, zone) : ""} ...${field} />`;
}

/** Seconds since 1970, or null for an empty field. @param {string} text @param {string} zone */
export function readMoment(text, zone) {
  if (!text) return null;
  /** @param {string} time */
  const asUtc = (time) => Date.parse(`${time}Z`) / 1000;
  /** @param {number} guess */
  const better = (guess) => guess + asUtc(text) - asUtc(wallTime(guess, zone));
  // Twice, since the first guess may fall on the other side of a change of the clocks.
  return better(better(asUtc(text)));
}

/** As in "2027-01-31T14:30". Swedish writes it nearly so. @param {number} moment @param {string} timeZone */
function wallTime(moment, timeZone) {
  return new Date(moment * 1000)
    .toLocaleString("sv-SE", { timeZone })
    .replace(" ", "T")
    .slice(0, 16);
}
