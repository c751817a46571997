/* What the projector shows in each phase of a match. */
import { drawHand, drawTask } from "../shared/cards.js";
import { byId, el, fill } from "../shared/dom.js";
import { traitsOf } from "../shared/modes.js";
import { drawPodium } from "../shared/podium.js";
import { facesOf, hasOwnTarget, isPlain } from "../shared/puzzle.js";
import { drawQr, joinAddress } from "../shared/qr.js";
import { rulesLine, sayHand, sayValue } from "../shared/spoken.js";
import { drawBracket, drawTables } from "../shared/tables.js";
import { drawDifficulty, drawName, drawSeated, generalRules, outcomeTitle, roundTitle } from "../shared/views.js";
import { drawWall } from "../shared/wall.js";
import { t } from "../shared/words.js";
import { bandsReveal, bandsRound, sprint } from "./own-hands.js";
import { drawProgress, drawRules, drawScores, fitted } from "./parts.js";

/** @import { Board, State, Wall } from "../shared/messages.js" */
/** @import { Scene } from "./parts.js" */

const WALL_METHODS = 6;
/** Methods with five or six cards are long, and the back row must still be able to read them. */
const LONG_WALL_METHODS = 4;

/** @type {(state: State, board: Board) => Scene} */
function lobby(state, board) {
  const others = state.players - board.names.length;
  const names = board.names.map((name) => el("li", "chip", drawName(name)));
  const crowd = names.length
    ? el("ul", "crowd plain", ...names, others > 0 && el("li", "chip", `+${others}`))
    : el("p", "muted", t("ui.nobody_yet"));
  return {
    name: "lobby",
    title: board.title || "",
    news: state.cancelled ? t("ui.cancelled") : undefined,
    shows: [board.url, board.room],
    stage: () => [
      el(
        "div",
        "invite felt",
        el("h2", "", t("ui.scan")),
        drawQr(board.qr),
        fitted(
          el("p", { class: "url", "data-testid": "join-address" }, joinAddress(board)),
          board.room && el("p", "", `${t("ui.join.code")} `, el("b", "code", board.room)),
        ),
      ),
    ],
    side: [
      state.cancelled && el("p", "panel warn", t("ui.cancelled")),
      el("h2", "", t("ui.players", state.players)),
      fitted(crowd),
      el("p", "panel", generalRules(state)),
    ],
  };
}

/** @type {(state: State) => Scene} */
function round(state) {
  const faces = facesOf(state);
  return {
    name: "round",
    title: roundTitle(state),
    news: t("ui.dealt", sayHand(faces), sayValue(`${state.target}`)),
    shows: [state.round, faces],
    stage() {
      const task = el("h2", "", ...drawTask(state), drawDifficulty(state.dots));
      const rules = !isPlain(state) && drawRules(rulesLine(state));
      const table = el(
        "div",
        "table felt dealt",
        fitted(task, drawHand(faces, state.dots), rules, el("div", { id: "progress" })),
      );
      table.style.setProperty("--count", `${faces.length}`);
      return [table];
    },
    update: () => fill(byId("progress"), ...drawProgress(state)),
    side: drawScores(state, state.seated && el("section", "panel", drawSeated(state.seated, state))),
  };
}

/** @type {(state: State, wall: Wall | undefined) => Scene} */
function reveal(state, wall) {
  const count = !traitsOf(state.mode).contest && el("p", "", t("ui.solved_of", state.solved, state.players));
  const faces = facesOf(state);
  const task = hasOwnTarget(state) && el("p", "aim", ...drawTask(state));
  const recap = el("div", "recap felt", el("h2", "", outcomeTitle(state)), task, drawHand(faces), count);
  recap.style.setProperty("--count", `${faces.length}`);
  return {
    name: "reveal",
    title: roundTitle(state),
    news: outcomeTitle(state),
    shows: [state.round, wall],
    stage: () => [fitted(...drawWall(state, wall, faces.length > 4 ? LONG_WALL_METHODS : WALL_METHODS))],
    side: [recap, ...drawScores(state)],
  };
}

/** @type {(state: State, board: Board) => Scene} */
function tables(state, board) {
  const bracket = drawBracket(board.bracket, state);
  // Tiles are three times as wide as tall, and the bracket takes over half the width.
  const shape = (innerWidth / innerHeight) * (bracket ? 0.2 : 0.51);
  const columns = Math.max(1, Math.round(Math.sqrt(((board.tables && board.tables.length) || 1) * shape)));
  return {
    name: bracket ? "knockout" : "tables",
    title: roundTitle(state) + (hasOwnTarget(state) ? "" : ` · ${t("ui.make", state.target)}`),
    shows: [board.tables, columns],
    stage() {
      const box = fitted(drawTables(board.tables, state));
      box.style.setProperty("--columns", `${columns}`);
      return [box, !isPlain(state) && drawRules(generalRules(state))];
    },
    side: drawScores(state, bracket),
  };
}

/** @type {(state: State, board: Board) => Scene} */
function over(state, board) {
  const bracket = drawBracket(board.bracket, state);
  return {
    name: bracket ? "champion" : "over",
    title: board.title || "",
    news: t("ui.well_played"),
    shows: [state.leaders, state.tied, state.more_tied, state.teams, state.champion, state.total],
    stage: () => [fitted(drawPodium(state))],
    // Three leaders are all on the podium, unless teams have it.
    side: drawScores(state, bracket || (state.leaders.length > 3 || (state.teams && state.teams.length) ? undefined : false)),
  };
}

/** @type {(state: State) => Scene} */
function paused(state) {
  return {
    name: "paused",
    title: roundTitle(state),
    news: t("ui.paused"),
    shows: !!state.waiting,
    stage: () => [
      el("div", "curtain felt", el("div", "bars"), el("h2", "", t("ui.paused")), el("p", "", t(state.waiting ? "ui.waiting_for_class" : "ui.look_up"))),
    ],
    side: [],
  };
}

/** @type {(state: State, board: Board, walls: Wall[]) => Scene} */
export function sceneOf(state, board, walls) {
  // A teacher who pauses on the answers wants to talk about them, so they stay.
  const phase = state.phase === "paused" && state.outcome ? "reveal" : state.phase;
  if (phase === "paused") return paused(state);
  // After a false start there is nothing to cheer, and the class still needs the way in.
  if (phase === "over" && (state.total || state.champion || state.leaders.length)) return over(state, board);
  if (phase !== "round" && phase !== "reveal") return lobby(state, board);
  if (traitsOf(state.mode).own_pace) return sprint(state);
  if (state.own_hands) return phase === "round" ? bandsRound(state) : bandsReveal(state, walls);
  // Everyone watches a lone table, such as a final's, so its cards get the whole screen.
  if (((board.tables && board.tables.length) || 0) > (phase === "round" || !board.bracket ? 1 : 0)) return tables(state, board);
  return phase === "round" ? round(state) : reveal(state, walls[0]);
}
