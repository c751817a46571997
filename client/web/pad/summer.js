/* Merging when pupils do the sums: a step stays open until its result has been typed and the server
 * has agreed. */
import { editionOf } from "../shared/editions.js";
import { faceOf, isPower, isRoot, operandOf } from "../shared/puzzle.js";
import { assess } from "./evaluate.js";
import { Merger } from "./merger.js";

/** @import { Objection, Token } from "./writer.js" */

const RESULT_MOST = 9;

export class Summer extends Merger {
  /**
   * @param {import("../shared/puzzle.js").Puzzle} puzzle
   * @param {Token[]} tokens
   */
  constructor(puzzle, tokens) {
    super(puzzle, tokens);
    /** What is typed so far of the open step's result. */
    this.result = "";
    this.askedAt = performance.now();
  }

  /** The step whose result is due, such as "7*8"; or "". */
  get sum() {
    const [last] = this.tokens.slice(-1);
    if (!last || last.worked) return "";
    const { piles, chosen, sign } = this._replay(this.tokens.slice(0, -1));
    /** @type {(card: number) => string} */
    const operand = (card) => operandOf(faceOf(assess((piles[card] || { text: "" }).text, this.puzzle).value || "", this.puzzle));
    if (isPower(last.text)) return isRoot(last.text) ? last.text + operand(chosen) : operand(chosen) + last.text;
    return sign && last.card !== undefined ? operand(chosen) + this.spell(sign) + operand(last.card) : "";
  }

  get text() {
    return this.sum ? `${this.sum}=${this.result || "?"}` : super.text;
  }

  get work() {
    return super.text;
  }

  /** @returns {Merger["due"]} */
  get due() {
    return this.sum ? "sum" : super.due;
  }

  get isFinished() {
    return !this.sum && super.isFinished;
  }

  /** Whether every card has gone into one, whose value has been worked out. */
  get isOneCard() {
    return !this.sum && this._replay().piles.filter(Boolean).length === 1;
  }

  /** The keys that a result may need besides digits. */
  get marks() {
    return editionOf(this.puzzle.edition).typing_decimals ? "-." : "-/";
  }

  /** @param {number} card */
  look(card) {
    const look = super.look(card);
    return look.chosen && this.sum ? { ...look, value: "?", known: true } : { ...look, known: true };
  }

  /** @param {boolean} isRight */
  settleSum(isRight) {
    this.tokens[this.tokens.length - 1].worked = isRight;
    this.result = "";
  }

  /**
   * @param {number} card
   * @returns {Objection}
   */
  addCard(card) {
    if (this.sum) return "ui.sums.first";
    this.askedAt = performance.now();
    return super.addCard(card);
  }

  /**
   * @param {string} text
   * @returns {Objection}
   */
  addSign(text) {
    // The sign may first have to end a card that was being typed, which opens a step.
    const objection = this._settle();
    if (objection || this.sum) return objection || "ui.sums.first";
    this.askedAt = performance.now();
    return super.addSign(text);
  }

  /**
   * @param {string} key
   * @returns {Objection}
   */
  type(key) {
    if (!this.sum) return super.type(key);
    if (this.result.length < RESULT_MOST && `0123456789${this.marks}`.includes(key)) this.result += key;
  }

  undo() {
    if (this.result) this.result = this.result.slice(0, -1);
    else super.undo();
  }
}
