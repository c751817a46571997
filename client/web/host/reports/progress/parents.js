/* A page for each pupil's parents. It names no classmate, and compares the child with nobody. */
import { el } from "../../../shared/dom.js";
import { t } from "../../../shared/words.js";
import { logo, pageHead } from "../../kit/controls.js";
import { date, line, number, percent } from "../../kit/format.js";
import { live, query } from "../../session.js";
import { backLink, printButton, storedView } from "../parts.js";
import { drawFact, drawGrid, drawKey, leadingSign } from "./facts.js";
import { period, periodField } from "./period.js";
import { describeLevel } from "./progress.js";
import { NO_WEEK, levelChart, minutesPractised, rateChart } from "./weeks.js";

/** @import { Child } from "../../../shared/dom.js" */
/** @import { OnProgress, ProgressReport } from "../../../shared/messages.js" */

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
const part = (title, ...children) => el("section", "", el("h3", "", title), ...children);

/** @param {ProgressReport} report */
function drawSummary(report) {
  const [{ level, trend }] = report.pupils;
  const total = report.total ?? NO_WEEK;
  const { solved, faced, too_few, practised, practice_solved = 0, level_tenths } = total;
  /** @type {(title: string, figure: string, ...notes: Child[]) => HTMLElement} */
  const tile = (title, figure, ...notes) => part(title, el("b", "", figure), ...notes.map((note) => note && el("p", "", note)));
  const placed = !!level && !!level_tenths;
  return el(
    "div",
    "summary",
    tile(t("host.level"), placed ? t("host.of", level, live.console.levels ?? level) : percent(0, 0), placed ? describeLevel(report) : t("host.progress.too_little"), trend === "rising" && t("host.parents.rising")),
    tile(t("host.solve_rate"), percent(solved, too_few ? 0 : faced), t("host.parents.solved", number(solved), number(faced)), too_few && t("host.progress.too_little")),
    tile(t("host.progress.practice"), t("host.minutes", practised ? minutesPractised(total) : 0), practised ? t("host.parents.practised", number(practice_solved), number(practised)) : t("host.progress.not_practised")),
  );
}

/** @param {ProgressReport} report */
function drawFindings(report) {
  const { weeks, facts, weakest, total } = report;
  const home = part(
    t("host.parents.home"),
    weakest.length > 0 && el("p", "", t("host.parents.ask")),
    weakest.length > 0 && el("div", "row fact-key", ...weakest.map((fact) => drawFact(fact, true))),
    el("p", "", t("host.parents.game")),
  );
  return [
    drawSummary(report),
    !!total?.level_tenths && el("p", "", t("host.parents.fitted")),
    el("div", "halves", part(t("host.progress.level_by_week"), levelChart(weeks)), part(t("host.progress.rate_by_week"), rateChart(weeks))),
    el("div", "halves", facts.length > 0 && part(t("host.facts"), drawGrid(facts, leadingSign(report)), drawKey()), home),
    el("small", "muted", report.week_rule, " ", facts.length > 0 && report.fact_rule),
  ];
}

/** @param {ProgressReport} report on one pupil */
function drawSheet(report) {
  const dates = t("host.parents.dates", date(report.weeks[0]?.start ?? period().weeks[0]), date(Date.now()));
  return el(
    "article",
    "parents panel",
    el("header", "row", el("div", "grow", el("h2", "", el("bdi", "", report.pupils[0].name)), el("p", "", line(report.title, dates))), logo()),
    el("p", "", t("host.parents.about")),
    ...(report.weeks.length || report.facts.length ? drawFindings(report) : [el("p", "", t("host.progress.nothing"))]),
  );
}

/** @param {OnProgress} whose */
async function loadSheets(whose) {
  const weeks = period();
  /** @param {OnProgress} who */
  const ask = async (who) => /** @type {ProgressReport} */ ((await query("progress_report", { ...who, ...weeks })).progress);
  const first = await ask(whose);
  if (!whose.roster) return [first];
  const reports = [];
  for (const { pupil } of first.pupils) reports.push(await ask({ pupil }));
  return reports;
}

/** One of the three is given. */
export function parentsView(roster = 0, pupil = 0, player = 0) {
  const back = roster ? `#progress/${roster}` : pupil ? `#pupil/${pupil}` : `#player/${player}`;
  return storedView(
    () => loadSheets({ roster, pupil, player }),
    (reports, reload) => [
      backLink(back, t("host.progress.tab")),
      el("div", "stack screen-only", pageHead(t(roster ? "host.parents.all" : "host.parents.single"), printButton()), el("div", "row", periodField(reload))),
      el("div", "parents-pages", ...reports.map(drawSheet)),
    ],
  );
}
