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
  /** Grows with every change, so that a late verdict can tell that it is about older work. */
  edits = 0;
  /** @type {Record<string, HTMLButtonElement>} */
  keys = {};
  /** @type {Puzzle} */
  #puzzle = { faces: ["0", "0", "0", "0"], target: 0 };
  #entry = new Writer(this.#puzzle, []);
  /** For each place on the table, an index in the hand. */
  #order = [0, 1, 2, 3];
  #rules = { open: false, faceDown: true, preview: true };
  #merging = recall("merge") === true;
  #keptAs = "";
  #speller = new Speller();
  #check;

  /** @param {Record<"check" | "hint" | "new" | "giveup", () => void>} actions */
  constructor(actions) {
    this.#check = actions.check;
    /** @type {Record<string, () => void>} */
    const all = {
      ...actions,
      undo: () => this.#undo(),
      clear: () => this.clear(),
      shuffle: () => this.#shuffle(),
      merge: () => this.#switchEntry(),
    };
    for (const [name, sign] of Object.entries(MATHS_KEYS)) all[name] = () => this.#add(() => this.#entry.addSign(sign));
    const rows = {
      signs: Object.keys(SIGNS),
      "signs powers": Object.keys(POWERS),
      edits: ["undo", "clear", "check"],
      tools: ["hint", "shuffle", "new", "giveup", "merge"],
    };
    for (const [row, names] of Object.entries(rows)) {
      const keys = names.map((name) => (this.keys[name] = drawKey(name, (event) => this.#press(event, all[name]))));
      byId("keys").append(el("div", row, ...keys));
    }
    this.keys.check.classList.add("primary");
    addEventListener("keydown", (event) => this.#type(event));
    this.#layOut();
    this.#draw();
  }

  get text() {
    return this.#entry.text;
  }

  get puzzle() {
    return this.#puzzle;
  }

  get answer() {
    return this.#entry.answer;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string} [keptAs] names this deal, whose work then outlives a reload
   */
  deal(puzzle, keptAs = "") {
    const kept = recall("work");
    const work = keptAs && kept?.keptAs === keptAs && kept.merging === this.#merging ? kept : {};
    this.#puzzle = puzzle;
    this.#keptAs = keptAs;
    this.#order = work.order ?? [...puzzle.faces.keys()];
    this.#layOut();
    this.#startFrom(work.tokens ?? []);
    announce(t("ui.dealt", sayHand(puzzle.faces), sayValue(`${puzzle.target}`)));
  }

  /** @param {{ open: boolean, faceDown: boolean, preview: boolean }} rules */
  setRules(rules) {
    this.#rules = rules;
    this.#draw();
  }

  clear() {
    this.#startFrom([]);
  }

  /**
   * Shows a verdict in place of the preview.
   * @param {string} tone
   * @param {Child[]} content
   */
  say(tone, ...content) {
    byId("result").parentElement?.setAttribute("class", `display ${tone}`);
    fill(byId("result"), ...content);
  }

  #undo() {
    this.#entry.undo();
    this.#changed();
  }

  /** @param {Token[]} tokens */
  #startFrom(tokens) {
    this.#entry = new (this.#merging ? Merger : Writer)(this.#puzzle, tokens);
    this.#changed();
  }

  #changed() {
    this.edits++;
    const { value, fault } = this.#rules.preview ? assess(this.answer, this.#puzzle) : {};
    // The next tap may mend a broken rule, so it is told as quietly as a value is.
    if (fault && fault !== "ui.div_zero") this.say("", el("span", "muted", t(fault)));
    else this.say("", value ? el("span", "preview", "= ", drawResult(value, this.#puzzle)) : null);
    this.#draw();
  }

  /**
   * @param {MouseEvent} event
   * @param {() => void} action
   */
  #press(event, action) {
    const button = /** @type {HTMLButtonElement} */ (event.currentTarget);
    action();
    // After a click, Enter should check and not press the same button again.
    if (event.detail) button.blur();
    else if (button.disabled) Object.values(this.keys).find((key) => !key.hidden)?.focus();
  }

  /**
   * @param {() => Objection} change one that may make the last merge
   * @returns {boolean} whether that sent the answer
   */
  #add(change) {
    const before = this.answer;
    let objection = change();
    this.#changed();
    const finished = this.#entry instanceof Merger && this.#entry.isFinished && this.#rules.preview;
    if (finished && assess(this.answer, this.#puzzle).lacksPower) objection ??= "ui.rule.no_power";
    if (objection) this.say("warn", t(objection));
    const sends = finished && !objection && this.answer !== before;
    if (sends) this.#check();
    return sends;
  }

  /** Enter also ends a card that could have gone on, as 1 could to 12. */
  #enter() {
    const waits = this.#entry instanceof Merger && this.#entry.isTyping;
    if (!waits || !this.#add(() => this.#entry.type(" "))) this.#check();
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const key = this.#rules.open ? keyOf(event) : "";
    const written = this.#speller.read(key, this.#puzzle);
    if (written) for (const part of written) this.#add(() => this.#entry.type(part));
    else if (key === "Backspace") this.#undo();
    else if (key === "Escape" || key === "Delete") this.clear();
    else if (key !== "Enter") return;
    else if (!event.repeat) this.#enter();
    event.preventDefault();
    byId("expression").focus({ preventScroll: true });
  }

  #shuffle() {
    const shown = () => this.#order.map((card) => this.#puzzle.faces[card]).join();
    const before = shown();
    // Try until the order looks different. It never will if all the cards are equal.
    for (let tries = 0; tries < 100 && shown() === before; tries++)
      this.#order = this.#order
        .map((card) => [Math.random(), card])
        .sort((a, b) => a[0] - b[0])
        .map(([, card]) => card);
    this.#layOut();
    this.#draw();
    announce(sayHand(shown().split(",")));
  }

  #switchEntry() {
    remember("merge", (this.#merging = !this.#merging));
    this.clear();
  }

  /** Makes the cards afresh, which plays the deal's animation. */
  #layOut() {
    const buttons = this.#order.map((card, place) => {
      const button = el("button", { "data-testid": `card-${place}` });
      button.onclick = (event) => this.#press(event, () => this.#add(() => this.#entry.addCard(card)));
      button.style.setProperty("--place", `${place}`);
      return button;
    });
    const { uses_target, typing_fractions } = editionOf(this.#puzzle.edition);
    byId("game").classList.toggle("own-target", !uses_target);
    byId("game").classList.toggle("stacked", !!typing_fractions);
    byId("table").style.setProperty("--count", `${buttons.length}`);
    fill(byId("cards"), ...buttons);
  }

  #draw() {
    const { open, faceDown, preview } = this.#rules;
    byId("cards")
      .querySelectorAll("button")
      .forEach((button, place) => {
        const { value, used, chosen, merged } = this.#entry.look(this.#order[place]);
        const face = faceDown ? "" : merged && !preview ? "?" : value;
        // A snapshot can arrive in the middle of a tap, and must not replace what is under the finger.
        if (button.dataset.face !== face) paintCard(button, (button.dataset.face = face), face ? this.#puzzle.dots : 0);
        button.className = `card${faceDown ? " back" : used ? " used" : merged ? " merged" : ""}`;
        button.disabled = used || !open;
        // A fraction or a negative number has a label of its own.
        set(button, "aria-label", !/[-/]/.test(face) && (face ? sayValue(face) : t("ui.no_card")));
        set(button, "aria-pressed", this.#merging && `${!!chosen}`);
      });
    const text = faceDown ? "" : this.text;
    // The pad writes a division among fractions as ÷, so whatever has a "/" is a card.
    const about = { edition: this.#puzzle.edition };
    refill(byId("expression"), text, () => [text ? drawExpression(text, about) : null]);
    byId("expression").classList.toggle("long", text.length > LONG_TEXT);
    byId("expression").dataset.prompt = t(this.#merging ? "ui.prompt.merge" : "ui.prompt");
    fill(byId("rules"), !faceDown && !isPlain(this.#puzzle) && rulesLine(this.#puzzle));
    this.#drawKeys();
    if (this.#keptAs)
      remember("work", {
        keptAs: this.#keptAs,
        merging: this.#merging,
        order: this.#order,
        tokens: this.#entry.tokens,
      });
  }

  #drawKeys() {
    byId("keys").hidden = !this.#rules.open;
    for (const name of Object.keys(MATHS_KEYS)) this.keys[name].hidden = !needsKey(name, this.#puzzle);
    if (this.#merging) this.keys.lp.hidden = this.keys.rp.hidden = true;
    for (const name of Object.keys(POWERS)) this.keys[name].disabled = this.#entry.hasPower;
    this.keys.square.parentElement?.toggleAttribute("hidden", !!this.keys.square.hidden);
    this.keys.merge.setAttribute("aria-pressed", `${this.#merging}`);
  }
}
