/* The grids of number facts, and the game on the weakest. A fact's state shows as a mark as well
 * as a colour. */
import { el, fill } from "../../../shared/dom.js";
import { t } from "../../../shared/words.js";
import { button, icon, section } from "../../kit/controls.js";
import { complain, confirm } from "../../kit/dialog.js";
import { line, seconds } from "../../kit/format.js";
import { SPRINT_PACE, dealOrMend } from "../../lesson/settings.js";
import { SIGNS, describeCards } from "../../lesson/topic.js";
import { command, live, matchIsRunning } from "../../session.js";

/** @import { NumberFact, ProgressReport } from "../../../shared/messages.js" */

const SIDE = Array.from({ length: 12 }, (_, i) => i + 1);
/** @type {Record<string, string>} */
const MARKS = { secure: "solved", slow: "clock", weak: "close", unknown: "" };

/** @param {string} sign */
const isInverse = (sign) => sign === "-" || sign === "/";

/** @param {NumberFact} fact */
const sumText = ({ left, sign, right }) => `${left} ${SIGNS[sign].glyph} ${right}`;

/** @param {NumberFact} fact */
const factDetail = ({ state, correct, tries, median_ms }) =>
  line(t(`host.fact.${state}`), t("host.fact.right", correct, tries), median_ms !== undefined && t("host.typically", seconds(median_ms)));

/** @param {string} state */
const drawMark = (state) => (MARKS[state] ? icon(MARKS[state]) : el("i", { class: "icon", "aria-hidden": "true" }, "?"));

/**
 * @param {NumberFact} fact
 * @param {boolean} [answered]
 */
export const drawFact = (fact, answered) =>
  el("span", { class: "fact maths", "data-state": fact.state, title: factDetail(fact) }, drawMark(fact.state), sumText(fact), answered && ` = ${fact.value}`, el("span", "unseen", ` (${t(`host.fact.${fact.state}`)})`));

export const drawKey = () =>
  el("ul", "plain row fact-key", ...Object.keys(MARKS).map((state) => el("li", { class: "fact", "data-state": state }, drawMark(state), t(`host.fact.${state}`))));

/** @param {ProgressReport} report that of the weakest fact, or else the one most used */
export function leadingSign({ facts, weakest }) {
  /** @param {string} sign */
  const tries = (sign) => facts.reduce((sum, fact) => sum + (fact.sign === sign ? fact.tries : 0), 0);
  return weakest[0]?.sign ?? Object.keys(SIGNS).sort((a, b) => tries(b) - tries(a))[0];
}

/**
 * 56 stands in row 7 and column 8, of the grid for × as of that for ÷.
 * @param {NumberFact[]} facts
 * @param {string} sign
 * @param {(text: string) => void} [tell] gets the figures of the cell that is pointed at
 */
export function drawGrid(facts, sign, tell) {
  /** @type {Map<string, NumberFact>} */
  const places = new Map();
  for (const fact of facts.filter((one) => one.sign === sign)) {
    const { left, right, value } = fact;
    for (const place of isInverse(sign) ? [[right, value]] : [[left, right], [right, left]]) places.set(String(place), fact);
  }
  /** @param {NumberFact | undefined} fact */
  function drawCell(fact) {
    if (!fact) return el("td");
    const text = `${sumText(fact)} = ${fact.value}: ${factDetail(fact)}`;
    const shown = el("span", { "aria-hidden": "true" }, isInverse(sign) ? fact.left : fact.value, drawMark(fact.state));
    return el("td", { "data-state": fact.state, title: text, onpointerenter: () => tell?.(text) }, shown, el("span", "unseen", text));
  }
  const { glyph, name } = SIGNS[sign];
  const head = el("tr", "", el("th", { scope: "col" }, glyph), ...SIDE.map((column) => el("th", { scope: "col" }, isInverse(sign) ? `=${column}` : column)));
  const rows = SIDE.map((row) => el("tr", "", el("th", { scope: "row" }, isInverse(sign) ? glyph + row : row), ...SIDE.map((column) => drawCell(places.get(String([row, column]))))));
  return el("table", { class: "fact-grid maths", "aria-label": line(t("host.facts"), t(`host.sign.${name}`)) }, el("thead", "", head), el("tbody", "", ...rows));
}

/** @param {ProgressReport} report */
export function drawFacts(report) {
  if (!report.facts.length) return section(t("host.facts"), el("p", "muted", t("host.facts.none", t("host.set.sums"))));
  const grid = el("div", { class: "scroller", role: "group", "aria-label": t("host.facts"), tabindex: 0 });
  const detail = el("p", "fact-detail screen-only");
  const signs = Object.keys(SIGNS);
  const choices = signs.map((sign) => button(`${SIGNS[sign].glyph} ${t(`host.sign.${SIGNS[sign].name}`)}`, () => show(sign), { kind: "quiet" }));
  /** @param {string} sign */
  function show(sign) {
    choices.forEach((choice, i) => choice.setAttribute("aria-pressed", String(signs[i] === sign)));
    fill(grid, drawGrid(report.facts, sign, (text) => fill(detail, text)));
    fill(detail, t("host.facts.point"));
  }
  show(leadingSign(report));
  return section(t("host.facts"), el("div", "row fact-signs screen-only", ...choices), grid, detail, drawKey(), el("small", "muted", report.fact_rule));
}

/**
 * A room with another class in it is not switched unasked.
 * @param {ProgressReport} report
 */
function startGame({ game, roster, title = "" }) {
  const switches = roster && roster !== live.console.roster;
  async function start() {
    const settings = { mode: "sprint", ...SPRINT_PACE, sums: true, hints: true, free_hint: true, leaderboard: false, teams: "off", goal: 0, ...game };
    if (!(await command("configure", settings)) || (switches && !(await command("use_roster", { roster })))) return false;
    location.hash = "#lesson";
    await dealOrMend("start");
    return true;
  }
  if (matchIsRunning()) return complain(t("host.facts.busy"));
  if (switches && live.console.roster && live.state.players) return confirm(t("host.facts.switch", title), t("host.facts.switch.help"), t("host.start"), start);
  return start();
}

/** @param {ProgressReport} report */
export function drawWeakest(report) {
  const { weakest, game, facts } = report;
  if (!game) return facts.length > 0 && section(t("host.facts.weakest"), el("p", "muted", t(facts.some(({ state }) => state === "secure") ? "host.facts.all_well" : "host.progress.too_little")));
  return section(
    t("host.facts.weakest"),
    el("ul", "plain lines weakest", ...weakest.map((fact) => el("li", "row", drawFact(fact), el("span", "muted", factDetail(fact))))),
    el(
      "div",
      "row screen-only",
      button(t("host.facts.play"), () => startGame(report), { kind: "primary", icon: "play" }),
      el("small", "muted", line(t("host.minutes", SPRINT_PACE.seconds / 60), describeCards(game), t("host.with_sums"))),
    ),
  );
}
