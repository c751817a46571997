/* The live preview: a twin of the server's evaluator for what the keys can write, held to it by a
 * test. Only the server's verdict counts. */

/** @typedef {[bigint, bigint]} Ratio a denominator of 0 marks a division by zero */

/** @type {(left: Ratio, sign: string, right: Ratio) => Ratio} */
function apply([a, b], sign, [c, d]) {
  if (sign === "*") return [a * c, b * d];
  if (sign === "/") return [a * d, d && b * c];
  return [a * d + (sign === "+" ? c : -c) * b, b * d];
}

/** @type {(a: bigint, b: bigint) => bigint} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

/**
 * @param {string} text digits, spaces and + - * / ( )
 * @returns {string | undefined} such as "22" or "-49/2"; nothing if the text has no value
 */
export function evaluate(text) {
  const tokens = text.match(/\d+|\S/g) ?? [];
  let at = 0;
  let valid = true;
  /** @param {number} i */
  const isNumber = (i) => /\d/.test(tokens[i] ?? "");

  /** @returns {Ratio} */
  function operand() {
    if (isNumber(at)) return [BigInt(tokens[at++]), 1n];
    valid &&= tokens[at++] === "(";
    const inner = valid ? sum() : undefined;
    valid &&= tokens[at++] === ")";
    return inner ?? [0n, 0n];
  }

  function product() {
    let value = operand();
    for (let sign = "*"; valid; value = apply(value, sign, operand())) {
      if (tokens[at] === "*" || tokens[at] === "/") sign = tokens[at++];
      else if (tokens[at] !== "(" && !isNumber(at)) break;
      // A bracket implies multiplication, but people read 6/2(1+3) in two ways.
      else valid = sign === "*" && !(isNumber(at) && isNumber(at - 1));
    }
    return value;
  }

  function sum() {
    let value = product();
    while (valid && (tokens[at] === "+" || tokens[at] === "-")) value = apply(value, tokens[at++], product());
    return value;
  }

  const [above, below] = sum();
  if (!valid || at < tokens.length || !below) return undefined;
  let common = gcd(above, below);
  if (below / common < 0) common = -common;
  return below === common ? `${above / common}` : `${above / common}/${below / common}`;
}
