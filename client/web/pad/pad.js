/* The cards, the expression and the keys, for a match and for practice alike. The page that owns
 * the pad talks to the server. */
import { drawExpression, drawResult, paintCard } from "../shared/cards.js";
import { announce, byId, el, fill, refill, set } from "../shared/dom.js";
import { editionOf } from "../shared/editions.js";
import { hasOwnTarget, isPlain } from "../shared/puzzle.js";
import { rulesLine, sayHand, sayValue } from "../shared/spoken.js";
import { recall, remember } from "../shared/storage.js";
import { t } from "../shared/words.js";
import { assess } from "./evaluate.js";
import { drawPoints, note } from "./feedback.js";
import { Keypad } from "./keypad.js";
import { MATHS_KEYS, Speller, keyOf } from "./keys.js";
import { Merger } from "./merger.js";
import { Writer } from "./writer.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { HintText } from "../shared/messages.js" */
/** @import { Puzzle } from "../shared/puzzle.js" */
/** @import { Rules } from "./keypad.js" */
/** @import { Objection, Token } from "./writer.js" */

/** Beyond this, an expression would wrap on a small phone. */
const LONG_TEXT = 14;

const chosenEntry = () => (recall("merge") === true ? Merger : Writer);

export class Pad {
  /** @param {Record<"check" | "hint" | "new" | "giveup", () => void>} actions */
  constructor(actions) {
    /** Grows with every change, so that a late verdict can tell that it is about older work. */
    this.edits = 0;
    /** The same when the hand was dealt. */
    this._dealtAt = 0;
    /** @type {Puzzle} */
    this._puzzle = { faces: ["0", "0", "0", "0"], target: 0 };
    this.entry = new Writer(this._puzzle, []);
    /** For each place on the table, an index in the hand. */
    this._order = [0, 1, 2, 3];
    /** @type {Rules} */
    this._rules = { open: false, faceDown: true, preview: true };
    /** @type {typeof Writer} the way of entering that the pupil has chosen, unless the game sets one */
    this._Entry = chosenEntry();
    /** @type {Token[]} the work that was left in the other way of entering */
    this._setAside = [];
    /** @type {number[]} the cards that a hint points at */
    this._cued = [];
    /** @type {HintText | undefined} the one that was last shown for this deal, which need not be the newest */
    this.hint = undefined;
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
    for (const [name, sign] of Object.entries(MATHS_KEYS)) all[name] = () => this.change(() => this.entry.addSign(sign));
    this.keypad = new Keypad(all, (mark) => this.change(() => this.entry.type(mark)));
    addEventListener("keydown", (event) => this._type(event));
    this._layOut();
    this._draw();
  }

  /** The work so far, to ask hints about. */
  get text() {
    return this.entry.work;
  }

  get _merging() {
    return this._Entry !== Writer;
  }

  get puzzle() {
    return this._puzzle;
  }

  get answer() {
    return this.entry.answer;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string} [keptAs] names this deal, whose work then outlives a reload
   * @param {typeof Writer} [Entry] a way of entering that the game sets
   */
  deal(puzzle, keptAs = "", Entry) {
    if (Entry || ![Writer, Merger].includes(this._Entry)) this._Entry = Entry || chosenEntry();
    const kept = recall("work");
    const work = keptAs && kept && kept.keptAs === keptAs && kept.merging === this._merging ? kept : {};
    this._puzzle = puzzle;
    this._keptAs = keptAs;
    this.hint = work.hint;
    this._setAside = [];
    this._order = work.order || [...puzzle.faces.keys()];
    this.entry = new this._Entry(puzzle, work.tokens || []);
    this._point("");
    this._layOut();
    this._changed();
    this._dealtAt = this.edits;
    announce(t("ui.dealt", sayHand(puzzle.faces), sayValue(`${puzzle.target}`)));
  }

  /** @param {Rules} rules */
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

  /** Puts the preview back in place of a verdict. */
  unsay() {
    const { value, fault } = this._rules.preview ? assess(this.answer, this._puzzle) : {};
    // The next tap may mend a broken rule, so it is told as quietly as a value is.
    if (fault && fault !== "ui.div_zero") this.say("", el("span", "muted", t(fault)));
    else this.say("", value ? el("span", "preview", "= ", drawResult(value, this._puzzle)) : null);
  }

  /** @param {HintText} [hint] in words, and as lit cards for those who cannot read them */
  showHint(hint) {
    this.hint = hint;
    note(...(hint ? [`💡 ${hint.message.replace(/\*/g, "×")} `, drawPoints(hint.points)] : []));
    this._point((hint && hint.cue) || "");
    this._draw();
  }

  /** @param {string} cue */
  _point(cue) {
    const parts = cue.split(" = ")[0].split(" ");
    const cards = [...this._puzzle.faces.keys()].sort((a, b) => Number(this.entry.look(a).used) - Number(this.entry.look(b).used));
    this._cued = [];
    for (const part of cue ? parts : [])
      this._cued.push(...cards.filter((card) => !this._cued.includes(card) && this.entry.look(card).value === part).slice(0, 1));
    for (const [name, sign] of Object.entries(MATHS_KEYS)) this.keypad.keys[name].classList.toggle("cued", parts.includes(sign));
  }

  _undo() {
    if (!this.entry.text && this._setAside.length) return this._switchEntry();
    this.entry.undo();
    this._changed();
  }

  /** @param {Token[]} tokens */
  _startFrom(tokens) {
    this.entry = new this._Entry(this._puzzle, tokens);
    this._changed();
  }

  _changed() {
    this.edits++;
    this.unsay();
    this._draw();
  }

  /**
   * @param {() => Objection} change one that may make the last merge
   * @returns {boolean} whether that sent the answer
   */
  change(change) {
    const before = this.answer;
    let objection = change();
    this.keypad.release("check");
    this._changed();
    const finished = this.entry instanceof Merger && this.entry.isFinished && this._rules.preview;
    if (finished && assess(this.answer, this._puzzle).lacksPower) objection = objection || "ui.rule.no_power";
    if (objection) this.say("warn", t(objection));
    const sends = finished && !objection && this.answer !== before;
    if (sends) this._check();
    return sends;
  }

  /** Enter also ends a card that could have gone on, as 1 could to 12. */
  _enter() {
    const waits = this.entry instanceof Merger && this.entry.isTyping;
    if (waits && (this.change(() => this.entry.type(" ")) || this.entry.due === "sum")) return;
    if (!this.keypad.keys.check.disabled) this._check();
  }

  /** @param {KeyboardEvent} event */
  _type(event) {
    const key = this._rules.open ? keyOf(event) : "";
    const written = this._speller.read(key, this._puzzle);
    if (written) for (const part of written) this.change(() => this.entry.type(part));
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

  /** The work comes back on switching again, or with Undo. */
  _switchEntry() {
    const [resumed, left] = [this._setAside, this.entry.tokens];
    this._Entry = this._merging ? Writer : Merger;
    remember("merge", this._merging);
    this._setAside = left;
    this._startFrom(resumed);
  }

  /** Makes the cards afresh, which plays the deal's animation. */
  _layOut() {
    const buttons = this._order.map((card, place) => {
      const button = el("button", { "data-testid": `card-${place}` });
      // The second half of a double tap on a hand's last card must not begin the next hand.
      const isStray = (/** @type {MouseEvent} */ event) => event.detail > 1 && this.edits === this._dealtAt;
      button.onclick = (event) => isStray(event) || this.keypad.press(event, () => this.change(() => this.entry.addCard(card)));
      button.style.setProperty("--place", `${place}`);
      return button;
    });
    const { typing_fractions } = editionOf(this._puzzle.edition);
    byId("game").classList.toggle("own-target", hasOwnTarget(this._puzzle));
    byId("game").classList.toggle("stacked", !!typing_fractions);
    byId("table").style.setProperty("--count", `${buttons.length}`);
    byId("table").style.setProperty("--half", `${buttons.length > 3 ? Math.ceil(buttons.length / 2) : buttons.length}`);
    fill(byId("cards"), ...buttons);
  }

  _draw() {
    const { open, faceDown, preview } = this._rules;
    byId("cards")
      .querySelectorAll("button")
      .forEach((button, place) => {
        const card = this._order[place];
        // A hand that is over shows as it was dealt.
        const { value, used, chosen, merged, known } = (open ? this.entry : new Writer(this._puzzle, [])).look(card);
        const face = faceDown ? "" : merged && !preview && !known ? "?" : value;
        // A snapshot can arrive in the middle of a tap, and must not replace what is under the finger.
        if (button.dataset.face !== face) paintCard(button, (button.dataset.face = face), face ? this._puzzle.dots : 0);
        button.className = `card${faceDown ? " back" : used ? " used" : merged ? " merged" : ""}`;
        button.classList.toggle("cued", open && !used && this._cued.includes(card));
        button.disabled = used || !open;
        // A fraction or a negative number has a label of its own.
        set(button, "aria-label", !/[-/]/.test(face) && (face ? sayValue(face) : t("ui.no_card")));
        set(button, "aria-pressed", this._merging && `${!!chosen}`);
      });
    const text = faceDown ? "" : this.entry.text;
    // The pad writes a division among fractions as ÷, so whatever has a "/" is a card.
    const about = { edition: this._puzzle.edition };
    refill(byId("expression"), text, () => [text ? drawExpression(text, about) : null]);
    byId("expression").classList.toggle("long", text.length > LONG_TEXT);
    byId("expression").dataset.prompt = t(this._merging ? "ui.prompt.merge" : "ui.prompt");
    fill(byId("rules"), !faceDown && !isPlain(this._puzzle) && rulesLine(this._puzzle));
    this.keypad.draw(this._rules, this._puzzle, this.entry, this._merging);
    if (this._keptAs)
      remember("work", {
        keptAs: this._keptAs,
        merging: this._merging,
        order: this._order,
        tokens: this.entry.tokens,
        hint: this.hint,
      });
  }
}
