// Moving about a picture that is larger than its window: by finger, mouse, wheel and keys.

import Panzoom from "@panzoom/panzoom";

const NEAREST = 1.6;
const READABLE = 0.9;
const OPENING = 0.7;
const FAR = 0.36; // From further away than this, names can't be read.
const TOO_SMALL_TO_TAP = 0.55;
const PADDING = 12;
const HINT = 40; // The room for the hint at the top,
const KEYS = 60; // and for the buttons at the foot.
const STEP = 1.6;
const SLIP = 8; // A press that moves further is a drag, and no tap.
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {{ x: number, y: number, width: number, height: number }} Area
 * @typedef {{ x: number, y: number, scale: number }} Spot The point of the picture in the middle.
 */

export class View {
  /**
   * `sheet` has no size of its own, so that Panzoom scales it about the picture's corner.
   * @param {HTMLElement} frame
   * @param {HTMLElement} sheet
   * @param {Area} whole
   * @param {Spot | Area | null} start
   */
  constructor(frame, sheet, whole, start) {
    this.frame = frame;
    this.whole = whole;
    const first = start ?? this.opening();
    const spot = "scale" in first ? first : this.around(first);
    const [startX, startY] = this.panTo(spot);
    const scales = { minScale: Math.min(this.around(whole).scale, FAR), maxScale: NEAREST };
    this.panzoom = Panzoom(sheet, {
      canvas: true,
      cursor: "grab",
      startX,
      startY,
      startScale: spot.scale,
      ...scales,
    });
    this.panzoom.pan(startX, startY);
    this.listening = new AbortController();
    /** @type {(target: Element, type: string, handle: (event: any) => void, capture?: boolean) => void} */
    const on = (target, type, handle, capture = false) =>
      target.addEventListener(type, handle, {
        signal: this.listening.signal,
        passive: false,
        capture,
      });

    let pressed = { clientX: 0, clientY: 0 };
    on(sheet, "panzoomstart", ({ detail }) => {
      pressed = detail.originalEvent;
      // A pinch adds its step to the scale, so from far away it must be a small one.
      this.panzoom.setOptions({ step: detail.scale * 0.7 });
      sheet.classList.add("moving");
    });
    on(sheet, "panzoomend", () => {
      sheet.classList.remove("moving");
      this.go(this.spot);
    });
    on(sheet, "panzoomchange", ({ detail }) => frame.classList.toggle("far", detail.scale < FAR));
    on(frame, "click", (event) => this.tapped(event, pressed), true);
    on(frame, "wheel", (event) => this.wheeled(event));
    on(frame, "keydown", (event) => this.typed(event));
    // A browser scrolls to what has the focus, which would put Panzoom's sums out.
    on(frame, "scroll", () => frame.scrollTo(0, 0));
  }

  close() {
    this.listening.abort();
    this.panzoom.destroy();
  }

  /** @returns {Spot} */
  get spot() {
    const [{ x, y }, scale] = [this.panzoom.getPan(), this.panzoom.getScale()];
    return {
      x: this.frame.clientWidth / 2 / scale - x,
      y: this.frame.clientHeight / 2 / scale - y,
      scale,
    };
  }

  /** @param {Area} area */
  show(area) {
    this.go(this.around(area));
  }

  /** @param {1 | -1} way */
  zoom(way) {
    this.go({ ...this.spot, scale: this.spot.scale * STEP ** way });
  }

  /**
   * The middle stays on the picture, so that it can't be lost.
   * @param {Spot} spot
   */
  go({ x, y, scale }) {
    const glide = { animate: !matchMedia("(prefers-reduced-motion)").matches };
    const inside = {
      x: Math.max(0, Math.min(x, this.whole.width)),
      y: Math.max(0, Math.min(y, this.whole.height)),
      scale: this.panzoom.zoom(scale, glide).scale,
    };
    this.panzoom.pan(...this.panTo(inside), glide);
  }

  /**
   * @param {Area} area
   * @returns {Spot}
   */
  around({ x, y, width, height }) {
    const across = (this.frame.clientWidth - 2 * PADDING) / width;
    const down = (this.frame.clientHeight - HINT - KEYS) / height;
    const scale = Math.min(across, down, 1.25);
    return { x: x + width / 2, y: y + height / 2 + (KEYS - HINT) / 2 / scale, scale };
  }

  /**
   * The whole, unless that hides its names and it could show them from side to side.
   * @returns {Spot}
   */
  opening() {
    const all = this.around(this.whole);
    const across = Math.min(this.around({ ...this.whole, height: 1 }).scale, OPENING);
    if (all.scale >= FAR || across < TOO_SMALL_TO_TAP) return all;
    return { x: all.x, y: this.whole.height / 2, scale: across };
  }

  /** @param {Spot} spot @returns {[number, number]} */
  panTo({ x, y, scale }) {
    return [this.frame.clientWidth / 2 / scale - x, this.frame.clientHeight / 2 / scale - y];
  }

  /**
   * From far away, a tap comes closer and opens nothing.
   * @param {MouseEvent} event
   * @param {{ clientX: number, clientY: number }} pressed
   */
  tapped(event, pressed) {
    if (event.detail === 0) return; // It came from a key.
    const dragged =
      Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > SLIP;
    const { x, y, scale } = this.spot;
    if (!dragged && scale >= TOO_SMALL_TO_TAP) return;
    event.preventDefault();
    event.stopPropagation();
    if (dragged) return;
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    const [across, down] = [event.clientX - left - width / 2, event.clientY - top - height / 2];
    this.go({ x: x + across / scale, y: y + down / scale, scale: READABLE });
  }

  /**
   * A trackpad sends many small turns, and its pinch comes as smaller ones with Ctrl.
   * @param {WheelEvent} event
   */
  wheeled(event) {
    event.preventDefault();
    const turn = Math.max(-0.3, Math.min(0.3, -event.deltaY / (event.ctrlKey ? 100 : 400)));
    this.panzoom.zoomToPoint(this.spot.scale * Math.exp(turn), event);
  }

  /** @param {KeyboardEvent} event */
  typed(event) {
    const { x, y, scale } = this.spot;
    const [across, down] = (ARROWS[event.key] ?? [0, 0]).map((way) => (way * 120) / scale);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (across || down) this.go({ x: x + across, y: y + down, scale });
    else if (["+", "=", "-"].includes(event.key)) this.zoom(event.key === "-" ? -1 : 1);
    else if (event.key === "0") this.show(this.whole);
    else return;
    event.preventDefault();
  }
}
