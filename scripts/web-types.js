/* Writes what the pages know of protocol/schema: the messages' types, the modes' traits, the
 * settings and the games; and the editions' table. `node scripts/web-types.js` rewrites them, and a test fails
 * while they are stale. */
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("../", import.meta.url);
const HEADER = "/* Generated from protocol/schema by scripts/web-types.js.";

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, root), "utf8");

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
const OPTIONAL = { INT_OR_0: "INT", FLAG: "BOOL", NUMBER: "INT", SWITCH: "BOOL", CHOICE: "TEXT", SUBSET: "TEXT", HANDS: "TEXT" };
const REPLIES = ["ok", "error", "verdict"];

/**
 * The schema's macro calls, as their name and arguments, with includes followed.
 * @param {string} path
 * @returns {string[][]}
 */
function calls(path) {
  const lines = read(path).split("\n");
  return lines.flatMap((line) => {
    const include = /^#include "(.*)"/.exec(line);
    if (include) return calls(include[1]);
    const words = [...line.matchAll(/"((?:\\.|[^"])*)"|[^(,)\s]+/g)].map(([word, quoted]) => quoted ?? word);
    return /^[A-Z_]+\(/.test(line) ? [words] : [];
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

function types() {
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
    `${HEADER} No page loads it. */\n`,
    ...blocks,
    typedef("Reply", ["(", ...replies, ")"]),
    typedef("ServerMessage", ["Reply", ...pushed]),
    "export {};\n",
  ].join("\n");
}

/** The traits that are true or false, named as in the struct that the rows fill. */
function modes() {
  const members = [...read("protocol/mode.h").matchAll(/^ {4}(bool|int|const char) \*?(\w+);/gm)];
  const rows = calls("protocol/schema/modes.def").map(([, , ...values]) => {
    const traits = members.flatMap(([, type, name], i) => (type === "bool" ? `${name}: ${values[i]}` : []));
    return `  ${values[0]}: { ${traits.join(", ")} },\n`;
  });
  return `${HEADER} */

/** @type {Record<string, Record<string, boolean>>} */
const MODES = {\n${rows.join("")}};

/** @param {string} [mode] an unknown one counts as the default */
export const traitsOf = (mode = "") => MODES[mode] || Object.values(MODES)[0];
`;
}

/** @type {Record<string, string>} */
const SIGNS = { SIGNS_ALL: "+-*/", SIGNS_ADD_SUB: "+-", SIGNS_MUL_DIV: "*/" };

/** Each flag of a row becomes a trait of the same name, in lower case. */
function editions() {
  const traits = new Set(["spare_cards"]);
  const rows = [...read("common/maths/editions.def").matchAll(/^EDITION\(([^)]*)\)/gm)].map(([, row]) => {
    const columns = row.split(",").map((column) => column.trim().replaceAll('"', ""));
    const [, name, rules, youngest, oldest, sample, target, uses, typing, signs, steps, spare, near, least, most] = columns;
    const flags = [uses, typing, steps].flatMap((set) => set.toLowerCase().split(/\s*\|\s*/));
    const own = flags.filter((flag) => !/_(none|plain|any)$/.test(flag)).concat(spare === "true" ? "spare_cards" : []);
    for (const trait of own) traits.add(trait);
    if (!SIGNS[signs]) throw new Error(`${name} has the unknown signs ${signs}`);
    const edition = {
      rules,
      ages: [Number(youngest), Number(oldest)],
      sample: sample.split(" "),
      sample_target: Number(target),
      signs: SIGNS[signs],
      near: Number(near),
      card_range: [Number(least), Number(most)],
      ...Object.fromEntries(own.map((trait) => [trait, true])),
    };
    return `  ${name}: ${JSON.stringify(edition).replace(/"(\w+)":/g, "$1:")},\n`;
  });
  const fields = ["rules: string", "ages: number[]", "sample: string[]", "sample_target: number", "signs: string"]
    .concat("near: number", "card_range: number[]", ...[...traits].sort().map((trait) => `${trait}?: boolean`))
    .map((field) => `  ${field},`);
  return `/* Generated from common/maths/editions.def by scripts/web-types.js. */

${typedef("Edition", ["{", ...fields, "}"])}
/** @type {Record<string, Edition>} */
export const EDITIONS = {\n${rows.join("")}};

/** @param {string} [name] an unknown one counts as the default */
export const editionOf = (name = "") => EDITIONS[name] || Object.values(EDITIONS)[0];
`;
}

function settings() {
  const rows = calls("protocol/schema/settings.def").map(([kind, name, group, when, ...rest]) => {
    const range = kind === "NUMBER" ? rest.slice(1, 3).map(Number) : undefined;
    const choices = kind === "CHOICE" ? rest[0].split("|") : undefined;
    const usual = { NUMBER: Number(rest[0]), SWITCH: rest[0] === "true", CHOICE: choices?.[0], SUBSET: rest[0] }[kind] ?? "";
    return `  ${JSON.stringify({ name, kind, group, when: when.match(/\S+/g) ?? [], usual, range, choices })},\n`;
  });
  return `${HEADER} */

/**
 * @typedef {{ name: keyof import("../../shared/messages.js").Configure, kind: string, group: string,
 *   when: string[], usual: number | boolean | string, range?: [number, number], choices?: string[] }} Field
 */

/** @type {Field[]} */
export const FIELDS = [\n${rows.join("")}];
`;
}

function presets() {
  /** @param {string} text such as "rounds=5 hints=false" */
  const parse = (text) =>
    Object.fromEntries(text.split(" ").map((pair) => pair.split("=")).map(([name, value]) => [name, /^(\d+|true|false)$/.test(value) ? JSON.parse(value) : value]));
  const [[, usual], ...games] = calls("protocol/schema/games.def");
  const rows = games.map(([, name, own]) => `  ${name}: { ...USUAL, ${JSON.stringify(parse(own)).slice(1, -1)} },\n`);
  return `${HEADER} */

const USUAL = ${JSON.stringify(parse(usual))};

/** @type {Record<string, import("../../shared/messages.js").Configure & { rounds: number, seconds: number }>} */
export const PRESETS = {\n${rows.join("")}};
`;
}

/** @returns {[URL, string][]} each file, and what it should hold */
export const generated = () => [
  [new URL("client/web/shared/messages.js", root), types()],
  [new URL("client/web/shared/modes.js", root), modes()],
  [new URL("client/web/shared/editions.js", root), editions()],
  [new URL("client/web/host/lesson/fields.js", root), settings()],
  [new URL("client/web/host/lesson/preset-table.js", root), presets()],
];

if (process.argv[1] === fileURLToPath(import.meta.url))
  for (const [file, text] of generated()) writeFileSync(file, text);
