/* Puts the server's judgements into words: verdicts, notes and the history of attempts. */
import { drawExpression } from "../shared/cards.js";
import { byId, el, fill } from "../shared/dom.js";
import { t } from "../shared/words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Entry, Reply } from "../shared/messages.js" */

const HISTORY_ROWS = 200;
const INVALID = ["invalid", "wrong_cards", "div_zero"];
const RIGHT = ["correct", "unsolvable"];
const WRONG = ["wrong_value", "wrong_ending", "claim_failed"];

/** @param {number} points */
export const drawPoints = (points) => points !== 0 && el("b", "chip", points > 0 ? `+${points}` : points);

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
  return RIGHT.includes(reply.result) ? ["good", "✅", ...rest] : ["warn", ...rest];
}

/**
 * Shows something that stays while the pupil works, such as a hint. With no content, clears it.
 * @param {Child[]} content
 */
export const note = (...content) => fill(byId("note"), ...content);

/** @param {Entry} entry */
function drawEntry({ result, expr, value, name, mine }) {
  const right = RIGHT.includes(result);
  let what = expr && value ? ` = ${value}` : "";
  if (INVALID.includes(result)) what = ` ${t("ui.invalid")}`;
  else if (result === "unsolvable" || result === "keep_trying") what = t("ui.history.called");
  else if (!expr) what = t(right ? "ui.history.solved" : "ui.history.tried");
  const attempt = el("span", "", drawExpression(expr ?? ""), `${what} ${right ? "✅" : "❌"}`);
  return el("li", mine ? "mine" : "", attempt, el("bdi", "name muted", mine ? t("ui.you") : name));
}

/** @type {{ seq: number, round: number, row: HTMLElement }[]} newest first, as they are shown */
const rows = [];

/** @param {Entry[]} entries new ones, or fuller copies of earlier ones */
export function record(entries) {
  for (const entry of entries) {
    const at = rows.filter(({ seq }) => seq > entry.seq).length;
    const row = byId("history").insertBefore(drawEntry(entry), rows[at]?.row ?? null);
    const [replaced] = rows.splice(at, rows[at]?.seq === entry.seq ? 1 : 0, { ...entry, row });
    replaced?.row.remove();
  }
  for (const { row } of rows.splice(HISTORY_ROWS)) row.remove();
  rows.forEach(({ round, row }, i) => row.classList.toggle("earlier", i > 0 && round !== rows[i - 1].round));
}
