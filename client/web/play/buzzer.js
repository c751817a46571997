/* The buzzer rule: claim the card, name the last step, and only then get the pad's keys. */
import { assess, tokensOf } from "../pad/evaluate.js";
import { note } from "../pad/feedback.js";
import { MATHS_KEYS, Speller, drawKey, drawNumberKey, keyOf, needsKey } from "../pad/keys.js";
import { drawExpression, drawStep } from "../shared/cards.js";
import { Countdown } from "../shared/countdown.js";
import { addStyles, announce, byId, el, fill, refill } from "../shared/dom.js";
import { editionOf } from "../shared/editions.js";
import { POWERS, SIGNS, operandOf } from "../shared/puzzle.js";
import { t } from "../shared/words.js";

/** @import { Claim, State, You } from "../shared/messages.js" */
/** @import { About } from "../shared/puzzle.js" */
/** @import { Moves } from "./moves.js" */

const STEP_MAX_LENGTH = 24;
/** A second tap comes within this time of the first, and this many pixels. */
const DOUBLE_TAP = { ms: 600, reach: 24 };

addStyles("/play/buzzer.css");

/** @typedef {"off" | "free" | "taken" | "naming" | "answering"} Turn */

export class Buzzer {
  /**
   * @param {number | undefined} me the player's seat
   * @param {Moves} moves
   */
  constructor(me, moves) {
    /** @type {Turn} */
    this._turn = "off";
    /** @type {Claim | undefined} */
    this._claim = undefined;
    /** @type {About} without its faces, since a last step is made of other numbers */
    this._about = {};
    /** @type {string[]} what each key wrote */
    this._step = [];
    this._speller = new Speller();
    this._stepShown = el("p", { class: "step", "data-testid": "last-step" });
    this._seconds = el("b", "chip");
    this._countdown = new Countdown((seconds) => fill(this._seconds, seconds));
    this._panel = el("div", "buzzer");
    this._me = me;
    this._moves = moves;
    this._round = 0;
    this._tap = { x: 0, y: 0, at: -Infinity };
    addEventListener("click", ({ clientX: x, clientY: y }) => (this._tap = { x, y, at: performance.now() }), true);
    byId("keys").before(this._panel);
    addEventListener("keydown", (event) => this._type(event));
  }

  /**
   * @param {State} state
   * @param {Partial<You>} you
   * @param {boolean} playing
   * @returns {boolean} whether the player may write an answer
   */
  update(state, you, playing) {
    const { claim } = state;
    /** @type {Turn} */
    let turn = !claim ? "free" : claim.player !== this._me ? "taken" : claim.named ? "answering" : "naming";
    if (!playing || !state.buzzer || state.winner) turn = "off";
    const failed = turn === "free" && !!this._claim && this._claim.player === this._me;
    const [hasChanged, isNewHand] = [turn !== this._turn, state.round !== this._round];
    this._round = state.round;
    if (hasChanged) {
      this._setStep([]);
      if (failed) note(t("ui.buzzer.failed"));
      else if (turn !== "free" && byId("note").textContent === t("ui.buzzer.failed")) note();
      // A finger may be on its way to the last step's Check, which has sent itself.
      if (turn === "answering") this._moves.pad.keypad.hold("check", "hint");
      if (turn === "naming") announce(t("ui.buzzer.name_step"));
      if (turn === "taken") announce(t("ui.buzzer.taken", (claim && claim.name) || ""));
    }
    if (claim !== this._claim) this._countdown.set(claim && claim.remaining_ms);
    this._turn = turn;
    this._claim = claim;
    this._about = { edition: state.edition, operators: state.operators, target: state.target };
    byId("game").dataset.buzzer = turn;
    refill(this._panel, [turn, claim && claim.name, you.last_step, state.hints, this._about, state.round], () =>
      this._draw(you.last_step || "", !!state.hints),
    );
    if (failed || isNewHand || (hasChanged && turn === "naming")) this._hold(turn === "free");
    return turn === "answering";
  }

  /** @param {boolean} all or only the buttons that have appeared under the finger */
  _hold(all) {
    const { x, y, at } = this._tap;
    const { ms, reach } = DOUBLE_TAP;
    for (const button of this._panel.querySelectorAll("button")) {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      const isUnder = performance.now() - at < ms && x > left - reach && x < right + reach && y > top - reach && y < bottom + reach;
      if (!all && !isUnder) continue;
      button.disabled = true;
      button.classList.add("held");
      setTimeout(() => (button.disabled = false), ms);
    }
  }

  /**
   * @param {string} lastStep
   * @param {boolean} hints
   */
  _draw(lastStep, hints) {
    /** @type {(label: string | Node, onclick: () => void, attributes?: object) => HTMLElement} */
    const button = (label, onclick, attributes) => el("button", { onclick, ...attributes }, label);
    /** @param {(string | Node)[]} content */
    const line = (...content) => el("p", "notice warn", el("span", "", ...content), this._seconds);
    if (this._turn === "off") return [];
    if (this._turn === "taken") return [line(t("ui.buzzer.taken", (this._claim && this._claim.name) || ""))];
    if (this._turn === "answering") return [line(`${t("ui.buzzer.end_with")} `, drawStep(lastStep, this._about))];
    if (this._turn === "free") {
      return [
        button(t("ui.buzzer.claim"), () => this._buzz(), { class: "sunny claim", "data-testid": "btn-claim" }),
        hints && button(t("ui.key.hint"), () => this._moves.pad.keypad.keys.hint.click()),
      ];
    }
    return [
      line(t("ui.buzzer.name_step")),
      this._stepShown,
      ...this._drawStepKeys(),
      el(
        "div",
        "spare",
        button(t("ui.key.undo"), () => this._setStep(this._step.slice(0, -1))),
        button(t("ui.key.check"), () => this._nameStep(), { class: "primary" }),
      ),
    ];
  }

  _drawStepKeys() {
    const { typing_decimals, typing_fractions, typing_negatives } = editionOf(this._about.edition);
    /** @param {string} mark */
    const key = (mark) => drawNumberKey(mark, () => this._write(mark));
    /** @param {string[]} names */
    const row = (names) =>
      names
        .filter((name) => needsKey(name, this._about) || (name === "sub" && typing_negatives))
        .map((name) => {
          const drawn = drawKey(name, () => this._write(name === "div" && typing_fractions ? "÷" : MATHS_KEYS[name]));
          // The pad's own keys, though hidden, keep the test ids.
          drawn.removeAttribute("data-testid");
          return drawn;
        });
    const more = [typing_decimals && key("."), typing_fractions && key("/"), ...row(Object.keys(POWERS))].filter(Boolean);
    return [
      el("div", "digits", ...[..."1234567890"].map(key)),
      el("div", "spare signs", ...row(Object.keys(SIGNS))),
      more.length > 0 && el("div", "spare signs", ...more),
    ];
  }

  _buzz() {
    this._moves.pad.clear();
    note();
    this._moves.ask("claim");
  }

  /** @param {string[]} written */
  _write(...written) {
    this._setStep([...this._step, ...written]);
  }

  /** @param {string[]} step sent as soon as it makes the target: three seconds leave no tap to spare */
  _setStep(step) {
    this._step = step.slice(0, STEP_MAX_LENGTH);
    const text = this._step.join("");
    fill(this._stepShown, drawExpression(tokensOf(text, this._about).map(operandOf).join(""), this._about));
    if (/\d[^\d.]+\d|rt/.test(text) && assess(text, this._about).value === `${this._about.target}`) this._nameStep();
  }

  _nameStep() {
    this._moves.ask("last_step", { expr: this._step.join("") });
  }

  /** @param {KeyboardEvent} event */
  _type(event) {
    const key = event.repeat ? "" : keyOf(event);
    const written = key === " " ? undefined : this._speller.read(key, this._about);
    if (this._turn === "free" && (key === " " || key === "Enter")) /** @type {HTMLElement} */ (this._panel.querySelector(".claim")).click();
    else if (this._turn !== "naming") return;
    else if (written) this._write(...written);
    else if (key === "Backspace") this._setStep(this._step.slice(0, -1));
    else if (key === "Enter") this._nameStep();
    else return;
    event.preventDefault();
  }
}
