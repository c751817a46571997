/* Sends what a player asks for on the pad, and shows the replies. */
import { cheer } from "../pad/cheer.js";
import { RIGHT, describe, hintIsShown, note } from "../pad/feedback.js";
import { drawExpression } from "../shared/cards.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";

/** @import { Pad } from "../pad/pad.js" */
/** @import { Summer } from "../pad/summer.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Link } from "../shared/link.js" */
/** @import { Reply, State } from "../shared/messages.js" */

/** These are worth waiting for the link, and harmless to repeat. A late claim would be neither. */
const RESENT = ["submit", "step", "give_up", "skip"];
/** A reply that takes longer than this is said to be on its way. */
const PROMPT_MS = 400;

/**
 * Says so if the reply to the work on the pad is slow to come.
 * @param {Pad} pad
 * @returns {() => void} to call when it has come
 */
export function saySending(pad) {
  const { edits } = pad;
  const timer = setTimeout(() => edits === pad.edits && pad.say("", el("span", "muted", t("ui.sending"))), PROMPT_MS);
  return () => clearTimeout(timer);
}

export class Moves {
  /**
   * @param {Link["request"]} request
   * @param {Pad} pad
   * @param {() => State} state gives the latest snapshot
   */
  constructor(request, pad, state) {
    this.pad = pad;
    /** @type {{ round: number, content: Child[] }} what was last said of a hand, to show beside the next */
    this.parting = { round: 0, content: [] };
    /** The pad's `edits` at the answer that is on its way, or that has just scored. */
    this._checked = -1;
    /** The same at a message that is true only until the next snapshot. */
    this._passing = -1;
    /** @type {Set<string>} */
    this._underWay = new Set();
    /** @type {(() => void)[]} answers that met a pause */
    this._waiting = [];
    this._request = request;
    this._state = state;
  }

  /** A snapshot has come, so the link is up. */
  takeState() {
    if (this._state().phase === "paused") return;
    if (this._passing === this.pad.edits) this.pad.unsay();
    this._passing = -1;
    for (const resume of this._waiting.splice(0)) resume();
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   * @returns {Promise<Reply>}
   */
  async ask(type, fields) {
    const [{ round }, edits] = [this._state(), this.pad.edits];
    const reply = await this._deliver(type, { round, ...fields });
    if (reply.type === "ok") return reply;
    const [tone, ...content] = describe(reply);
    if (reply.type === "verdict" && edits === this.pad.edits && !hintIsShown()) note();
    if (edits === this.pad.edits) this.pad.say(tone, ...content);
    else if (reply.type === "verdict" || round === this._state().round) note(...content);
    if (reply.type === "error") {
      if (reply.code === "offline" || this._state().phase === "paused") this._passing = edits;
      return reply;
    }
    if (RIGHT.includes(reply.result) && type !== "step") {
      cheer(reply.points);
      this.parting = { round, content };
    }
    if (reply.saved === false) note(t("ui.not_saved"));
    return reply;
  }

  /**
   * @param {string} type
   * @param {object} fields
   * @returns {Promise<Reply>} what was sent before a restart is judged when the teacher resumes
   */
  async _deliver(type, fields) {
    if (!RESENT.includes(type)) return this._request(type, fields);
    const stopSaying = type !== "skip" && saySending(this.pad);
    let reply = await this._request(type, fields, true);
    while (reply.type === "error" && reply.code === "wrong_phase" && this._state().phase === "paused") {
      await new Promise((resolve) => this._waiting.push(() => resolve(undefined)));
      reply = await this._request(type, fields, true);
    }
    if (stopSaying) stopSaying();
    return reply;
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   * @returns {Promise<Reply | undefined>} nothing for a second tap while the first is on its way
   */
  async _askOnce(type, fields) {
    const key = `${type} ${this._state().round}`;
    if (this._underWay.has(key)) return undefined;
    this._underWay.add(key);
    const reply = await this.ask(type, fields);
    this._underWay.delete(key);
    return reply;
  }

  async check() {
    if (this._checked === this.pad.edits) return;
    this._checked = this.pad.edits;
    const reply = await (this.pad.entry.due === "sum" ? this._step() : this.ask("submit", { expr: this.pad.answer }));
    if (reply && reply.type === "verdict" && reply.result === "correct") return;
    if (reply && reply.type === "verdict" && this._checked === this.pad.edits) this.pad.keypad.hold("check");
    this._checked = -1;
  }

  async _step() {
    const { pad } = this;
    const entry = /** @type {Summer} */ (pad.entry);
    const { sum, result } = entry;
    if (!result) return pad.say("warn", t("ui.sums.first"));
    const reply = await this.ask("step", { expr: sum, value: result, ms: Math.round(performance.now() - entry.askedAt) });
    if (reply.type !== "verdict" || entry !== pad.entry || sum !== entry.sum) return reply;
    pad.change(() => entry.settleSum(reply.result === "correct"));
    pad.say(...describe(reply));
    pad.keypad.hold("check");
    if (entry.isFinished) this.check();
    else if (entry.isOneCard) pad.say("warn", t("ui.sums.missed", pad.puzzle.target));
    return reply;
  }

  async hint() {
    const { round } = this._state();
    this.pad.keypad.hold("hint");
    const reply = await this._askOnce("hint", { expr: this.pad.text });
    if (reply && reply.type === "ok" && reply.hint && round === this._state().round) this.pad.showHint(reply.hint);
  }

  async skip() {
    const [{ round }, { puzzle }] = [this._state(), this.pad];
    const reply = await this._askOnce("skip");
    if (!reply || reply.type !== "ok" || !reply.solution) return;
    const content = [`${t("ui.last_hand")} `, drawExpression(`${reply.solution}=${puzzle.target}`, puzzle)];
    this.parting = { round, content };
    if (round !== this._state().round) note(...content);
  }

  giveUp() {
    this._askOnce("give_up");
  }
}
