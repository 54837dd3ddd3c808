// A table's call: this phone's microphone, and a WebRTC connection to each player who has joined.
//
// Notes go between the phones over the live link. Each phone says `hello`, with whether it has
// joined. Only a page that has joined answers, so a member's other tab can't undo their call. Of
// two that have joined, the one whose member's id sorts first makes the offer.

import { newKey } from "../../lib/net/api.js";
import { socket } from "../../lib/net/link.js";

const PATIENCE = 10_000;
const AUDIBLE = 1e-5;
const MARK_STAYS = 700;

/**
 * @typedef {object} Note
 * @property {{joined: boolean, reply: boolean}} [hello]
 * @property {string} [attempt] The connection that the rest is about.
 * @property {RTCSessionDescriptionInit | null} [description]
 * @property {RTCIceCandidateInit} [candidate]
 *
 * @typedef {object} Line One other player's sound.
 * @property {string} attempt
 * @property {RTCPeerConnection} link
 * @property {HTMLAudioElement} audio
 * @property {number} began
 * @property {number} heardAt
 * @property {number} energy
 *
 * @typedef {{id: string, seat: number, connected: boolean, muted: boolean}} Other
 * @typedef {"absent" | "joined" | "connecting" | "unreachable" | "quiet" | "speaking"} State
 */

export class Call {
  /** @type {MediaStreamTrack | null} */
  microphone = null;
  /** @type {Map<string, Other>} Those whom the server allows, by member. */
  #allowed = new Map();
  /** @type {Set<string>} */
  #joined = new Set();
  /** @type {Map<string, Line>} */
  #lines = new Map();
  #wanted = false;

  /** @param {string} topic @param {string} me */
  constructor(topic, me) {
    this.topic = topic;
    this.me = me;
  }

  /** Rejects if the microphone is refused. Nothing is sent until `talk`. */
  async join() {
    this.#wanted = true;
    const [track] = (await navigator.mediaDevices.getUserMedia({ audio: true })).getAudioTracks();
    // Voice may have ended, or been joined, while the browser was asking.
    if (!this.#wanted || this.microphone) return track.stop();
    track.enabled = false;
    track.onended = () => this.leave(); // Unplugged, or taken by a phone call.
    this.microphone = track;
    this.greet();
  }

  leave() {
    this.#wanted = false;
    if (!this.microphone) return;
    this.microphone.stop();
    this.microphone = null;
    for (const id of this.#lines.keys()) this.#hangUp(id);
    this.greet();
  }

  /** @param {boolean} on */
  talk(on) {
    if (this.microphone) this.microphone.enabled = on;
  }

  /**
   * The listener hangs up, so a player who may not speak is not heard whatever their phone does.
   * @param {Other[]} others
   */
  allow(others) {
    const before = this.#allowed;
    this.#allowed = new Map(others.filter((one) => one.connected).map((one) => [one.id, one]));
    for (const id of before.keys()) {
      if (this.#allowed.has(id)) continue;
      this.#joined.delete(id);
      this.#hangUp(id);
    }
    for (const [id, { audio }] of this.#lines) audio.muted = this.#isMuted(id);
    this.greet([...this.#allowed.keys()].filter((id) => !before.has(id)));
  }

  /** It also connects afresh to each who has joined. @param {Iterable<string>} ids */
  greet(ids = this.#allowed.keys(), reply = false) {
    for (const id of ids) this.#send(id, { hello: { joined: Boolean(this.microphone), reply } });
  }

  /** @param {string} id @returns {State} */
  stateOf(id) {
    const line = this.#lines.get(id);
    if (!line) return this.#joined.has(id) ? "joined" : "absent";
    if (line.link.connectionState !== "connected") {
      return performance.now() - line.began < PATIENCE ? "connecting" : "unreachable";
    }
    return !line.audio.muted && performance.now() - line.heardAt < MARK_STAYS
      ? "speaking"
      : "quiet";
  }

  /** Note who has made a sound since the last call. It goes by what arrives, not by their word. */
  async measure() {
    for (const line of this.#lines.values()) {
      for (const { type, totalAudioEnergy } of (await line.link.getStats()).values()) {
        if (type !== "inbound-rtp") continue;
        if (totalAudioEnergy > line.energy + AUDIBLE) line.heardAt = performance.now();
        line.energy = totalAudioEnergy;
      }
    }
  }

  /** @param {string} id @param {Note} note */
  async hear(id, { hello, attempt, description, candidate }) {
    if (!this.#allowed.has(id)) return;
    if (hello) {
      this.#hangUp(id);
      this.#joined[hello.joined ? "add" : "delete"](id);
      if (this.microphone && !hello.reply) this.greet([id], hello.joined);
      if (hello.joined && this.me < id) await this.#describe(id, this.#open(id, newKey()));
      return;
    }
    const offered = description?.type === "offer";
    const line = offered ? this.#open(id, String(attempt)) : this.#lines.get(id);
    if (!line || line.attempt !== attempt) return;
    if (candidate) await line.link.addIceCandidate(candidate);
    if (description) await line.link.setRemoteDescription(description);
    if (offered) await this.#describe(id, line);
  }

  /** With no ICE servers, nothing outside the LAN is asked. @param {string} id @param {string} attempt */
  #open(id, attempt) {
    this.#hangUp(id);
    if (!this.microphone) return null;
    const line = {
      attempt,
      began: performance.now(),
      heardAt: -Infinity,
      energy: 0,
      link: new RTCPeerConnection(),
      audio: new Audio(),
    };
    line.link.addTrack(this.microphone);
    line.link.onicecandidate = ({ candidate }) =>
      candidate && this.#send(id, { attempt, candidate });
    line.link.ontrack = ({ track }) => {
      line.audio.muted = this.#isMuted(id);
      line.audio.srcObject = new MediaStream([track]);
    };
    line.audio.autoplay = true;
    line.audio.dataset.member = id;
    document.body.append(line.audio);
    this.#lines.set(id, line);
    return line;
  }

  /** Send the offer, or the answer. @param {string} id @param {Line | null} line */
  async #describe(id, line) {
    if (!line) return;
    await line.link.setLocalDescription();
    this.#send(id, { attempt: line.attempt, description: line.link.localDescription });
  }

  /** @param {string} id */
  #hangUp(id) {
    const line = this.#lines.get(id);
    line?.link.close();
    line?.audio.remove();
    this.#lines.delete(id);
  }

  /** @param {string} id */
  #isMuted(id) {
    return this.#allowed.get(id)?.muted ?? true;
  }

  /** @param {string} to @param {Note} note */
  #send(to, note) {
    if (socket.connected) socket.emit("note", { topic: this.topic, to, note });
  }
}
