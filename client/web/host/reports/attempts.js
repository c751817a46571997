/* The log of a match's attempts, from which the teacher settles an appeal. */
import { el, fill } from "../../shared/dom.js";
import { traitsOf } from "../../shared/modes.js";
import { language, t } from "../../shared/words.js";
import { button, empty, field, icon, pageHead, select } from "../kit/controls.js";
import { complain } from "../kit/dialog.js";
import { keepingFocus } from "../kit/focus.js";
import { dayAndTime, line, seconds, signed } from "../kit/format.js";
import { drawPlainPuzzle, drawPuzzle } from "../kit/puzzle.js";
import { growingTable } from "../kit/table.js";
import { openCorrection } from "../lesson/seat.js";
import { live, query } from "../session.js";
import { handTitle } from "./match.js";
import { backLink, storedView } from "./parts.js";

/** @import { AttemptRow, MatchReport } from "../../shared/messages.js" */

/** The log of a running match asks for its new rows this often, at most. */
const REFRESH_MS = 1000;
/** @type {Record<string, [string, string]>} the colour and icon of each result that is no mistake */
const MARKS = {
  correct: ["solved", "solved"],
  unsolvable: ["solved", "solved"],
  nearest: ["solved", "near"],
  step_right: ["solved", "solved"],
  skipped: ["unsolved", "next"],
  near: ["working", "near"],
  too_late: ["unsolved", "clock"],
};

/** @param {AttemptRow} attempt as it was typed, since an appeal may turn on a single sign */
const drawTyped = ({ kind, typed }) => el("span", "", kind !== "submit" && `${t(`host.kind.${kind}`)} `, typed && el("code", "", el("bdi", "", typed)));

/** @param {AttemptRow} attempt */
function drawResult({ kind, result, message, during }) {
  if (kind === "correction") return null;
  const [status, picture] = MARKS[result] ?? ["stuck", "close"];
  const verdict = kind !== "hint" && el("span", { class: "status", "data-status": status }, icon(picture), t(`host.result.${result}`));
  return el("div", "", verdict, el("small", "muted", line(result !== "correct" && message, during && t("host.log.later"))));
}

/** @param {AttemptRow} attempt */
function correctionButton(attempt) {
  const { player, name } = attempt;
  const evidence = () => el("div", "notice stack", el("p", "row example", drawPuzzle(attempt), drawTyped(attempt)), drawResult(attempt));
  return live.seats.has(player) && button(t("host.seat.correct"), () => openCorrection(attempt, evidence()), { kind: "quiet", label: `${t("host.seat.correct")}: ${name}` });
}

/**
 * @param {boolean} correctable
 * @returns {(import("../kit/table.js").Column<AttemptRow> | false)[]}
 */
function attemptColumns(correctable) {
  return [
    { title: t("host.round"), kind: "whole", cell: ({ turn, table: at }) => line(turn, at && t("ui.table", at)) },
    { title: t("host.cards"), kind: "whole", cell: drawPlainPuzzle },
    { title: t("host.log.after"), kind: "figure", cell: ({ kind, elapsed_ms }) => kind !== "correction" && seconds(elapsed_ms) },
    { title: t("host.name"), kind: "whole", cell: ({ name }) => el("bdi", "", name) },
    { title: t("host.log.typed"), kind: "typed", cell: drawTyped },
    { title: t("host.log.verdict"), kind: "prose", cell: drawResult },
    { title: t("host.log.points"), kind: "figure", cell: ({ points }) => signed(points) },
    correctable && { title: t("host.log.appeal"), kind: "screen-only figure", cell: correctionButton },
  ];
}

/**
 * The rows that pass the two filters. It follows a running match by asking only for what is new.
 * @param {number} match
 * @param {{ round?: number, player?: number }} filter
 */
function attemptList(match, filter) {
  const element = el("div", "stack");
  const more = button(t("host.log.more"), load);
  /** @type {{ add(rows: AttemptRow[]): void } | undefined} */
  let rows;
  /** @type {number | undefined} */
  let after;
  let asks = 0;
  more.hidden = true;

  function begin() {
    const table = growingTable(t("host.log.title"), attemptColumns(live.state.match === match));
    keepingFocus(() => fill(element, table.element, more));
    return table;
  }

  async function load() {
    const mine = ++asks;
    const reply = await query("attempt_log", { match, ...filter, after }).catch((error) => complain(error.message));
    if (!reply || mine !== asks) return;
    const { attempts = [] } = reply;
    if (attempts.length) (rows ??= begin()).add(attempts);
    else if (!rows) fill(element, empty("list", el("p", "", t("host.log.empty"))));
    after = attempts[attempts.length - 1]?.seq ?? after;
    more.hidden = !reply.more;
  }

  return {
    element,
    follow: () => more.hidden && load(),
    reload() {
      rows = after = undefined;
      load();
    },
  };
}

/**
 * @param {MatchReport} report
 * @param {{ round?: number, player?: number }} filter
 * @param {() => void} changed
 */
function drawFilters({ about, hands, standings }, filter, changed) {
  const byName = [...standings].sort((a, b) => a.name.localeCompare(b.name, language(), { numeric: true }));
  const rounds = select([[0, t("host.log.all_rounds")], ...new Map(hands.map((hand) => [hand.round, handTitle(hand)]))], filter.round);
  const players = select([[0, t("host.log.all_pupils")], ...new Map(byName.map(({ player, name }) => [player, name]))], filter.player);
  rounds.onchange = players.onchange = () => {
    Object.assign(filter, { round: Number(rounds.value) || undefined, player: Number(players.value) || undefined });
    changed();
  };
  return el("div", "row", !traitsOf(about?.mode).own_pace && field(t("host.round"), rounds), field(t("host.pupil"), players));
}

/**
 * @param {number} match
 * @param {number} [player]
 * @returns {import("../session.js").View}
 */
export function attemptsView(match, player) {
  const filter = { player: player || undefined };
  const list = attemptList(match, filter);
  const isLive = () => live.state.match === match;
  const page = storedView(
    () => query("match_report", { match }),
    ({ match: report }) => {
      if (!report?.about) return [];
      list.follow();
      return [
        backLink(`#match/${match}`, line(report.about.title, dayAndTime(report.about.started_at))),
        pageHead(t("host.log.title")),
        el("p", "muted", t(isLive() ? "host.log.help" : "host.log.closed")),
        el("div", "panel stack", drawFilters(report, filter, list.reload), list.element),
      ];
    },
    () => isLive() && live.state.round,
  );
  let timer = 0;
  return {
    element: page.element,
    update() {
      page.update?.();
      if (!isLive()) return;
      timer ||= setTimeout(() => {
        timer = 0;
        if (list.element.isConnected) list.follow();
      }, REFRESH_MS);
    },
  };
}
