/* Plays the clients' lines of a conversation, and prints it with the server's lines filled in:
 *
 *   RACE24_BIN=build/bin node tests/e2e/record-conversation.js SCRIPT [DATABASE.sql] > NAME.txt
 *
 * support/conversation.js has the format. Read what comes out: it becomes a promise. To be
 * repeatable, a script gives its own hands, runs out no clock, leaves no tie for time to break,
 * and sends at most 20 requests on a player's link. Given a database, the server starts on it, and
 * reports that come before any request to play are recorded whole, with their times and wording. */
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { Conversation, ROWS, combine, parse } from "./support/conversation.js";
import { startServer } from "./support/index.js";
import { restore } from "./support/release.js";

/** Nothing says that the server has finished, so the recorder waits for this much silence. */
const QUIET_MS = 200;
const WIDTH = 200;

const READS = /^(hello|list_matches|list_pupils|match_report|pupil_report|attempt_log)$/;
const WORDING = /^(message|solution|steps|advice|detected|warnings|reason)$/;
const TIMES = /(_ms|_at)$|^(at|last_played)$/;
const PLACES = /^(url|qr|port)$/;

/** Whether a field may differ between runs or versions. `path` is the keys that lead to `map`. */
function isFree(key, map, path) {
  if (key === "total_ms") return false; // a setting, not a clock
  if ([WORDING, TIMES, PLACES].some((keys) => keys.test(key))) return true;
  if (key === "expr") return map.found === 0; // the solver's wording of a method
  if (key === "dots" && map.decoys) return true; // made up, so as not to give a decoy away
  if (key === "value") return map.kind === "fastest";
  return ["ok.hands", "ok.records.file"].includes(path); // dealt at random; has the date
}

function placeholder(key, value) {
  if (value instanceof Uint8Array) return "<bytes>";
  if (Array.isArray(value)) return key === "cards" || TIMES.test(key) ? "<integers>" : "<texts>";
  return typeof value === "number" ? "<integer>" : "<text>";
}

/** A value as it is recorded: with names and placeholders. */
function generalise(value, names, path) {
  if (Array.isArray(value)) return value.map((item) => generalise(item, names, path));
  if (typeof value !== "object") return [...names].find(([, text]) => text === value)?.[0] ?? value;
  const fields = Object.entries(value).map(([key, field]) => [
    key,
    isFree(key, value, path) ? placeholder(key, field) : generalise(field, names, `${path}.${key}`),
  ]);
  return Object.fromEntries(fields);
}

/** One line of JSON, with a space after each comma and colon. */
function print(message) {
  return JSON.stringify(message, null, 1).replace(/(,?)\n */g, (_, comma) => comma && ", ");
}

/** The same, with a long part broken into a line for each row, so that a correction is small. */
function printBroken(value, indent = "") {
  const isDeep = typeof value === "object" && /\{"/.test(JSON.stringify(Object.values(value)));
  if (!isDeep || print(value).length <= WIDTH) return print(value);
  const inner = `${indent} `;
  if (Array.isArray(value)) {
    return `[${value.map((row) => `\n${inner}${printBroken(row, inner)}`).join(",")}]`;
  }
  const fields = Object.entries(value).map(([key, field], i) => {
    const space = typeof field === "object" && print(field).length > 40 ? `\n${inner}` : " ";
    return `${i > 0 ? space : ""}"${key}": ${printBroken(field, inner)}`;
  });
  return `{${fields.join(",")}}`;
}

class Recorder extends Conversation {
  /** Whether the store holds only what it was given, so that its reports never vary. */
  isUntouched = false;
  /** What is on record for each link, by type or row, so that nothing is recorded twice running. */
  #recorded = new WeakMap();

  async settle() {
    const count = () => [...this.links.values()].map(({ messages }) => messages.length).join();
    for (let before; before !== count(); await sleep(QUIET_MS)) before = count();
  }

  #learn(name, { token, room }) {
    const known = [...this.names.values()];
    const rooms = [...this.names.keys()].filter((each) => each.startsWith("$room")).length;
    if (token && !known.includes(token)) this.names.set(`$${name}`, token);
    if (room && !known.includes(room)) this.names.set(`$room${rooms + 1}`, room);
  }

  #isNew(link, slot, value) {
    const slots = this.#recorded.get(link) ?? new Map();
    const before = slots.get(slot);
    this.#recorded.set(link, slots.set(slot, print(value)));
    return before !== print(value);
  }

  /** A link's replies, and what has changed for it. */
  #messagesOf(name) {
    const link = this.links.get(name);
    const groups = new Map();
    for (const message of this.news(name)) {
      const group = message.id ?? message.type;
      groups.set(group, [...(groups.get(group) ?? []), message]);
    }
    return [...groups.values()].flatMap((group) => {
      const { type, id } = group[0];
      if (this.isUntouched && group[0].records) return group;
      const message = generalise(combine(group), this.names, type);
      const [list, key] = ROWS[type] ?? [];
      if (!list) return id !== undefined || this.#isNew(link, type, message) ? [message] : [];
      message[list] = message[list].filter((row) => this.#isNew(link, type + row[key], row));
      return this.#isNew(link, type, "seen") || message[list].length > 0 ? [message] : [];
    });
  }

  /** The server's lines since the last `act`, the sender's first. */
  lines(sender) {
    const names = [...new Set([sender, ...this.links.keys()])].filter((n) => this.links.has(n));
    for (const name of names) this.news(name).forEach((message) => this.#learn(name, message));
    const receivers = new Map();
    for (const name of names) {
      for (const json of this.#messagesOf(name).map((message) => printBroken(message))) {
        receivers.set(json, [...(receivers.get(json) ?? []), name]);
      }
    }
    const closed = names.filter((name) => this.links.get(name).isClosed);
    for (const name of closed) this.links.delete(name);
    return [
      ...[...receivers].map(([json, links]) => `${links.join(", ")} ← ${json}`),
      ...closed.map((name) => `${name} is closed`),
    ];
  }
}

const [scriptFile, database] = process.argv.slice(2);
const script = parse(readFileSync(scriptFile, "utf8"));
const server = await startServer({ dataDir: database && restore(database) });
const recorder = new Recorder(server);
recorder.isUntouched = database !== undefined;
for (const line of script.filter(({ kind }) => kind !== "receive" && kind !== "close")) {
  console.log(line.message ? `${line.links[0]} → ${print(line.message)}` : line.text);
  if (line.kind !== "comment") await recorder.act(line);
  if (line.kind !== "send" && line.kind !== "drop") continue;
  recorder.isUntouched &&= READS.test(line.message?.type);
  const [sender] = line.links;
  await recorder.links.get(sender)?.until(({ isClosed }) => {
    return isClosed || recorder.news(sender).some(({ id }) => id === line.message.id);
  });
  await recorder.settle();
  for (const text of recorder.lines(sender)) console.log(text);
}
await server.stop();
