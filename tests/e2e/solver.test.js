// TwentyFour and `race24 solve`. Every step and expression is checked with BigInt.
// SOLVER_SEED picks other random hands.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { apply, canMake, checkExpression, checkSteps } from "./support/arithmetic.js";
import { program } from "./support/index.js";

const NONE = "No solution exists!";
const USAGE = "Usage: TwentyFour TARGET NUM1...\n";
const RULES = ["any", "whole", "chain", "whole-chain"];
const MOST = 2n ** 63n - 1n;
const LEAST = -(2n ** 63n);
// The first modulus of the search for large values, which has to notice it and pick another.
const PRIME = 2147483629n;

function run(name, args, input = "") {
  const options = { input, encoding: "utf8", maxBuffer: 1 << 26 };
  const done = spawnSync(program(name), args.map(String), options);
  return { status: done.status, stdout: done.stdout, stderr: done.stderr };
}

const twentyFour = (...args) => run("TwentyFour", args);
const solve = (args, input) => run("race24", ["solve", ...args], input);
const linesOf = (text) => text.split("\n").slice(0, -1);
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

function randomFrom(seed) {
  let state = BigInt(seed) + 1000n * BigInt(process.env.SOLVER_SEED ?? 0);
  const below = (bound) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 32n) % bound;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** Solves hands in one run and checks each solution. Gives each one's shape, or null for none. */
function solveAndCheck(target, hands, rule = "any") {
  const input = hands.map((hand) => `${hand.join(" ")}\n`).join("");
  const { status, stdout, stderr } = solve(["--steps", "--target", target, "--rule", rule], input);
  assert.deepEqual([status, stderr, linesOf(stdout).length], [0, "", hands.length]);
  return linesOf(stdout).map((line, i) => {
    if (line === NONE) return null;
    const steps = line.split("; ");
    const [expression, value] = steps.pop().split(" = ");
    assert.equal(value, `${target}`);
    checkExpression(expression, target, hands[i]);
    const shape = checkSteps(steps, target, hands[i]);
    for (const part of ["whole", "chain"]) assert.ok(shape[part] || !rule.includes(part), line);
    return shape;
  });
}

test("TwentyFour says its fixed messages letter for letter", () => {
  const says = (status, stdout, ...args) =>
    assert.deepEqual(twentyFour(...args), { status, stdout, stderr: "" });
  says(1, `${NONE}\n`, 24, 3, 3, 4, 10);
  says(1, `${NONE}\n`, 24, 23);
  says(0, "24 = 24\n", 24, 24);
  says(0, "8 / 3 = 8/3\n3 - (8/3) = 1/3\n8 / (1/3) = 24\n", 24, 3, 3, 8, 8);
  says(0, "5 - -3 = 8\n", 8, -3, 5);
  for (const args of [[], [24], ["q"]]) says(2, `Not enough arguments.\n${USAGE}`, ...args);
  for (const bad of ["24.0", "q", "", " 3", "1e3", "0x10", "-", MOST + 1n, LEAST - 1n]) {
    says(2, `Badly formatted argument.\n${USAGE}`, ...(bad === "24.0" ? [bad, 3] : [24, 3, bad]));
  }
});

test("TwentyFour prefers whole steps, and then a chain", () => {
  for (const [whole, chain, target, ...cards] of [
    [true, true, 24, 3, 5, 6, 1],
    [true, true, 17, 3, 5, 6, 7, 1],
    [true, true, 24, 1, 1, 1, 11, 13],
    [true, false, 24, 5, 5, 5, 5],
    [false, true, 24, 3, 3, 7, 7],
    [false, false, 24, 1, 3, 4, 6],
  ]) {
    const shape = checkSteps(linesOf(twentyFour(target, ...cards).stdout), target, cards);
    assert.deepEqual(shape, { whole, chain }, `${cards}`);
  }
});

test("huge values, zeros and negatives get the verdict of plain recursion", () => {
  const { below, pick } = randomFrom(1);
  const families = [
    [MOST, MOST, MOST - 1n, LEAST, LEAST, LEAST + 1n, 2n ** 62n, 2n ** 32n],
    [PRIME, PRIME + 1n, 2n * PRIME, PRIME * PRIME, PRIME + 2n, -PRIME],
    [2n ** 53n, 2n ** 53n + 1n, 2n ** 26n, 2n ** 26n + 1n, 2n ** 50n],
  ];
  const verdicts = new Set();
  for (const huge of families) {
    const card = () => (below(2) ? pick(huge) : BigInt(below(6) - 2));
    for (const rule of RULES) {
      const target = card();
      const hands = times(40, (i) => times(1 + (i % 4), card));
      solveAndCheck(target, hands, rule).forEach((shape, i) => {
        const solvable = canMake(target, hands[i].map((value) => [value, 1n]), rule);
        assert.equal(shape !== null, solvable, `${rule}: ${target} from ${hands[i]}`);
        verdicts.add(solvable);
      });
    }
  }
  assert.equal(verdicts.size, 2);
});

test("a planted solution is found among hands too large for plain recursion", () => {
  const { below, pick } = randomFrom(2);
  const plant = (count, rule, card) => {
    const cards = times(count, card);
    let values = cards.map((value) => [value, 1n]);
    while (values.length > 1) {
      const [a] = values.splice(rule.includes("chain") ? 0 : below(values.length), 1);
      const [b] = values.splice(below(values.length), 1);
      const value = apply(a, pick("+-*/"), b);
      if (!value || (rule.includes("whole") && value[1] !== 1n)) return plant(count, rule, card);
      values = [value, ...values];
    }
    const [[target, den]] = values;
    const fits = den === 1n && target >= LEAST && target <= MOST;
    return fits ? [target, cards] : plant(count, rule, card);
  };
  const kinds = [[6, 2 ** 31, -9], [7, 1000, 0], [8, 40, 1], [7, 30, -9]];
  for (const rule of RULES) {
    for (const [count, range, lowest] of kinds) {
      const [target, cards] = plant(count, rule, () => BigInt(lowest + below(range)));
      assert.ok(solveAndCheck(target, [cards], rule)[0], `${rule}: ${target} from ${cards}`);
    }
  }
});

test("hands of any size are solved, with a whole chain for ordinary cards", () => {
  const { below } = randomFrom(3);
  const sized = (sizes, ...kinds) =>
    sizes.flatMap((size) => kinds.map((kind) => times(size, kind)));
  const deck = () => 1 + below(13);
  const signed = () => below(27) - 13;
  const rising = (i) => i + 1;
  const plain = sized([9, 10, 11, 20, 100, 1000], deck, signed, rising, () => 7);
  for (const shape of solveAndCheck(24, plain)) {
    assert.deepEqual(shape, { whole: true, chain: true });
  }

  const large = () => 1 + below(9999);
  const odd = sized([20, 100, 1000], () => 1, () => 997, (i) => (i < 8 ? i : 0), large);
  assert.ok(solveAndCheck(24, [...odd, ...sized([5000], deck, rising)]).every(Boolean));
  assert.ok(solveAndCheck(1000003, sized([20, 100], deck, signed, rising)).every(Boolean));
  for (const target of [LEAST, MOST, 0]) {
    const hands = sized([1000], deck, signed, () => 1, () => -2, () => 13);
    assert.ok(solveAndCheck(target, hands).every(Boolean));
  }
  const cards = times(1000, deck);
  checkSteps(linesOf(twentyFour(24, ...cards).stdout), 24, cards);
});

test("cards with a common factor reach large targets that do not share it", () => {
  const cycle = (count, ...cards) => times(count, (i) => cards[i % cards.length]);
  for (const [target, cards] of [
    [MOST, cycle(100, 2, 4, 6, 8)],
    [LEAST + 1n, cycle(100, 6, -9, -6, 9)],
    [10n ** 18n + 7n, cycle(50, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100)],
    [-114080134n, cycle(50, 2, 4)],
  ]) {
    assert.ok(solveAndCheck(target, [cards])[0], `${target}`);
  }
});

test("large hands are called impossible where that can be proved", () => {
  const zeros = times(1000, () => 0);
  const hands = [zeros, [...zeros, 5, 7], times(9, () => 1).fill(0, 8), [...zeros, 3, 8]];
  assert.deepEqual(solveAndCheck(24, hands).map(Boolean), [false, false, false, true]);
  assert.deepEqual(solveAndCheck(MOST, [times(15, (i) => i)]), [null]);
  // Twelve ones make 3 * 3 * 3 * 3 at most.
  assert.deepEqual([81, 82].map((n) => twentyFour(n, ...times(12, () => 1)).status), [0, 1]);
  assert.equal(twentyFour(7187, ...times(8, (i) => i + 1)).stdout, `${NONE}\n`);
});

test("solve answers in text and in JSON, one line for each line read", () => {
  const says = (status, stdout, args, input) =>
    assert.deepEqual(solve(args, input), { status, stdout, stderr: "" });
  says(0, "8/(3-8/3) = 24\n", [3, 3, 8, 8]);
  says(0, "5-(-3) = 8\n", [-3, 5, "--target=8"]);
  says(1, `${NONE}\n`, ["--rule", "whole", 3, 3, 8, 8]);
  says(1, `${NONE}\n`, ["--all", "--rule", "chain", 3, 3, 8, 8]);
  says(0, `${NONE}\n24 = 24\n`, [], "1 1\n24\n");
  for (const all of [[], ["--all"]]) {
    const json =
      '{"cards":[3,3,8,8],"target":24,"solvable":true,"solutions":["8/(3-8/3)"]}\n' +
      '{"cards":[1,1,1,1],"target":24,"solvable":false,"solutions":[]}\n';
    says(0, json, ["--json", ...all], "3 3 8 8\n1 1 1 1\n");
  }
  const { solutions } = JSON.parse(solve(["--all", "--json", 1, 2, 3, 4]).stdout);
  assert.ok(solutions.length > 1);
  solutions.forEach((solution) => checkExpression(solution, 24, [1, 2, 3, 4]));
  assert.deepEqual(linesOf(solve(["--all", 1, 2, 3, 4]).stdout), solutions.map((s) => `${s} = 24`));
});

test("a search that reaches a limit says so, exits 3 and claims nothing", () => {
  const hard = ["--target", 231051, ...times(10, (i) => i + 1)];
  const timed = solve(["--timeout", "0.001", ...hard]);
  assert.deepEqual([timed.status, timed.stdout], [3, ""]);
  assert.match(timed.stderr, /time limit of 0.001 s/);

  const input = `${hard.slice(2)}\n231051\n`;
  const cramped = solve(["--memory", 1, "--json", "--target", 231051], input);
  const [stopped, next] = linesOf(cramped.stdout).map((line) => JSON.parse(line));
  assert.deepEqual([cramped.status, stopped.solvable, stopped.limit], [3, null, "memory"]);
  assert.equal(next.solvable, true);

  const many = solve(["--all", "--json", ...times(20, (i) => i + 1)]);
  const { solutions, limit } = JSON.parse(many.stdout);
  assert.deepEqual([many.status, solutions.length, limit], [3, 1, "methods"]);
});

test("solve names the cause of bad usage", () => {
  for (const [cause, ...args] of [
    [/--rule/, "--rule", "best"],
    [/--timeout/, "--timeout", "-1"],
    [/--timeout/, "--timeout", "nan"],
    [/--timeout/, "--timeout", "1.2.3"],
    [/--memory/, "--memory", 0],
    [/--target/, "--target", "2.5"],
    [/--steps/, "--steps", "--json"],
    [/q/, "q"],
  ]) {
    const { status, stdout, stderr } = solve([...args, 3, 8]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  }
});

test("a list of methods stops at --memory, and what it has listed is right", () => {
  const cards = [1, 2, 3, 4, 5, 6, 7];
  const { status, stdout, stderr } = solve(["--all", "--json", "--memory", 2, ...cards]);
  const { limit, solvable, solutions } = JSON.parse(stdout);
  assert.deepEqual([status, limit, solvable], [3, "memory", true]);
  assert.match(stderr, /memory limit of 2 MiB/);
  for (const solution of solutions.slice(0, 50)) checkExpression(solution, 24, cards);
});
