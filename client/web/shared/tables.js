/* All the tables of a round, and a knockout's bracket. The styles are in tables.css. */
import { drawExpression, drawHand, drawTask } from "./cards.js";
import { el } from "./dom.js";
import { facesOf, hasOwnTarget } from "./puzzle.js";
import { drawDifficulty, drawName, drawSeated } from "./views.js";
import { t } from "./words.js";

/** @import { State, TableView } from "./messages.js" */

/** @type {(view: TableView, state: State) => HTMLElement} */
function drawTable(view, state) {
  const { edition } = state;
  const { table, seated, dots, target, winner, claimer, solution } = view;
  const faces = facesOf(view);
  const aim = faces.length > 0 && hasOwnTarget(state) && el("span", "aim", ...drawTask({ ...state, target }));
  const news = winner ? `✅ ${winner}` : claimer ? `✋ ${claimer}` : "";
  return el(
    "li",
    `tile${winner ? " won" : ""}${aim ? " own-target" : ""}`,
    el("div", "felt", el("h2", "", t("ui.table", table), aim, drawDifficulty(dots)), faces.length > 0 && drawHand(faces)),
    el(
      "p",
      `news ${winner ? "good" : claimer ? "warn" : ""}`,
      news && drawName(news),
      solution && drawExpression(solution, { edition, faces }),
    ),
    drawSeated(seated, state, seated.filter(({ name }) => name === winner).map(({ player }) => player)[0]),
  );
}

/**
 * @param {TableView[] | undefined} tables
 * @param {State} state
 */
export const drawTables = (tables, state) =>
  !!(tables && tables.length) && el("ul", "tables plain", ...tables.map((view) => drawTable(view, state)));

/**
 * @param {TableView[] | undefined} bracket
 * @param {{ champion?: string, scores_hidden?: boolean }} state
 */
export function drawBracket(bracket, state) {
  const { champion } = state;
  if (!(bracket && bracket.length)) return null;
  const columns = ["semifinal", "final"].map((stage) => {
    const tiles = bracket
      .filter((table) => table.stage === stage)
      .map(({ seated }) => el("div", "tile", drawSeated(seated, state)));
    // A small field goes straight to its final; a final that is still to come keeps its place.
    if (!tiles.length && stage === "final") tiles.push(el("div", "tile open", "?"));
    return tiles.length > 0 && el("section", "", el("h2", "", t(`ui.stage.${stage}`)), el("div", tiles.length > 1 ? "heats" : "heats single", ...tiles));
  });
  const crowned =
    champion &&
    el("section", "", el("h2", "", t("ui.champion")), el("div", "heats", el("bdi", "tile crowned", `★ ${champion}`)));
  return el("div", "bracket", ...columns, crowned);
}
