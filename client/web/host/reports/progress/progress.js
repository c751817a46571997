/* How a class or a pupil is getting on over the weeks. */
import { el, fill } from "../../../shared/dom.js";
import { hasWords, t } from "../../../shared/words.js";
import { empty, field, linkButton, options, section, select } from "../../kit/controls.js";
import { keepingFocus } from "../../kit/focus.js";
import { signedTenths } from "../../kit/format.js";
import { table } from "../../kit/table.js";
import { drawLevel } from "../../lesson/level.js";
import { live, matchIsRunning, query } from "../../session.js";
import { progressDownloadButton } from "../download.js";
import { drawHead } from "../lists.js";
import { pupilLink } from "../parts.js";
import { drawFact, drawFacts, drawWeakest } from "./facts.js";
import { period, periodField } from "./period.js";
import { NO_WEEK, drawTrend, drawWeeks, minutesPractised, weekColumns } from "./weeks.js";

/** @import { Child } from "../../../shared/dom.js" */
/** @import { OnProgress, ProgressReport, PupilProgress } from "../../../shared/messages.js" */
/** @import { Column } from "../../kit/table.js" */

const WEAKEST_IN_A_ROW = 3;

/**
 * The filters, and what they let through.
 * @param {OnProgress} whose
 * @param {(report: ProgressReport) => Child[]} draw
 * @param {Child} [first] a further filter
 */
function filtered(whose, draw, first) {
  const body = el("div", "stack", el("p", "muted", t("host.loading")));
  const editions = select([["", t("host.progress.all_editions")]]);
  const scope = () => ({ ...whose, ...period(), edition: editions.value || undefined });
  let asks = 0;

  /** @param {ProgressReport} report */
  function show(report) {
    const chosen = editions.value;
    const names = [...new Set(["", ...report.editions, chosen])];
    fill(editions, ...options(names.map((name) => [name, t(name ? `ui.edition.${name}` : "host.progress.all_editions")]), chosen));
    const nothing = !report.weeks.length && !report.facts.length;
    fill(body, ...(nothing ? [el("div", "panel", empty("idea", el("p", "", t("host.progress.nothing"))))] : draw(report)));
  }

  async function load() {
    const mine = ++asks;
    try {
      const { progress } = await query("progress_report", scope());
      if (progress && mine === asks) keepingFocus(() => show(progress));
    } catch (error) {
      if (mine === asks) fill(body, el("p", { class: "notice bad", role: "alert" }, error instanceof Error && error.message));
    }
  }

  editions.onchange = load;
  const { roster = 0, pupil = 0, player = 0 } = whose;
  const sheets = linkButton(t(roster ? "host.parents.all" : "host.parents.single"), `#parents/${roster}/${pupil}/${player}`, "print");
  const actions = el("div", "row screen-only", sheets, progressDownloadButton(scope));
  const filters = el("div", "row choosers", first, periodField(load), field(t("host.progress.edition"), editions), actions);
  return { element: el("div", "stack over-time", filters, body), load };
}

/** @param {PupilProgress} pupil */
const drawGain = ({ gain_tenths }) => gain_tenths !== undefined && el("span", "muted", t("host.trend.gain", signedTenths(gain_tenths / 10)));

/** @param {ProgressReport} report */
function drawStalled({ pupils, trend_rule }) {
  const stalled = pupils.filter(({ trend }) => trend === "stalled").sort((a, b) => (a.gain_tenths ?? 0) - (b.gain_tenths ?? 0));
  const unknown = pupils.filter(({ trend }) => trend === "unknown").length;
  const rows = stalled.map((pupil) => el("li", "row", el("span", "grow", pupilLink(pupil)), drawLevel(pupil), drawGain(pupil)));
  return section(
    t("host.progress.stalled"),
    rows.length ? el("ul", "plain lines stalled", ...rows) : el("p", "", t(unknown === pupils.length ? "host.progress.too_little" : "host.progress.nobody")),
    unknown > 0 && unknown < pupils.length && el("p", "", t("host.progress.untold", unknown)),
    el("small", "muted", trend_rule),
  );
}

/** @param {ProgressReport} report */
function drawPupils({ pupils, facts }) {
  /** @type {(Column<PupilProgress> | false)[]} */
  const columns = [
    { title: t("host.name"), cell: pupilLink },
    { title: t("host.progress.level_now"), kind: "whole", cell: drawLevel },
    { title: t("host.progress.trend"), kind: "whole", cell: drawTrend },
    ...weekColumns((/** @type {PupilProgress} */ { total }) => total ?? NO_WEEK),
    facts.length > 0 && { title: t("host.facts.weakest"), cell: ({ weakest }) => el("div", "row fact-key", ...weakest.slice(0, WEAKEST_IN_A_ROW).map((fact) => drawFact(fact))) },
  ];
  return section(t("host.pupils"), table(t("host.pupils"), pupils, columns));
}

/** @param {ProgressReport} report */
const drawClass = (report) => [
  ...drawWeeks(report),
  el("div", "columns", drawFacts(report), el("div", "stack", drawWeakest(report), drawStalled(report))),
  drawPupils(report),
];

/**
 * What a level asks of a pupil. The words describe the classic ladder alone.
 * @param {ProgressReport} report on one pupil
 */
export const describeLevel = ({ pupils: [{ level }], editions }) => editions.includes("classic") && hasWords(`level.${level}`) && t(`level.${level}`);

/** @param {ProgressReport} report */
function drawPupil(report) {
  const [pupil] = report.pupils;
  const { practised, practice_solved = 0 } = report.total ?? NO_WEEK;
  const standing = section(
    t("host.progress.level_now"),
    el("p", "row", el("b", "", drawLevel(pupil)), describeLevel(report)),
    el("p", "row", t("host.progress.trend"), drawTrend(pupil), drawGain(pupil)),
    el("small", "muted", report.trend_rule),
  );
  const practice = section(t("host.progress.practice"), el("p", "", practised ? t("host.progress.practised", practised, practice_solved, minutesPractised(report.total ?? NO_WEEK)) : t("host.progress.not_practised")));
  return [...drawWeeks(report), el("div", "columns", drawFacts(report), el("div", "stack", standing, practice, drawWeakest(report)))];
}

/**
 * A part of the pupil's report.
 * @param {OnProgress} who
 */
export function pupilProgress(who) {
  const { element, load } = filtered(who, drawPupil);
  load();
  return element;
}

/**
 * @param {number} [asked] else the room's class
 * @returns {import("../../session.js").View}
 */
export function progressView(asked) {
  const rosters = live.console.rosters.filter(({ pupils }) => pupils > 0);
  const roster = [asked, live.console.roster, rosters[0]?.roster].find((id) => rosters.some((row) => row.roster === id));
  const head = drawHead("progress");
  if (!roster) {
    const help = empty("match", el("p", "", t("host.progress.no_class")), linkButton(t("host.tab.classes"), "#classes", "list"));
    return { element: el("div", "report stack", ...head, el("div", "panel", help)) };
  }
  const classes = select(rosters.map((row) => [row.roster, row.title]), roster);
  classes.onchange = () => (location.hash = `#progress/${classes.value}`);
  const { element, load } = filtered({ roster }, drawClass, field(t("host.class"), classes));
  /** @type {boolean | undefined} */
  let running;
  return {
    element: el("div", "report stack", ...head, element),
    update() {
      if (running !== matchIsRunning()) load();
      running = matchIsRunning();
    },
  };
}
