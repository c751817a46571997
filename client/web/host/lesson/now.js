/* The running match with its controls, and the result of one that has ended. */
import { drawExpression, drawHand, drawTask } from "../../shared/cards.js";
import { announce, el, fill, refill } from "../../shared/dom.js";
import { facesOf, hasOwnTarget } from "../../shared/puzzle.js";
import { rulesLine, writeNumber } from "../../shared/spoken.js";
import { drawDifficulty, outcomeTitle, roundTitle, teamMeans } from "../../shared/views.js";
import { t } from "../../shared/words.js";
import { button, icon, linkButton } from "../kit/controls.js";
import { confirm } from "../kit/dialog.js";
import { line, number, place } from "../kit/format.js";
import { drawPlainPuzzle } from "../kit/puzzle.js";
import { command, isSprint, live, matchIsRunning, roundIsClosed } from "../session.js";
import { dealOrMend, openSettings } from "./settings.js";

/** @import { View } from "../session.js" */

const MORE_SECONDS = 30;
const METHODS_SHOWN = 3;
const PLACES_SHOWN = 3;

/** @param {import("../../shared/messages.js").Wall} wall of one band's hand */
function drawBand(wall) {
  const [method] = wall.methods;
  return el("li", "", el("small", "", drawPlainPuzzle(wall)), method && drawExpression(method.expr, wall));
}

function drawAnswers() {
  const { state } = live;
  const walls = live.walls.filter(({ round }) => round === state.round);
  if (state.own_hands) return el("ul", "answers plain", ...walls.map(drawBand));
  const [wall] = walls;
  const methods = wall?.methods.slice(0, METHODS_SHOWN) ?? [];
  const nearest = wall?.nearest && el("span", "", `· ${t("ui.nearest")}: `, drawExpression(wall.nearest.expr, state));
  if (!methods.length) return el("p", "answers", state.solution ? drawExpression(state.solution, state) : t("ui.impossible", writeNumber(`${state.target}`)), nearest);
  const rows = methods.map(({ expr, found }) => el("li", "", drawExpression(expr, state), el("small", "", found ? t("ui.found_by", found) : t("ui.found_by_nobody"))));
  return el("ul", "answers plain", ...rows);
}

function drawSprint() {
  const { hands_solved = 0, solved, total = 0, goal = 0 } = live.state;
  const count = line(t("host.hands_solved", number(hands_solved)), solved && t("host.finished", solved));
  const aim = t(total < goal ? "ui.goal" : "ui.goal_reached", number(total), number(goal));
  return [el("p", "count", count), goal > 0 && el("label", "", aim, el("progress", { max: goal, value: Math.max(0, total) }))];
}

function drawProgress() {
  const { state, board, discreet } = live;
  if (isSprint()) return drawSprint();
  const tables = board.tables ?? [];
  const [done, all] = tables.length ? [tables.filter(({ winner }) => winner).length, tables.length] : [state.solved, Math.max(state.solved, state.players)];
  const count = t(tables.length ? "host.tables_done" : "ui.solved_of", done, all);
  if (roundIsClosed()) {
    const outcome = outcomeTitle(discreet || tables.length ? { ...state, winner: undefined } : state);
    return [el("p", "count", line(outcome, count)), !tables.length && drawAnswers()];
  }
  const news = line(
    state.claim && !discreet && !tables.length && t("ui.buzzer.taken", state.claim.name),
    state.skip_votes && t("ui.votes", state.skip_votes, state.skip_needed ?? 0),
  );
  return [el("label", "count", count, el("progress", { max: all || 1, value: done })), el("p", "", news)];
}

function askToEnd() {
  const { stage } = live.state;
  const crown = stage ? ` ${t(stage === "final" ? "host.end.in_final" : "host.end.no_final")}` : "";
  confirm(t("host.end.ask"), t("host.end.help") + crown, t("host.end"), () => command("end"));
}

function controls() {
  // These name the round on show, so a click that crosses the server's own deal skips nothing.
  let round = 0;
  const pause = button("", () => command(live.state.phase === "paused" ? "resume" : "pause"), { kind: "sunny" });
  const more = button(t("host.add_time", MORE_SECONDS), () => command("add_time", { seconds: MORE_SECONDS }), { icon: "clock", repeats: true });
  const reveal = button(t("host.reveal"), () => command("reveal", { round }), { icon: "watching" });
  const next = button("", () => dealOrMend("next", { round }));
  const settings = button(t("host.settings"), () => openSettings(t("host.settings")), { icon: "settings", kind: "ghost" });
  const end = button(t("host.end"), askToEnd, { icon: "end", kind: "ghost" });
  return {
    element: el("div", "controls row", pause, more, reveal, next, el("span", "grow"), settings, end),
    update() {
      const { phase, total_ms, turn = 0, rounds, stage } = live.state;
      const [paused, closed] = [phase === "paused", roundIsClosed()];
      const last = isSprint() || (!stage && !!rounds && turn >= rounds);
      const onward = last ? "host.finish" : closed ? "host.next" : "host.skip";
      round = live.state.round;
      refill(pause, paused, () => [icon(paused ? "play" : "pause"), t(paused ? "host.resume" : "host.pause")]);
      refill(next, onward, () => [icon("next"), t(onward)]);
      more.disabled = closed || !total_ms;
      reveal.disabled = closed;
      reveal.hidden = isSprint();
      next.hidden = isSprint() && !closed;
      pause.toggleAttribute("data-focus", !closed);
      next.toggleAttribute("data-focus", closed);
    },
  };
}

/** @returns {View} */
export function nowPanel() {
  const title = el("h2");
  const paused = el("span", "chip warn", t("ui.paused"));
  const hand = el("div");
  const progress = el("div", "progress");
  const rules = el("p", "rules");
  const buttons = controls();
  const head = el("div", "row", title, paused, el("span", "grow"), el("span", { id: "clock", class: "clock", role: "timer" }));
  const element = el("section", "now panel felt stack", head, el("div", "table-top", hand, progress), rules, buttons.element, el("div", { id: "fuse", class: "fuse" }));
  let said = "";
  return {
    element,
    update() {
      const { state, board, discreet } = live;
      element.hidden = !matchIsRunning();
      if (element.hidden) return;
      // A pause hides the cards on every screen, and this one may be the projector's.
      hand.hidden = !!state.own_hands || !!board.tables?.length || (discreet && state.phase === "paused");
      // A target that is dealt belongs to the hand, so each table or level has its own.
      const target = state.own_hands || (hand.hidden && hasOwnTarget(state)) ? undefined : state.target;
      const turn = isSprint() ? t("host.mode.sprint") : roundTitle(state);
      const text = line(turn, target !== undefined && t("ui.make", target));
      const task = target === undefined ? [] : drawTask(state);
      refill(title, [text, state.dots, state.edition], () => [turn, task.length > 0 && " · ", el("span", "", ...task, drawDifficulty(state.dots))]);
      paused.hidden = state.phase !== "paused";
      refill(hand, facesOf(state), () => [drawHand(facesOf(state))]);
      rules.textContent = rulesLine({ ...state, target });
      fill(progress, ...drawProgress());
      buttons.update();
      const news = paused.hidden ? (roundIsClosed() ? t("ui.round_over") : text) : t("ui.paused");
      if (news !== said) announce((said = news));
    },
  };
}

/** The first places in the server's order, each with all who share it. */
function describeWinners() {
  const { champion, teams, leaders, tied = [], more_tied = 0 } = live.state;
  if (champion) return [`${t("ui.champion")}: ${champion}`];
  const means = teamMeans(teams).map((team, _, all) => ({ ...team, rank: 1 + all.findIndex(({ score }) => score === team.score) }));
  const ranked = means.length ? means.filter(({ score }) => score > 0) : [...leaders, ...tied];
  return Array.from({ length: PLACES_SHOWN }, (_, i) => ranked.filter(({ rank }) => rank === i + 1)).flatMap((level) => {
    if (!level.length) return [];
    const [{ rank = 0, score }] = level;
    const more = !means.length && rank === tied[0]?.rank ? more_tied : 0;
    const names = level.map(({ name }) => name).join(", ");
    return t("host.winner", place(rank, level.length > 1), more ? t("host.names_and_more", names, more) : names, number(score));
  });
}

/** @returns {View} */
export function resultPanel() {
  const element = el("section", "result panel felt row");
  return {
    element,
    update() {
      const { phase, match, total = 0 } = live.state;
      element.hidden = phase !== "over" || !match;
      const summary = [...(live.discreet ? [] : describeWinners()), t("host.class_total", number(total))];
      refill(element, [match, summary], () => {
        const report = linkButton(t("host.see_report"), `#match/${match}`, "idea");
        report.classList.add("sunny");
        report.toggleAttribute("data-focus");
        return [icon("knockout"), el("div", "grow", el("h2", "", t("host.over")), ...summary.map((text) => el("p", "", text))), report];
      });
    },
  };
}
