/* The other way to enter an answer: tap a card, a sign and a card, and the two become one. A power
 * or a root changes the chosen card. The tokens are those taps, and the piles are worked out from them. */
import { editionOf } from "../shared/editions.js";
import { faceOf, isPower, isRoot, operandOf } from "../shared/puzzle.js";
import { assess } from "./evaluate.js";
import { Writer } from "./writer.js";

/** @import { Objection, Token } from "./writer.js" */

/** @typedef {{ text: string, sign?: string }} Pile an expression and its last sign */

/** @type {(pile: Pile, power: string) => Pile} */
function raise({ text, sign }, power) {
  const operand = sign ? `(${text})` : text;
  return { text: isRoot(power) ? power + operand : operand + power, sign: power };
}

export class Merger extends Writer {
  /**
   * @param {import("../shared/puzzle.js").Puzzle} puzzle
   * @param {Token[]} tokens
   */
  constructor(puzzle, tokens) {
    super(puzzle, tokens);
    /** What is typed so far of a card. */
    this._typed = "";
  }

  /** @type {(left: Pile, sign: string, right: Pile) => Pile} */
  _merge(left, sign, right) {
    /** @type {(pile: Pile, weaker: string) => string} */
    const operand = (pile, weaker) => (pile.sign && weaker.includes(pile.sign) ? `(${pile.text})` : pile.text);
    const before = "*/".includes(sign) ? "+-" : "";
    const after = sign === "+" ? "" : sign === "/" ? "+-*/" : "+-";
    return { text: operand(left, before) + this.spell(sign) + operand(right, after), sign };
  }

  /** @param {Token[]} [tokens] */
  _replay(tokens = this.tokens) {
    /** @type {(Pile | undefined)[]} */
    const piles = this.puzzle.faces.map((face) => ({ text: operandOf(face) }));
    let chosen = -1;
    let sign = "";
    for (const { text, card } of tokens) {
      const at = card === undefined ? -1 : card;
      const [left, right] = [piles[chosen], piles[at]];
      if (left && isPower(text)) piles[chosen] = raise(left, text);
      else if (sign && left && right) [piles[chosen], piles[at]] = [undefined, this._merge(left, sign, right)];
      if (at >= 0) chosen = at;
      sign = right || isPower(text) ? "" : text;
    }
    return { piles, chosen, sign, left: piles.filter(Boolean).length };
  }

  get text() {
    const { piles, chosen, sign } = this._replay();
    const others = piles.filter((pile, card) => pile && pile.sign && card !== chosen);
    const current = piles[chosen];
    const shown = [...others, current && sign ? this._merge(current, sign, { text: "" }) : current];
    // A card that is still being typed shows too, or Undo would seem to do nothing.
    const typing = this._typed && current && !sign ? `, ${this._typed}` : this._typed;
    return shown.map((pile) => pile && pile.text).join(", ") + typing;
  }

  /** @returns {Writer["due"]} */
  get due() {
    const { chosen, sign, left } = this._replay();
    return chosen < 0 || sign ? "card" : left > 1 ? "sign" : "check";
  }

  get answer() {
    const { piles, chosen } = this._replay();
    const pile = piles[chosen];
    return pile ? pile.text : "";
  }

  get isTyping() {
    return this._typed !== "";
  }

  /** The chosen pile shows the target, and has every card that it must. */
  get isFinished() {
    const enough = this._replay().left === 1 || !!editionOf(this.puzzle.edition).spare_cards;
    return enough && assess(this.answer, this.puzzle).value === `${this.puzzle.target}`;
  }

  /**
   * @param {number} card
   * @returns {ReturnType<Writer["look"]>}
   */
  look(card) {
    const { piles, chosen } = this._replay();
    const pile = piles[card];
    const value = faceOf(assess(pile ? pile.text : "", this.puzzle).value || "", this.puzzle);
    return { value, used: !pile, chosen: card === chosen, merged: !!(pile && pile.sign) };
  }

  /** @param {number} card */
  addCard(card) {
    const { chosen, sign } = this._replay();
    this._typed = "";
    if (card === chosen) return;
    // Choosing again replaces the choice, so that Undo never has an invisible step to take.
    const [last, before] = this.tokens.slice(-2).reverse();
    const wasMerge = before && before.card === undefined && !isPower(before.text);
    if (!sign && last && last.card !== undefined && !wasMerge) this.tokens.pop();
    const fault = this._try({ text: "", card });
    // A child who is told to start with the bigger number taps it next, so the sign must not wait for it.
    if (fault && fault !== "ui.div_zero") this.tokens.pop();
    return fault;
  }

  /**
   * @param {string} text
   * @returns {Objection}
   */
  addSign(text) {
    const objection = this._settle() || this.forbids(text);
    if (objection) return objection;
    const { chosen, sign, left } = this._replay();
    if (isPower(text)) return chosen < 0 || sign ? "ui.rule.card_first" : this._try({ text });
    if (chosen < 0 || "()".includes(text) || left < 2) return;
    if (sign) this.tokens.pop();
    this.tokens.push({ text });
  }

  /**
   * A card is taken once it is typed in full, or when the next key shows that it has ended.
   * @param {string} key
   * @returns {Objection}
   */
  type(key) {
    const { chosen, sign } = this._replay();
    // Where a sign may come, a minus is one. A bracket before it says that a negative card is meant.
    const isSign = key === "-" && chosen >= 0 && !sign && this._typed !== "(";
    const start = this._typed.replace("(", "");
    const typed = !start && key === "." ? "0." : start + key;
    const fitting = isSign ? [] : this._fitting(typed);
    if (fitting.length) {
      this._typed = typed;
      return fitting.length === 1 && fitting[0].endsWith(typed) ? this._settle() : undefined;
    }
    if (start) return this._settle() || this._retype(start, key);
    this._typed = key === "(" ? key : "";
    if (/^[\d.]$/.test(key)) return "ui.not_a_card";
    if (!" ()".includes(key)) return this.addSign(key);
  }

  undo() {
    if (!this._typed) super.undo();
    this._typed = "";
  }

  /**
   * @param {string} start what was typed before `key`: a "/" or "-" at its end was a sign after all
   * @param {string} key
   */
  _retype(start, key) {
    return (/[-/]$/.test(start) ? this.addSign(start.slice(-1)) : undefined) || this.type(key);
  }

  /** What each card shows, but for the chosen one. */
  _values() {
    const { chosen } = this._replay();
    return this.puzzle.faces.map((_, card) => (card === chosen ? "" : this.look(card).value));
  }

  /** @param {string} typed a negative value may be typed without its minus, if no other starts that way */
  _fitting(typed) {
    const values = [...new Set(this._values())];
    const strict = values.filter((value) => value.startsWith(typed));
    const loose = values.filter((value) => value.startsWith(`-${typed}`));
    return strict.includes(typed) ? strict : [...strict, ...loose];
  }

  /** Takes the card that has been typed, if it is clear which. */
  _settle() {
    const typed = this._typed.replace(/[-/(]$/, "");
    const fitting = typed ? this._fitting(typed) : [];
    const meant = fitting.length === 1 ? fitting[0] : fitting.find((value) => value === typed || value === `-${typed}`);
    this._typed = "";
    return meant ? this.addCard(this._values().indexOf(meant)) : undefined;
  }

  /**
   * Takes a step, unless it breaks a rule.
   * @param {Token} token
   * @returns {Objection}
   */
  _try(token) {
    this.tokens.push(token);
    const { fault } = assess(this.answer, this.puzzle);
    if (fault) this.tokens.pop();
    return fault;
  }
}
