/* Sends what a player asks for on the pad, and shows the replies. */
import { describe, drawPoints, note } from "../pad/feedback.js";
import { Pad } from "../pad/pad.js";
import { t } from "../shared/words.js";

/** @import { Link } from "../shared/link.js" */
/** @import { Reply, State } from "../shared/messages.js" */

/** These are worth waiting for the link, and harmless to repeat. A late claim would be neither. */
const RESENT = ["submit", "give_up", "skip"];

export class Moves {
  /**
   * @param {Link["request"]} request
   * @param {() => State} state gives the latest snapshot
   */
  constructor(request, state) {
    this.pad = new Pad({
      check: () => this._check(),
      hint: () => this._hint(),
      new: () => this.ask("skip"),
      giveup: () => this.ask("give_up"),
    });
    /** The pad's `edits` at the answer that is on its way, or that has just scored. */
    this._checked = -1;
    this._request = request;
    this._state = state;
  }

  /**
   * @param {string} type
   * @param {{ expr?: string }} [fields]
   * @returns {Promise<Reply>}
   */
  async ask(type, fields) {
    const [{ round }, edits] = [this._state(), this.pad.edits];
    const reply = await this._request(type, { round, ...fields }, RESENT.includes(type));
    if (reply.type === "ok") return reply;
    const [tone, ...content] = describe(reply);
    if (edits === this.pad.edits) this.pad.say(tone, ...content);
    else if (round === this._state().round || tone === "good") note(...content);
    if (reply.type === "verdict" && reply.saved === false) note(t("ui.not_saved"));
    return reply;
  }

  async _check() {
    if (this._checked === this.pad.edits) return;
    this._checked = this.pad.edits;
    const reply = await this.ask("submit", { expr: this.pad.answer });
    if (reply.type !== "verdict" || reply.result !== "correct") this._checked = -1;
  }

  async _hint() {
    const { round } = this._state();
    const reply = await this.ask("hint", { expr: this.pad.text });
    if (reply.type === "ok" && reply.hint && round === this._state().round)
      note(`💡 ${reply.hint.message} `, drawPoints(reply.hint.points));
  }
}
