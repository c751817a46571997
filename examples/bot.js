#!/usr/bin/env node
/**
 * A whole player, written from docs/protocol.md: it joins, answers every hand, and prints the
 * standings when the match is over. If the link drops, it takes its seat back and resends.
 *
 *     node examples/bot.js HOST:PORT [NAME]
 *
 * Exits with 0 after a match, 1 if the server refuses it or cannot be reached, 2 on bad usage.
 */
import { randomInt } from "node:crypto";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import { decode, encode } from "@msgpack/msgpack";

const PING_MS = 15_000;
const RETRY_MS = 500;
const MOST_RETRIES = 60;

/** @typedef {{ type: string, [field: string]: any }} Message */
/** @typedef {{ top: bigint, bottom: bigint, text: string }} Term A fraction and its expression. */

/**
 * What one operation makes of two terms, in this order.
 * @param {Term} a
 * @param {Term} b
 * @returns {Term[]}
 */
function combine(a, b) {
  const [left, right, bottom] = [a.top * b.bottom, b.top * a.bottom, a.bottom * b.bottom];
  return [
    { top: left + right, bottom, text: `(${a.text}+${b.text})` },
    { top: left - right, bottom, text: `(${a.text}-${b.text})` },
    { top: a.top * b.top, bottom, text: `(${a.text}*${b.text})` },
    { top: left, bottom: right, text: `(${a.text}/${b.text})` },
  ].filter((term) => term.bottom !== 0n);
}

/**
 * Replaces two terms by their result, every way, until one is left. Fractions keep it exact:
 * floating point would miss 8/(3-8/3).
 * @param {Term[]} terms
 * @param {bigint} target
 * @returns {string | undefined} An expression, if there is one.
 */
function solve(terms, target) {
  if (terms.length === 1) {
    return terms[0].top === target * terms[0].bottom ? terms[0].text : undefined;
  }
  for (const a of terms) {
    for (const b of terms.filter((term) => term !== a)) {
      const rest = terms.filter((term) => term !== a && term !== b);
      for (const made of combine(a, b)) {
        const found = solve([...rest, made], target);
        if (found) return found;
      }
    }
  }
  return undefined;
}

/**
 * The request that answers a round: a solution, or the claim that there is none.
 * @param {Message} state
 * @returns {Message}
 */
function answer({ round, cards, target }) {
  const terms = cards.map((/** @type {number} */ card) => ({
    top: BigInt(card),
    bottom: 1n,
    text: String(card),
  }));
  const expr = solve(terms, BigInt(target));
  return expr ? { type: "submit", round, expr } : { type: "give_up", round };
}

/**
 * A message as it goes over TCP: a 4-byte length, then MessagePack.
 * @param {Message} message
 */
function frame(message) {
  const body = encode(message, { ignoreUndefined: true });
  const length = Buffer.alloc(4);
  length.writeUInt32BE(body.length);
  return Buffer.concat([length, body]);
}

/**
 * The messages in a byte stream. A chunk may hold part of a frame, or several frames.
 * @param {AsyncIterable<Buffer>} chunks
 */
async function* unframe(chunks) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of chunks) {
    bytes = Buffer.concat([bytes, chunk]);
    while (bytes.length >= 4 && bytes.length >= 4 + bytes.readUInt32BE()) {
      const end = 4 + bytes.readUInt32BE();
      yield /** @type {Message} */ (decode(bytes.subarray(4, end)));
      bytes = bytes.subarray(end);
    }
  }
}

/** The server said no, and would say so again. */
class Refusal extends Error {}

/** One player's seat, which outlives any one link. */
class Bot {
  /** @type {string | undefined} */
  token;
  /** @type {Message | undefined} The answer to the latest round, kept for resending. */
  request;
  /** Whether `request` has still to be sent on this link. */
  due = false;
  /** Whether `request` has had its verdict. */
  judged = false;
  /** A random start keeps the ids of two programs on one seat apart. */
  nextId = randomInt(2 ** 31);
  retries = 0;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /**
   * Plays one match, on as many links as it takes.
   * @param {string} host
   * @param {number} port
   * @returns {Promise<Message>} The final `state`.
   */
  async play(host, port) {
    for (;;) {
      try {
        return await this.playOn(connect({ host, port, noDelay: true }));
      } catch (error) {
        if (error instanceof Refusal || !this.token || ++this.retries > MOST_RETRIES) throw error;
        await sleep(RETRY_MS);
      }
    }
  }

  /**
   * Plays until the match is over, or throws when the link ends.
   * @param {import("node:net").Socket} socket
   */
  async playOn(socket) {
    const send = (/** @type {Message} */ message) => socket.write(frame(message));
    const pinger = setInterval(() => send({ type: "ping", id: this.nextId++ }), PING_MS);
    try {
      send({ type: "hello", version: 1, name: this.name, token: this.token });
      this.due = !this.judged;
      for await (const message of unframe(socket)) {
        this.receive(message);
        if (message.type !== "state") continue;
        // Whoever joins during the last match's standings waits for the next match.
        if (message.phase === "over" && this.request) return message;
        if (message.phase === "round" && this.due && this.request) {
          this.due = false;
          send(this.request);
        }
      }
      throw new Error("the server closed the link");
    } finally {
      clearInterval(pinger);
      socket.destroy();
    }
  }

  /**
   * Takes note of one message. Later servers may send types that are not here.
   * @param {Message} message
   */
  receive(message) {
    if (message.type === "welcome") {
      if (!this.token) console.log(`Joined room ${message.room} as ${message.name}`);
      this.token = message.token;
      this.retries = 0;
    } else if (message.type === "state") {
      if (message.phase !== "round" || message.round === this.request?.round) return;
      this.request = { ...answer(message), id: this.nextId++ };
      this.due = true;
      this.judged = false;
    } else if (message.type === "verdict" && message.id === this.request?.id) {
      this.judged = true;
      const said = this.request?.expr ?? "impossible";
      console.log(`Round ${this.request?.round}: ${said} ${message.result} ${message.points}`);
    } else if (message.type === "error" && message.id !== undefined) {
      // Refused, as during a pause, and so never judged: try again at the next open `state`.
      this.due ||= message.id === this.request?.id;
    } else if (message.type === "error" && message.code !== "shutdown") {
      throw new Refusal(`${message.message} (${message.code})`);
    }
  }
}

const [address = "", name = "Bot", ...extra] = process.argv.slice(2);
const [, host, port] = /^\[?(.+?)\]?:(\d+)$/.exec(address) ?? [];
if (!host || extra.length > 0) {
  console.error("usage: node bot.js HOST:PORT [NAME]");
  process.exit(2);
}
try {
  const { leaders } = await new Bot(name).play(host, Number(port));
  console.log("Standings");
  for (const leader of leaders) console.log(`${String(leader.score).padStart(6)}  ${leader.name}`);
} catch (error) {
  console.error(`bot: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
