/* A protocol client on another MessagePack library, over TCP or WebSocket. */
import { once } from "node:events";
import { createConnection } from "node:net";
import { connect as connectSecurely } from "node:tls";

import { decode, encode } from "@msgpack/msgpack";

import { Waiters } from "./waiters.js";
import { OPCODE, handshake, measureFrame, writeFrame } from "./websocket.js";

/** A message as a TCP frame. */
export function tcpFrame(message) {
  const body = encode(message, { ignoreUndefined: true });
  const header = Buffer.alloc(4);
  header.writeUInt32BE(body.length);
  return Buffer.concat([header, body]);
}

function measureTcpFrame(bytes) {
  if (bytes.length < 4) return null;
  return { opcode: OPCODE.binary, start: 4, end: 4 + bytes.readUInt32BE(0) };
}

class Client {
  /** Every message so far, and the latest of each type. */
  messages = [];
  latest = {};
  /** WebSocket control frames, as `{opcode, payload}`. */
  controls = [];
  isClosed = false;
  #entries = new Map();
  #replies = new Map();
  #nextId = 1;
  #waiters = new Waiters();
  #chunks = [];
  #missing = 0;
  #pinger;

  constructor(socket, transport) {
    this.socket = socket;
    this.transport = transport;
    socket.on("data", (chunk) => this.#receive(chunk));
    socket.on("error", (error) => (this.socketError = error));
    socket.on("close", () => {
      this.isClosed = true;
      this.#waiters.end(`the link closed after ${JSON.stringify(this.messages.at(-1))}`);
    });
  }

  get state() {
    return this.latest.state;
  }

  get you() {
    return this.latest.you;
  }

  get welcome() {
    return this.latest.welcome;
  }

  /** The entries so far, each in its latest form, by `seq`. */
  get history() {
    return [...this.#entries.values()].sort((a, b) => a.seq - b.seq);
  }

  #receive(chunk) {
    this.#chunks.push(chunk);
    this.#missing -= chunk.length;
    if (this.#missing > 0) return;
    let bytes = Buffer.concat(this.#chunks);
    if (this.transport === "ws" && !this.head) {
      const end = bytes.indexOf("\r\n\r\n");
      if (end < 0) return;
      this.head = bytes.toString("latin1", 0, end);
      bytes = bytes.subarray(this.head.startsWith("HTTP/1.1 101") ? end + 4 : bytes.length);
    }
    const measure = this.transport === "ws" ? measureFrame : measureTcpFrame;
    let frame;
    while ((frame = measure(bytes)) && frame.end <= bytes.length) {
      this.#take(frame.opcode, bytes.subarray(frame.start, frame.end));
      bytes = bytes.subarray(frame.end);
    }
    this.#chunks = [bytes];
    this.#missing = frame ? frame.end - bytes.length : 0;
    this.#waiters.check();
  }

  #take(opcode, payload) {
    if (opcode !== OPCODE.binary) {
      this.controls.push({ opcode, payload });
      if (opcode === OPCODE.ping) this.write(writeFrame(OPCODE.pong, payload));
      return;
    }
    const message = decode(payload);
    this.messages.push(message);
    this.latest[message.type] = message;
    if (message.id !== undefined) this.#replies.set(message.id, message);
    if (message.type === "history") {
      for (const entry of message.entries) this.#entries.set(entry.seq, entry);
    }
    this.#waiters.check(); // so that a passing state is seen too
  }

  /** Sends bytes as they are. */
  write(bytes) {
    if (this.socket.writable) this.socket.write(bytes);
  }

  send(message) {
    if (this.transport === "tcp") this.write(tcpFrame(message));
    else this.write(writeFrame(OPCODE.binary, encode(message, { ignoreUndefined: true })));
  }

  /** Resolves to the reply, which may be an `error`. An `id` in `fields` makes a resend. */
  request(type, fields = {}) {
    const id = fields.id ?? this.#nextId++;
    this.#replies.delete(id);
    this.send({ type, ...fields, id });
    return this.#waiters.until(() => this.#replies.get(id), `the reply to ${type}`);
  }

  /** Like `request`, but an `error` fails. */
  async must(type, fields) {
    const reply = await this.request(type, fields);
    if (reply.type === "error") throw new Error(`${type}: ${reply.code}: ${reply.message}`);
    return reply;
  }

  /** Resolves to `welcome` once the first snapshot is in. A refusal fails, with its `code`. */
  async hello(fields = {}) {
    this.send({ type: "hello", version: 1, ...fields });
    const answer = await this.until(() => this.welcome ?? this.latest.error);
    if (answer.type === "error") {
      throw Object.assign(new Error(`hello: ${answer.code}: ${answer.message}`), answer);
    }
    await this.waitFor(fields.role === "guest" ? "door" : answer.token ? "you" : "state");
    this.#pinger = setInterval(() => this.send({ type: "ping", id: 0 }), 19_000).unref();
    return answer;
  }

  /** Resolves to the first truthy value of `probe`, which is tried after every message. */
  until(probe, timeout) {
    return this.#waiters.until(() => probe(this), String(probe), timeout);
  }

  /** The first such message, past or future. Pass `from: client.messages.length` for new ones. */
  waitFor(type, test = () => true, { from = 0, timeout } = {}) {
    const probe = () => {
      for (; from < this.messages.length; from++) {
        if (this.messages[from].type === type && test(this.messages[from])) {
          return this.messages[from];
        }
      }
      return null;
    };
    return this.#waiters.until(probe, `${type} ${test}`, timeout);
  }

  /** The latest message of a type, once it passes `test`: a function, or fields to equal. */
  waitForLatest(type, test, timeout) {
    const isFunction = typeof test === "function";
    const passes = isFunction
      ? test
      : (message) => Object.entries(test).every(([key, value]) => message[key] === value);
    const probe = () => this.latest[type] && passes(this.latest[type]) && this.latest[type];
    const what = `${type} ${isFunction ? test : JSON.stringify(test)}`;
    return this.#waiters.until(probe, what, timeout);
  }

  waitForState(test, timeout) {
    return this.waitForLatest("state", test, timeout);
  }

  /** Resolves once the server has closed the link. */
  closed(timeout) {
    return this.until(() => this.isClosed, timeout);
  }

  /** Reads what a server that has gone left behind. */
  async drain() {
    this.socket.resume();
    await this.closed(1000).catch(() => {});
    this.close();
  }

  close() {
    clearInterval(this.#pinger);
    this.socket.destroy();
  }
}

/**
 * `transport` is `tcp` or `ws`. `headers` change the WebSocket handshake. `localAddress` is the one
 * to come from, and `tls` has the options of a connection that is to be encrypted.
 */
export async function connect({ host = "127.0.0.1", port, transport = "tcp", headers, localAddress, tls }) {
  const socket = (tls ? connectSecurely : createConnection)({ host, port, localAddress, noDelay: true, ...tls });
  await once(socket, tls ? "secureConnect" : "connect");
  const client = new Client(socket, transport);
  if (transport === "ws") {
    const address = `${host.includes(":") ? `[${host}]` : host}:${port}`;
    const { request, accept } = handshake(address, headers);
    client.write(request);
    const head = await client.until(() => client.head);
    if (!head.startsWith("HTTP/1.1 101") || !head.includes(accept)) {
      client.close();
      throw new Error(`the handshake was refused: ${head.split("\r\n")[0]}`);
    }
  }
  return client;
}
