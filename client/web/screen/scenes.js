/* What the projector shows in each phase of a match. */
import { drawHand, drawTask } from "../shared/cards.js";
import { byId, el, fill } from "../shared/dom.js";
import { editionOf } from "../shared/editions.js";
import { traitsOf } from "../shared/modes.js";
import { drawPodium } from "../shared/podium.js";
import { facesOf, isPlain } from "../shared/puzzle.js";
import { drawQr, joinAddress } from "../shared/qr.js";
import { rulesLine, sayHand, sayValue } from "../shared/spoken.js";
import { drawBracket, drawTables } from "../shared/tables.js";
import {
  drawDifficulty,
  drawLeaders,
  drawName,
  drawStandings,
  drawTogether,
  generalRules,
  outcomeTitle,
  roundTitle,
} from "../shared/views.js";
import { drawWall } from "../shared/wall.js";
import { t } from "../shared/words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Board, State, Wall } from "../shared/messages.js" */

/**
 * @typedef {object} Scene
 * @property {string} name
 * @property {string} title
 * @property {string} [news] for screen readers, if the title is not enough
 * @property {unknown} shows the stage is drawn again, with its animations, only when this changes
 * @property {() => Child[]} stage
 * @property {() => void} [update] for what changes within a stage
 * @property {Child[]} side
 */

const WALL_METHODS = 6;
/** Methods with five or six cards are long, and the back row must still be able to read them. */
const LONG_WALL_METHODS = 4;

/** @param {Child[]} content shrunk to fit its box */
const fitted = (...content) => el("div", "fit", el("div", "", ...content));

/** @param {string} line */
const drawRules = (line) => el("p", { class: "rules", "data-testid": "rules" }, line);

/**
 * @param {State} state
 * @param {Child} [standings] in place of the leaders
 */
function drawScores(state, standings) {
  const { phase, tied = [], more_tied = 0 } = state;
  // Twelve names would be too small to read beside a hand, so until the end the last seven are counted.
  const list = drawLeaders(phase === "over" ? state : { ...state, tied: [], more_tied: tied.length + more_tied });
  const leaders = state.leaders.length > 0 && el("section", "panel", el("h2", "", t("ui.leaders")), list);
  const panels = [standings == null ? leaders : standings, ...drawTogether(state)].filter(Boolean);
  return panels.length ? [fitted(...panels)] : [];
}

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

/** @param {State} state */
function progress({ mode, solved, players, claim, skip_votes = 0, skip_needed = 0, decoys }) {
  const aside = skip_votes ? t("ui.votes", skip_votes, skip_needed) : decoys && t("ui.decoys");
  const { contest } = traitsOf(mode);
  const usual = contest ? t("ui.first_wins") : t("ui.solved_of", solved, players);
  const main = claim ? `✋ ${t("ui.buzzer.taken", claim.name)}` : usual;
  const bar = !contest && el("progress", { max: Math.max(players, solved, 1), value: solved, "aria-label": main });
  return [el("b", "", main), bar, aside && el("p", "", aside)];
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
    update: () => fill(byId("progress"), ...progress(state)),
    side: drawScores(state, state.seated && el("section", "panel", drawStandings(state.seated))),
  };
}

/** @type {(state: State, wall: Wall | undefined) => Scene} */
function reveal(state, wall) {
  const count = !traitsOf(state.mode).contest && el("p", "", t("ui.solved_of", state.solved, state.players));
  const faces = facesOf(state);
  const task = !editionOf(state.edition).uses_target && el("p", "aim", ...drawTask(state));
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
  const bracket = drawBracket(board.bracket);
  // Tiles are three times as wide as tall, and the bracket takes over half the width.
  const shape = (innerWidth / innerHeight) * (bracket ? 0.2 : 0.51);
  const columns = Math.max(1, Math.round(Math.sqrt(((board.tables && board.tables.length) || 1) * shape)));
  return {
    name: bracket ? "knockout" : "tables",
    title: roundTitle(state) + (editionOf(state.edition).uses_target ? ` · ${t("ui.make", state.target)}` : ""),
    shows: [board.tables, columns],
    stage() {
      const box = fitted(drawTables(board.tables, state.edition));
      box.style.setProperty("--columns", `${columns}`);
      return [box, !isPlain(state) && drawRules(generalRules(state))];
    },
    side: drawScores(state, bracket),
  };
}

/** @type {(state: State, board: Board) => Scene} */
function over(state, board) {
  const bracket = drawBracket(board.bracket, state.champion);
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
    shows: null,
    stage: () => [
      el("div", "curtain felt", el("div", "bars"), el("h2", "", t("ui.paused")), el("p", "", t("ui.look_up"))),
    ],
    side: [],
  };
}

/** @type {(state: State, board: Board, wall: Wall | undefined) => Scene} */
export function sceneOf(state, board, wall) {
  // A teacher who pauses on the answers wants to talk about them, so they stay.
  const phase = state.phase === "paused" && state.outcome ? "reveal" : state.phase;
  if (phase === "paused") return paused(state);
  // After a false start there is nothing to cheer, and the class still needs the way in.
  if (phase === "over" && (state.total || state.champion || state.leaders.length)) return over(state, board);
  if (phase !== "round" && phase !== "reveal") return lobby(state, board);
  // Everyone watches a lone table, such as a final's, so its cards get the whole screen.
  if (((board.tables && board.tables.length) || 0) > (phase === "round" || !board.bracket ? 1 : 0)) return tables(state, board);
  return phase === "round" ? round(state) : reveal(state, wall);
}
