/* The live preview: a twin of the server's parser and judge for what the keys can write, held to
 * them by a test. It leaves the counting of cards to the server, and only the server's verdict counts. */
import { editionOf } from "../shared/editions.js";
import { isPower, isRoot, signsOf } from "../shared/puzzle.js";

/** @import { About } from "../shared/puzzle.js" */

/**
 * In lowest terms. A denominator of 0 marks what has no value, or one too large to hold exactly,
 * for which there is no preview: Safari 12 has no BigInt.
 * @typedef {[number, number]} Ratio
 */

/** @type {Ratio} */
const NO_VALUE = [0, 0];

/** @type {(a: number, b: number) => number} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

/** @param {number[]} numbers */
const areExact = (...numbers) => numbers.every(Number.isSafeInteger);

/** @type {(above: number, below: number) => Ratio} */
function ratio(above, below) {
  if (!below || !areExact(above, below)) return NO_VALUE;
  const common = gcd(above, below);
  const divisor = below / common < 0 ? -common : common;
  return [above / divisor, below / divisor];
}

/** @param {string} number such as "8", "0.25" or "1/2" */
function read(number) {
  const [above, below] = number.split("/");
  const [whole, places = ""] = above.split(".");
  return ratio(Number(whole + places), Number(below || `1e${places.length}`));
}

/** @type {(left: Ratio, sign: string, right: Ratio) => Ratio} */
function apply([a, b], sign, [c, d]) {
  if (sign === "*") return ratio(a * c, b * d);
  if (sign === "/") return ratio(a * d, d && b * c);
  return areExact(a * d, c * b) ? ratio(a * d + (sign === "+" ? c : -c) * b, b * d) : NO_VALUE;
}

/** @type {(operand: Ratio, sign: string) => Ratio} a root has a value only if it is rational */
function raise([a, b], sign) {
  const isSquare = sign === "^2" || sign === "sqrt";
  /** @param {number} n */
  const power = (n) => n * n * (isSquare ? 1 : n);
  if (!isRoot(sign)) return ratio(power(a), power(b));
  const [above, below] = [a, b].map((n) => Math.round((isSquare ? Math.sqrt : Math.cbrt)(n) || 0));
  return power(above) === a && power(below) === b ? [above, below] : NO_VALUE;
}

/**
 * Where fractions are typed, 1/2 in lowest terms is one number, and 1÷2 is always a division.
 * @param {string} text
 * @param {About} about
 */
export function tokensOf(text, about) {
  const tokens = [...(text.match(/\d*\.\d+|\d+|\^\d+|sqrt|cbrt|\S/g) || [])];
  for (let at = 0; editionOf(about.edition).typing_fractions && at < tokens.length; at++) {
    const face = tokens.slice(at, at + 3).join(" ");
    const [, above, below] = /^(\d+) \/ (\d+)$/.exec(face) || [];
    if (Number(below) > 1 && gcd(Number(above), Number(below)) === 1) tokens.splice(at, 3, `${above}/${below}`);
  }
  return tokens;
}

/** Reads by recursive descent, with the grammar of common/maths/expr_parse.c. */
class Reader {
  /**
   * @param {string} text
   * @param {About} about
   */
  constructor(text, about) {
    this.valid = true;
    /** The words' key for the first rule that a step breaks. */
    this.fault = "";
    this.powers = 0;
    this.at = 0;
    this.tokens = tokensOf(text, about).map((token) => (token === "÷" ? "/" : token));
    this.about = about;
    this.rules = editionOf(about.edition);
  }

  /** @param {string} fault */
  breaks(fault) {
    if (!this.fault) this.fault = fault;
  }

  /** @param {number} [ahead] */
  peek(ahead = 0) {
    return this.tokens[this.at + ahead] || "";
  }

  /** @param {number} [ahead] */
  isNumber(ahead) {
    return (this.rules.typing_decimals ? /^\.?\d/ : /^\d[\d/]*$/).test(this.peek(ahead));
  }

  /** @type {(left: Ratio, sign: string, right: Ratio) => Ratio} */
  step(left, sign, right) {
    const value = apply(left, sign, right);
    const [above, below] = value;
    if (!signsOf(this.about).includes(sign)) this.breaks("ui.rule.sign");
    if (sign === "/" && left[1] && right[1] && !right[0]) this.breaks("ui.div_zero");
    if (below && above < 0 && this.rules.steps_not_negative) this.breaks("ui.rule.negative");
    if (below && !above && this.rules.steps_not_zero) this.breaks("ui.rule.zero");
    if (below > 1 && this.rules.steps_whole) this.breaks("ui.rule.not_whole");
    return value;
  }

  /** @type {(operand: Ratio, sign: string) => Ratio} */
  power(operand, sign) {
    const value = raise(operand, sign);
    this.valid = this.valid && !!this.rules.typing_powers;
    if (++this.powers > 1) this.breaks("ui.rule.one_power");
    if (isRoot(sign) && operand[1] && !value[1]) this.breaks("ui.rule.no_root");
    return value;
  }

  /** Where negatives are not typed, one must be dealt, and fill its brackets. */
  negative() {
    const [above, below] = read(this.peek(1));
    const alone = this.peek(-1) === "(" && this.peek(2) === ")";
    const dealt = !this.about.faces || this.about.faces.includes(`-${this.peek(1)}`);
    this.valid = this.valid && !!above && (!!this.rules.typing_negatives || (alone && dealt));
    this.at += 2;
    return ratio(-above, below);
  }

  /** @returns {Ratio} */
  atom() {
    if (this.isNumber()) return read(this.tokens[this.at++]);
    if (this.peek() === "-" && this.isNumber(1)) return this.negative();
    this.valid = this.valid && this.tokens[this.at++] === "(";
    const inner = this.valid ? this.sum() : NO_VALUE;
    this.valid = this.valid && this.tokens[this.at++] === ")";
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
    value: !below ? undefined : below === 1 ? `${above}` : `${above}/${below}`,
    fault: reader.fault || undefined,
    lacksPower: reader.rules.steps_one_power && !reader.powers,
  };
}
