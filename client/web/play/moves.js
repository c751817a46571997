/* Sends what a player asks for on the pad, and shows the replies. */
import { describe, drawPoints, note } from "../pad/feedback.js";
import { Pad } from "../pad/pad.js";
import { t } from "../shared/words.js";

/** @import { Link } from "../shared/link.js" */
/** @import { Reply, State } from "../shared/messages.js" */

/** These are worth waiting for the link, and harmless to repeat. A late claim would be neither. */
const RESENT = ["submit", "give_up", "skip"];

export class Moves {
  pad = new Pad({
    check: () => this.#check(),
    hint: () => this.#hint(),
    new: () => this.ask("skip"),
    giveup: () => this.ask("give_up"),
  });
  /** The pad's `edits` at the answer that is on its way, or that has just scored. */
  #checked = -1;
  #request;
  #state;

  /**
   * @param {Link["request"]} request
   * @param {() => State} state gives the latest snapshot
   */
  constructor(request, state) {
    this.#request = request;
    this.#state = state;
  }

  /**
   * @param {string} type
   * @param {{ expr?: string }} [fields]
   * @returns {Promise<Reply>}
   */
  async ask(type, fields) {
    const [{ round }, edits] = [this.#state(), this.pad.edits];
    const reply = await this.#request(type, { round, ...fields }, RESENT.includes(type));
    if (reply.type === "ok") return reply;
    const [tone, ...content] = describe(reply);
    if (edits === this.pad.edits) this.pad.say(tone, ...content);
    else if (round === this.#state().round || tone === "good") note(...content);
    if (reply.type === "verdict" && reply.saved === false) note(t("ui.not_saved"));
    return reply;
  }

  async #check() {
    if (this.#checked === this.pad.edits) return;
    this.#checked = this.pad.edits;
    const reply = await this.ask("submit", { expr: this.pad.answer });
    if (reply.type !== "verdict" || reply.result !== "correct") this.#checked = -1;
  }

  async #hint() {
    const { round } = this.#state();
    const reply = await this.ask("hint", { expr: this.pad.text });
    if (reply.type === "ok" && reply.hint && round === this.#state().round)
      note(`💡 ${reply.hint.message} `, drawPoints(reply.hint.points));
  }
}
