/* What only tournaments need on the play page: the buzzer, and a view of the other tables. */
import { evaluate } from "../pad/evaluate.js";
import { note } from "../pad/feedback.js";
import { SIGNS, keyOf } from "../pad/keys.js";
import { drawExpression } from "../shared/cards.js";
import { Countdown } from "../shared/countdown.js";
import { announce, byId, el, fill, refill } from "../shared/dom.js";
import { drawBracket, drawTables } from "../shared/tables.js";
import { t } from "../shared/words.js";

/** @import { Pad } from "../pad/pad.js" */
/** @import { Board, Claim, Reply, State, You } from "../shared/messages.js" */

const STEP_MAX_LENGTH = 24;

for (const href of ["/shared/tables.css", "/play/tournament.css"])
  document.head.append(el("link", { rel: "stylesheet", href }));

/** @typedef {"off" | "free" | "taken" | "naming" | "answering"} Turn */

export class Tournament {
  /** @type {Turn} */
  #turn = "off";
  /** @type {Claim | undefined} */
  #claim;
  #target = 0;
  #step = "";
  #stepShown = el("p", { class: "step", "data-testid": "last-step" });
  #seconds = el("b", "chip");
  #countdown = new Countdown((seconds) => fill(this.#seconds, seconds));
  #panel = el("div", "buzzer");
  #me;
  #ask;
  #pad;

  /**
   * @param {number | undefined} me the player's seat
   * @param {(type: string, fields?: object) => Promise<Reply>} ask sends a request, and shows a refusal
   * @param {Pad} pad
   */
  constructor(me, ask, pad) {
    this.#me = me;
    this.#ask = ask;
    this.#pad = pad;
    byId("keys").before(this.#panel);
    addEventListener("keydown", (event) => this.#type(event));
  }

  /**
   * @param {State} state
   * @param {Partial<You>} you
   * @param {boolean} playing
   * @returns {boolean} whether the player may write an answer
   */
  setBuzzer(state, you, playing) {
    const { claim } = state;
    /** @type {Turn} */
    let turn = !claim ? "free" : claim.player !== this.#me ? "taken" : claim.named ? "answering" : "naming";
    if (!playing || !state.buzzer || state.winner) turn = "off";
    if (turn !== this.#turn) {
      this.#setStep("");
      if (turn === "free" && this.#claim?.player === this.#me) note(t("ui.buzzer.failed"));
      if (turn === "naming") announce(t("ui.buzzer.name_step"));
      if (turn === "taken") announce(t("ui.buzzer.taken", claim?.name ?? ""));
    }
    if (claim !== this.#claim) this.#countdown.set(claim?.remaining_ms);
    this.#turn = turn;
    this.#claim = claim;
    this.#target = state.target;
    byId("game").dataset.buzzer = turn;
    refill(this.#panel, [turn, claim?.name, you.last_step, state.hints], () =>
      this.#drawBuzzer(you.last_step ?? "", !!state.hints),
    );
    return turn === "answering";
  }

  /** @param {Board | undefined} board */
  drawWatching(board) {
    // Practice gets a tab of its own, so that the seat stays connected.
    const practise = el("a", { class: "button primary", href: "/solo", target: "_blank" }, t("ui.practise"));
    return [
      el("div", "panel", el("h1", "", t("ui.watching")), practise),
      drawTables(board?.tables),
      drawBracket(board?.bracket),
    ];
  }

  /**
   * @param {string} lastStep
   * @param {boolean} hints
   */
  #drawBuzzer(lastStep, hints) {
    /** @type {(label: string | Node, onclick: () => void, attributes?: object) => HTMLElement} */
    const button = (label, onclick, attributes) => el("button", { onclick, ...attributes }, label);
    /** @param {(string | Node)[]} content */
    const line = (...content) => el("p", "notice warn", el("span", "", ...content), this.#seconds);
    if (this.#turn === "off") return [];
    if (this.#turn === "taken") return [line(t("ui.buzzer.taken", this.#claim?.name ?? ""))];
    if (this.#turn === "answering") return [line(`${t("ui.buzzer.end_with")} `, drawExpression(lastStep))];
    if (this.#turn === "free") {
      const tools = [...(hints ? ["hint"] : []), "shuffle", "new", "giveup"];
      return [
        button(t("ui.buzzer.claim"), () => this.#buzz(), { class: "sunny claim", "data-testid": "btn-claim" }),
        el("div", "spare", ...tools.map((name) => button(t(`ui.key.${name}`), () => this.#pad.keys[name].click()))),
      ];
    }
    const signs = Object.entries(SIGNS).map(([name, sign]) =>
      button(drawExpression(sign), () => this.#setStep(this.#step + sign), { "aria-label": t(`ui.key.${name}`) }),
    );
    return [
      line(t("ui.buzzer.name_step")),
      this.#stepShown,
      el("div", "digits", ...[..."1234567890"].map((digit) => button(digit, () => this.#setStep(this.#step + digit)))),
      el("div", "spare signs", ...signs),
      el(
        "div",
        "spare",
        button(t("ui.key.undo"), () => this.#setStep(this.#step.slice(0, -1))),
        button(t("ui.key.check"), () => this.#nameStep(), { class: "primary" }),
      ),
    ];
  }

  #buzz() {
    this.#pad.clear();
    note();
    this.#ask("claim");
  }

  /** @param {string} step sent as soon as it makes the target: three seconds leave no tap to spare */
  #setStep(step) {
    this.#step = step.slice(0, STEP_MAX_LENGTH);
    fill(this.#stepShown, drawExpression(this.#step));
    if (/\d\D+\d/.test(step) && evaluate(step) === `${this.#target}`) this.#nameStep();
  }

  #nameStep() {
    this.#ask("last_step", { expr: this.#step });
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const key = event.repeat ? "" : keyOf(event);
    if (this.#turn === "free" && (key === " " || key === "Enter")) this.#buzz();
    else if (this.#turn !== "naming") return;
    else if (/^[-+*/()\d]$/.test(key)) this.#setStep(this.#step + key);
    else if (key === "Backspace") this.#setStep(this.#step.slice(0, -1));
    else if (key === "Enter") this.#nameStep();
    else return;
    event.preventDefault();
  }
}
