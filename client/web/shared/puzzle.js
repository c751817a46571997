/* What the pages need to know of a puzzle, whichever message brought it. */
import { editionOf } from "./editions.js";

/**
 * As much as a snapshot, a wall, a table or a report's row tells of a puzzle.
 * @typedef {{ edition?: string, operators?: string, faces?: string[], cards?: number[], target?: number,
 *   dots?: number }} About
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
  const scaled = BigInt(above + "0".repeat(MOST_PLACES));
  if (!Number(below) || scaled % BigInt(below)) return value;
  const digits = `${scaled / BigInt(below)}`.padStart(MOST_PLACES + 1, "0");
  return `${minus}${digits.slice(0, -MOST_PLACES)}.${digits.slice(-MOST_PLACES)}`.replace(/\.?0*$/, "");
}
