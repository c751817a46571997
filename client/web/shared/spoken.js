/* Mathematics in the reader's language: as plain text, and as a screen reader should say it. */
import { editionOf } from "./editions.js";
import { POWERS, SIGNS, isPlain, signsOf } from "./puzzle.js";
import { t } from "./words.js";

/** @type {Record<string, string>} */
const GLYPHS = { "+": "+", "-": "−", "*": "×", "/": "÷" };

const KEY_NAMES = new Map(Object.entries({ ...SIGNS, ...POWERS }).map(([name, sign]) => [sign, name]));

/** @param {string} face gets a true minus sign, and the language's decimal mark */
export const writeNumber = (face) => face.replace("-", "−").replace(".", t("maths.decimal_mark"));

/** @param {string[]} items a comma can't part them if one has a decimal comma */
const list = (items) => items.join(items.some((item) => item.includes(",")) ? "; " : ", ");

/** @param {string[]} faces */
export const listFaces = (faces) => list(faces.map(writeNumber));

/**
 * @param {string} face
 * @returns {string} such as "one half" or "minus 3"
 */
export function sayValue(face) {
  if (face[0] === "-") return t("ui.say.negative", sayValue(face.slice(1)));
  const [above, below] = face.split("/");
  if (!below) return writeNumber(face);
  const parts = t("ui.say.parts", above).split("|")[Number(below) - 2];
  return parts ? t("ui.say.fraction", above, parts) : t("ui.say.over", above, below);
}

/** @param {(string | number)[]} faces */
export const sayHand = (faces) => list(faces.map((face) => sayValue(`${face}`)));

/** @param {string[]} tokens an expression's, in which a card such as (1/2) is one */
export function sayTokens(tokens) {
  const words = tokens.map((token) => {
    const name = KEY_NAMES.get(token);
    return name ? t(`ui.key.${name}`) : sayValue(token.replace(/[()]/g, ""));
  });
  return words.filter((word) => word.trim()).join(" ");
}

/** @param {import("./puzzle.js").About} about with no target, the line speaks of "the target" */
export function rulesLine(about) {
  const target = about.target === undefined ? t("ui.the_target") : writeNumber(`${about.target}`);
  if (isPlain(about)) return t("ui.rules", target);
  return t(editionOf(about.edition).rules, target, [...signsOf(about)].map((sign) => GLYPHS[sign]).join(" "));
}
