/* The pad's buttons: where each sits, and when it may be pressed. A phone's first screen has the
 * signs and one row under them. The rest lie just below it, and beside the pad on a wide screen. */
import { byId, el, fill, set } from "../shared/dom.js";
import { POWERS, SIGNS } from "../shared/puzzle.js";
import { t } from "../shared/words.js";
import { MATHS_KEYS, drawKey, drawNumberKey, needsKey } from "./keys.js";

/** @import { Puzzle } from "../shared/puzzle.js" */
/** @import { Writer } from "./writer.js" */

/**
 * @typedef {object} Rules
 * @property {boolean} open an answer may be written
 * @property {boolean} faceDown
 * @property {boolean} preview
 * @property {boolean} [tools] they show although the pad is not open
 * @property {boolean} [decoys] Give Up belongs on the first screen
 * @property {string[]} [off] keys that are of no use now
 */

/** Longer than a double tap, and than it takes to notice that the cards have changed. */
const HOLD_MS = 700;

const ROWS = { signs: Object.keys(SIGNS), "signs powers": Object.keys(POWERS), edits: ["hint", "undo", "clear", "check"] };
const TOOLS = ["shuffle", "new", "giveup", "merge"];

export class Keypad {
  /**
   * @param {Record<string, () => void>} actions by the keys' names
   * @param {(mark: string) => void} write a digit or a mark of a result
   */
  constructor(actions, write) {
    /** @type {Record<string, HTMLButtonElement>} */
    this.keys = {};
    /** @type {Map<string, number>} timers, by key */
    this._held = new Map();
    /** @type {string[]} */
    this._off = [];
    this._digits = el("div", "digits");
    this._write = write;
    /** @type {(name: string) => HTMLElement} */
    const key = (name) => (this.keys[name] = drawKey(name, (event) => this.press(event, actions[name])));
    byId("keys").append(this._digits, ...Object.entries(ROWS).map(([row, names]) => el("div", row, ...names.map(key))));
    byId("tools").append(...TOOLS.map(key));
    const reach = () => byId("tools").scrollIntoView({ block: "center" });
    byId("foot").append(el("button", { id: "reach", class: "quiet", "aria-label": t("ui.more"), onclick: reach }, "•••"));
  }

  /**
   * @param {MouseEvent} event
   * @param {() => void} action
   */
  press(event, action) {
    const button = /** @type {HTMLButtonElement} */ (event.currentTarget);
    action();
    // After a click, Enter should check and not press the same button again.
    if (event.detail) button.blur();
    else if (button.disabled) (Object.values(this.keys).find((key) => key.offsetParent && !key.disabled) || button).focus();
  }

  /** @param {string[]} names keys that ignore the finger which was already on its way */
  hold(...names) {
    for (const name of names) {
      clearTimeout(this._held.get(name));
      this._held.set(name, setTimeout(() => this.release(name), HOLD_MS));
    }
    this._disable();
  }

  /** @param {string} name */
  release(name) {
    clearTimeout(this._held.get(name));
    this._held.delete(name);
    this._disable();
  }

  /**
   * @param {Rules} rules
   * @param {Puzzle} puzzle
   * @param {Writer & { marks?: string }} entry
   * @param {boolean} merging
   */
  draw({ open, tools = open, decoys, off = [] }, puzzle, entry, merging) {
    const { keys } = this;
    byId("keys").hidden = !open;
    byId("tools").hidden = byId("foot").hidden = !tools;
    byId("game").dataset.due = entry.due;
    for (const name of Object.keys(MATHS_KEYS)) keys[name].hidden = !needsKey(name, puzzle);
    if (merging) keys.lp.hidden = keys.rp.hidden = true;
    set(/** @type {Element} */ (keys.square.parentElement), "hidden", keys.square.hidden);
    keys.check.classList.toggle("primary", entry.due === "check" || entry.due === "sum");
    keys.merge.setAttribute("aria-pressed", `${merging}`);
    const next = decoys ? byId("reach") : keys.merge;
    if (keys.giveup.nextSibling !== next) next.before(keys.giveup);
    this._drawDigits(entry.marks || "");
    this._off = entry.hasPower ? [...off, ...Object.keys(POWERS)] : off;
    this._disable();
  }

  /** @param {string} marks none where no result is typed */
  _drawDigits(marks) {
    if (this._digits.dataset.marks === marks) return;
    this._digits.dataset.marks = marks;
    const all = marks ? [..."12345", marks[0], ..."67890", marks[1]] : [];
    fill(this._digits, ...all.map((mark) => drawNumberKey(mark, (event) => this.press(event, () => this._write(mark)))));
  }

  _disable() {
    for (const [name, key] of Object.entries(this.keys)) {
      key.disabled = this._off.includes(name) || this._held.has(name);
      key.classList.toggle("held", key.disabled && !this._off.includes(name));
    }
  }
}
