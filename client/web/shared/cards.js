/* Draws cards, expressions and fractions. The styles are in cards.css. */
import { el, svg } from "./dom.js";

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
 * @param {number | string} value such as 8 or "8/3"
 * @param {number} [dots] the hand's difficulty
 */
export function paintCard(card, value, dots = 0) {
  const text = String(value);
  const whole = /^\d\d?$/.test(text);
  const width = Math.max(...text.split("/").map((part) => part.length));
  const size = width > 2 ? "longer" : text.length > 1 ? "long" : "";
  const barred = /^[69]+$/.test(text) ? "barred" : "";
  card.classList.add("card");
  card.dataset.index = whole ? text : "";
  card.dataset.suit = whole ? String(Number(text) % 4) : "2";
  card.replaceChildren(
    ornaments(whole && Number(text) <= 10 ? Number(text) : 0, dots),
    el("span", `face ${size} ${barred}`, drawValue(text)),
  );
  return card;
}

/**
 * A row of cards to look at.
 * @param {number[]} cards
 * @param {number} [dots]
 */
export function drawHand(cards, dots) {
  const hand = el("div", { class: "hand", role: "img", "aria-label": cards.join(", ") });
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

/** @param {string} value such as "22" or "-8/3", which is stacked */
function drawValue(value) {
  const [above, below] = value.split("/");
  if (!below) return value;
  return el(
    "span",
    { class: "fraction", role: "img", "aria-label": value },
    el("span", "", above),
    el("span", "", below),
  );
}

/** @param {string} text an expression in ASCII, which stays the element's text */
export function drawExpression(text) {
  const parts = text.split(/([-+*/])/);
  return el(
    "span",
    "",
    ...parts.map((part, i) => (i % 2 ? el("span", { class: "sign", "data-sign": part }, part) : part)),
  );
}

/** @param {string} step such as "3 - (8/3) = 1/3" */
export function drawStep(step) {
  const parts = step
    .split(" ")
    .map((part) => (/\d/.test(part) ? drawValue(part.replace(/[()]/g, "")) : drawExpression(part)));
  return el("span", "", ...parts.flatMap((part) => [part, " "]));
}
