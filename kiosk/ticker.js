// The ticker: the conduct rules run under every scene, and announcements take turns with them.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { standardConduct } from "../static/lib/show.js";
import { useNow } from "../static/lib/ui/time.js";
import { html } from "../static/lib/ui/ui.js";
import { remInPixels, stillness, textWidth, wrap } from "./measure.js";

const REM_A_SECOND = 4;
const SECONDS_A_LINE = 6;
const SECONDS_OF_RULES = 18; // At least, between two showings of the announcements.
const AROUND_A_LINE = 3.6;

/** `box` is the size of the window that it runs in. While it is paused, that has the `title`. */
export function Ticker({ show, box, title }) {
  const now = useNow(1); // Which also notices a change in the wish for stillness.
  const { announcements, conduct } = show ?? { announcements: [], conduct: standardConduct() };
  const changedAt = useMemo(() => now, [announcements.map(({ id }) => id).join()]);
  if (!box) return null;
  const linesOf = (texts) => texts.flatMap((text) => wrap(text, box.width - AROUND_A_LINE, 700));

  // The newest comes first, as soon as it arrives.
  const notices = linesOf(announcements.map(({ text }) => text).reverse());
  const ofRules = Math.max(notices.length, SECONDS_OF_RULES / SECONDS_A_LINE);
  const turn = Math.floor(Math.max(now - changedAt, 0) / SECONDS_A_LINE);
  const notice = notices[turn % (notices.length + ofRules)];
  const news = notice && html`<${Still} text=${notice} kind="news" />`;
  if (show?.ticker_paused_until) {
    return news || html`<${Still} text=${linesOf([title])[0]} kind="ceremony" />`;
  }
  if (stillness.matches) {
    const rules = linesOf(conduct);
    const passedOver = Math.ceil(turn / (notices.length + ofRules)) * notices.length;
    return news || html`<${Still} text=${rules[(turn - passedOver) % rules.length]} kind="rule" />`;
  }
  const items = conduct.map((text, index) => ({ key: `rule ${index}`, text }));
  return html`<${Moving} items=${items} box=${box} />${news}`;
}

/** One lap of items and enough copies to fill the window, slid along by the compositor. */
function Moving({ items, box }) {
  const strip = useRef();
  const running = useRef();
  const lapWidth = items.reduce((sum, { text }) => sum + textWidth(text), 0);
  const copies = 1 + Math.ceil(box.width / Math.max(lapWidth, 2));

  useLayoutEffect(() => {
    running.current = run(strip.current, items, running.current);
  }, [JSON.stringify(items), box]);

  return html`<div class="ticker" ref=${strip} role="marquee">
    ${Array.from(
      { length: copies },
      (_, copy) => html`<ul aria-hidden=${copy > 0}>
        ${items.map(({ key, text }) => html`<li key=${key} class="rule">${text}</li>`)}
      </ul>`,
    )}
  </div>`;
}

/** Start the strip moving. After an edit, whatever was being read stays where it is. */
function run(strip, items, before) {
  const lap = strip.firstChild;
  const width = lap.getBoundingClientRect().width;
  const speed = (REM_A_SECOND * remInPixels()) / 1000;
  const starts = new Map(items.map(({ key }, index) => [key, lap.children[index].offsetLeft]));
  let at = 0;
  if (before) {
    const was = (before.animation.currentTime * before.speed) % before.width;
    const kept = [...before.starts].filter(([key]) => starts.has(key));
    const [key, start] = kept.findLast(([, left]) => left <= was) ?? kept[0];
    at = starts.get(key) + was - start;
    before.animation.cancel();
  }
  const animation = strip.animate(
    { transform: ["translateX(0)", `translateX(${-width}px)`] },
    { duration: width / speed, iterations: Number.POSITIVE_INFINITY },
  );
  animation.currentTime = (Math.max(at, 0) % width) / speed;
  return { animation, starts, speed, width };
}

/** One line, which covers the moving strip. */
function Still({ text, kind }) {
  return html`<div class="ticker still" role="marquee"><ul><li class=${kind}>${text}</li></ul></div>`;
}
