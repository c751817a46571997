// race24's own command line, and the reading of hands that its commands share, through `check`.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";

import { program } from "./support/index.js";

const env = { ...process.env, LC_ALL: "C" };

function race24(args, input = "", more = {}) {
  return spawnSync(program("race24"), args, { input, encoding: "utf8", env: { ...env, ...more } });
}

function answers(input) {
  const { status, stdout, stderr } = race24(["check", "--json"], input);
  const lines = stdout.split("\n").slice(0, -1).map((line) => JSON.parse(line));
  return { status, stderr, results: lines.map((line) => line.result ?? line.line) };
}

test("every command has help", () => {
  const names = [...race24(["--help"]).stdout.matchAll(/^ {2}([a-z]+) {2}/gm)].map((m) => m[1]);
  assert.ok(names.includes("check"));
  for (const name of names) {
    assert.match(race24([name, "--help"]).stdout, new RegExp(`^Usage: race24 ${name}`));
  }
  assert.match(race24(["--version"]).stdout, /^race24 \d+\.\d+\.\d+\n$/);
});

test("the exit status tells the verdict", () => {
  const most = "9223372036854775807";
  for (const [status, ...args] of [
    [0, "--cards", "3 3 8 8", "8/(3-8/3)"],
    [0, "(-3)", "x", "8", "--target", "-24", "--cards=-3,8"],
    [1, "--cards", "3 8", "3+8"],
    [1, "--cards", "3 8", ""],
    [1, "--cards", "3 8", "-3*8"],
    [1, "--cards", "3 8", "--", "--help"],
    [3, "--cards", `${most} 2`, `${most}*2`],
  ]) {
    assert.equal(race24(["check", ...args]).status, status, args.join(" "));
  }
});

test("bad usage names its cause, and prints no control character", () => {
  for (const [cause, ...args] of [
    [/unknown command "\[2J"/, "\x1b[2J"],
    [/unknown option --card\b/, "check", "--card", "3"],
    [/--target needs a value/, "check", "--target"],
    [/whole number, not "2.5"/, "check", "--target=2.5"],
    [/--json takes no value/, "check", "--json=1"],
    [/cards are missing/, "check", "3*8"],
    [/expression is missing/, "check", "--cards", "3 8"],
    [/"q" is not a whole number/, "check", "--cards", "3 q", "3"],
    [/too few cards/, "check", "--cards", "", "3"],
    [/at most 64/, "check", "--cards", "1 ".repeat(65), "1"],
  ]) {
    const { status, stdout, stderr } = race24(args);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  }
});

test("a verdict is one line of JSON, in the user's language", () => {
  const args = ["check", "--json", "--cards", "1 2 5 5"];
  assert.deepEqual(JSON.parse(race24([...args, "5*5-1/2"], "", { LC_ALL: "es_MX" }).stdout), {
    result: "wrong_value",
    value: "49/2",
    message: "Eso da 49/2. ¡Casi!",
    slip: "near_miss",
  });
  assert.match(JSON.parse(race24([...args, "5\\5"]).stdout).message, /"\\"/);
});

test("lines are answered in order, whatever ends them", () => {
  const input = "\uFEFF3 8\t3*8\r\n\r\n \t\n3,8\t3+8\r3 8\t\n3 8\t3*8\0+1\n3 8\t3\t*8";
  assert.deepEqual(answers(input), {
    status: 0,
    stderr: "",
    results: ["correct", "wrong_value", "invalid", "invalid", "correct"],
  });
  assert.deepEqual(answers(""), { status: 0, stderr: "", results: [] });
  assert.deepEqual(answers("3 8\t3*8\r\n".repeat(9000)).results, Array(9000).fill("correct"));
});

test("a spreadsheet's quotes and semicolons are no part of a hand", () => {
  assert.deepEqual(answers('"3 8"\t"3*8"\n3 8\t"3*8"\n').results, ["correct", "invalid"]);
  const { stdout } = race24(["solve", "--json"], '3;8;\r\n;;\r\n"4"; "6"\n3 8; 4 6\n');
  const lines = stdout.trim().split("\n").map((line) => JSON.parse(line));
  assert.deepEqual(
    lines.map((line) => line.cards ?? line.error),
    [[3, 8], [4, 6], '"8;" is not a whole number'],
  );
});

test("a bad line keeps its place, and the rest are answered", () => {
  const { status, stderr, results } = answers(
    `3 8\r\n\r\n3 K\t3\n${"1 ".repeat(2.2e6)}\t1\n3 8\t3*8\n`,
  );
  assert.deepEqual([status, results], [2, [1, 3, 4, "correct"]]);
  assert.match(stderr, /line 1: .*a tab.*\n.*line 3: "K".*\n.*line 4: .*4 MiB/);
});

test("each answer arrives before the next line is sent", { timeout: 60_000 }, async (t) => {
  const child = spawn(program("race24"), ["check"], { env });
  t.after(() => child.kill());
  for (const [line, expected] of [
    ["3 8\t3*8\r", "correct: That makes 24!\n"],
    ["\n3 8\t3\n", "wrong_cards: You haven't used the 8\n"],
  ]) {
    child.stdin.write(line);
    assert.equal(String(await once(child.stdout, "data")), expected);
  }
  child.stdin.end();
  assert.deepEqual(await once(child, "exit"), [0, null]);
});
