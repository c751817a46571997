/* The parts of the pad that need no browser: the preview and the two ways to enter an answer. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { assess } from "../../client/web/pad/evaluate.js";
import { Merger } from "../../client/web/pad/merger.js";
import { Writer } from "../../client/web/pad/writer.js";
import { EDITIONS } from "../../client/web/shared/editions.js";
import { POWERS, faceOf, isRoot } from "../../client/web/shared/puzzle.js";
import { program } from "../e2e/support/index.js";

function seeded(seed) {
  return (below) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * below);
}

/** Cards of each kind that an edition's keys can write, often so small that steps make 0 or a square. */
function randomFace(random, { typing_fractions, typing_decimals, card_range: [least] }) {
  const minus = least < 0 && !random(4) ? "-" : "";
  if (typing_fractions && !random(3)) return minus + ["1/2", "1/3", "2/3", "3/2", "3/4"][random(5)];
  if (typing_decimals && !random(3)) return minus + ["0.5", "0.25", "1.5", "0.1", "2.05"][random(5)];
  const whole = Math.max(least, random([4, 10, 30][random(3)]));
  return (whole ? minus : "") + whole;
}

/** Taps out a random expression of all the cards, with a slip of the finger in about half. */
function scribble(random, puzzle) {
  const { signs, typing_powers } = EDITIONS[puzzle.edition];
  const powers = typing_powers ? Object.values(POWERS) : [];
  function raised(part) {
    const power = !random(5) && powers[random(powers.length)];
    return !power ? part : isRoot(power) ? [power, ...part] : [...part, power];
  }
  const parts = puzzle.faces.map((_, card) => raised([card]));
  while (parts.length > 1) {
    const at = random(parts.length - 1);
    const sign = random(8) ? signs[random(signs.length)] : "+-*/"[random(4)];
    const joined = [...parts[at], sign, ...parts[at + 1]];
    parts.splice(at, 2, random(2) ? raised(["(", ...joined, ")"]) : joined);
  }
  const [taps] = parts;
  const keys = [..."+-*/()", ...powers];
  while (random(2)) {
    const at = random(taps.length + 1);
    if (random(3) && typeof taps[at] === "string") taps.splice(at, 1);
    else taps.splice(at, 0, keys[random(keys.length)]);
  }
  const tokens = taps.map((tap) => (typeof tap === "string" ? { text: tap } : { text: puzzle.faces[tap], card: tap }));
  return new Writer(puzzle, tokens).text;
}

/** What the judge makes of each `{faces, text}`. */
function judge(edition, answers) {
  const input = answers.map(({ faces, text }) => `${faces.join(" ")}\t${text}\n`).join("");
  const output = execFileSync(program("race24"), ["check", "--json", "--edition", edition, "--target", "24"], { input });
  const verdicts = `${output}`.trim().split("\n");
  assert.equal(verdicts.length, answers.length);
  return verdicts.map((line) => JSON.parse(line));
}

for (const [edition, rules] of Object.entries(EDITIONS))
  test(`in ${edition}, the preview agrees with the judge on 1,500 generated expressions`, () => {
    const random = seeded(24);
    const answers = Array.from({ length: 1500 }, () => {
      const faces = Array.from({ length: 3 + random(4) }, () => randomFace(random, rules));
      return { faces, text: scribble(random, { edition, faces }) };
    });
    const seen = new Set();
    judge(edition, answers).forEach(({ result, value }, i) => {
      const { faces, text } = answers[i];
      const ours = assess(text, { edition, faces });
      seen.add(result);
      // A stray minus can make a card negative, and the preview leaves the counting of cards to the judge.
      if (result === "wrong_cards") assert.ok(/(^|[^\d)])-\d/.test(text) && (ours.value ?? ours.fault), text);
      else if (result === "invalid") assert.deepEqual(ours, {}, text);
      else if (result === "div_zero") assert.ok(!ours.value && ours.fault, text);
      else if (result === "wrong_rule") assert.ok(ours.fault ?? ours.lacksPower, text);
      else assert.deepEqual([ours.value, ours.fault, !!ours.lacksPower], [value, undefined, false], text);
    });
    const hasRule = Object.keys(rules).some((trait) => trait.startsWith("steps_"));
    assert.deepEqual(["invalid", "wrong_value", "wrong_rule"].map((result) => seen.has(result)), [true, true, hasRule]);
  });

test("whatever merging allows, the judge allows too, and gives the value that the last card shows", () => {
  const random = seeded(7);
  for (const [edition, rules] of Object.entries(EDITIONS)) {
    const keys = [...rules.signs, ...(rules.typing_powers ? Object.values(POWERS) : [])];
    const answers = [];
    while (answers.length < 30) {
      const faces = Array.from({ length: 3 + random(3) }, () => randomFace(random, rules));
      const merger = new Merger({ edition, faces, target: 24 }, []);
      const free = () => [...faces.keys()].filter((card) => !merger.look(card).used);
      for (let taps = 0; taps < 30 && free().length > 1; taps++)
        if (taps % 2) merger.addSign(keys[random(keys.length)]);
        else merger.addCard(free()[random(free().length)]);
      if (free().length === 1 && merger.hasPower === !!rules.steps_one_power)
        answers.push({ faces, text: merger.answer, shown: merger.look(free()[0]).value });
    }
    judge(edition, answers).forEach(({ value }, i) =>
      assert.equal(faceOf(value ?? "none", { edition }), answers[i].shown, `${edition}: ${answers[i].text}`),
    );
  }
});

/** "<" is Backspace. The entry's `said` is its answer to the last key. */
function typed(Entry, cards, keys, about) {
  const entry = new Entry({ faces: cards.map(String), target: 24, ...about }, []);
  for (const key of keys.match(/\^\d|sqrt|cbrt|./g)) entry.said = key === "<" ? entry.undo() : entry.type(key);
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
    const merger = new Merger({ faces: values.map(String), target: 24 }, []);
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

test("the cards of every edition can be typed", () => {
  for (const [edition, cards, keys, written, merged] of [
    ["fractions", "1/2 3 4 1", "3*4*1/1/2", "3*4*1÷(1/2)"],
    ["fractions", "1/2 1 2 12", "12*1/2", "12*(1/2)"],
    ["fractions", "1/2 1 3 12", "1/3", "1÷3"],
    ["fractions", "1/2 1 2 12", "1 /2", "1÷2"],
    ["fractions", "2/3 3/4 2 3", "(2/3)*3/4", "(2/3)*(3/4)"],
    ["decimals", "0.5 2 2.5 6", ".5*2.5+2 ", "0.5*2.5+2"],
    ["integers", "-3 -8 3 1", "-3*-8", "(-3)*(-8)"],
    ["integers", "-3 5 3 1", "5--3-3", "5-(-3)-3"],
    ["integers", "-3 5 3 1", "5+1 (-3)*3", "5+1(-3)*3", "5+1, (-3)*3"],
    ["powers", "1 1 1 5", "5^2-1", "5^2-1"],
    ["powers", "1 3 8 8", "8+1sqrt*8", "8+1sqrt*8", "sqrt(8+1)*8"],
    ["countdown", "25 50 5 100 10 2", "25*100+10+5 ", "25*100+10+5"],
    ["classic", "3 3 8 8", "8/3 3-8/3 8/1/3", undefined, "8/(3-8/3)"],
    ["classic", "3 3 8 8", "8/3 3-8/3", undefined, "3-8/3"],
    ["classic", "1 2 3 4", "3*4 2*1", undefined, "3*4, 2*1"],
    ["classic", "1 2 3 4", "3*4 2*1<+1 ", undefined, "3*4, 2+1"],
    ["classic", "1 2 12 4", "4*1<2", undefined, "4*2"],
  ]) {
    if (written) assert.equal(typed(Writer, cards.split(" "), keys, { edition }).text, written);
    assert.equal(typed(Merger, cards.split(" "), keys, { edition }).text, merged ?? written);
  }
});

test("a negative card may be added by typing it after the last number", () => {
  assert.equal(typed(Writer, ["2", "-1", "2", "8"], "2+2+8-1", { edition: "integers" }).text, "2+2+8+(-1)");
  assert.equal(typed(Writer, ["1", "-1", "2", "8"], "8-1", { edition: "integers" }).text, "8-1");
});

test("a merge that breaks the edition's rule is not made, and says which rule", () => {
  for (const [about, cards, keys, said, text] of [
    [{ edition: "add_subtract" }, [3, 8, 9], "3-9", "ui.rule.negative", "3"],
    [{ edition: "add_subtract" }, [3, 8, 9], "3-99-3", undefined, "9-3"],
    [{ edition: "add_subtract" }, [3, 8, 9], "3*", "ui.rule.sign", "3"],
    [{ operators: "+*" }, [3, 8, 9], "3-", "ui.rule.sign", "3"],
    [{ edition: "multiply_divide" }, [4, 6, 8], "6/4", "ui.rule.not_whole", "6"],
    [{ edition: "krypto" }, [4, 4, 8, 1, 2], "4-4", undefined, "4-4"],
    [{ edition: "countdown" }, [4, 4, 8, 1, 2, 3], "4-4", "ui.rule.zero", "4"],
    [{ edition: "powers" }, [2, 3, 4, 9], "2sqrt", "ui.rule.no_root", "2"],
    [{ edition: "powers" }, [2, 3, 4, 9], "sqrt", "ui.rule.card_first", ""],
    [{ edition: "powers" }, [2, 3, 4, 9], "9sqrt4^2", "ui.rule.one_power", "sqrt9, 4"],
  ]) {
    const merger = typed(Merger, cards, keys, about);
    assert.deepEqual([merger.said, merger.text], [said, text], keys);
  }
});

test("where cards may be left out, merging is finished as soon as a card shows the target", () => {
  const finished = (edition) => typed(Merger, [25, 4, 3, 6, 7], "25*4", { edition, target: 100 }).isFinished;
  assert.deepEqual(["countdown", "krypto"].map(finished), [true, false]);
});

test("a merged card shows a decimal where the cards are decimals, if it has one", () => {
  const made = (keys, card) => typed(Merger, ["0.5", "3", "0.25", "20"], keys, { edition: "decimals" }).look(card).value;
  assert.deepEqual([made("0.5*0.25", 2), made("0.5-3", 1), made("0.5*20", 3), made("0.5/3", 1)], ["0.125", "-2.5", "10", "1/6"]);
});
