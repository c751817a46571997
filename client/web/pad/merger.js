/* The other way to enter an answer: tap a card, a sign and a card, and the two become one. The
 * tokens are those taps, and the piles are worked out from them. */
import { evaluate } from "./evaluate.js";
import { Writer } from "./writer.js";

/** @typedef {{ text: string, sign?: string }} Pile an expression and its last sign */

/** @type {(left: Pile, sign: string, right: Pile) => Pile} */
function merge(left, sign, right) {
  /** @type {(pile: Pile, weaker: string) => string} */
  const operand = (pile, weaker) => (pile.sign && weaker.includes(pile.sign) ? `(${pile.text})` : pile.text);
  const before = "*/".includes(sign) ? "+-" : "";
  const after = sign === "+" ? "" : sign === "/" ? "+-*/" : "+-";
  return { text: operand(left, before) + sign + operand(right, after), sign };
}

export class Merger extends Writer {
  /** Typed digits that could still become more than one card. */
  #digits = "";

  #replay() {
    /** @type {(Pile | undefined)[]} */
    const piles = this.puzzle.cards.map((value) => ({ text: `${value}` }));
    let chosen = -1;
    let sign = "";
    for (const { text, card } of this.tokens) {
      const [left, right] = [piles[chosen], piles[card ?? -1]];
      if (sign && left && right) [piles[chosen], piles[card ?? -1]] = [undefined, merge(left, sign, right)];
      chosen = card ?? chosen;
      sign = right ? "" : text;
    }
    return { piles, chosen, sign };
  }

  get text() {
    const { piles, chosen, sign } = this.#replay();
    const others = piles.filter((pile, card) => pile?.sign && card !== chosen);
    const current = piles[chosen];
    return [...others, current && sign ? merge(current, sign, { text: "" }) : current]
      .map((pile) => pile?.text)
      .join(", ");
  }

  get answer() {
    const { piles, chosen } = this.#replay();
    return piles[chosen]?.text ?? "";
  }

  /** One pile is left, and it shows the target. */
  get isFinished() {
    return this.#replay().piles.filter(Boolean).length === 1 && evaluate(this.answer) === `${this.puzzle.target}`;
  }

  /** @param {number} card */
  look(card) {
    const { piles, chosen } = this.#replay();
    const pile = piles[card];
    return { value: evaluate(pile?.text ?? "") ?? "", used: !pile, chosen: card === chosen, merged: !!pile?.sign };
  }

  /** @param {number} card */
  addCard(card) {
    const { chosen, sign } = this.#replay();
    this.#digits = "";
    if (card === chosen) return;
    // Choosing again replaces the choice, so that Undo never has an invisible step to take.
    const before = this.tokens[this.tokens.length - 2];
    if (!sign && (!before || before.card !== undefined)) this.tokens.pop();
    this.tokens.push({ text: "", card });
    if (this.look(card).value) return;
    this.tokens.pop();
    return "ui.div_zero";
  }

  /** @param {string} text */
  addSign(text) {
    this.type(" ");
    const { piles, chosen, sign } = this.#replay();
    if (chosen < 0 || "()".includes(text) || piles.filter(Boolean).length < 2) return;
    if (sign) this.tokens.pop();
    this.tokens.push({ text });
  }

  /** @param {string} key */
  type(key) {
    const { chosen } = this.#replay();
    const values = this.puzzle.cards.map((_, card) => (card === chosen ? "" : this.look(card).value));
    const digits = (this.#digits + key).trim();
    const fitting = [...new Set(values.filter((value) => digits && value.replace("-", "").startsWith(digits)))];
    const meant = fitting.length === 1 ? fitting[0] : key === " " && fitting.find((value) => value === digits);
    this.#digits = fitting.length > 1 && key !== " " ? digits : "";
    if (meant) return this.addCard(values.indexOf(meant));
    if (!fitting.length && key !== " ") return "ui.not_a_card";
  }
}
