// race24 solve, rate and check with --edition, --operators and --targets.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { program } from "./support/index.js";

const env = { ...process.env, LC_ALL: "C" };

function race24(args, input = "") {
  const words = Array.isArray(args) ? args : args.split(" ");
  return spawnSync(program("race24"), words, { input, encoding: "utf8", env, maxBuffer: 1 << 26 });
}

function answers(args, lines = []) {
  const { stdout, stderr } = race24(`${args} --json`, lines.join("\n"));
  assert.equal(stderr, "", args);
  return stdout.trimEnd().split("\n").map((line) => JSON.parse(line));
}

const cases = readFileSync(new URL("../cases/editions.tsv", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"))
  .map((line) => line.split("\t"));
const editions = [...new Set(cases.map(([edition]) => edition))];
const casesOf = (name) => cases.filter(([edition]) => edition === name);

test("every typed answer gets its result, as a line and as arguments", () => {
  assert.equal(editions.length, 10);
  for (const edition of editions) {
    const rows = casesOf(edition);
    const verdicts = answers(`check --edition ${edition}`, rows.map((row) => row.slice(1, 4).join("\t")));
    rows.forEach(([, cards, target, expression, result, value], i) => {
      assert.equal(verdicts[i].result, result, expression);
      if (value) assert.equal(verdicts[i].value, value, expression);
      const alone = race24(["check", "--json", "--edition", edition, "--target", target, "--cards", cards, expression]);
      assert.deepEqual(JSON.parse(alone.stdout), verdicts[i]);
      assert.equal(alone.status, result === "correct" ? 0 : 1);
    });
  }
});

test("in every edition, check accepts all that solve lists, and rate agrees", () => {
  for (const edition of editions) {
    for (const topic of [`--edition ${edition}`, `--edition ${edition} --operators +*`]) {
      const rows = casesOf(edition);
      const hands = rows.map(([, cards, target]) => `${cards}\t${target}`);
      const solved = answers(`solve --all ${topic}`, hands);
      const plain = answers(`solve ${topic}`, hands);
      const rated = answers(`rate ${topic}`, hands);
      solved.forEach(({ solvable }, i) => {
        if (rows[i][4] === "correct" && !topic.includes("+")) assert.ok(solvable, hands[i]);
        assert.equal(plain[i].solutions.length, solvable ? 1 : 0, hands[i]);
        assert.equal(rated[i].solvable, solvable, hands[i]);
        assert.equal([1, 2, 3].includes(rated[i].dots), solvable, hands[i]);
      });
      const lines = [solved, plain].flatMap((list) =>
        list.flatMap(({ solutions }, i) => solutions.map((text) => `${hands[i]}\t${text}`)));
      if (lines.length === 0) continue;
      answers(`check ${topic}`, lines).forEach(({ result }, i) => assert.equal(result, "correct", lines[i]));
    }
  }
});

test("cards are faces, and in JSON a string unless they are integers", () => {
  for (const [edition, typed, cards] of [
    ["fractions", "½ 4/2 3 -2/3", ["1/2", 2, 3, "-2/3"]],
    ["decimals", "0,5 0,250 2 6", ["0.5", "0.25", 2, 6]],
    ["integers", "-3 −8 1 1", [-3, -8, 1, 1]],
  ]) {
    for (const command of ["solve", "rate"]) {
      assert.deepEqual(answers(`${command} --edition ${edition} ${typed}`)[0].cards, cards);
      assert.deepEqual(answers(`${command} --edition ${edition}`, [typed])[0].cards, cards);
    }
  }
});

test("a hand's own target comes before --target, and that before 24", () => {
  const lines = ["3 8 9 = 14", "3 8 9=2", "3 8 9\t4", '"3 8 9"\t"10"\t', "3\t8\t9", "3 8 9"];
  const targets = (options) => answers(`solve ${options}`, lines).map(({ target }) => target);
  assert.deepEqual(targets("--edition add_subtract"), [14, 2, 4, 10, 24, 24]);
  assert.deepEqual(targets("--operators +- --target 20"), [14, 2, 4, 10, 20, 20]);
  assert.equal(answers("rate --edition krypto 2 4 7 9 13 = 11")[0].target, 11);
  assert.deepEqual(answers("solve", ["3 8 9\t4"])[0].cards, [3, 8, 9, 4]);
});

test("steps follow the edition", () => {
  assert.equal(
    race24("solve --edition countdown --steps 100 6 3 1 = 603").stdout,
    "100 * 6 = 600\n600 + 3 = 603\n100*6+3 = 603\n",
  );
  assert.equal(race24("solve --edition countdown --steps 100 2 50 = 100").stdout, "100 = 100\n");
  assert.match(race24("solve --edition decimals --steps 0.5 3 = 6").stdout, /^3 \/ 0\.5 = 6\n/);
  assert.match(race24("solve --edition powers --steps 5 1").stdout, /^5\^2 = 25\n25 - 1 = 24\n/);
});

test("an impossible Countdown gives the nearest value", () => {
  const { status, stdout } = race24("solve --edition countdown --target 999 --json 1 1 2 2 3 3");
  const { solvable, nearest } = JSON.parse(stdout);
  assert.deepEqual([status, solvable, nearest.value], [1, false, 81]);
  assert.equal(answers("check --edition countdown", [`1 1 2 2 3 3\t81\t${nearest.expr}`])[0].result, "correct");
  assert.equal(race24("solve --edition countdown 2 5 = 11").stdout, "No solution exists! The nearest is 5*2 = 10\n");
});

test("--targets counts what is made, and lists what is missed", () => {
  assert.deepEqual(answers("solve --edition countdown --targets 0-10 2 5"), [
    { cards: [2, 5], made: 5, missed: [0, 1, 4, 6, 8, 9] },
  ]);
  assert.equal(race24("solve --edition countdown --operators + --targets 5-8 2 5").stdout, "made 2 of 4; missed 6 8\n");
  assert.equal(race24("solve --edition countdown --targets 100-999 2 5").status, 1);
  assert.deepEqual(answers("solve --targets 1-30 1 2 3 4")[0].missed, [29]);
});

// The totals are those that are published for the numbers round of the television game.
test("Countdown's whole deck gives the known totals", () => {
  const deck = [25, 50, 75, 100, ...Array.from({ length: 20 }, (_, i) => 1 + (i >> 1))];
  const deal = (size, from) =>
    size === 0 ? [""] : deck.flatMap((card, i) =>
      i < from || (i > from && card === deck[i - 1]) ? [] : deal(size - 1, i + 1).map((rest) => `${card} ${rest}`));
  const made = answers("solve --edition countdown --targets 100-999", deal(6, 0)).map((hand) => hand.made);
  assert.equal(made.length, 13243);
  assert.equal(made.reduce((sum, count) => sum + count), 10871986);
  assert.equal(made.filter((count) => count === 900).length, 1226);
});

test("bad input names its cause", () => {
  for (const [cause, args] of [
    [/"1\/0" divides by zero/, "solve --edition fractions 1/0 2 3 4"],
    [/"0.1.2" is not a number/, "rate --edition decimals 0.1.2 2 3 4"],
    [/does not fit/, `solve --edition fractions 1/${"3".repeat(30)} 2 3 4`],
    [/does not fit/, `check --edition decimals --cards 0.${"3".repeat(30)} 1`],
    [/"1\/2" is no card in this edition/, "solve --edition krypto 1/2 2 3 4 5"],
    [/decimal mark/, "solve --edition decimals 0,5,2,4,6"],
    [/chess/, "solve --edition chess 1 2 3 4"],
    [/operators/, "rate --operators= 1 2 3 4"],
    [/operators/, "check --operators +% --cards 1 1"],
    [/target is missing/, "solve --edition countdown 1 2 3 4 5 6"],
    [/is no target/, "solve --edition krypto 1 2 3 4 5 = 1/2"],
    [/above 0/, "solve --edition countdown --target 100 0 1 2"],
    [/at most 6/, "solve --edition countdown --target 100 1 2 3 4 5 6 7"],
    [/chain/, "solve --edition powers --rule chain 1 2 3 4"],
    ...["999-100", "100", "100-", "-5-9", "a-b", "1-1000001"].map((range) =>
      [/rising range/, `solve --edition countdown --targets ${range} 1 2 3`]),
    [/at most 1000 targets/, "solve --edition krypto --targets 1-5000 1 2 3 4 5"],
    [/cannot be used with/, "solve --edition countdown --targets 1-9 --all 1 2 3"],
    [/no target of its own/, "solve --edition countdown --targets 1-9 1 2 3 = 4"],
  ]) {
    const { status, stdout, stderr } = race24(args);
    assert.deepEqual([status, stdout], [2, ""], args);
    assert.match(stderr, cause, args);
  }
});

test("each command's help names every edition", () => {
  for (const command of ["solve", "rate", "check"]) {
    const help = race24([command, "--help"]).stdout.replace(/\|\n +/g, "|");
    assert.ok(help.includes(editions.join("|")), command);
  }
});
