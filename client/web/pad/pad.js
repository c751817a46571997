/* The cards, the expression and the keys, for a match and for practice alike. The page that owns
 * the pad talks to the server. */
import { drawExpression, drawResult, paintCard } from "../shared/cards.js";
import { announce, byId, el, fill, refill, set } from "../shared/dom.js";
import { editionOf } from "../shared/editions.js";
import { POWERS, SIGNS, isPlain } from "../shared/puzzle.js";
import { rulesLine, sayHand, sayValue } from "../shared/spoken.js";
import { recall, remember } from "../shared/storage.js";
import { t } from "../shared/words.js";
import { assess } from "./evaluate.js";
import { MATHS_KEYS, Speller, drawKey, keyOf, needsKey } from "./keys.js";
import { Merger } from "./merger.js";
import { Writer } from "./writer.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Puzzle } from "../shared/puzzle.js" */
/** @import { Objection, Token } from "./writer.js" */

/** Beyond this, an expression would wrap on a small phone. */
const LONG_TEXT = 14;

export class Pad {
  /** @param {Record<"check" | "hint" | "new" | "giveup", () => void>} actions */
  constructor(actions) {
    /** Grows with every change, so that a late verdict can tell that it is about older work. */
    this.edits = 0;
    /** @type {Record<string, HTMLButtonElement>} */
    this.keys = {};
    /** @type {Puzzle} */
    this._puzzle = { faces: ["0", "0", "0", "0"], target: 0 };
    this._entry = new Writer(this._puzzle, []);
    /** For each place on the table, an index in the hand. */
    this._order = [0, 1, 2, 3];
    this._rules = { open: false, faceDown: true, preview: true };
    this._merging = recall("merge") === true;
    this._keptAs = "";
    this._speller = new Speller();
    this._check = actions.check;
    /** @type {Record<string, () => void>} */
    const all = {
      ...actions,
      undo: () => this._undo(),
      clear: () => this.clear(),
      shuffle: () => this._shuffle(),
      merge: () => this._switchEntry(),
    };
    for (const [name, sign] of Object.entries(MATHS_KEYS)) all[name] = () => this._add(() => this._entry.addSign(sign));
    const rows = {
      signs: Object.keys(SIGNS),
      "signs powers": Object.keys(POWERS),
      edits: ["undo", "clear", "check"],
      tools: ["hint", "shuffle", "new", "giveup", "merge"],
    };
    for (const [row, names] of Object.entries(rows)) {
      const keys = names.map((name) => (this.keys[name] = drawKey(name, (event) => this._press(event, all[name]))));
      byId("keys").append(el("div", row, ...keys));
    }
    this.keys.check.classList.add("primary");
    addEventListener("keydown", (event) => this._type(event));
    this._layOut();
    this._draw();
  }

  get text() {
    return this._entry.text;
  }

  get puzzle() {
    return this._puzzle;
  }

  get answer() {
    return this._entry.answer;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string} [keptAs] names this deal, whose work then outlives a reload
   */
  deal(puzzle, keptAs = "") {
    const kept = recall("work");
    const work = keptAs && kept && kept.keptAs === keptAs && kept.merging === this._merging ? kept : {};
    this._puzzle = puzzle;
    this._keptAs = keptAs;
    this._order = work.order || [...puzzle.faces.keys()];
    this._layOut();
    this._startFrom(work.tokens || []);
    announce(t("ui.dealt", sayHand(puzzle.faces), sayValue(`${puzzle.target}`)));
  }

  /** @param {{ open: boolean, faceDown: boolean, preview: boolean }} rules */
  setRules(rules) {
    this._rules = rules;
    this._draw();
  }

  clear() {
    this._startFrom([]);
  }

  /**
   * Shows a verdict in place of the preview.
   * @param {string} tone
   * @param {Child[]} content
   */
  say(tone, ...content) {
    /** @type {HTMLElement} */ (byId("result").parentElement).className = `display ${tone}`;
    fill(byId("result"), ...content);
  }

  _undo() {
    this._entry.undo();
    this._changed();
  }

  /** @param {Token[]} tokens */
  _startFrom(tokens) {
    this._entry = new (this._merging ? Merger : Writer)(this._puzzle, tokens);
    this._changed();
  }

  _changed() {
    this.edits++;
    const { value, fault } = this._rules.preview ? assess(this.answer, this._puzzle) : {};
    // The next tap may mend a broken rule, so it is told as quietly as a value is.
    if (fault && fault !== "ui.div_zero") this.say("", el("span", "muted", t(fault)));
    else this.say("", value ? el("span", "preview", "= ", drawResult(value, this._puzzle)) : null);
    this._draw();
  }

  /**
   * @param {MouseEvent} event
   * @param {() => void} action
   */
  _press(event, action) {
    const button = /** @type {HTMLButtonElement} */ (event.currentTarget);
    action();
    // After a click, Enter should check and not press the same button again.
    if (event.detail) button.blur();
    else if (button.disabled) Object.values(this.keys).filter((key) => !key.hidden)[0].focus();
  }

  /**
   * @param {() => Objection} change one that may make the last merge
   * @returns {boolean} whether that sent the answer
   */
  _add(change) {
    const before = this.answer;
    let objection = change();
    this._changed();
    const finished = this._entry instanceof Merger && this._entry.isFinished && this._rules.preview;
    if (finished && assess(this.answer, this._puzzle).lacksPower) objection = objection || "ui.rule.no_power";
    if (objection) this.say("warn", t(objection));
    const sends = finished && !objection && this.answer !== before;
    if (sends) this._check();
    return sends;
  }

  /** Enter also ends a card that could have gone on, as 1 could to 12. */
  _enter() {
    const waits = this._entry instanceof Merger && this._entry.isTyping;
    if (!waits || !this._add(() => this._entry.type(" "))) this._check();
  }

  /** @param {KeyboardEvent} event */
  _type(event) {
    const key = this._rules.open ? keyOf(event) : "";
    const written = this._speller.read(key, this._puzzle);
    if (written) for (const part of written) this._add(() => this._entry.type(part));
    else if (key === "Backspace") this._undo();
    else if (key === "Escape" || key === "Delete") this.clear();
    else if (key !== "Enter") return;
    else if (!event.repeat) this._enter();
    event.preventDefault();
    byId("expression").focus({ preventScroll: true });
  }

  _shuffle() {
    const shown = () => this._order.map((card) => this._puzzle.faces[card]).join();
    const before = shown();
    // Try until the order looks different. It never will if all the cards are equal.
    for (let tries = 0; tries < 100 && shown() === before; tries++)
      this._order = this._order
        .map((card) => [Math.random(), card])
        .sort((a, b) => a[0] - b[0])
        .map(([, card]) => card);
    this._layOut();
    this._draw();
    announce(sayHand(shown().split(",")));
  }

  _switchEntry() {
    remember("merge", (this._merging = !this._merging));
    this.clear();
  }

  /** Makes the cards afresh, which plays the deal's animation. */
  _layOut() {
    const buttons = this._order.map((card, place) => {
      const button = el("button", { "data-testid": `card-${place}` });
      button.onclick = (event) => this._press(event, () => this._add(() => this._entry.addCard(card)));
      button.style.setProperty("--place", `${place}`);
      return button;
    });
    const { uses_target, typing_fractions } = editionOf(this._puzzle.edition);
    byId("game").classList.toggle("own-target", !uses_target);
    byId("game").classList.toggle("stacked", !!typing_fractions);
    byId("table").style.setProperty("--count", `${buttons.length}`);
    fill(byId("cards"), ...buttons);
  }

  _draw() {
    const { open, faceDown, preview } = this._rules;
    byId("cards")
      .querySelectorAll("button")
      .forEach((button, place) => {
        const { value, used, chosen, merged } = this._entry.look(this._order[place]);
        const face = faceDown ? "" : merged && !preview ? "?" : value;
        // A snapshot can arrive in the middle of a tap, and must not replace what is under the finger.
        if (button.dataset.face !== face) paintCard(button, (button.dataset.face = face), face ? this._puzzle.dots : 0);
        button.className = `card${faceDown ? " back" : used ? " used" : merged ? " merged" : ""}`;
        button.disabled = used || !open;
        // A fraction or a negative number has a label of its own.
        set(button, "aria-label", !/[-/]/.test(face) && (face ? sayValue(face) : t("ui.no_card")));
        set(button, "aria-pressed", this._merging && `${!!chosen}`);
      });
    const text = faceDown ? "" : this.text;
    // The pad writes a division among fractions as ÷, so whatever has a "/" is a card.
    const about = { edition: this._puzzle.edition };
    refill(byId("expression"), text, () => [text ? drawExpression(text, about) : null]);
    byId("expression").classList.toggle("long", text.length > LONG_TEXT);
    byId("expression").dataset.prompt = t(this._merging ? "ui.prompt.merge" : "ui.prompt");
    fill(byId("rules"), !faceDown && !isPlain(this._puzzle) && rulesLine(this._puzzle));
    this._drawKeys();
    if (this._keptAs)
      remember("work", {
        keptAs: this._keptAs,
        merging: this._merging,
        order: this._order,
        tokens: this._entry.tokens,
      });
  }

  _drawKeys() {
    byId("keys").hidden = !this._rules.open;
    for (const name of Object.keys(MATHS_KEYS)) this.keys[name].hidden = !needsKey(name, this._puzzle);
    if (this._merging) this.keys.lp.hidden = this.keys.rp.hidden = true;
    for (const name of Object.keys(POWERS)) this.keys[name].disabled = this._entry.hasPower;
    if (this.keys.square.parentElement) this.keys.square.parentElement.toggleAttribute("hidden", !!this.keys.square.hidden);
    this.keys.merge.setAttribute("aria-pressed", `${this._merging}`);
  }
}
