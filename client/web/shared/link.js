/* A link to the server that mends itself. Wi-Fi drops without a word and phones sleep, so silence
 * counts as a drop. Requests are queued to stay within the server's rate limit. */
import { finishJoin, nonceFor } from "./joining.js";
import { decode, encode } from "./msgpack.js";
import { language } from "./words.js";

/** @import { Hello, Piece, Reply, ServerMessage } from "./messages.js" */

/**
 * @typedef {object} Handlers
 * @property {() => Partial<Hello>} hello asked at each connection
 * @property {(message: ServerMessage) => void} message anything but a reply; an `error` here is
 *   about the link, and `status` is "stopped" by then if trying again would not help
 * @property {(status: Status) => void} [status]
 * @property {(done: number, total: number) => void} [progress] of a long message, coming or going, in
 *   bytes; `total` is 0 once it is over
 *
 * @typedef {"connecting" | "online" | "offline" | "stopped"} Status
 * @typedef {{ frame: Uint8Array, resend: boolean, sent: boolean, slowed?: boolean, resolve(reply: Reply): void }} Request
 */

const PING_MS = 4000;
const SILENT_PINGS = 2;
const RETRY_MAX_MS = 3000;
/** A probe into a dead network fails only after minutes, so it is given this long. */
const PROBE_MS = 10000;
/** The server's word on how much of a message has come is shown only for one as long as this. */
const LONG_BYTES = 32 * 1024;
const DEVICE_EVENTS = ["offline", "online", "visibilitychange"];
/** Refusals that can pass without the user doing anything. */
const PASSING = ["removed", "shutdown", "full", "slow_down", "bad_frame"];

export class Link {
  /**
   * @param {Handlers} handlers
   * @param {{ burst: number, perSecond: number }} [limit] a little under the server's
   */
  constructor(handlers, limit = { burst: 18, perSecond: 4.5 }) {
    /** @type {Status} */
    this.status = "connecting";
    /** @type {WebSocket | undefined} */
    this._socket = undefined;
    /** @type {Map<number, Request>} */
    this._requests = new Map();
    // The server knows a resend by its id, so a reloaded page must not count from 1 again.
    this._id = Math.floor(Math.random() * 2 ** 30) + 1;
    this._silentPings = 0;
    this._failures = 0;
    this._retryTimer = 0;
    this._sendTimer = 0;
    /** @type {{ bytes: Uint8Array, done: number } | undefined} a long message that is coming in pieces */
    this._arriving = undefined;
    /** @type {{ name?: string, nonce: string } | undefined} kept here too, as storage may be blocked */
    this._joining = undefined;
    /** When the server will have forgiven every request so far. */
    this._forgivenAt = 0;
    this._slept = Date.now() - performance.now();
    this._handlers = handlers;
    this._limit = limit;
    this._pingTimer = setInterval(() => this._check(), PING_MS);
    /** @param {Event} event */
    this._onDevice = ({ type }) => (type === "offline" ? this._drop() : (type === "online" || !document.hidden) && this._wake());
    for (const type of DEVICE_EVENTS) addEventListener(type, this._onDevice, true);
    this._connect();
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
      const id = this._id++;
      this._requests.set(id, { frame: encode({ ...fields, type, id }), resend, sent: false, resolve });
      if (this.status === "offline" || this.status === "stopped") this._abandon();
      this._send();
    });
  }

  /** Closes the link for good. */
  stop() {
    for (const type of DEVICE_EVENTS) removeEventListener(type, this._onDevice, true);
    clearInterval(this._pingTimer);
    this._close("stopped");
  }

  _connect() {
    if (this.status === "stopped") return;
    clearTimeout(this._retryTimer);
    const socket = (this._socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`));
    this._silentPings = 0;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send(encode(this._hello()));
    socket.onmessage = (event) => this._receive(decode(new Uint8Array(event.data)));
    socket.onclose = () => this._drop();
  }

  _hello() {
    const own = this._handlers.hello();
    const { name, role = "player", token } = own;
    if (role !== "player" || token) this._joining = undefined;
    else if (!this._joining || this._joining.name !== name) this._joining = { name, nonce: own.nonce || nonceFor(own) };
    const traits = { faces: true, pieces: true, heartbeat: role === "player" };
    return { type: "hello", version: 1, language: language(), ...traits, ...own, ...this._joining };
  }

  /** @param {ServerMessage & { id?: number }} message */
  _receive(message) {
    this._silentPings = 0;
    if (message.type === "piece") return this._takePiece(message);
    if (message.type === "receipt") return this._takeReceipt(message.size);
    if (message.id !== undefined) return this._answer(message.id, /** @type {Reply} */ (message));
    if (this._joining && (message.type === "welcome" || (message.type === "error" && message.code !== "shutdown"))) finishJoin();
    if (message.type === "error" && !PASSING.includes(message.code)) this.stop();
    if (message.type === "welcome") {
      this._failures = 0;
      this._setStatus("online");
      this._send();
    }
    this._handlers.message(message);
  }

  /**
   * @param {Piece} piece
   * @returns {void}
   */
  _takePiece({ bytes, total }) {
    const whole = this._arriving || { bytes: new Uint8Array(total), done: 0 };
    whole.bytes.set(bytes, whole.done);
    whole.done += bytes.length;
    this._arriving = whole.done < total ? whole : undefined;
    this._showProgress(whole.done, this._arriving ? total : 0);
    if (!this._arriving) this._receive(decode(whole.bytes));
  }

  /** @param {number} size */
  _takeReceipt(size) {
    const long = [...this._requests.values()].find(({ sent, frame }) => sent && frame.length > Math.max(size, LONG_BYTES));
    if (long) this._showProgress(size, long.frame.length);
  }

  /**
   * @param {number} done
   * @param {number} total
   */
  _showProgress(done, total) {
    if (this._handlers.progress) this._handlers.progress(done, total);
  }

  /**
   * @param {number} id
   * @param {Reply} reply
   */
  _answer(id, reply) {
    const request = this._requests.get(id);
    // A stalled link can bunch requests up. A second refusal is about some other limit.
    if (request && !request.slowed && reply.type === "error" && reply.code === "slow_down") {
      request.slowed = true;
      request.sent = false;
      this._forgivenAt = performance.now() + (1000 * (this._limit.burst + 1)) / this._limit.perSecond;
      return this._send();
    }
    this._requests.delete(id);
    if (request && request.frame.length > LONG_BYTES) this._showProgress(0, 0);
    if (request) request.resolve(reply);
  }

  _send() {
    clearTimeout(this._sendTimer);
    const cost = 1000 / this._limit.perSecond;
    for (const request of this._requests.values()) {
      if (request.sent || this.status !== "online") continue;
      const now = performance.now();
      const wait = this._forgivenAt - now - cost * this._limit.burst;
      if (wait > 0) {
        this._sendTimer = setTimeout(() => this._send(), wait);
        return;
      }
      this._forgivenAt = Math.max(this._forgivenAt, now) + cost;
      request.sent = true;
      if (this._socket) this._socket.send(request.frame);
    }
  }

  _check() {
    // Countdowns stand still while a device sleeps, so after a sleep we want a fresh snapshot.
    const before = this._slept;
    this._slept = Date.now() - performance.now();
    if (!this._socket) return;
    if (this._slept - before > 1000 || this._silentPings++ >= SILENT_PINGS) this._drop();
    else if (this.status === "online") this.request("ping");
  }

  _wake() {
    if (!this._socket) return this._probe();
    this._silentPings = 0;
    this._check();
  }

  _drop() {
    this._close("offline");
    this._retryLater();
  }

  _retryLater() {
    clearTimeout(this._retryTimer);
    // The random part keeps a whole class from coming back in the same instant.
    const wait = Math.min(RETRY_MAX_MS, 250 * 2 ** this._failures++) * (0.5 + Math.random() / 2);
    this._retryTimer = setTimeout(() => this._probe(), wait);
  }

  /**
   * Firefox makes each WebSocket wait for those that have failed, by up to a minute. So none is tried
   * until the server has answered a plain request. Probes overlap, in case the network is only slow.
   */
  _probe() {
    if (this.status === "stopped") return;
    this._retryLater();
    const limit = new AbortController();
    setTimeout(() => limit.abort(), PROBE_MS);
    // A proxy answers even while the server behind it is down.
    fetch(`/icon.svg?${this._id++}`, { method: "HEAD", cache: "no-store", signal: limit.signal }).then(
      ({ ok }) => ok && !this._socket && this._connect(),
      () => {},
    );
  }

  /** @param {Status} status */
  _close(status) {
    clearTimeout(this._retryTimer);
    if (this._socket) {
      this._socket.onopen = this._socket.onmessage = this._socket.onclose = null;
      this._socket.close();
      this._socket = undefined;
    }
    this._arriving = undefined;
    this._showProgress(0, 0);
    this._setStatus(status);
    this._abandon();
  }

  _abandon() {
    for (const [id, request] of this._requests) {
      if (request.resend && this.status !== "stopped") request.sent = false;
      else this._answer(id, { type: "error", code: "offline", message: "" });
    }
  }

  /** @param {Status} status */
  _setStatus(status) {
    if (status === this.status) return;
    this.status = status;
    if (this._handlers.status) this._handlers.status(status);
  }
}
