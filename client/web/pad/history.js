/* The list of attempts, newest first. */
import { drawExpression, drawResult } from "../shared/cards.js";
import { byId, el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { INVALID, NEAR, RIGHT } from "./feedback.js";

/** @import { Entry } from "../shared/messages.js" */
/** @import { About } from "../shared/puzzle.js" */

const MAX_ROWS = 200;

/** @type {{ seq: number, round: number, row: HTMLElement }[]} as they are shown */
const rows = [];

/** @type {(entry: Entry, about: About) => HTMLElement} */
function drawEntry({ result, expr, value, name, mine }, about) {
  const [right, near] = [RIGHT.includes(result), NEAR.includes(result)];
  let what = expr && value ? [" = ", drawResult(value, about)] : [];
  if (INVALID.includes(result)) what = [` ${t("ui.invalid")}`];
  else if (result === "unsolvable" || result === "keep_trying") what = [t("ui.history.called")];
  else if (result === "skipped") what = [t("ui.history.skipped")];
  else if (!expr) what = [t(right ? "ui.history.solved" : near ? "ui.history.near" : "ui.history.tried")];
  else if (result === "wrong_rule" || result === "nearest") what.push(` · ${t(`ui.history.${result}`)}`);
  const attempt = el("span", expr && value ? "maths" : "", drawExpression(expr || "", about), ...what, ` ${right ? "✅" : near ? "🎯" : result === "skipped" ? "" : "❌"}`);
  return el("li", mine ? "mine" : "", attempt, el("bdi", "name muted", mine ? t("ui.you") : name));
}

/**
 * @param {Entry[]} entries new ones, or fuller copies of earlier ones
 * @param {About} about the hand in play, whose faces need not be those of an entry
 */
export function record(entries, { edition }) {
  for (const entry of entries) {
    const { seq, round, result } = entry;
    // That someone else had a go, with nothing to see of it, only distracts.
    if (entry.expr === undefined && !entry.mine && !RIGHT.includes(result) && !NEAR.includes(result) && result !== "keep_trying") continue;
    const at = rows.filter((other) => other.seq > seq).length;
    const next = rows[at];
    const row = byId("history").insertBefore(drawEntry(entry, { edition }), next ? next.row : null);
    const isCopy = next && next.seq === seq;
    const [replaced] = rows.splice(at, isCopy ? 1 : 0, { seq, round, row });
    if (replaced) replaced.row.remove();
  }
  for (const { row } of rows.splice(MAX_ROWS)) row.remove();
  rows.forEach(({ round, row }, i) => row.classList.toggle("earlier", i > 0 && round !== rows[i - 1].round));
}
