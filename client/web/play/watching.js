/* What a pupil sees who has no table in this round. */
import { addStyles, el } from "../shared/dom.js";
import { isPlain } from "../shared/puzzle.js";
import { drawBracket, drawTables } from "../shared/tables.js";
import { t } from "../shared/words.js";

addStyles("/shared/tables.css");

/**
 * @param {import("../shared/messages.js").Board | undefined} board
 * @param {import("../shared/messages.js").State} state
 */
export function drawWatching(board, state) {
  const { edition } = state;
  const href = isPlain({ edition }) ? "/solo" : `/solo?edition=${edition}`;
  // Practice gets a tab of its own, so that the seat stays connected.
  const practise = el("a", { class: "button primary", href, target: "_blank" }, t("ui.practise"));
  return [
    el("div", "panel", el("h1", "", t("ui.watching")), practise),
    drawTables(board && board.tables, state),
    drawBracket(board && board.bracket, state),
  ];
}
