/* Recorded conversations: their format, and playing one against a server. A line is one of
 *
 *   ada opens ws          a new link, over `tcp` or `ws`
 *   ada → {…}             the link sends this message
 *   ada, bo ← {…}         each of these links gets this message
 *   ada is closed         by the server
 *   ada hangs up          the client closes the link
 *   the server crashes    kill -9, and a start on the same data
 *
 * or blank, or a # comment. In a message, "$name" is a token or a room's code, which is learnt
 * where it first arrives, and {"$bytes": TEXT} is binary. "<text>" and the others in KINDS stand
 * for any value of that kind. A long message goes on over indented lines. */
import { HOST_KEY } from "./server.js";

const isText = (value) => typeof value === "string" && value !== "";
const KINDS = {
  "<text>": isText,
  "<texts>": (value) => Array.isArray(value) && value.every(isText),
  "<integer>": Number.isInteger,
  "<integers>": (value) => Array.isArray(value) && value.every(Number.isInteger),
  "<bytes>": (value) => value instanceof Uint8Array,
};

/** Messages that carry changes to a list: the list's field, and the key of a row. */
export const ROWS = { history: ["entries", "seq"], seats: ["rows", "player"] };

const FORMS = {
  comment: /^(#.*)?$/,
  open: /^(?<links>\w+) opens (?<transport>tcp|ws)$/,
  send: /^(?<links>\w+) → (?<json>\{.*\})$/s,
  receive: /^(?<links>\w+(, \w+)*) ← (?<json>\{.*\})$/s,
  close: /^(?<links>\w+) is closed$/,
  drop: /^(?<links>\w+) hangs up$/,
  crash: /^the server crashes$/,
};

/** The lines, as `{number, text, kind, links, transport, message}`. */
export function parse(recording) {
  let next = 1;
  return recording.trimEnd().split(/\r?\n(?! )/).map((text) => {
    const number = next;
    next += text.split("\n").length;
    const kind = Object.keys(FORMS).find((name) => FORMS[name].test(text));
    if (!kind) throw new Error(`line ${number} has no known form: ${text}`);
    const { links, transport, json } = FORMS[kind].exec(text).groups ?? {};
    const message = json && JSON.parse(json);
    return { number, text, kind, links: links?.split(", "), transport, message };
  });
}

/** How `actual` falls short of `recorded`, or null. Maps may have more fields; lists are exact. */
export function difference(recorded, actual, names, path = "the message") {
  if (actual === undefined) return `${path} is missing`;
  const differs = `${path} is ${JSON.stringify(actual)}, not ${JSON.stringify(recorded)}`;
  if (typeof recorded !== "object") {
    if (Object.hasOwn(KINDS, recorded)) return KINDS[recorded](actual) ? null : differs;
    if (!String(recorded).startsWith("$")) return actual === recorded ? null : differs;
    if (!names.has(recorded) && isText(actual)) names.set(recorded, actual);
    return actual === names.get(recorded) ? null : differs;
  }
  if (typeof actual !== "object" || actual === null) return differs;
  if (Array.isArray(recorded) !== Array.isArray(actual)) return differs;
  if (Array.isArray(recorded) && recorded.length !== actual.length) return differs;
  for (const [key, value] of Object.entries(recorded)) {
    const found = difference(value, actual[key], names, `${path}.${key}`);
    if (found) return found;
  }
  return null;
}

/**
 * What a client knows from these messages of one type: the last, with every row in its latest form.
 * How changes are batched on the way is no part of the protocol.
 */
export function combine(messages) {
  const [list, key] = ROWS[messages[0]?.type] ?? [];
  if (!list) return messages.at(-1);
  const rows = new Map();
  for (const message of messages) {
    if (message.reset) rows.clear();
    for (const row of message[list]) rows.set(row[key], row);
  }
  const sorted = [...rows.values()].sort((a, b) => a[key] - b[key]);
  return Object.assign({}, ...messages, { [list]: sorted });
}

/** The links of one conversation with `server`. */
export class Conversation {
  links = new Map();
  names = new Map([["$key", HOST_KEY]]);
  /** For each link, how many messages it had when the latest was sent by anyone. */
  marks = new Map();

  constructor(server) {
    this.server = server;
  }

  /** Does what an `open`, `send`, `drop` or `crash` line says. */
  async act({ kind, links: [name] = [], transport, message }) {
    for (const [each, link] of this.links) this.marks.set(each, link.messages.length);
    if (kind === "send") {
      this.links.get(name).send(this.#fillIn(message));
    } else if (kind === "open") {
      this.links.set(name, await this.server.connect({ transport }));
      this.marks.set(name, 0);
    } else if (kind === "drop") {
      this.links.get(name).close();
      this.links.delete(name);
    } else {
      await this.server.restart();
      this.links.clear();
    }
  }

  #fillIn(message) {
    return JSON.parse(JSON.stringify(message), (_, value) =>
      value?.$bytes === undefined ? (this.names.get(value) ?? value) : Buffer.from(value.$bytes),
    );
  }

  /** What has come on a link since the last `act`. */
  news(name) {
    return this.links.get(name).messages.slice(this.marks.get(name));
  }

  /** What a link has got that answers to a recorded message. */
  #counterpart(name, recorded) {
    if (recorded.id !== undefined) return this.news(name).find(({ id }) => id === recorded.id);
    const { messages } = this.links.get(name);
    const known = combine(messages.filter(({ type, id }) => type === recorded.type && id == null));
    const [list, key] = ROWS[recorded.type] ?? [];
    if (!list || !known) return known;
    const rowLike = (row) => known[list].find((other) => other[key] === row[key]);
    return { ...known, [list]: recorded[list].map(rowLike) };
  }

  /** Waits until a `receive` or `close` line has come true. */
  async expect({ number, kind, links, message, timeout }) {
    for (const name of links) {
      const link = this.links.get(name);
      const fault = () => {
        if (kind === "close") return link.isClosed ? null : "the link is open";
        return difference(message, this.#counterpart(name, message), this.names);
      };
      await link.until(() => !fault(), timeout).catch((cause) => {
        throw new Error(`line ${number}, ${name}: ${fault()}`, { cause });
      });
    }
  }
}

/** Fails at the first line that does not come true. */
export async function replay(server, lines) {
  const conversation = new Conversation(server);
  for (const line of lines) {
    if (line.kind === "receive" || line.kind === "close") await conversation.expect(line);
    else if (line.kind !== "comment") await conversation.act(line);
  }
}
