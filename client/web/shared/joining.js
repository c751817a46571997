/* A join that the server has not answered yet. Its `welcome` can be lost, and the page reloaded, so
 * the nonce that makes a second try the same join is kept until there is a token. */
import { recall, remember } from "./storage.js";

/** @import { Hello } from "./messages.js" */

/** Later than this, the device is probably in someone else's hands. */
const KEPT_MS = 10 * 60 * 1000;

/** @returns {Partial<Hello> | undefined} the fields to try again with */
export function unfinishedJoin() {
  const kept = recall("joining");
  return kept && Math.abs(Date.now() - kept.at) < KEPT_MS ? kept.hello : undefined;
}

/**
 * @param {Partial<Hello>} hello with a name
 * @returns {string} the same as before, if this join is unfinished
 */
export function nonceFor({ name, room }) {
  const before = unfinishedJoin();
  if (before && before.nonce && before.name === name && before.room === room) return before.nonce;
  const nonce = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("joining", { hello: { name, room, nonce }, at: Date.now() });
  return nonce;
}

export const finishJoin = () => remember("joining", null);
