/* Draws cards, values and expressions as mathematics. The styles are in cards.css. */
import { el, fill, svg } from "./dom.js";
import { editionOf } from "./editions.js";
import { faceOf, hasOwnTarget, isPlain, isPower, isRoot } from "./puzzle.js";
import { sayHand, sayTokens, sayValue, writeNumber } from "./spoken.js";
import { t } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { About } from "./puzzle.js" */

const PIPS_IN_A_ROW = 5;

/**
 * Diamonds to count along the foot of a small card, and the hand's dots in its corner.
 * @param {number} pips
 * @param {number} dots
 */
function ornaments(pips, dots) {
  let path = "";
  const rows = pips > PIPS_IN_A_ROW ? [Math.ceil(pips / 2), Math.floor(pips / 2)] : [pips];
  rows.forEach((count, row) => {
    for (let i = 0; i < count; i++)
      path += `M${56 + 12 * i - 6 * count} ${117 + 11 * row - 6 * rows.length}l4.5 5-4.5 5-4.5-5z`;
  });
  for (let i = 0; i < dots; i++) path += `M${85 - 11 * i} 12a4.2 4.2 0 1 0 .1 0z`;
  return svg("0 0 100 136", path);
}

/**
 * Makes an element a card. For a whole number, its text is that number alone.
 * @template {HTMLElement} T
 * @param {T} card
 * @param {number | string} value such as 8, "-3", "0.5" or "8/3"
 * @param {number} [dots] the hand's difficulty
 */
export function paintCard(card, value, dots = 0) {
  const text = String(value);
  const whole = /^\d\d?$/.test(text);
  const [above, below = ""] = text.replace("-", "").split("/");
  // In digits, of which a decimal mark takes half.
  const width = Math.max(above.length, below.length) + (text[0] === "-" ? 1 : 0) - (text.includes(".") ? 0.5 : 0);
  const barred = /^[69]+$/.test(text) ? "barred" : "";
  card.classList.add("card");
  card.style.setProperty("--digits", `${width}`);
  card.dataset.index = whole ? text : "";
  card.dataset.suit = whole ? String(Number(text) % 4) : "2";
  fill(
    card,
    ornaments(whole && Number(text) <= 10 ? Number(text) : 0, dots),
    el("span", `face ${text.length > 1 ? "long" : ""} ${barred}`, drawValue(text)),
  );
  return card;
}

/**
 * A row of cards to look at.
 * @param {(number | string)[]} cards
 * @param {number} [dots]
 */
export function drawHand(cards, dots) {
  const hand = el("div", { class: cards.length > 4 ? "hand long" : "hand", role: "img", "aria-label": sayHand(cards) });
  cards.forEach((value, place) => {
    hand.appendChild(paintCard(el("span"), value, dots)).style.setProperty("--place", `${place}`);
  });
  return hand;
}

/**
 * @param {number} dots 1 to 3
 * @param {string} label what they mean, for screen readers
 */
export function drawDots(dots, label) {
  const rings = [1, 2, 3].map((n) => el("i", n <= dots ? "on" : ""));
  return el("span", { class: "dots", role: "img", "aria-label": label }, ...rings);
}

/**
 * "Make 24". Where each hand has its own target, that stands out as the cards do.
 * @param {About} about
 * @returns {Child[]}
 */
export function drawTask(about) {
  const number = writeNumber(`${about.target || 0}`);
  if (!hasOwnTarget(about)) return [t("ui.make", number)];
  const [before, after] = t("ui.make", "\n").split("\n");
  return [before, el("b", { class: "target", "data-testid": "target" }, number), after];
}

/** @type {(label: string, kind: string, ...content: Child[]) => HTMLElement} */
const labelled = (label, kind, ...content) =>
  el("span", { class: kind || undefined, role: !!label && "img", "aria-label": label || undefined }, ...content);

/**
 * @param {string} value such as "22", "0.5" or "-8/3", which is stacked unless the edition has decimals
 * @param {About} [about]
 */
export function drawValue(value, about) {
  const face = faceOf(value, about);
  const [, minus, above, below] = /^(-?)(\d+)\/(\d+)$/.exec(face) || [];
  if (!below) return face[0] === "-" ? labelled(sayValue(face), "number", writeNumber(face)) : writeNumber(face);
  const stack = el("span", "fraction", el("span", "", above), el("span", "", below));
  return labelled(sayValue(face), "number", writeNumber(minus), stack);
}

/**
 * What an answer makes. The default edition has only whole cards, and keeps it to plain text.
 * @param {string} value
 * @param {About} about
 */
export const drawResult = (value, about) => (isPlain({ edition: about.edition }) ? value : drawValue(value, about));

/**
 * Splits an expression. A card that is printed in brackets, as (1/2) and (-3) are, is one token.
 * @param {string} text
 * @param {(face: string) => boolean} isCard whether a fraction is one, and not a division
 */
function split(text, isCard) {
  const tokens = text.match(/\(-[\d.]+\)|\(-?\d+\/\d+\)|[\d.]+|\^[23]|sqrt|cbrt|[^]/g) || [];
  return tokens
    .flatMap((token) => (/\d\/\d/.test(token) && !isCard(token.slice(1, -1)) ? (token.match(/\d+|./g) || []) : token))
    .map((token) => (token === "÷" ? "/" : token));
}

/**
 * @param {string[]} tokens
 * @param {number} at where a root's operand starts
 * @returns {[string[], number]} what goes under its bar, and how many tokens that takes
 */
function underRoot(tokens, at) {
  if (tokens[at] !== "(") return /^\(?-?\d/.test(tokens[at] || "") ? [[tokens[at]], 1] : [[], 0];
  for (let end = at, depth = 0; end < tokens.length; end++) {
    depth += Number(tokens[end] === "(") - Number(tokens[end] === ")");
    if (depth === 0) return [tokens.slice(at + 1, end), end + 1 - at];
  }
  return [tokens.slice(at), tokens.length - at];
}

/**
 * @param {string[]} tokens
 * @param {About} about
 */
function drawTokens(tokens, about) {
  /** @type {Child[]} */
  const parts = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    if (isRoot(token)) {
      const [inner, length] = underRoot(tokens, at + 1);
      parts.push(el("span", `root ${token}`, el("span", "", ...drawTokens(inner, about))));
      at += length;
    } else if (isPower(token)) parts.push(el("sup", "", token[1]));
    else if (/^[-+*/]$/.test(token)) parts.push(el("span", { class: "sign", "data-sign": token }, token));
    else if (token === "=") parts.push(" = ");
    else if (/^\(./.test(token)) {
      // Without its brackets, 3(1/2) would look like three and a half.
      const crowded = /[\d)]$/.test(tokens[at - 1] || "") || /^[\d(^]/.test(tokens[at + 1] || "");
      const value = drawValue(token.slice(1, -1), about);
      parts.push(...(crowded || token[1] === "-" ? [el("span", "number", "(", value, ")")] : [value]));
    } else parts.push(writeNumber(token));
  }
  return parts;
}

/**
 * @param {string} text an expression in ASCII. Whole numbers, brackets and the four signs stay the element's text
 * @param {About} [about] its faces, or else its edition, say whether (1/2) is a card
 */
export function drawExpression(text, about = {}) {
  const tokens = split(text, (face) => (about.faces ? about.faces.includes(face) : !!editionOf(about.edition).typing_fractions));
  return labelled(sayTokens(tokens), "maths", ...drawTokens(tokens, about));
}

/**
 * @param {string} step such as "3 - (8/3) = 1/3" or "sqrt(9) = 3"
 * @param {About} [about]
 */
export function drawStep(step, about) {
  const parts = step.split(" ").map((part, place) => {
    const [, number] = /^\(?(-?[\d./]*\d)\)?$/.exec(part) || [];
    if (!number) return drawExpression(part, { ...about, faces: part.match(/-?\d+\/\d+/g) || [] });
    const value = drawValue(number, about);
    return number[0] === "-" && place === 2 && !/^\S+ =/.test(step) ? el("span", "number", "(", value, ")") : value;
  });
  return el("span", "maths", ...parts.flatMap((part) => [part, " "]));
}
