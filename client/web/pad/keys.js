/* The pad's buttons, and what the keyboard's keys mean. */
import { drawExpression } from "../shared/cards.js";
import { el, svg } from "../shared/dom.js";
import { editionOf } from "../shared/editions.js";
import { POWERS, SIGNS, isRoot, signsOf } from "../shared/puzzle.js";
import { writeNumber } from "../shared/spoken.js";
import { t } from "../shared/words.js";

/** @import { About } from "../shared/puzzle.js" */

/** @type {Record<string, string>} */
export const MATHS_KEYS = { ...SIGNS, ...POWERS };

/** @type {Record<string, string>} */
const SPELLINGS = {
  x: "*",
  X: "*",
  "×": "*",
  "·": "*",
  "÷": "/",
  ":": "/",
  "−": "-",
  "[": "(",
  "]": ")",
  "（": "(",
  "）": ")",
  "＋": "+",
  "－": "-",
  "＊": "*",
  "／": "/",
  ",": ".",
  "=": " ",
  "²": "^2",
  "³": "^3",
  "√": "sqrt",
  "∛": "cbrt",
  // Spanish and French keyboards hold ^ back as an accent, and name it so.
  Dead: "^",
};

/** @type {Record<string, string>} */
const ICONS = {
  undo: "M8 4 3 9l5 5M3 9h11a5 5 0 0 1 0 11h-4",
  clear: "M4 7h16M9 3h6M6 7l1 14h10l1-14",
  check: "m4 13 5 5L20 6",
  hint: "M10 22h4M9 18c0-4-4-4-4-9a7 7 0 0 1 14 0c0 5-4 5-4 9z",
  shuffle: "M3 7h17l-4-4M21 17H4l4 4",
  new: "M5 2h14v20H5zM12 8v8M8 12h8",
  giveup: "M5 22V3h14l-3 5 3 5H5",
  merge: "M4 3c0 8 8 5 8 12 0-7 8-4 8-12M12 15v7M8 18l4 4 4-4",
};

/**
 * Whether a puzzle needs one of MATHS_KEYS. With + and − alone, or × and ÷ alone, every answer can
 * be written without brackets.
 * @param {string} name
 * @param {About} about
 */
export function needsKey(name, about) {
  const [signs, { typing_powers }] = [signsOf(about), editionOf(about.edition)];
  if (name in POWERS) return !!typing_powers;
  if (name === "lp" || name === "rp") return !!typing_powers || !["+", "+-", "*", "*/"].includes(signs);
  return signs.includes(MATHS_KEYS[name]);
}

/** @param {string} sign a power or a root is shown on an empty card */
function drawSign(sign) {
  const blank = el("span", "blank");
  if (isRoot(sign)) return el("span", `root ${sign}`, el("span", "", blank));
  return sign[0] === "^" ? el("span", "", blank, el("sup", { "data-power": sign[1] })) : drawExpression(sign);
}

/**
 * @param {string} name a key of MATHS_KEYS or ICONS
 * @param {(event: MouseEvent) => void} onclick
 */
export function drawKey(name, onclick) {
  const sign = MATHS_KEYS[name];
  const label = t(`ui.key.${name}`);
  const attributes = { class: `key-${name}`, "data-testid": `btn-${name}`, "aria-label": !!sign && label, onclick };
  return sign ? el("button", attributes, drawSign(sign)) : el("button", attributes, svg("0 0 24 24", ICONS[name]), label);
}

/**
 * A key that writes a digit, or a mark within a number.
 * @param {string} mark a digit, "-", "." or "/"
 * @param {(event: MouseEvent) => void} onclick
 */
export function drawNumberKey(mark, onclick) {
  const bar = () => el("span", "fraction", el("i", "", el("i", "blank")), el("i", "", el("i", "blank")));
  const name = { "-": "sub", ".": "mark", "/": "bar" }[mark];
  const face = mark === "/" ? bar() : writeNumber(mark);
  return el("button", { onclick, "aria-label": name && t(`ui.key.${name}`) }, face);
}

/** @param {string} digit of any script. Unicode gives each script's in one run from 0 to 9 */
function asciiDigit(digit) {
  const code = digit.codePointAt(0) || 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return `${(code - first) % 10}`;
}

/**
 * The key in the judge's spelling, or "" if it is meant for a control or for the browser.
 * @param {KeyboardEvent} event
 */
export function keyOf(event) {
  // Some layouts need AltGr for brackets, and Windows reports it as Ctrl with Alt.
  if (event.metaKey || event.ctrlKey !== event.altKey) return "";
  if (/** @type {Element} */ (event.target).closest("[role=dialog], select")) return "";
  const onControl = /** @type {Element} */ (event.target).matches("button, a, input, select");
  if (onControl && (event.key === "Enter" || event.key === " ")) return "";
  return /^\p{Nd}$/u.test(event.key) ? asciiDigit(event.key) : (SPELLINGS[event.key] || event.key);
}

/** Turns keys into what they write, which for "sqrt" or "^2" takes several, and for "½" is several. */
export class Speller {
  constructor() {
    this._started = "";
  }

  /**
   * @param {string} key as keyOf gives it
   * @param {About} about
   * @returns {string[] | undefined} digits, points, spaces, signs and powers; nothing if the key writes none
   */
  read(key, about) {
    const { typing_powers, typing_decimals, typing_fractions } = editionOf(about.edition);
    const powers = typing_powers ? Object.values(POWERS) : [];
    if (key === "Shift") return undefined;
    const word = [this._started + key, key]
      .map((text) => text.toLowerCase())
      .find((text) => key && powers.some((power) => power.startsWith(text)));
    this._started = word && !powers.includes(word) ? word : "";
    if (word) return this._started ? [] : [word];
    if (typing_fractions && /^[¼-¾⅐-⅞]$/.test(key)) return [...key.normalize("NFKD").replace("⁄", "/")];
    return /^[-+*/()\d ]$/.test(key) || (key === "." && typing_decimals) ? [key] : undefined;
  }
}
