/* The pad's buttons, and what the keyboard's keys mean. */
import { drawExpression } from "../shared/cards.js";
import { el, svg } from "../shared/dom.js";
import { t } from "../shared/words.js";

export const SIGNS = { add: "+", sub: "-", mul: "*", div: "/", lp: "(", rp: ")" };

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
 * @param {string} name a key of SIGNS or ICONS
 * @param {(event: MouseEvent) => void} onclick
 */
export function drawKey(name, onclick) {
  const sign = SIGNS[/** @type {keyof SIGNS} */ (name)];
  const label = t(`ui.key.${name}`);
  const attributes = { class: `key-${name}`, "data-testid": `btn-${name}`, "aria-label": !!sign && label, onclick };
  return sign
    ? el("button", attributes, drawExpression(sign))
    : el("button", attributes, svg("0 0 24 24", ICONS[name]), label);
}

/**
 * The key in the judge's spelling, or "" if it is meant for a control or for the browser.
 * @param {KeyboardEvent} event
 */
export function keyOf(event) {
  // Some layouts need AltGr for brackets, and Windows reports it as Ctrl with Alt.
  if (event.metaKey || event.ctrlKey !== event.altKey) return "";
  const onControl = /** @type {Element} */ (event.target).matches("button, a, input, select");
  if (onControl && (event.key === "Enter" || event.key === " ")) return "";
  return SPELLINGS[event.key] ?? event.key;
}
