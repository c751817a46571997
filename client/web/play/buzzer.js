/* The buzzer rule: claim the card, name the last step, and only then get the pad's keys. */
import { assess, tokensOf } from "../pad/evaluate.js";
import { note } from "../pad/feedback.js";
import { MATHS_KEYS, Speller, drawKey, keyOf, needsKey } from "../pad/keys.js";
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

addStyles("/play/buzzer.css");

/** @typedef {"off" | "free" | "taken" | "naming" | "answering"} Turn */

export class Buzzer {
  /** @type {Turn} */
  #turn = "off";
  /** @type {Claim | undefined} */
  #claim;
  /** @type {About} without its faces, since a last step is made of other numbers */
  #about = {};
  /** @type {string[]} what each key wrote */
  #step = [];
  #speller = new Speller();
  #stepShown = el("p", { class: "step", "data-testid": "last-step" });
  #seconds = el("b", "chip");
  #countdown = new Countdown((seconds) => fill(this.#seconds, seconds));
  #panel = el("div", "buzzer");
  #me;
  #moves;

  /**
   * @param {number | undefined} me the player's seat
   * @param {Moves} moves
   */
  constructor(me, moves) {
    this.#me = me;
    this.#moves = moves;
    byId("keys").before(this.#panel);
    addEventListener("keydown", (event) => this.#type(event));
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
    let turn = !claim ? "free" : claim.player !== this.#me ? "taken" : claim.named ? "answering" : "naming";
    if (!playing || !state.buzzer || state.winner) turn = "off";
    if (turn !== this.#turn) {
      this.#setStep([]);
      if (turn === "free" && this.#claim?.player === this.#me) note(t("ui.buzzer.failed"));
      if (turn === "naming") announce(t("ui.buzzer.name_step"));
      if (turn === "taken") announce(t("ui.buzzer.taken", claim?.name ?? ""));
    }
    if (claim !== this.#claim) this.#countdown.set(claim?.remaining_ms);
    this.#turn = turn;
    this.#claim = claim;
    this.#about = { edition: state.edition, operators: state.operators, target: state.target };
    byId("game").dataset.buzzer = turn;
    refill(this.#panel, [turn, claim?.name, you.last_step, state.hints, this.#about], () =>
      this.#draw(you.last_step ?? "", !!state.hints),
    );
    return turn === "answering";
  }

  /**
   * @param {string} lastStep
   * @param {boolean} hints
   */
  #draw(lastStep, hints) {
    /** @type {(label: string | Node, onclick: () => void, attributes?: object) => HTMLElement} */
    const button = (label, onclick, attributes) => el("button", { onclick, ...attributes }, label);
    /** @param {(string | Node)[]} content */
    const line = (...content) => el("p", "notice warn", el("span", "", ...content), this.#seconds);
    if (this.#turn === "off") return [];
    if (this.#turn === "taken") return [line(t("ui.buzzer.taken", this.#claim?.name ?? ""))];
    if (this.#turn === "answering") return [line(`${t("ui.buzzer.end_with")} `, drawStep(lastStep, this.#about))];
    if (this.#turn === "free") {
      const tools = [...(hints ? ["hint"] : []), "shuffle", "new", "giveup"];
      return [
        button(t("ui.buzzer.claim"), () => this.#buzz(), { class: "sunny claim", "data-testid": "btn-claim" }),
        el("div", "spare", ...tools.map((name) => button(t(`ui.key.${name}`), () => this.#moves.pad.keys[name].click()))),
      ];
    }
    return [
      line(t("ui.buzzer.name_step")),
      this.#stepShown,
      ...this.#drawStepKeys(),
      el(
        "div",
        "spare",
        button(t("ui.key.undo"), () => this.#setStep(this.#step.slice(0, -1))),
        button(t("ui.key.check"), () => this.#nameStep(), { class: "primary" }),
      ),
    ];
  }

  #drawStepKeys() {
    const { typing_decimals, typing_fractions, typing_negatives } = editionOf(this.#about.edition);
    /** @type {(label: string | Node, writes: string, name?: string) => HTMLElement} */
    const key = (label, writes, name) =>
      el("button", { onclick: () => this.#write(writes), "aria-label": name && t(`ui.key.${name}`) }, label);
    /** @param {string[]} names */
    const row = (names) =>
      names
        .filter((name) => needsKey(name, this.#about) || (name === "sub" && typing_negatives))
        .map((name) => {
          const drawn = drawKey(name, () => this.#write(name === "div" && typing_fractions ? "÷" : MATHS_KEYS[name]));
          // The pad's own keys, though hidden, keep the test ids.
          drawn.removeAttribute("data-testid");
          return drawn;
        });
    const more = [
      typing_decimals && key(t("maths.decimal_mark"), ".", "mark"),
      typing_fractions && key(el("span", "fraction", el("i", "", el("i", "blank")), el("i", "", el("i", "blank"))), "/", "bar"),
      ...row(Object.keys(POWERS)),
    ].filter(Boolean);
    return [
      el("div", "digits", ...[..."1234567890"].map((digit) => key(digit, digit))),
      el("div", "spare signs", ...row(Object.keys(SIGNS))),
      more.length > 0 && el("div", "spare signs", ...more),
    ];
  }

  #buzz() {
    this.#moves.pad.clear();
    note();
    this.#moves.ask("claim");
  }

  /** @param {string[]} written */
  #write(...written) {
    this.#setStep([...this.#step, ...written]);
  }

  /** @param {string[]} step sent as soon as it makes the target: three seconds leave no tap to spare */
  #setStep(step) {
    this.#step = step.slice(0, STEP_MAX_LENGTH);
    const text = this.#step.join("");
    fill(this.#stepShown, drawExpression(tokensOf(text, this.#about).map(operandOf).join(""), this.#about));
    if (/\d[^\d.]+\d|rt/.test(text) && assess(text, this.#about).value === `${this.#about.target}`) this.#nameStep();
  }

  #nameStep() {
    this.#moves.ask("last_step", { expr: this.#step.join("") });
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const key = event.repeat ? "" : keyOf(event);
    const written = key === " " ? undefined : this.#speller.read(key, this.#about);
    if (this.#turn === "free" && (key === " " || key === "Enter")) this.#buzz();
    else if (this.#turn !== "naming") return;
    else if (written) this.#write(...written);
    else if (key === "Backspace") this.#setStep(this.#step.slice(0, -1));
    else if (key === "Enter") this.#nameStep();
    else return;
    event.preventDefault();
  }
}
