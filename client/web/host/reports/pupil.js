/* The report of one pupil, across matches. */
import { drawExpression } from "../../shared/cards.js";
import { el } from "../../shared/dom.js";
import { traitsOf } from "../../shared/modes.js";
import { t } from "../../shared/words.js";
import { button, empty, pageHead, section } from "../kit/controls.js";
import { day, dayAndTime, line, number, percent, seconds } from "../kit/format.js";
import { drawPuzzle } from "../kit/puzzle.js";
import { table } from "../kit/table.js";
import { SIGNS, editionNote } from "../lesson/topic.js";
import { live, query } from "../session.js";
import { bar, lineChart, shareOf } from "./charts.js";
import { downloadPupilButton } from "./download.js";
import { askToErase } from "./erase.js";
import { backLink, drawAdvice, drawByDifficulty, drawFigures, drawSlips, printButton, rateColumn, sprintNotes, storedView, tallyColumns, tallyOf } from "./parts.js";
import { pupilProgress } from "./progress/progress.js";
import { openMerge } from "./refile.js";

/** @import { Best, OnPupil, OperatorRow, PupilMatch, PupilReport } from "../../shared/messages.js" */

/** @param {PupilMatch[]} matches */
function drawProgress(matches) {
  const faced = matches.filter((match) => tallyOf(match).faced);
  const points = faced.map((match) => {
    const tally = tallyOf(match);
    return { label: day(match.started_at), share: shareOf(tally.solved, tally.faced), text: percent(tally.solved, tally.faced) };
  });
  return points.length > 1 && section(t("host.progress"), lineChart(t("host.progress"), points));
}

/** @param {OperatorRow[]} operators */
function drawOperators(operators) {
  /** @type {(share: number | undefined, kind?: string) => HTMLElement | string} */
  const use = (share, kind) => (share === undefined ? percent(0, 0) : bar(share / 100, percent(share, 100), kind));
  const rows = table(t("host.operators"), operators, [
    {
      title: t("host.operator"),
      kind: "whole",
      cell: ({ sign, avoided }) =>
        el("div", "", el("b", { "aria-hidden": "true" }, drawExpression(sign)), ` ${t(`host.sign.${SIGNS[sign].name}`)}`, avoided && el("p", "", el("span", "chip warn", t("host.avoided")))),
    },
    { title: t("host.this_pupil"), cell: (row) => use(row.percent) },
    { title: t("host.classmates"), cell: (row) => use(row.others_percent, "others") },
  ]);
  return section(t("host.operators"), el("p", "muted", t("host.operators.help")), rows);
}

/** @param {Best} best */
function drawBest({ kind, value, match, at, expr, ...about }) {
  const text = kind === "fastest" ? seconds(value) : kind === "hardest" ? t(`ui.dots.${value}`) : number(value);
  return el(
    "li",
    "row",
    el("div", "grow", el("p", "", t(`host.best.${kind}`), " ", el("b", "", text)), expr && el("p", "row example", drawPuzzle(about), drawExpression(expr, about))),
    el("a", { href: `#match/${match}` }, day(at)),
  );
}

/** @param {PupilReport} report */
function drawFindings(report) {
  const { bests, matches } = report;
  const history = table(t("host.matches"), [...matches].reverse(), [
    { title: t("host.played"), kind: "whole", cell: ({ match, started_at }) => el("a", { href: `#match/${match}` }, dayAndTime(started_at)) },
    { title: t("host.game"), cell: ({ mode, edition }) => line(editionNote(edition), t(`host.mode.${mode}`)) },
    matches.some(({ level }) => level) && { title: t("host.level"), kind: "figure", cell: ({ level }) => !!level && number(level) },
    { title: t("host.score"), kind: "figure", cell: ({ score }) => number(score) },
    { title: t("host.solve_rate"), cell: (match) => (traitsOf(match.mode).contest ? t("host.solved_first.count", tallyOf(match).solved) : rateColumn().cell(match)) },
    ...tallyColumns(),
  ]);
  const notes = [matches.some(({ mode }) => traitsOf(mode).contest) && t("host.contest.pupil"), ...sprintNotes(tallyOf(report))].filter(Boolean);
  return [
    drawAdvice(t("host.work_on"), report.advice),
    drawFigures(tallyOf(report)),
    notes.length > 0 && el("p", "muted", notes.join(" ")),
    el(
      "div",
      "columns",
      el("div", "stack", drawProgress(matches), drawByDifficulty(report), drawOperators(report.operators)),
      el("div", "stack", drawSlips(report.slips), bests.length > 0 && section(t("host.bests"), el("ul", "plain lines", ...bests.map(drawBest)))),
    ),
    section(t("host.matches"), history),
  ];
}

/** @param {OnPupil} who */
export function pupilView(who) {
  const progress = pupilProgress(who);
  return storedView(
    () => query("pupil_report", who),
    ({ pupil: report }) => {
      if (!report?.about) return [];
      const { about } = report;
      const { name, title, group, matches, unlisted } = about;
      const merge = live.console.rosters.length > 0 && button(t("host.merge"), () => openMerge(about), { icon: "match" });
      const erase = button(t("host.erase.pupil"), () => askToErase("pupil", name, who, "#pupils"), { icon: "erase", kind: "danger" });
      return [
        backLink("#pupils", t("host.pupils")),
        pageHead(el("bdi", "", name), printButton(), downloadPupilButton(who), merge, erase),
        el("p", "muted", line(title, group, unlisted && t("host.unlisted"), t("host.match_count", matches))),
        progress,
        el("h2", "part-title", t("host.progress.matches")),
        ...(report.matches.length ? drawFindings(report) : [el("div", "panel", empty("idea", el("p", "", t("host.not_played"))))]),
      ];
    },
  );
}
