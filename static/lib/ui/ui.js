// Preact with htm: components without a build step.

import htm from "htm";
import { h, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./double-tap.js";

export const html = htm.bind(h);

export function mount(Page) {
  const draw = () => render(h(Page), document.getElementById("page"));
  draw();
  addEventListener("tables-renamed", draw);
}

/** Calls the latest `handle` at each such event, for as long as the component is shown. */
export function useListener(type, handle, target = window) {
  const latest = useRef();
  latest.current = handle;
  useLayoutEffect(() => {
    const listen = (event) => latest.current(event);
    target.addEventListener(type, listen);
    return () => target.removeEventListener(type, listen);
  }, []);
}

/** For a part that several pages use: `addStyles(import.meta.url)` loads the stylesheet of its name. */
export function addStyles(scriptUrl) {
  const href = scriptUrl.replace(/\.js$/, ".css");
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
}
