/* What the pages need to know of a puzzle, whichever message brought it. */
import { editionOf } from "./editions.js";

/**
 * As much as a snapshot, a wall, a table or a report's row tells of a puzzle.
 * @typedef {{ edition?: string, operators?: string, faces?: string[], cards?: number[], target?: number,
 *   dots?: number, target_varies?: boolean }} About
 * @typedef {About & { faces: string[], target: number }} Puzzle
 */

/** By their keys' names, as the server prints them. */
export const POWERS = { square: "^2", cube: "^3", sqrt: "sqrt", cbrt: "cbrt" };
export const SIGNS = { add: "+", sub: "-", mul: "*", div: "/", lp: "(", rp: ")" };

/** A value with more shows as a fraction, as it does in the server's messages. */
const MOST_PLACES = 9;

/** @param {string} sign */
export const isRoot = (sign) => sign === POWERS.sqrt || sign === POWERS.cbrt;

/** @param {string} sign */
export const isPower = (sign) => Object.values(POWERS).includes(sign);

/** @param {About} about */
export const facesOf = ({ faces, cards = [] }) => faces || cards.map(String);

/** @param {About} about the signs that may be used, such as "+-" */
export const signsOf = ({ edition, operators }) => operators || editionOf(edition).signs;

/** @param {About} about whether it is the default edition with all its signs, whose rules every player knows */
export const isPlain = (about) => editionOf(about.edition) === editionOf() && signsOf(about) === editionOf().signs;

/** @param {About} about whether each hand has a target of its own, which must then stand out */
export const hasOwnTarget = ({ edition, target_varies }) => !!target_varies || !editionOf(edition).uses_target;

/** @param {string} face inside an expression, one with a sign in it needs brackets */
export const operandOf = (face) => (/^-.|.\/./.test(face) ? `(${face})` : face);

/**
 * A value as the edition writes it: "49/2" is "24.5" where the cards are decimals.
 * @param {string} value
 * @param {About} [about]
 */
export function faceOf(value, about) {
  const [, minus, above, below] = /^(-?)(\d+)\/(\d+)$/.exec(value) || [];
  if (!below || !editionOf(about && about.edition).typing_decimals) return value;
  const divisor = Number(below);
  if (!divisor || divisor > 10 ** MOST_PLACES) return value;
  // Long division, as Safari 12 has no BigInt.
  let [digits, rest] = ["", 0];
  for (const digit of above + "0".repeat(MOST_PLACES)) {
    rest = 10 * rest + Number(digit);
    digits += Math.floor(rest / divisor);
    rest %= divisor;
  }
  const whole = digits.slice(0, -MOST_PLACES).replace(/^0+(?=.)/, "");
  return rest ? value : `${minus}${whole}.${digits.slice(-MOST_PLACES)}`.replace(/\.?0*$/, "");
}
