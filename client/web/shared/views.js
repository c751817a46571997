/* What pupils and the projector both show of a match. The styles are in views.css. */
import { drawDots, drawExpression, drawStep } from "./cards.js";
import { el, svg } from "./dom.js";
import { language, t } from "./words.js";

/** @import { Standing, State, Wall } from "./messages.js" */

const CROWN = "M2 18 0 5l7 5 5-10 5 10 7-5-2 13z";
const CONFETTI_COLOURS = 3;

/** @param {number} value */
const number = (value) => value.toLocaleString(language());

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

/**
 * The teams and the class's goal, where there are any.
 * @param {State} state
 */
export function drawTogether({ teams, goal, total = 0 }) {
  const means = teams?.map(({ name, score }) => ({ name, score: score / 10 }));
  const title = goal && t(total < goal ? "ui.goal" : "ui.goal_reached", number(total), number(goal));
  return [
    !!means?.length && el("section", "panel", el("h2", "", t("ui.teams")), drawStandings(means)),
    !!title && el("label", "panel goal", title, el("progress", { max: goal, value: Math.max(0, total) })),
  ];
}

/**
 * The wall of methods, or else the one solution that the snapshot has.
 * @param {State} state
 * @param {Wall | undefined} wall
 * @param {number} room how many methods fit
 */
export function drawWall({ round, target, solution }, wall, room) {
  if (wall?.round !== round || !wall.methods.length)
    return [el("p", "method", solution ? drawExpression(`${solution} = ${target}`) : t("ui.impossible", target))];
  // What nobody found is the lesson, so the last place goes to one of those.
  const shown = wall.methods.slice(0, room);
  const unfound = wall.methods.find((method) => !method.found);
  if (unfound && !shown.includes(unfound)) shown[room - 1] = unfound;
  const more = wall.methods.length - shown.length + (wall.more ?? 0);
  const tiles = shown.map(({ expr, steps, found }) =>
    el(
      "li",
      found ? "method" : "method unfound",
      el("b", found ? "chip good" : "chip", found ? t("ui.found_by", found) : t("ui.found_by_nobody")),
      el("h3", "", drawExpression(expr)),
      el("p", "steps", ...steps.map(drawStep)),
    ),
  );
  return [el("ul", "wall plain", ...tiles), more > 0 && el("p", "muted", t("ui.more_methods", more))];
}

/** One colour's scraps of paper, down both sides. */
function drawConfetti() {
  let path = "";
  for (let i = 0; i < 14; i++) {
    const [x, y] = [Math.cos(i + Math.random()) * 2, Math.sin(i + Math.random()) * 2];
    path += `M${(i % 2) * 150 + Math.random() * 50} ${Math.random() * 70}l${x} ${y} ${-y / 2} ${x / 2} ${-x} ${-y}z`;
  }
  return svg("0 0 200 100", path);
}

/**
 * The end of a match: the champion or the first three, and what the class did together.
 * @param {State} state
 */
export function drawPodium({ leaders, champion, total = 0 }) {
  const steps = (champion ? [{ name: champion, score: undefined }] : leaders.slice(0, 3)).map(({ name, score }, i) =>
    el(
      "li",
      "",
      !i && svg("0 0 24 18", CROWN),
      el("bdi", "", name),
      score !== undefined && el("span", "", number(score)),
      el("b", "", champion ? t("ui.champion") : i + 1),
    ),
  );
  return el(
    "div",
    "finish felt",
    ...Array.from({ length: CONFETTI_COLOURS }, drawConfetti),
    el("h2", "", t("ui.well_played")),
    steps.length > 0 && el("ol", champion ? "podium champion plain" : "podium plain", ...steps),
    el("p", "total", t("ui.class_total"), el("b", "", number(total))),
  );
}
