import { html } from "../ui/ui.js";
import { t } from "../words.js";

// A grey house is a bare outline. A yellow one is solid, with a door and a chimney.
const SHAPES = {
  grey: "M4 11.5 12 4l8 7.5V21H4z",
  yellow: "M2 12 12 3l4 3.6V4h2.5v4.9L22 12h-2v9h-4.5v-7h-7v7H4v-9z",
};

/** Given a game's `rules`, it is left out where that game has no house to come out of. */
export function House({ house, rules = "dcs" }) {
  if (rules === "result" || (rules !== "dcs" && house === "yellow")) return null;
  const label = house === "yellow" ? t("On board") : t("Not on board");
  return html`<svg class="house ${house}" viewBox="0 0 24 24" role="img" aria-label=${label}>
    <path d=${SHAPES[house]} />
  </svg>`;
}
