/* What the reports have in common. */
import { drawExpression } from "../../shared/cards.js";
import { el, fill } from "../../shared/dom.js";
import { drawDifficulty } from "../../shared/views.js";
import { t } from "../../shared/words.js";
import { button, empty, heading, icon, section } from "../kit/controls.js";
import { keepingFocus } from "../kit/focus.js";
import { line, number, percent, seconds } from "../kit/format.js";
import { drawPuzzle } from "../kit/puzzle.js";
import { table } from "../kit/table.js";
import { live } from "../session.js";
import { bar, ring, shareOf } from "./charts.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { DotsRow, LevelRow, PupilSummary, SlipRow, Tally } from "../../shared/messages.js" */
/** @import { Column } from "../kit/table.js" */

/** @type {Tally} */
const NO_TALLY = { faced: 0, solved: 0, tries: 0, hints: 0, bonuses: 0 };

/** @param {{ tally?: Tally }} row */
export const tallyOf = ({ tally }) => tally ?? NO_TALLY;

/** @param {Pick<PupilSummary, "pupil" | "player" | "name">} who */
export const pupilLink = ({ pupil, player, name }) => el("a", { href: pupil ? `#pupil/${pupil}` : `#player/${player}` }, el("bdi", "", name));

export const printButton = () => button(t("host.print"), () => print(), { icon: "print" });

/**
 * @param {string} href
 * @param {string} text
 */
export const backLink = (href, text) => el("a", { class: "way-back screen-only", href }, icon("back"), text);

/**
 * A view of something from the store. It draws again when names are hidden or shown, and asks
 * again when what `watch` gives has changed.
 * @template Data
 * @param {() => Promise<Data>} load
 * @param {(data: Data, reload: () => void) => Child[]} draw
 * @param {() => unknown} [watch]
 * @returns {import("../session.js").View}
 */
export function storedView(load, draw, watch = () => 0) {
  const element = el("div", "report stack", heading(t("host.loading")));
  /** @type {Data | undefined} */
  let data;
  let asked = "";
  let discreet = live.discreet;

  /** @param {Child[]} children */
  const show = (...children) => keepingFocus(() => fill(element, ...children));

  async function ask() {
    try {
      data = await load();
    } catch (error) {
      const reason = el("p", { role: "alert" }, error instanceof Error && error.message);
      return show(backLink("#reports", t("host.tab.reports")), el("div", "panel", empty("warning", heading(t("host.load_failed")), reason, button(t("host.retry"), ask))));
    }
    show(...draw(data, ask));
  }

  return {
    element,
    update() {
      if (data && discreet !== live.discreet) show(...draw(data, ask));
      discreet = live.discreet;
      const wanted = JSON.stringify([watch()]);
      if (wanted !== asked) ask();
      asked = wanted;
    },
  };
}

/**
 * @param {Tally} tally
 * @param {string} [rate] what its solve rate is called
 */
export function drawFigures({ solved, faced, tries, median_ms, best_ms, hints, bonuses }, rate = t("host.solve_rate")) {
  /** @type {(picture: Child, title: string, value: string, detail: Child) => HTMLElement} */
  const figure = (picture, title, value, detail) => el("li", "panel", picture, el("div", "", el("p", "", title), el("b", "", value), el("small", "muted", detail)));
  return el(
    "ul",
    "figures plain",
    figure(ring(shareOf(solved, faced)), rate, percent(solved, faced), line(t("host.hands_of", number(solved), number(faced)), bonuses && t("host.bonuses", bonuses))),
    figure(ring(shareOf(solved, tries)), t("host.accuracy"), percent(solved, tries), t("host.answers_of", number(solved), number(tries))),
    figure(icon("clock"), t("host.median"), seconds(median_ms), t("host.fastest", seconds(best_ms))),
    figure(icon("idea"), t("host.hints"), number(hints), t("host.hints_in", number(faced))),
  );
}

/**
 * @param {string} title
 * @param {string[]} advice
 */
export function drawAdvice(title, advice) {
  const list = advice.length ? el("ol", "", ...advice.map((text) => el("li", "", text))) : el("p", "", t("host.no_advice"));
  return el("section", "advice panel", icon("idea"), el("div", "stack", el("h2", "", title), list));
}

/**
 * @param {string} [title]
 * @returns {Column<{ tally?: Tally }>}
 */
export const rateColumn = (title = t("host.solve_rate")) => ({
  title,
  cell: ({ tally: { solved, faced } = NO_TALLY }) => bar(shareOf(solved, faced), percent(solved, faced)),
});

/** @returns {Column<{ tally?: Tally }>[]} those that follow the solve rate */
export const tallyColumns = () => [
  { title: t("host.accuracy"), kind: "figure", cell: ({ tally: { solved, tries } = NO_TALLY }) => percent(solved, tries) },
  { title: t("host.median"), kind: "figure", cell: ({ tally }) => seconds(tally?.median_ms) },
  { title: t("host.hints"), kind: "figure", cell: (row) => number(tallyOf(row).hints) },
];

/** @param {LevelRow[]} rows */
function drawByLevel(rows) {
  /** @type {Column<LevelRow>[]} */
  const first = [
    { title: t("host.level"), kind: "whole", cell: ({ level }) => number(level) },
    { title: t("host.hands_had"), kind: "figure", cell: (row) => number(tallyOf(row).faced) },
  ];
  return section(t("host.by_level"), table(t("host.by_level"), rows, [...first, rateColumn(), ...tallyColumns()]));
}

/**
 * By level, if that is how most hands were dealt: a dot does not mean the same on every rung.
 * @param {{ tally?: Tally, by_dots: DotsRow[], by_level?: LevelRow[] }} report
 * @param {string} [rate] what their solve rate is called
 */
export function drawByDifficulty({ by_dots: rows, by_level = [], ...report }, rate) {
  const atLevel = by_level.reduce((sum, row) => sum + tallyOf(row).faced, 0);
  if (2 * atLevel > tallyOf(report).faced) return !live.discreet && drawByLevel(by_level);
  /** @type {Column<DotsRow>} */
  const level = { title: t("host.set.difficulty"), kind: "whole", cell: ({ dots }) => el("span", "", el("span", { "aria-hidden": "true" }, drawDifficulty(dots)), " ", t(`ui.dots.${dots}`)) };
  return rows.length > 0 && section(t("host.by_difficulty"), table(t("host.by_difficulty"), rows, [level, rateColumn(rate), ...tallyColumns()]));
}

/**
 * What became of a sprint's unsolved hands, and how the typed sums went.
 * @param {Tally} tally
 */
export const sprintNotes = ({ skipped, unfinished, steps, steps_right = 0 }) => [
  skipped && t("host.skipped.count", skipped),
  unfinished && t("host.unfinished.count", unfinished),
  steps && t("host.steps.count", number(steps), percent(steps_right, steps)),
];

/** @param {SlipRow[]} slips */
export function drawSlips(slips) {
  const most = Math.max(...slips.map(({ times }) => times));
  const rows = slips.map(({ message, times, example, ...about }) =>
    el(
      "li",
      "slip",
      el("div", "", el("b", "", message), example && el("p", "row example", drawPuzzle(about), drawExpression(example, about))),
      bar(shareOf(times, most), t("host.times", times), "slipped"),
    ),
  );
  return section(t("host.slips"), rows.length ? el("ul", "plain lines", ...rows) : el("p", "muted", t("host.no_slips")));
}
