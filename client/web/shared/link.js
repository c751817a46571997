/* A link to the server that mends itself. Wi-Fi drops without a word and phones sleep, so silence
 * counts as a drop. Requests are queued to stay within the server's rate limit. */
import { decode, encode } from "./msgpack.js";
import { language } from "./words.js";

/** @import { Hello, Reply, ServerMessage } from "./messages.js" */

/**
 * @typedef {object} Handlers
 * @property {() => Partial<Hello>} hello asked at each connection
 * @property {(message: ServerMessage) => void} message anything but a reply; an `error` here is
 *   about the link, and `status` is "stopped" by then if trying again would not help
 * @property {(status: Status) => void} [status]
 *
 * @typedef {"connecting" | "online" | "offline" | "stopped"} Status
 * @typedef {{ frame: Uint8Array, resend: boolean, sent: boolean, slowed?: boolean, resolve(reply: Reply): void }} Request
 */

const PING_MS = 4000;
const SILENT_PINGS = 2;
const RETRY_MAX_MS = 3000;
/** Refusals that can pass without the user doing anything. */
const PASSING = ["removed", "shutdown", "full", "slow_down", "bad_frame"];

export class Link {
  /** @type {Status} */
  status = "connecting";
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, Request>} */
  #requests = new Map();
  // The server knows a resend by its id, so a reloaded page must not count from 1 again.
  #id = Math.floor(Math.random() * 2 ** 30) + 1;
  #silentPings = 0;
  #failures = 0;
  #retryTimer = 0;
  #sendTimer = 0;
  /** When the server will have forgiven every request so far. */
  #forgivenAt = 0;
  #slept = Date.now() - performance.now();
  #stopping = new AbortController();
  #handlers;
  #limit;
  #pingTimer;

  /**
   * @param {Handlers} handlers
   * @param {{ burst: number, perSecond: number }} [limit] a little under the server's
   */
  constructor(handlers, limit = { burst: 18, perSecond: 4.5 }) {
    this.#handlers = handlers;
    this.#limit = limit;
    this.#pingTimer = setInterval(() => this.#check(), PING_MS);
    const options = { signal: this.#stopping.signal };
    addEventListener("offline", () => this.#drop(), options);
    addEventListener("online", () => this.#wake(), options);
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), options);
    this.#connect();
  }

  /**
   * Never rejects. Without a link it gives the error `offline`, whose `message` is empty.
   * @param {string} type
   * @param {object} [fields]
   * @param {boolean} [resend] wait for the link instead, and repeat the request after a drop
   * @returns {Promise<Reply>}
   */
  request(type, fields, resend = false) {
    return new Promise((resolve) => {
      const id = this.#id++;
      this.#requests.set(id, { frame: encode({ ...fields, type, id }), resend, sent: false, resolve });
      if (this.status === "offline" || this.status === "stopped") this.#abandon();
      this.#send();
    });
  }

  /** Closes the link for good. */
  stop() {
    this.#stopping.abort();
    clearInterval(this.#pingTimer);
    this.#close("stopped");
  }

  #connect() {
    if (this.status === "stopped") return;
    clearTimeout(this.#retryTimer);
    const socket = (this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`));
    this.#silentPings = 0;
    socket.binaryType = "arraybuffer";
    socket.onopen = () =>
      socket.send(encode({ type: "hello", version: 1, faces: true, language: language(), ...this.#handlers.hello() }));
    socket.onmessage = (event) => this.#receive(decode(new Uint8Array(event.data)));
    socket.onclose = () => this.#drop();
  }

  /** @param {ServerMessage & { id?: number }} message */
  #receive(message) {
    this.#silentPings = 0;
    if (message.id !== undefined) return this.#answer(message.id, /** @type {Reply} */ (message));
    if (message.type === "error" && !PASSING.includes(message.code)) this.stop();
    if (message.type === "welcome") {
      this.#failures = 0;
      this.#setStatus("online");
      this.#send();
    }
    this.#handlers.message(message);
  }

  /**
   * @param {number} id
   * @param {Reply} reply
   */
  #answer(id, reply) {
    const request = this.#requests.get(id);
    // A stalled link can bunch requests up. A second refusal is about some other limit.
    if (request && !request.slowed && reply.type === "error" && reply.code === "slow_down") {
      request.slowed = true;
      request.sent = false;
      this.#forgivenAt = performance.now() + (1000 * (this.#limit.burst + 1)) / this.#limit.perSecond;
      return this.#send();
    }
    this.#requests.delete(id);
    request?.resolve(reply);
  }

  #send() {
    clearTimeout(this.#sendTimer);
    const cost = 1000 / this.#limit.perSecond;
    for (const request of this.#requests.values()) {
      if (request.sent || this.status !== "online") continue;
      const now = performance.now();
      const wait = this.#forgivenAt - now - cost * this.#limit.burst;
      if (wait > 0) {
        this.#sendTimer = setTimeout(() => this.#send(), wait);
        return;
      }
      this.#forgivenAt = Math.max(this.#forgivenAt, now) + cost;
      request.sent = true;
      this.#socket?.send(request.frame);
    }
  }

  #check() {
    // Countdowns stand still while a device sleeps, so after a sleep we want a fresh snapshot.
    const before = this.#slept;
    this.#slept = Date.now() - performance.now();
    if (!this.#socket) return;
    if (this.#slept - before > 1000 || this.#silentPings++ >= SILENT_PINGS) this.#drop();
    else if (this.status === "online") this.request("ping");
  }

  #wake() {
    if (!this.#socket) return this.#connect();
    this.#silentPings = 0;
    this.#check();
  }

  #drop() {
    this.#close("offline");
    // The random part keeps a whole class from coming back in the same instant.
    const wait = Math.min(RETRY_MAX_MS, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#retryTimer = setTimeout(() => this.#connect(), wait);
  }

  /** @param {Status} status */
  #close(status) {
    clearTimeout(this.#retryTimer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = undefined;
    }
    this.#setStatus(status);
    this.#abandon();
  }

  #abandon() {
    for (const [id, request] of this.#requests) {
      if (request.resend && this.status !== "stopped") request.sent = false;
      else this.#answer(id, { type: "error", code: "offline", message: "" });
    }
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status === this.status) return;
    this.status = status;
    this.#handlers.status?.(status);
  }
}
