// Exact arithmetic on BigInt, written apart from the C solver so that it can judge it.
import assert from "node:assert/strict";

const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));
const abs = (a) => (a < 0n ? -a : a);

/** `a op b` in lowest terms, where a value is [numerator, denominator]; null on division by 0. */
export function apply([a, b], op, [c, d]) {
  const den = op === "/" ? b * c : b * d;
  if (den === 0n) return null;
  const num = op === "+" ? a * d + c * b : op === "-" ? a * d - c * b : a * (op === "*" ? c : d);
  const divisor = gcd(abs(num), abs(den)) * (den < 0n ? -1n : 1n);
  return [num / divisor, den / divisor];
}

const show = ([num, den]) => (den === 1n ? `${num}` : `${num}/${den}`);

/** Plain recursion. Each result goes to the front, where a chain must carry on from. */
export function canMake(target, values, rule, begun = false) {
  if (values.length === 1) return values[0][0] === target && values[0][1] === 1n;
  const firsts = rule.includes("chain") && begun ? [values[0]] : values;
  return firsts.some((a, i) =>
    values.some((b, j) => {
      if (i === j) return false;
      const rest = values.filter((_, k) => k !== i && k !== j);
      return [...(i < j ? "+-*/" : "-/")].some((op) => {
        const value = apply(a, op, b);
        if (!value || (rule.includes("whole") && value[1] !== 1n)) return false;
        return canMake(target, [value, ...rest], rule, true);
      });
    }),
  );
}

const OPERAND = String.raw`(-?\d+|\(-?\d+/\d+\))`;
const STEP = new RegExp(String.raw`^${OPERAND} ([-+*/]) ${OPERAND} = (\S+)$`);

/** Checks the form and the arithmetic of each step, and that each card is used once. */
export function checkSteps(lines, target, cards) {
  const unused = new Map();
  const give = (text) => unused.set(text, (unused.get(text) ?? 0) + 1);
  const take = (operand) => {
    const text = operand.replace(/[()]/g, "");
    assert.ok(unused.get(text) > 0, `${text} is not there to use`);
    unused.set(text, unused.get(text) - 1);
    const [num, den = "1"] = text.split("/");
    return [BigInt(num), BigInt(den)];
  };
  cards.forEach((card) => give(`${card}`));
  assert.equal(lines.length, cards.length - 1);
  const shape = { whole: true, chain: true };
  let last = null;
  for (const line of lines) {
    const [, left, op, right, result] = STEP.exec(line) ?? assert.fail(`not a step: ${line}`);
    const a = take(left);
    assert.equal(show(apply(a, op, take(right))), result, line);
    shape.whole &&= !result.includes("/");
    shape.chain &&= last === null || show(a) === last;
    give(result);
    last = result;
  }
  assert.equal(last ?? `${cards[0]}`, `${target}`);
  return shape;
}

/** Checks that an expression uses each card once and makes the target. */
export function checkExpression(text, target, cards) {
  const tokens = text.match(/\(-\d+\)|./g).join(" ").replace(/(?<=\d) (?=\d)/g, "").split(" ");
  const values = [];
  const waiting = [];
  const used = [];
  const reduce = (operators) => {
    while (waiting.length > 0 && operators.includes(waiting.at(-1))) {
      const right = values.pop();
      values.push(apply(values.pop(), waiting.pop(), right));
    }
  };
  for (const token of [...tokens, ")"]) {
    if (/\d/.test(token)) {
      used.push(token.replace(/[()]/g, ""));
      values.push([BigInt(used.at(-1)), 1n]);
    } else {
      if (token !== "(") reduce("*/".includes(token) ? "*/" : "+-*/");
      if (token === ")") waiting.pop();
      else waiting.push(token);
    }
  }
  assert.deepEqual(values.map(show), [`${target}`], text);
  assert.deepEqual(used.sort(), cards.map(String).sort(), text);
}
