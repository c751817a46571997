/* What pupils and the projector both show of a match. The styles are in views.css. */
import { drawDots, drawExpression } from "./cards.js";
import { el } from "./dom.js";
import { language, t } from "./words.js";

/** @import { Standing, State, Wall } from "./messages.js" */

/** @param {number} value */
export const number = (value) => value.toLocaleString(language());

/** @param {string} name kept apart from the text around it, which may run the other way */
export const drawName = (name) => el("bdi", "name", name);

/** @param {number | undefined} dots */
export const drawDifficulty = (dots) => !!dots && drawDots(dots, t(`ui.dots.${dots}`));

/** @param {State} state */
export function roundTitle({ practice, sudden_death, stage, turn, rounds }) {
  const round = !turn ? "" : rounds && turn <= rounds ? t("ui.round_of", turn, rounds) : t("ui.round", turn);
  const now = practice ? t("ui.practice_round") : sudden_death ? t("ui.sudden_death") : round;
  return stage ? `${t(`ui.stage.${stage}`)} · ${now}` : now;
}

/** @param {State} state in a reveal */
export function outcomeTitle({ winner, outcome, solved, players }) {
  if (winner) return t("ui.took_card", winner);
  if (outcome === "solved" && solved >= players) return t("ui.all_solved");
  return t(outcome === "time" ? "ui.time_up" : "ui.round_over");
}

/**
 * What to say at a deal, if the hand before was skipped or called and so had no reveal.
 * @param {State} before
 * @param {Wall | undefined} wall
 */
export function lastHand({ round, outcome }, wall) {
  if (wall?.round !== round || (outcome !== "skipped" && outcome !== "called")) return [];
  const [method] = wall.methods;
  return method
    ? [`${t("ui.last_hand")} `, drawExpression(method.expr)]
    : [t("ui.was_impossible", wall.cards.join(", "))];
}

/**
 * @param {Standing[]} standings
 * @param {number} [me] a seat to mark
 */
export function drawStandings(standings, me) {
  const rows = standings.map(({ name, score, player, advanced }) =>
    el(
      "li",
      me && player === me ? "me" : "",
      drawName(name),
      advanced && el("span", { role: "img", "aria-label": t("ui.advanced") }, "★"),
      el("b", "", number(score)),
    ),
  );
  return el("ol", "standings plain", ...rows);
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
    !!teams?.length && el("section", "panel", el("h2", "", t("ui.teams")), drawStandings(teamMeans(teams))),
    !!title && el("label", "panel goal", title, el("progress", { max: goal, value: Math.max(0, total) })),
  ];
}
