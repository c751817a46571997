// race24 rate, and the tools that fit and measure what it and `solve --all` give.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { program, temporaryFolder } from "./support/index.js";

function rate(args, input = "") {
  return spawnSync(program("race24"), ["rate", ...args], { input, encoding: "utf8" });
}

function rateLines(hands) {
  const { status, stdout } = rate(["--json"], hands.join("\n"));
  return { status, answers: stdout.trim().split("\n").map((line) => JSON.parse(line)) };
}

function runTool(name, text) {
  const data = join(temporaryFolder(), "data");
  writeFileSync(data, text);
  return spawnSync(program(`../tools/${name}`), [data], { encoding: "utf8" });
}

test("every line is answered in order", () => {
  const { status, answers } = rateLines(["3 3 8 8", "6 6 6 6", "1 1 1 1"]);
  const [hard, easy, impossible] = answers;
  assert.equal(status, 0);
  assert.deepEqual([hard.cards, hard.solvable, hard.dots], [[3, 3, 8, 8], true, 3]);
  assert.deepEqual([hard.needs_fractions, easy.needs_fractions, easy.dots], [true, false, 1]);
  assert.ok(easy.difficulty > 0 && easy.difficulty < hard.difficulty && hard.difficulty < 1);
  assert.deepEqual(impossible, { cards: [1, 1, 1, 1], target: 24, solvable: false });
});

test("the exit status tells the outcome", () => {
  const most = "9223372036854775807";
  for (const [status, ...args] of [
    [0, "--target", "4", "1", "1", "1", "1"],
    [1, "1", "1", "1", "1"],
    [2, "4", "6"],
    [2, "1 2 3 4 5 6 7"],
    [2, "1", "2", "three"],
    [3, most, most, most, most],
  ]) {
    assert.equal(rate(args).status, status, args.join(" "));
  }
  assert.match(rate(["3 3 8 8"]).stdout, /^3 3 8 8: difficulty 0\.9\d+, 3 dots \(hard\), needs fr/);
});

test("the fit recovers times that follow the model", () => {
  const hands = [];
  for (let n = 0; n < 13 ** 4; n += 191) {
    hands.push([0, 1, 2, 3].map((i) => (Math.floor(n / 13 ** i) % 13) + 1).join(" "));
  }
  const rows = rateLines(hands).answers.filter((answer) => answer.solvable)
    .map((answer) => `${answer.cards.join(" ")},${4 + 10 * answer.difficulty}\n`);
  const { status, stdout, stderr } = runTool("race24-fit", `cards,seconds\n${rows.join("")}`);
  assert.equal(status, 0);
  assert.ok(Number(/([\d.]+) on hands left out/.exec(stderr)[1]) > 0.95, stderr);
  assert.match(stdout, /^WEIGHT\(SLOPE, [01]\.\d+, /m);
  assert.match(runTool("race24-fit", "cards,seconds\n1 1 1 1,5\n").stderr, /:2: expected four/);
});

test("agreement is measured method by method", () => {
  const same = runTool("race24-agreement", "1 2 3 4\t1*2*3*4\t(1+3)*(2+4)\t4*(1+2+3)\n");
  assert.equal(same.status, 0);
  assert.equal(same.stdout, "1 hands: 1 with the same count, 1 with the same methods\n");
  const short = runTool("race24-agreement", "1 2 3 4\t1*2*3*4\t4*3*2/1\n");
  assert.equal(short.status, 1);
  assert.match(short.stdout, /^1 2 3 4: 2 listed, 3 found, 1 in common\n/);
});
