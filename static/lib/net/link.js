// The page's one connection to the server: whether it is live, and what time the server has.

import { useEffect, useState } from "preact/hooks";
import { io } from "socket.io-client";
import { boot } from "../boot.js";

// The server beats every 2 seconds. A dead Wi-Fi link would look open for much longer.
const SILENCE = 4400;
const LONGEST_PATIENCE = 40_000;
const CLOCK_JUMP = 2;
const CLOCK_PUT_BACK = 30;

export const socket = io({
  transports: ["websocket", "polling"],
  tryAllTransports: true,
  timeout: 4000,
  reconnectionDelay: 500,
  reconnectionDelayMax: 2000,
  closeOnBeforeunload: false,
});

/** `state` is connecting, live or lost. `heardAt` is by the server's clock. */
let link = { state: "connecting", heardAt: boot.now, upgraded: false, epoch: boot.epoch };
let heard = performance.now();
// A large state on a slow link is silent too, so this grows at each cut, and shrinks with each beat.
let patience = SILENCE;
let offset = boot.now - (boot.keptAt ?? Date.now()) / 1000; // A pad's spare page is not fresh.
const listeners = new Set();

/** Seconds since 1970 by the server's clock, however wrong this device's own is. */
export function serverNow() {
  return Date.now() / 1000 + offset;
}

export function currentLink() {
  return link;
}

/** Calls `listener` at each change of state. Returns a function that stops it. */
export function onLink(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useLink() {
  const [, setSeen] = useState(link);
  useEffect(() => {
    setSeen(link);
    return onLink(setSeen);
  }, []);
  return link;
}

/** Connect afresh, which is how a new sign-in reaches the socket. */
export function relink() {
  heard = performance.now();
  socket.disconnect().connect();
}

function become(changes) {
  if (Object.entries(changes).every(([name, value]) => link[name] === value)) return;
  link = { ...link, ...changes };
  for (const listener of listeners) listener(link);
}

function hear() {
  heard = performance.now();
  link.heardAt = serverNow();
  become({ state: "live" });
}

async function measureOffset() {
  let quickest = Infinity;
  for (let sample = 0; sample < 3 && quickest > 60; sample++) {
    const asked = performance.now();
    const pulse = await socket.timeout(3000).emitWithAck("time");
    const trip = performance.now() - asked;
    if (trip < quickest) offset = pulse.now + trip / 2000 - Date.now() / 1000;
    quickest = Math.min(quickest, trip);
    become({ upgraded: pulse.build !== boot.build, epoch: pulse.epoch });
    nameTables(pulse);
  }
}

function nameTables({ table_names }) {
  if (JSON.stringify(table_names) === JSON.stringify(boot.table_names)) return;
  boot.table_names = table_names;
  dispatchEvent(new Event("tables-renamed"));
}

// If the link drops in the middle, the next connection measures again.
const remeasure = () => measureOffset().catch(() => {});

socket.on("connect", () => {
  hear();
  remeasure();
});
socket.onAny(hear);
socket.on("beat", ({ now }) => {
  patience = Math.max(SILENCE, patience - 1000);
  const error = now - serverNow();
  // The server's clock was put back, and its deadlines follow at once: no horn may sound between.
  if (error < -CLOCK_PUT_BACK) offset += error;
  if (Math.abs(error) > CLOCK_JUMP) remeasure();
});
socket.on("table-names", nameTables);
socket.on("roll-call", () => socket.emit("here")); // The server asks whether it is cut off.
socket.on("disconnect", (reason) => {
  if (reason !== "io client disconnect") become({ state: "lost" });
});
socket.on("connect_error", ({ message }) => {
  // A WebSocket that hangs never fails over by itself. Polling upgrades to one if it can.
  if (message === "timeout") socket.io.opts.transports = ["polling", "websocket"];
  become({ state: "lost" });
});

setInterval(() => {
  const silent = performance.now() - heard;
  if (silent < SILENCE) return;
  become({ state: "lost" });
  if (!socket.active) relink();
  else if (socket.connected && silent >= patience) {
    patience = Math.min(2 * patience, LONGEST_PATIENCE);
    relink();
  }
}, 200);
