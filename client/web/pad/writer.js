/* The usual way to enter an answer: write it out, a card or a sign at a time. */
import { editionOf } from "../shared/editions.js";
import { isPower, operandOf, signsOf } from "../shared/puzzle.js";

/** @import { Puzzle } from "../shared/puzzle.js" */

/**
 * A sign, power or bracket, or a number. `card` is a number's index in the hand as dealt, so that a
 * shuffle leaves it alone; it is -1 while what is typed is only the start of a card.
 * `worked` marks a step whose result the pupil has given.
 * @typedef {{ text: string, card?: number, typed?: boolean, worked?: boolean }} Token
 */

/** @typedef {string | void} Objection the words' key for why a card or a key was not taken */

const MAX_TOKENS = 48;

export class Writer {
  /**
   * @param {Puzzle} puzzle
   * @param {Token[]} tokens the work so far, which is changed in place
   */
  constructor(puzzle, tokens) {
    this.puzzle = puzzle;
    this.tokens = tokens;
  }

  /** What to show. Two numbers in a row stay two. */
  get text() {
    const { tokens } = this;
    const parts = tokens.map(({ text, card }, at) => {
      if (card === undefined) return this.spell(text);
      const [before, after] = [tokens[at - 1], tokens[at + 1]];
      return before && before.text === "(" && after && after.text === ")" ? text : operandOf(text);
    });
    return parts.join(" ").replace(/ ?([^\d ]) ?/g, "$1");
  }

  /** What to ask hints about. */
  get work() {
    return this.text;
  }

  /** What to preview and to check. */
  get answer() {
    return this.text;
  }

  /** @returns {"card" | "sign" | "check" | "sum"} what would be tapped next. It gives no value away */
  get due() {
    const [last] = this.tokens.slice(-1);
    if (!last || (last.card === undefined && !/^[)^]/.test(last.text))) return "card";
    /** @type {(bracket: string) => number} */
    const count = (bracket) => this.tokens.filter(({ text }) => text === bracket).length;
    const enough = this.puzzle.faces.every((_, card) => this.look(card).used) || editionOf(this.puzzle.edition).spare_cards;
    return enough && count("(") === count(")") ? "check" : "sign";
  }

  get hasPower() {
    return this.tokens.some(({ text }) => isPower(text));
  }

  /** @param {string} sign beside fractions, the judge could take "/" for the bar of one */
  spell(sign) {
    return sign === "/" && editionOf(this.puzzle.edition).typing_fractions ? "÷" : sign;
  }

  /**
   * @param {number} card
   * @returns {{ value: string, used: boolean, chosen?: boolean, merged?: boolean, known?: boolean }}
   */
  look(card) {
    return { value: this.puzzle.faces[card], used: this.tokens.some((token) => token.card === card) };
  }

  /**
   * @param {number} card
   * @returns {Objection}
   */
  addCard(card) {
    if (!this.look(card).used) this._push({ text: this.puzzle.faces[card], card });
  }

  /**
   * @param {string} text one of SIGNS or POWERS
   * @returns {Objection}
   */
  addSign(text) {
    return this.forbids(text) || this._push({ text });
  }

  /**
   * @param {string} sign
   * @returns {Objection}
   */
  forbids(sign) {
    if (isPower(sign)) return this.hasPower ? "ui.rule.one_power" : undefined;
    if (!`${signsOf(this.puzzle)}()`.includes(sign)) return "ui.rule.sign";
  }

  /**
   * A key extends the number being typed if a free card starts that way, or else starts a free
   * card, or else is a sign. A space ends the number.
   * @param {string} key a digit, a point, a space, or one of SIGNS or POWERS
   * @returns {Objection}
   */
  type(key) {
    const [last, before] = this.tokens.slice(-2).reverse();
    if (key === " ") {
      if (last && last.typed && last.card !== -1) last.typed = false;
      return;
    }
    // After a card of 1, only the next digit tells the card 1/2 from a division.
    const fraction = last && last.text === "/" && before && before.typed && this._asCard(`${before.text}/${key}`, before);
    const longer = last && last.typed && (key !== "/" || last.card === -1) && this._asCard(last.text + key, last);
    const numberDue = !last || /^([-+*/(]|sqrt|cbrt)$/.test(last.text);
    const fresh = (key !== "-" || numberDue) && this._asCard(key === "." ? "0." : key);
    // To add the card -1 is written 8-1 by anyone who knows that the two are the same.
    const negative = last && last.text === "-" && last.card === undefined && !this.forbids("+") && this._asCard(`-${key}`);
    if (fraction) this.tokens.splice(-2, 2, fraction);
    else if (longer) Object.assign(last, longer);
    else if (fresh) this._push(fresh);
    else if (negative) this.tokens.splice(-1, 1, { text: "+" }, negative);
    else return /^[\d.]$/.test(key) ? "ui.not_a_card" : this.addSign(key);
  }

  undo() {
    this.tokens.pop();
  }

  /**
   * @param {string} text
   * @param {Token} [replaced] its card counts as free
   */
  _asCard(text, replaced) {
    const free = this.puzzle.faces.map((face, card) => ((replaced && card === replaced.card) || !this.look(card).used ? face : ""));
    return free.some((face) => face.startsWith(text)) ? { text, card: free.indexOf(text), typed: true } : undefined;
  }

  /** @param {Token} token */
  _push(token) {
    if (this.tokens.length < MAX_TOKENS && !this.tokens.some(({ card }) => card === -1)) this.tokens.push(token);
  }
}
