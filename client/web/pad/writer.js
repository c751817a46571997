/* The usual way to enter an answer: write it out, a card or a sign at a time. */

/**
 * A sign or bracket, or a number. `card` is a number's index in the hand as dealt, so that a
 * shuffle leaves it alone; it is -1 while typed digits are only the start of a card.
 * @typedef {{ text: string, card?: number, typed?: boolean }} Token
 */

/** @typedef {{ cards: number[], target: number, dots?: number }} Puzzle */
/** @typedef {string | void} Objection the words' key for why a card or a digit was not taken */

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

  /** What to show, and to ask hints about. Two numbers in a row stay two. */
  get text() {
    return this.tokens
      .map((token) => token.text)
      .join(" ")
      .replace(/ ?([^\d ]) ?/g, "$1");
  }

  /** What to preview and to check. */
  get answer() {
    return this.text;
  }

  /**
   * @param {number} card
   * @returns {{ value: string, used: boolean, chosen?: boolean, merged?: boolean }}
   */
  look(card) {
    return { value: `${this.puzzle.cards[card]}`, used: this.tokens.some((token) => token.card === card) };
  }

  /**
   * @param {number} card
   * @returns {Objection}
   */
  addCard(card) {
    if (!this.look(card).used) this.#push({ text: `${this.puzzle.cards[card]}`, card });
  }

  /** @param {string} text one of + - * / ( ) */
  addSign(text) {
    this.#push({ text });
  }

  /**
   * A digit extends the number being typed if a free card starts that way, or else starts a free
   * card. A space ends the number.
   * @param {string} key
   * @returns {Objection}
   */
  type(key) {
    const last = this.tokens[this.tokens.length - 1];
    if (key === " ") {
      if (last?.typed && last.card !== -1) last.typed = false;
      return;
    }
    const longer = last?.typed && this.#typed(last.text + key, last);
    const fresh = this.#typed(key);
    if (longer) Object.assign(last, longer);
    else if (fresh) this.#push(fresh);
    else return "ui.not_a_card";
  }

  undo() {
    this.tokens.pop();
  }

  /**
   * @param {string} text
   * @param {Token} [replaced] its card counts as free
   */
  #typed(text, replaced) {
    const { cards } = this.puzzle;
    const free = cards.map((value, card) => (card === replaced?.card || !this.look(card).used ? `${value}` : ""));
    return free.some((value) => value.startsWith(text)) ? { text, card: free.indexOf(text), typed: true } : undefined;
  }

  /** @param {Token} token */
  #push(token) {
    if (this.tokens.length < MAX_TOKENS && !this.tokens.some(({ card }) => card === -1)) this.tokens.push(token);
  }
}
