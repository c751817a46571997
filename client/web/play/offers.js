/* In a sprint, a pupil who is stuck is offered a hint, and later the solution. The server says when. */

/** @import { State, You } from "../shared/messages.js" */

export class Offers {
  /** @param {() => void} changed */
  constructor(changed) {
    /** @type {"" | "hint" | "solution"} */
    this._due = "";
    /** @type {number[]} */
    this._timers = [];
    this._hasHint = false;
    this._changed = changed;
  }

  /** @param {You} you as it arrives */
  expect({ hint_in_ms, solution_in_ms, hints_used }) {
    this._timers.splice(0).forEach((timer) => clearTimeout(timer));
    this._due = "";
    this._hasHint = !!hints_used;
    this._offerIn("hint", hint_in_ms);
    this._offerIn("solution", solution_in_ms);
  }

  /** @param {State} state */
  due({ hints }) {
    return this._due === "hint" && (!hints || this._hasHint) ? "" : this._due;
  }

  /**
   * @param {"hint" | "solution"} offer
   * @param {number | undefined} ms
   */
  _offerIn(offer, ms) {
    const make = () => {
      this._due = offer;
      this._changed();
    };
    if (ms === 0) this._due = offer;
    else if (ms) this._timers.push(setTimeout(make, ms));
  }
}
