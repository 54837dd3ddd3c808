// The rules, in the public frame. The server has already put the manual's text on the page.

import { useLayoutEffect, useRef } from "preact/hooks";
import { boot } from "../lib/boot.js";
import { Figures } from "../lib/ui/form.js";
import { Frame } from "../lib/ui/public/frame.js";
import { html, mount } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";

function RulesPage() {
  const place = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    place.current?.append(document.getElementById("text") ?? "");
    document.querySelector(":target")?.scrollIntoView();
  }, []);
  const { event } = boot;
  const Own = event?.settings.rules === "result" ? OwnRules : OwnSettings;
  return html`<${Frame} event=${event}>${event && html`<${Own} ...${event} />`}<div ref=${place} /><//>`;
}

/** @param {Record<string, any>} event */
function OwnRules({ game_name, rules_text, settings }) {
  return html`<h1><bdi>${game_name || t("Rules")}</bdi></h1>
    <p class="notice">${settings.wins === "low" ? t("The lowest score wins.") : t("The highest score wins.")}</p>
    ${rules_text ? html`<p class="own-rules" dir="auto">${rules_text}</p>` : html`<p class="muted">${t("Ask the director for the rules of this game.")}</p>`}`;
}

/** @param {Record<string, any>} event */
function OwnSettings({ settings }) {
  /** @type {Record<string, string>} */
  const names = { "fives-up": t("Fives Up"), block: t("Block"), partners: t("Partners") };
  const { award, "round-minutes": minutes } = settings;
  const figures = {
    [t("Target")]: settings.target,
    [t("Set")]: `${settings.set}-${settings.set}`,
    [t("Tiles")]: settings.tiles,
    ...(minutes && { [t("Minutes")]: minutes }),
  };
  return html`<h1>${names[settings.rules]}</h1>
    <${Figures} figures=${figures} />
    ${award && html`<p class="notice">${award === "all" ? t("The pair that wins a hand gets every pip left.") : t("The pair that wins a hand gets only the other side's pips.")}</p>`}`;
}

mount(RulesPage);
