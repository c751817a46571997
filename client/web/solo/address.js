/* What the practice page's address asks for: ?edition=fractions&cards=1/2,3,4,5&target=24, and
 * `operators` and `times_tables`, which are the server's to check. */
import { assess } from "../pad/evaluate.js";
import { EDITIONS, editionOf } from "../shared/editions.js";
import { faceOf } from "../shared/puzzle.js";

/** @import { Puzzle } from "../shared/puzzle.js" */

/** For a hand that comes with none. */
export const TARGET = 24;

const [LEAST_CARDS, MOST_CARDS] = [3, 6];
const PARAMETERS = ["edition", "cards", "target", "operators", "times_tables"];

/**
 * @param {string} text
 * @param {string} edition
 * @returns {string} the card's face as the server prints it, or "" if the edition has no such card
 */
function readFace(text, edition) {
  const { typing_fractions, card_range } = editionOf(edition);
  const [, number] = /^(-?(\d{1,4}|\d{0,4}\.\d{1,4}|\d{1,3}\/\d{1,3}))$/.exec(text.replace("−", "-")) || [];
  if (!number || (number.includes("/") && !typing_fractions)) return "";
  const value = assess(number.replace("-", ""), { edition }).value;
  if (!value) return "";
  const signed = number[0] === "-" && value !== "0" ? `-${value}` : value;
  const [above, below = 1] = signed.split("/").map(Number);
  return above / below >= card_range[0] && above / below <= card_range[1] ? faceOf(signed, { edition }) : "";
}

/**
 * @param {string} search
 * @returns {{ edition?: string, narrowed: { operators?: string, times_tables?: string }, puzzle?: Puzzle,
 *   complaint?: [string, ...(string | number)[]], topic: string }} `complaint` is a key of the words with
 *   its values, and `topic` is all that it asks of later hands
 */
export function readAddress(search) {
  const query = new URLSearchParams(search);
  const [name, cards, target = `${TARGET}`, signs, times_tables] = PARAMETERS.map((key) => query.get(key) || undefined);
  // In an address, a bare + stands for a space.
  const narrowed = { operators: signs && signs.replace(/ /g, "+"), times_tables };
  const rest = { narrowed, topic: name || signs || times_tables ? [name, signs, times_tables].join() : "" };
  const edition = (name && name.trim().toLowerCase()) || (cards === undefined ? undefined : Object.keys(EDITIONS)[0]);
  if (edition === undefined) return rest;
  if (!Object.keys(EDITIONS).includes(edition)) return { ...rest, complaint: ["ui.solo.bad_edition", edition.slice(0, 24)] };
  if (cards === undefined) return { ...rest, edition };

  const faces = cards.split(/[,; ]+/).filter(Boolean).map((text) => readFace(text, edition));
  if (faces.length < LEAST_CARDS || faces.length > MOST_CARDS || faces.includes(""))
    return { ...rest, edition, complaint: ["ui.solo.bad_cards", ...editionOf(edition).card_range] };
  if (!/^-?\d{1,6}$/.test(target.trim())) return { ...rest, edition, complaint: ["ui.solo.bad_target"] };
  const operators = [...editionOf(edition).signs].filter((sign) => narrowed.operators && narrowed.operators.includes(sign)).join("");
  return { ...rest, edition, puzzle: { faces, target: Number(target), edition, operators: operators || undefined } };
}

/** @param {string[]} [names] of parameters to leave out of the page's address */
export function addressWithout(names = PARAMETERS) {
  const address = new URL(location.href);
  for (const name of names) address.searchParams.delete(name);
  return address.pathname + address.search;
}
