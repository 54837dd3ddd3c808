// What scenes have in common: a heading, the stage below it, and a topic.

import { Tile } from "../static/lib/game/tile.js";
import { useLink } from "../static/lib/net/link.js";
import { useTopic } from "../static/lib/net/topics.js";
import { html } from "../static/lib/ui/ui.js";

const lastHeard = new Map();

/** The state of `scene-NAME:PARTS`. A page stays up until the next one has come. */
export function useScene(name, ...parts) {
  const { data } = useTopic([`scene-${name}`, ...parts].join(":"), { keep: true });
  const { state } = useLink();
  if (data) lastHeard.set(name, data);
  return data ?? (state === "lost" ? lastHeard.get(name) : null);
}

/** `paging` is anything with a `page` and `pages`. `aside` ends the heading. */
export function Scene({ name, title, note, paging, aside, style, busy, children }) {
  return html`<header class="heading strip">
      <h1>${title}</h1>
      ${note && html`<p class="heading-note">${note}</p>`}
      ${paging?.pages > 1 && html`<p class="heading-page">${paging.page} / ${paging.pages}</p>`}
      ${aside}
    </header>
    <section key=${`${name} ${paging?.page}`} class="stage scene-${name}" data-scene=${name} aria-busy=${busy} style=${style}>
      ${children}
    </section>`;
}

/** A scene with nothing to show yet, and what the room is waiting for. */
export function Empty({ name, title, children }) {
  return html`<${Scene} name=${name} title=${title}>
    <div class="poster middle idle"><${Tile} halves=${[6, 6]} /><p>${children}</p></div>
  <//>`;
}
