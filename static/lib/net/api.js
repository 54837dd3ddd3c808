// Calls to the JSON API.

import { t } from "../words.js";

const PATIENCE = 8000;

/** `status` is 0 when no reply came, and the request may or may not have been carried out. */
export class ApiError extends Error {
  constructor(status, reply) {
    super(reply.error?.message ?? t("The server's reply made no sense. Try again."));
    // A full disk and the like are worded for the director, and in English only.
    if (status > 500 && document.documentElement.lang !== "en") {
      this.message = t("The server is in trouble, so this was not saved. Tell the director.");
    }
    this.status = status;
    this.code = reply.error?.code;
    this.reply = reply;
    // The same request may yet succeed, and must then be sent with the same key.
    this.passing = status === 0 || status === 429 || status >= 500;
  }
}

/** Plain HTTP has no crypto.randomUUID. */
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function get(path, options) {
  return call(path, {}, options);
}

/** Every write has a key. Whoever may try it again passes their own, as `useAction` does. */
export function post(path, body = {}, options = {}) {
  const keyed = { ...body, key: body.key ?? newKey() };
  const headers = { "Content-Type": "application/json" };
  return call(path, { method: "POST", headers, body: JSON.stringify(keyed) }, options);
}

async function call(path, request, { patience = PATIENCE } = {}) {
  let response;
  let reply;
  try {
    response = await fetch(`/api/v1${path}`, { ...request, signal: AbortSignal.timeout(patience) });
    reply = await response.json();
  } catch {
    const message = t("The server did not answer. Check the Wi-Fi, then try again.");
    throw new ApiError(0, { error: { message } });
  }
  if (!response.ok) throw new ApiError(response.status, reply);
  return reply;
}

/** A file as the API takes it. */
export function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} can't be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}
