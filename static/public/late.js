// A part of a page that is fetched only when it is shown, to keep a phone's first load small.

import { useEffect, useState } from "preact/hooks";
import { useLink } from "../lib/net/link.js";
import { html } from "../lib/ui/ui.js";
import { t } from "../lib/words.js";

/**
 * Shows the component `name` from the module that `load` imports. Other props go to it.
 * @param {{ load: () => Promise<Record<string, unknown>>, name: string, failure?: string }} props
 */
export function Late({ load, name, failure, ...props }) {
  const [loaded, setLoaded] = useState(/** @type {Record<string, unknown>} */ ({}));
  const { state } = useLink();
  useEffect(() => {
    load().then(setLoaded, () => setLoaded({ failed: true }));
  }, []);

  if (loaded.failed) {
    // A browser may remember a module that failed, so only a reload is sure to try again.
    return html`<p class="notice bad" role="alert">${failure ?? t("This part did not load. Check the Wi-Fi.")}</p>
      <button disabled=${state !== "live"} onClick=${() => location.reload()}>${t("Try again")}</button>`;
  }
  return loaded[name]
    ? html`<${loaded[name]} ...${props} />`
    : html`<p class="muted">${t("Loading…")}</p>`;
}
