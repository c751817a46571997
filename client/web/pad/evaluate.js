/* The live preview: a twin of the server's parser and judge for what the keys can write, held to
 * them by a test. It leaves the counting of cards to the server, and only the server's verdict counts. */
import { editionOf } from "../shared/editions.js";
import { isPower, isRoot, signsOf } from "../shared/puzzle.js";

/** @import { About } from "../shared/puzzle.js" */

/** @typedef {[bigint, bigint]} Ratio in lowest terms; a denominator of 0 marks what has no value */

/** @type {Ratio} */
const NO_VALUE = [0n, 0n];

/** @type {(a: bigint, b: bigint) => bigint} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

/** @type {(above: bigint, below: bigint) => Ratio} */
function ratio(above, below) {
  if (!below) return NO_VALUE;
  const common = gcd(above, below);
  const divisor = below / common < 0 ? -common : common;
  return [above / divisor, below / divisor];
}

/** @param {string} number such as "8", "0.25" or "1/2" */
function read(number) {
  const [above, below] = number.split("/");
  const [whole, places = ""] = above.split(".");
  return ratio(BigInt(whole + places), BigInt(below ?? `1${"0".repeat(places.length)}`));
}

/** @type {(left: Ratio, sign: string, right: Ratio) => Ratio} */
function apply([a, b], sign, [c, d]) {
  if (sign === "*") return ratio(a * c, b * d);
  if (sign === "/") return ratio(a * d, d && b * c);
  return ratio(a * d + (sign === "+" ? c : -c) * b, b * d);
}

/** @type {(operand: Ratio, sign: string) => Ratio} a root has a value only if it is rational */
function raise([a, b], sign) {
  const isSquare = sign === "^2" || sign === "sqrt";
  const degree = isSquare ? 2n : 3n;
  if (!isRoot(sign)) return [a ** degree, b ** degree];
  const [above, below] = [a, b].map((n) => BigInt(Math.round((isSquare ? Math.sqrt : Math.cbrt)(Number(n)) || 0)));
  return above ** degree === a && below ** degree === b ? [above, below] : NO_VALUE;
}

/**
 * Where fractions are typed, 1/2 in lowest terms is one number, and 1÷2 is always a division.
 * @param {string} text
 * @param {About} about
 */
export function tokensOf(text, about) {
  const tokens = [...(text.match(/\d*\.\d+|\d+|\^\d+|sqrt|cbrt|\S/g) ?? [])];
  for (let at = 0; editionOf(about.edition).typing_fractions && at < tokens.length; at++) {
    const face = tokens.slice(at, at + 3).join(" ");
    const [, above, below] = /^(\d+) \/ (\d+)$/.exec(face) ?? [];
    if (Number(below) > 1 && gcd(BigInt(above), BigInt(below)) === 1n) tokens.splice(at, 3, `${above}/${below}`);
  }
  return tokens;
}

/** Reads by recursive descent, with the grammar of common/maths/expr_parse.c. */
class Reader {
  valid = true;
  /** The words' key for the first rule that a step breaks. */
  fault = "";
  powers = 0;
  at = 0;

  /**
   * @param {string} text
   * @param {About} about
   */
  constructor(text, about) {
    this.tokens = tokensOf(text, about).map((token) => (token === "÷" ? "/" : token));
    this.about = about;
    this.rules = editionOf(about.edition);
  }

  /** @param {number} [ahead] */
  peek(ahead = 0) {
    return this.tokens[this.at + ahead] ?? "";
  }

  /** @param {number} [ahead] */
  isNumber(ahead) {
    return (this.rules.typing_decimals ? /^\.?\d/ : /^\d[\d/]*$/).test(this.peek(ahead));
  }

  /** @type {(left: Ratio, sign: string, right: Ratio) => Ratio} */
  step(left, sign, right) {
    const value = apply(left, sign, right);
    const [above, below] = value;
    if (!signsOf(this.about).includes(sign)) this.fault ||= "ui.rule.sign";
    if (right[1] && left[1] && !below) this.fault ||= "ui.div_zero";
    if (below && above < 0 && this.rules.steps_not_negative) this.fault ||= "ui.rule.negative";
    if (below && !above && this.rules.steps_not_zero) this.fault ||= "ui.rule.zero";
    if (below > 1 && this.rules.steps_whole) this.fault ||= "ui.rule.not_whole";
    return value;
  }

  /** @type {(operand: Ratio, sign: string) => Ratio} */
  power(operand, sign) {
    const value = raise(operand, sign);
    this.valid &&= !!this.rules.typing_powers;
    if (++this.powers > 1) this.fault ||= "ui.rule.one_power";
    if (operand[1] && !value[1]) this.fault ||= "ui.rule.no_root";
    return value;
  }

  /** Where negatives are not typed, one must be dealt, and fill its brackets. */
  negative() {
    const [above, below] = read(this.peek(1));
    const alone = this.peek(-1) === "(" && this.peek(2) === ")";
    const dealt = this.about.faces?.includes(`-${this.peek(1)}`) ?? true;
    this.valid &&= !!above && (!!this.rules.typing_negatives || (alone && dealt));
    this.at += 2;
    return ratio(-above, below);
  }

  /** @returns {Ratio} */
  atom() {
    if (this.isNumber()) return read(this.tokens[this.at++]);
    if (this.peek() === "-" && this.isNumber(1)) return this.negative();
    this.valid &&= this.tokens[this.at++] === "(";
    const inner = this.valid ? this.sum() : NO_VALUE;
    this.valid &&= this.tokens[this.at++] === ")";
    return inner;
  }

  operand() {
    const root = isRoot(this.peek()) && this.tokens[this.at++];
    let value = this.atom();
    if (isPower(this.peek()) && !isRoot(this.peek())) value = this.power(value, this.tokens[this.at++]);
    return root ? this.power(value, root) : value;
  }

  product() {
    let value = this.operand();
    for (let sign = "*"; this.valid; value = this.step(value, sign, this.operand())) {
      if (this.peek() === "*" || this.peek() === "/") sign = this.tokens[this.at++];
      else if (this.peek() !== "(" && !this.isNumber() && !isRoot(this.peek())) break;
      // A bracket implies multiplication, but people read 6/2(1+3) in two ways.
      else this.valid = sign === "*" && (this.peek() === "(" || this.peek(-1) === ")");
    }
    return value;
  }

  sum() {
    let value = this.product();
    while (this.valid && (this.peek() === "+" || this.peek() === "-"))
      value = this.step(value, this.tokens[this.at++], this.product());
    return value;
  }
}

/**
 * @param {string} text
 * @param {About} [about]
 * @returns {{ value?: string, fault?: string, lacksPower?: boolean }} all absent if the text is no
 *   expression. `value` is such as "22" or "-49/2", and `fault` is a key of the words
 */
export function assess(text, about = {}) {
  const reader = new Reader(text, about);
  const [above, below] = reader.sum();
  if (!reader.valid || reader.peek()) return {};
  return {
    value: !below ? undefined : below === 1n ? `${above}` : `${above}/${below}`,
    fault: reader.fault || undefined,
    lacksPower: reader.rules.steps_one_power && !reader.powers,
  };
}
