/* The compatibility promise: what a released version said on the wire, every later one says too.
 * It may add fields and messages, and change its wording. record-conversation.js records more. */
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { difference, parse, replay } from "./support/conversation.js";
import { serverFor } from "./support/index.js";

const FOLDER = new URL("../cases/wire/", import.meta.url);
const read = (name) => parse(readFileSync(new URL(name, FOLDER), "utf8"));

for (const name of readdirSync(FOLDER)) {
  test(`the server still speaks ${name}`, async (t) => replay(await serverFor(t), read(name)));
}

test("a replay fails at the first line that the server does not honour", async (t) => {
  // Each makes the recording promise something else, in the first line that has the first text.
  const forgeries = [
    ['"points": 130', '"points": 131'],
    ['"solved": false', '"finished": false'],
    ['"entries": [{"seq": 1,', '"entries": [{"seq": 1000,'],
    ['"type": "state"', '"type": "status"'],
    ["future is closed", "ada is closed"],
  ];
  const check = async ([text, forged]) => {
    const lines = read("version-1.txt");
    const i = lines.findIndex((line) => line.text.includes(text));
    // Only the line that cannot come true is given a short wait.
    lines[i] = { ...parse(lines[i].text.replace(text, forged))[0], number: i + 1, timeout: 200 };
    await assert.rejects(replay(await serverFor(t), lines), new RegExp(`: line ${i + 1}, `));
  };
  await Promise.all(forgeries.map(check));
});

test("fields may be added, and none may go, change its value or change its kind", () => {
  const recorded = { room: "$room", cards: [3, 8], you: { name: "<text>", solved: false } };
  const same = { room: "KTRB", cards: [3, 8], you: { name: "Ada", solved: false } };
  const names = new Map();
  const compare = (changes) => difference(recorded, { ...same, ...changes }, names, "state");
  assert.equal(compare({ more: 1, you: { name: "Bo", solved: false, more: 2 } }), null);
  assert.equal(compare({ room: "XXXX" }), 'state.room is "XXXX", not "$room"');
  assert.equal(compare({ cards: [3, 8, 1] }), "state.cards is [3,8,1], not [3,8]");
  assert.equal(compare({ cards: [3, "8"] }), 'state.cards.1 is "8", not 8');
  assert.equal(compare({ you: { name: "Ada" } }), "state.you.solved is missing");
  assert.equal(compare({ you: { name: "Ada", solved: 0 } }), "state.you.solved is 0, not false");
  assert.equal(compare({ you: { name: 7, solved: false } }), 'state.you.name is 7, not "<text>"');
});
