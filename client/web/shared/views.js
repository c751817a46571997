/* What pupils and the projector both show of a match. The styles are in views.css. */
import { drawDots, drawExpression } from "./cards.js";
import { el } from "./dom.js";
import { facesOf, hasOwnTarget } from "./puzzle.js";
import { listFaces, rulesLine } from "./spoken.js";
import { language, t } from "./words.js";

/** @import { Standing, State, Wall } from "./messages.js" */

/** @param {number} value in the digits that the cards have */
export const number = (value) => value.toLocaleString(`${language()}-u-nu-latn`);

/** @param {string} name kept apart from the text around it, which may run the other way */
export const drawName = (name) => el("bdi", "name", name);

/** @param {string | undefined} avatar */
export const drawAvatar = (avatar) => !!avatar && el("span", { class: "avatar", "aria-hidden": "true" }, avatar);

/** @param {number | undefined} dots */
export const drawDifficulty = (dots) => !!dots && drawDots(dots, t(`ui.dots.${dots}`));

/** @param {State} state */
export function roundTitle({ practice, sudden_death, stage, turn, rounds, stage_turn, stage_rounds }) {
  const [place, count] = stage_turn ? [stage_turn, stage_rounds] : [turn, rounds];
  const round = !place ? "" : count && place <= count ? t("ui.round_of", place, count) : t("ui.round", place);
  const now = practice ? t("ui.practice_round") : sudden_death ? t("ui.sudden_death") : round;
  return stage ? `${t(`ui.stage.${stage}`)} · ${now}` : now;
}

/** @param {import("./puzzle.js").About} about for the lobby or for all tables, so with no target that belongs to one hand */
export const generalRules = (about) =>
  rulesLine({ ...about, target: hasOwnTarget(about) ? undefined : about.target });

/** @param {State} state in a reveal */
export function outcomeTitle({ winner, winner_value, outcome, solved, players }) {
  if (outcome === "replayed") return t("ui.replayed");
  if (winner && winner_value !== undefined) return t("ui.was_nearest", winner, winner_value);
  if (winner) return t("ui.took_card", winner);
  if (outcome === "solved" && solved >= players) return t("ui.all_solved");
  return t(outcome === "time" ? "ui.time_up" : "ui.round_over");
}

/**
 * What to say at a deal, if the hand before was skipped or called and so had no reveal.
 * @param {State} before
 * @param {Wall | undefined} wall
 */
export function lastHand({ round, outcome, edition }, wall) {
  if (!wall || wall.round !== round || (outcome !== "skipped" && outcome !== "called")) return [];
  const [method] = wall.methods;
  return method
    ? [`${t("ui.last_hand")} `, drawExpression(method.expr, { edition, faces: facesOf(wall) })]
    : [t("ui.was_impossible", listFaces(facesOf(wall)))];
}

/**
 * Places are written out once any is shared, since the order then no longer tells them.
 * @param {Partial<Standing>[]} standings
 * @param {number} [me] a seat to mark
 * @param {boolean} [goesOn] others share the last place shown
 */
export function drawStandings(standings, me, goesOn) {
  const ranks = standings.map(({ rank }) => rank);
  if (goesOn) ranks.push(...ranks.slice(-1));
  /** @param {number | undefined} rank */
  const isShared = (rank) => !!rank && ranks.indexOf(rank) !== ranks.lastIndexOf(rank);
  const placed = ranks.some(isShared);
  const rows = standings.map(({ name = "", score, player, advanced, rank, avatar }) =>
    el(
      "li",
      me && player === me ? "me" : "",
      placed && el("span", "rank", isShared(rank) ? `${rank}=` : rank),
      drawAvatar(avatar),
      drawName(name),
      advanced && el("span", { role: "img", "aria-label": t("ui.advanced") }, "★"),
      score !== undefined && el("b", "", number(score)),
    ),
  );
  return el("ol", "standings plain", ...rows);
}

/**
 * Those at one table.
 * @param {Standing[]} seated
 * @param {{ scores_hidden?: boolean }} state
 * @param {number} [me] a seat to mark
 */
export const drawSeated = (seated, { scores_hidden }, me) =>
  drawStandings(scores_hidden ? seated.map((seat) => ({ ...seat, score: undefined })) : seated, me);

/**
 * The leaders, with everyone who shares the last of their places named or counted.
 * @param {State} state
 * @param {number} [me] a seat to mark
 */
export function drawLeaders({ leaders, tied = [], more_tied }, me) {
  const list = drawStandings([...leaders, ...tied], me, !!more_tied);
  if (more_tied) list.append(el("li", "level muted", t("ui.more_tied", more_tied)));
  return list;
}

/** @param {import("./messages.js").TeamScore[]} teams */
export const teamMeans = (teams = []) => teams.map(({ name, mean_tenths }) => ({ name, score: mean_tenths / 10 }));

/**
 * The teams and the class's goal, where there are any.
 * @param {State} state
 */
export function drawTogether({ teams, goal, total = 0 }) {
  const title = goal && t(total < goal ? "ui.goal" : "ui.goal_reached", number(total), number(goal));
  return [
    !!(teams && teams.length) && el("section", "panel", el("h2", "", t("ui.teams")), drawStandings(teamMeans(teams))),
    !!title && el("label", "panel goal", title, el("progress", { max: goal, value: Math.max(0, total) })),
  ];
}
