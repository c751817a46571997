/* Level, solve rate and practice, week by week. */
import { el } from "../../../shared/dom.js";
import { t } from "../../../shared/words.js";
import { icon, section } from "../../kit/controls.js";
import { day, line, number, percent } from "../../kit/format.js";
import { table } from "../../kit/table.js";
import { bar, columnChart, lineChart, shareOf } from "../charts.js";

/** @import { ProgressWeek, PupilProgress } from "../../../shared/messages.js" */
/** @import { Column } from "../../kit/table.js" */

/** @type {ProgressWeek} */
export const NO_WEEK = { start: 0, faced: 0, solved: 0, too_few: true };
/** A chart spans at least this many levels, so that a wobble does not look like a leap. */
const LEVELS_SHOWN = 4;
/** @type {Record<string, string>} */
const TREND_KINDS = { rising: "good", top: "good", stalled: "warn" };

/** @param {number | undefined} tenths */
const levelText = (tenths) => (tenths ? number(tenths / 10) : percent(0, 0));

/** @param {ProgressWeek[]} weeks */
export function levelChart(weeks) {
  const levels = weeks.flatMap(({ level_tenths }) => (level_tenths ? [level_tenths / 10] : []));
  if (!levels.length) return el("p", "muted", t("host.progress.no_levels"));
  const [least, most] = [Math.min(...levels), Math.max(...levels)];
  const span = Math.max(LEVELS_SHOWN, most - least);
  /** @param {number} level */
  const share = (level) => 0.5 + (level - (least + most) / 2) / span;
  return lineChart(
    t("host.progress.level_by_week"),
    weeks.map(({ start, level_tenths }) => ({ label: day(start), share: level_tenths ? share(level_tenths / 10) : undefined, text: levelText(level_tenths) })),
  );
}

/** @param {ProgressWeek[]} weeks */
export function rateChart(weeks) {
  if (weeks.every(({ too_few }) => too_few)) return el("p", "muted", t("host.progress.too_little"));
  return columnChart(
    t("host.progress.rate_by_week"),
    weeks.map(({ start, solved, faced, too_few }) => ({ label: day(start), share: too_few ? undefined : shareOf(solved, faced), text: percent(solved, too_few ? 0 : faced) })),
  );
}

/** @param {ProgressWeek} week */
const drawRate = ({ solved, faced, too_few }) =>
  too_few ? el("span", "muted", t("host.progress.too_little")) : bar(shareOf(solved, faced), percent(solved, faced));

/** @param {ProgressWeek} week */
export const minutesPractised = ({ practice_ms = 0 }) => Math.max(1, Math.round(practice_ms / 60_000));

/**
 * @template Row
 * @param {(row: Row) => ProgressWeek} weekOf
 * @returns {Column<Row>[]}
 */
export const weekColumns = (weekOf) => [
  { title: t("host.status.solved"), kind: "figure whole", cell: (row) => t("host.of", number(weekOf(row).solved), number(weekOf(row).faced)) },
  { title: t("host.solve_rate"), cell: (row) => drawRate(weekOf(row)) },
  {
    title: t("host.progress.practice"),
    kind: "figure whole",
    cell(row) {
      const { practised, practice_solved = 0 } = weekOf(row);
      return practised ? line(t("host.of", number(practice_solved), number(practised)), t("host.minutes", minutesPractised(weekOf(row)))) : percent(0, 0);
    },
  },
];

/** @param {PupilProgress} pupil */
export const drawTrend = ({ trend }) =>
  trend === "unknown"
    ? el("span", "muted", t("host.progress.too_little"))
    : el("span", `chip ${TREND_KINDS[trend] ?? ""}`, trend === "stalled" && icon("pause"), t(`host.trend.${trend}`));

/** @param {import("../../../shared/messages.js").ProgressReport} report */
export function drawWeeks({ weeks, week_rule }) {
  /** @type {Column<ProgressWeek>[]} */
  const columns = [
    { title: t("host.progress.week"), kind: "whole", cell: ({ start }) => day(start) },
    { title: t("host.level"), kind: "figure", cell: ({ level_tenths }) => levelText(level_tenths) },
    ...weekColumns((/** @type {ProgressWeek} */ week) => week),
  ];
  const played = weeks.filter(({ faced, practised }) => faced || practised).reverse();
  return [
    el("div", "columns", section(t("host.progress.level_by_week"), levelChart(weeks)), section(t("host.progress.rate_by_week"), rateChart(weeks))),
    el("p", "muted", week_rule),
    el("details", "panel", el("summary", "", t("host.progress.figures")), table(t("host.progress.figures"), played, columns)),
  ];
}
