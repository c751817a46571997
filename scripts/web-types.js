/* Turns the wire's schema into the JSDoc types that the pages are checked against.
 * `node scripts/web-types.js` rewrites them, and a test fails while they are stale. */
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("../", import.meta.url);
export const typesFile = new URL("client/web/shared/messages.js", root);

/** @type {Record<string, string>} */
const TYPES = {
  INT: "number",
  TEXT: "string",
  BOOL: "boolean",
  INTS: "number[]",
  TEXTS: "string[]",
  BYTES: "Uint8Array",
};
/** @type {Record<string, string>} */
const OPTIONAL = { INT_OR_0: "INT", FLAG: "BOOL", NUMBER: "INT", SWITCH: "BOOL", CHOICE: "TEXT", HANDS: "TEXT" };
const REPLIES = ["ok", "error", "verdict"];

/**
 * The schema's macro calls, as their name and arguments, with includes followed.
 * @param {string} path
 * @returns {string[][]}
 */
function calls(path) {
  const lines = readFileSync(new URL(path, root), "utf8").split("\n");
  return lines.flatMap((line) => {
    const include = /^#include "(.*)"/.exec(line);
    if (include) return calls(include[1]);
    return /^[A-Z_]+\(/.test(line) ? [line.split(/[(,)] ?/)] : [];
  });
}

/**
 * @param {string} name
 * @param {string} kind
 */
function scalar(name, kind) {
  const plain = OPTIONAL[kind] ?? kind.replace("OPT_", "");
  if (!TYPES[plain]) throw new Error(`${name} has the unknown kind ${kind}`);
  return `${name}${plain === kind ? "" : "?"}: ${TYPES[plain]}`;
}

/** @type {(name: string, lines: string[]) => string} */
const typedef = (name, lines) => `/**\n * @typedef {${lines.join("\n * ")}} ${name}\n */\n`;

export function types() {
  const blocks = [];
  const pushed = [];
  const replies = [];
  /** @type {string[]} */
  let fields = [];
  for (const [macro, first, second, record, sender] of calls("protocol/schema/all.def")) {
    if (macro === "RECORD") fields = [];
    else if (macro === "END") blocks.push(typedef(first, ["{", ...fields.map((field) => `  ${field},`), "}"]));
    else if (macro === "FIELD") fields.push(scalar(second, first));
    else if (macro === "LIST") fields.push(`${second}: ${first}[]`);
    else if (macro === "OPT_LIST") fields.push(`${second}?: ${first}[]`);
    else if (macro === "PART") fields.push(`${second}?: ${first}`);
    else if (macro !== "MESSAGE") fields.push(scalar(first, macro));
    else if (sender === "SERVER" && REPLIES.includes(second)) replies.push(`  | { type: "${second}" } & ${record}`);
    else if (sender === "SERVER") pushed.push(`  | { type: "${second}" } & ${record}`);
  }
  return [
    "/* Generated from protocol/schema by scripts/web-types.js. No page loads it. */\n",
    ...blocks,
    typedef("Reply", ["(", ...replies, ")"]),
    typedef("ServerMessage", ["Reply", ...pushed]),
    "export {};\n",
  ].join("\n");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(typesFile, types());
