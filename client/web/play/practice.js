/* Practice between matches, at the pupil's own level and under their name. It borrows the pad, and
 * gives it back when the teacher starts. */
import { cheer } from "../pad/cheer.js";
import { describe, note } from "../pad/feedback.js";
import { drawExpression } from "../shared/cards.js";
import { facesOf } from "../shared/puzzle.js";
import { t } from "../shared/words.js";
import { saySending } from "./moves.js";

/** @import { Pad } from "../pad/pad.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Link } from "../shared/link.js" */
/** @import { Reply } from "../shared/messages.js" */

export class Practice {
  /**
   * @param {Link["request"]} request
   * @param {Pad} pad
   * @param {() => void} redraw
   */
  constructor(request, pad, redraw) {
    /** The pad has a practice hand. */
    this.isOn = false;
    this.solved = 0;
    /** @type {{ edition?: string, operators?: string } | undefined} nothing once it has stopped */
    this._topic = undefined;
    this._hints = 0;
    this._busy = false;
    this._request = request;
    this._pad = pad;
    this._redraw = redraw;
  }

  /** @param {{ edition?: string, operators?: string }} topic */
  start({ edition, operators }) {
    this._topic = { edition, operators };
    return this._deal([]);
  }

  stop() {
    this.isOn = false;
    this._topic = undefined;
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   * @returns {Promise<Reply | undefined>} nothing for a second tap, or once practice has stopped
   */
  async _ask(type, fields) {
    if (this._busy) return undefined;
    const { faces, target, edition, operators } = this._pad.puzzle;
    this._busy = true;
    const stopSaying = type === "solo_submit" && saySending(this._pad);
    // Only an answer is worth waiting for the link.
    const reply = await this._request(type, type === "solo_deal" ? fields : { faces, target, edition, operators, ...fields }, !!stopSaying);
    if (stopSaying) stopSaying();
    this._busy = false;
    if (!this._topic) return undefined;
    if (reply.type !== "ok") this._pad.say(...describe(reply));
    return reply;
  }

  /** @param {Child[]} parting what to say of the hand before */
  async _deal(parting) {
    const reply = await this._ask("solo_deal", { at_level: true, ...this._topic });
    if (!reply) return;
    if (reply.type !== "ok" || !reply.hands) return note(...describe(reply).slice(1));
    const [{ target = 0, ...hand }] = reply.hands;
    this.isOn = true;
    this._hints = 0;
    this._pad.deal({ faces: facesOf(hand), target, target_varies: true, edition: reply.edition, operators: reply.operators });
    this._pad.keypad.hold("check", "hint", "new");
    this._redraw();
    note(...parting);
  }

  async check() {
    const reply = await this._ask("solo_submit", { expr: this._pad.answer });
    if (!reply || reply.type !== "verdict" || reply.result !== "correct") return;
    this.solved++;
    cheer();
    this._deal(describe(reply).slice(1));
  }

  async hint() {
    this._pad.keypad.hold("hint");
    const reply = await this._ask("solo_hint", { expr: this._pad.text, level: this._hints + 1 });
    if (!reply || reply.type !== "ok") return;
    this._hints++;
    this._pad.showHint(reply.hint);
  }

  async skip() {
    const { puzzle } = this._pad;
    const reply = await this._ask("solo_show");
    if (reply && reply.type === "ok" && reply.method)
      this._deal([`${t("ui.last_hand")} `, drawExpression(`${reply.method.expr}=${puzzle.target}`, puzzle)]);
  }

  giveUp() {
    this._ask("solo_give_up");
  }
}
