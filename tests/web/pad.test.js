/* The parts of the pad that need no browser: the preview and the two ways to enter an answer. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { evaluate } from "../../client/web/pad/evaluate.js";
import { Merger } from "../../client/web/pad/merger.js";
import { Writer } from "../../client/web/pad/writer.js";
import { program } from "../e2e/support/index.js";

function seeded(seed) {
  return (below) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * below);
}

/** A random expression of these cards, with a slip of the finger in about half. */
function scribble(random, cards) {
  const parts = cards.map((card) => [`${card}`]);
  while (parts.length > 1) {
    const at = random(parts.length - 1);
    const joined = [...parts[at], "+-*/"[random(4)], ...parts[at + 1]];
    parts.splice(at, 2, random(2) ? ["(", ...joined, ")"] : joined);
  }
  const [tokens] = parts;
  while (random(2)) {
    const at = random(tokens.length + 1);
    if (random(3) && !/\d/.test(tokens[at] ?? "")) tokens.splice(at, 1);
    else tokens.splice(at, 0, "+-*/()"[random(6)]);
  }
  return new Writer(
    { cards, target: 24 },
    tokens.map((text) => ({ text })),
  ).text;
}

test("the preview agrees with the C evaluator on 5,000 generated expressions", () => {
  const random = seeded(24);
  const vectors = Array.from({ length: 5000 }, () => {
    const cards = Array.from({ length: 3 + random(4) }, () => random(random(2) ? 4 : 100));
    return { cards, text: scribble(random, cards) };
  });
  const input = vectors.map(({ cards, text }) => `${cards.join(" ")}\t${text}\n`).join("");
  const verdicts = `${execFileSync(program("race24"), ["check", "--json"], { input })}`
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.equal(verdicts.length, vectors.length);
  vectors.forEach(({ text }, i) => assert.equal(evaluate(text), verdicts[i].value, text));
  assert.deepEqual([...new Set(verdicts.map(({ result }) => result))].sort(), [
    "correct",
    "div_zero",
    "invalid",
    "wrong_value",
  ]);
});

function typed(Entry, cards, keys) {
  const entry = new Entry({ cards, target: 24 }, []);
  for (const key of keys) {
    if (key === "<") entry.undo();
    else if (/[\d ]/.test(key)) entry.type(key);
    else entry.addSign(key);
  }
  return entry;
}

test("typed digits make only free cards", () => {
  for (const [cards, keys, text] of [
    [[1, 2, 3, 4], "12", "1 2"],
    [[1, 2, 12, 4], "12+1 2", "12+1 2"],
    [[3, 3, 8, 8], "3+3+3+7", "3+3++"],
    [[12, 5, 6, 7], "1+52", "12"],
    [[12, 1, 6, 7], "12<1*12", "1*12"],
    [[0, 10, 6, 7], "10*0", "10*0"],
  ])
    assert.equal(typed(Writer, cards, keys).text, text, keys);
});

test("merging brackets what needs it, and refuses a division by zero", () => {
  for (const [cards, keys, text] of [
    [[1, 2, 3, 4], "1+2*4", "(1+2)*4"],
    [[1, 2, 7, 9], "1+2 7-3", "7-(1+2)"],
    [[1, 2, 7, 9], "1+2 7*9", "1+2, 7*9"],
    [[1, 2, 7, 9], "1+2*", "(1+2)*"],
    [[1, 2, 7, 9], "1279+-1", "9-1"],
    [[1, 2, 7, 9], "1+2<7", "1+7"],
    [[1, 12, 7, 9], "1+12", "1+12"],
    [[3, 3, 8, 9], "3-3 8/0", "3-3, 8/"],
  ])
    assert.equal(typed(Merger, cards, keys).text, text, keys);
});

test("merging is finished only when every card has gone into the target", () => {
  const finished = (keys) => typed(Merger, [1, 3, 8, 9], keys).isFinished;
  assert.deepEqual(["3*8", "3*8*1+9", "9-1+8+3"].map(finished), [false, false, false]);
  assert.ok(typed(Merger, [1, 2, 3, 4], "1*2*3*4").isFinished);
});

test("a digit or a merge that is not taken says why", () => {
  for (const Entry of [Writer, Merger]) {
    assert.equal(typed(Entry, [3, 5, 8, 12], "3+").type("7"), "ui.not_a_card");
    assert.equal(typed(Entry, [3, 5, 8, 12], "3+").type("3"), "ui.not_a_card");
    for (const key of "15 ") assert.equal(typed(Entry, [3, 5, 8, 12], "3+").type(key), undefined);
  }
  assert.equal(typed(Merger, [3, 3, 8, 9], "3-3 8/").type("0"), "ui.div_zero");
});

test("a merged card always shows what its expression makes", () => {
  const random = seeded(7);
  const operations = { "+": (a, b) => a + b, "-": (a, b) => a - b, "*": (a, b) => a * b, "/": (a, b) => a / b };
  for (let trial = 0; trial < 300; trial++) {
    const values = Array.from({ length: 6 }, () => 1 + random(9));
    const merger = new Merger({ cards: [...values], target: 24 }, []);
    for (const left = [...values.keys()]; left.length > 1;) {
      const [from] = left.splice(random(left.length), 1);
      const to = left[random(left.length)];
      const sign = "+-*/"[random(Math.abs(values[to]) < 1e-9 ? 3 : 4)];
      merger.addCard(from);
      merger.addSign(sign);
      merger.addCard(to);
      values[to] = operations[sign](values[from], values[to]);
      const [above, below = 1] = merger.look(to).value.split("/");
      assert.ok(merger.look(from).used && Math.abs(above / below - values[to]) < 1e-6, merger.text);
    }
  }
});
