/* Puts the server's replies into words. */
import { byId, el, fill } from "../shared/dom.js";
import { t } from "../shared/words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Reply } from "../shared/messages.js" */

export const INVALID = ["invalid", "wrong_cards", "div_zero"];
export const NEAR = ["near", "nearest"];
export const RIGHT = ["correct", "unsolvable"];
const WRONG = ["wrong_value", "wrong_rule", "wrong_ending", "claim_failed"];

/** @param {number} points */
export const drawPoints = (points) => points !== 0 && el("b", "chip maths", points > 0 ? `+${points}` : points);

/**
 * @param {Reply} reply
 * @returns {[string, ...Child[]]} a tone, and what to show
 */
export function describe(reply) {
  if (reply.type === "ok") return [""];
  if (reply.type === "error") return ["warn", reply.message || t("ui.offline")];
  const rest = [" ", reply.message, " ", drawPoints(reply.points)];
  if (INVALID.includes(reply.result)) return ["bad", el("b", "", `${t("ui.invalid")} ❌`), ...rest];
  if (WRONG.includes(reply.result)) return ["bad", "❌", ...rest];
  if (NEAR.includes(reply.result)) return ["warn", "🎯", ...rest];
  return RIGHT.includes(reply.result) ? ["good", "✅", ...rest] : ["warn", ...rest];
}

/**
 * Shows something that stays while the pupil works, such as a hint. With no content, clears it.
 * @param {Child[]} content
 */
export function note(...content) {
  fill(byId("note"), ...content);
}

export const hintIsShown = () => byId("note").textContent.startsWith("💡");
