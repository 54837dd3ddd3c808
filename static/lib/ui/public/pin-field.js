import { Field } from "../form.js";
import { html } from "../ui.js";

/**
 * A player's PIN. It is no password field, which a shared device would offer to remember.
 * @param {{ label: string, autofocus?: boolean }} props
 */
export function PinField({ label, autofocus = true }) {
  return html`<${Field} label=${label} name="pin" inputmode="numeric" maxlength="7" required autofocus=${autofocus}
    class="short-code" style="-webkit-text-security: disc" />`;
}
