/* The report of a match: what to teach next, and the evidence for it. */
import { drawExpression } from "../../shared/cards.js";
import { el } from "../../shared/dom.js";
import { editionOf } from "../../shared/editions.js";
import { traitsOf } from "../../shared/modes.js";
import { drawBracket } from "../../shared/tables.js";
import { drawDifficulty, drawStandings, roundTitle, teamMeans } from "../../shared/views.js";
import { t } from "../../shared/words.js";
import { button, linkButton, pageHead, section } from "../kit/controls.js";
import { dayAndTime, line, number, percent, place, seconds, signed } from "../kit/format.js";
import { drawPuzzle } from "../kit/puzzle.js";
import { table } from "../kit/table.js";
import { editionNote, gameName } from "../lesson/topic.js";
import { live, query } from "../session.js";
import { bar, columnChart, shareOf, timeStrip } from "./charts.js";
import { downloadButton } from "./download.js";
import { askToErase } from "./erase.js";
import { backLink, drawAdvice, drawByDifficulty, drawFigures, drawSlips, printButton, pupilLink, rateColumn, sprintNotes, storedView, tallyColumns, tallyOf } from "./parts.js";
import { openMove } from "./refile.js";

/** @import { HandRow, MatchReport, ResultRow } from "../../shared/messages.js" */

/** @param {HandRow} hand */
export const handTitle = ({ practice, sudden_death, stage, turn }) => roundTitle({ ...live.state, rounds: undefined, practice, sudden_death, stage, turn });

/** @param {HandRow} hand skipped or cut short before anyone had faced it */
const isUncounted = (hand) => hand.solvable && !hand.practice && !!hand.outcome && !tallyOf(hand).faced;

/** @param {HandRow[]} hands at tables and in bands, the hands of a round make one column */
function drawRounds(hands) {
  /** @type {Map<number, { turn: number, solved: number, faced: number }>} */
  const rounds = new Map();
  for (const hand of hands.filter((row) => !row.practice && tallyOf(row).faced)) {
    const { solved = 0, faced = 0 } = rounds.get(hand.round) ?? {};
    rounds.set(hand.round, { turn: hand.turn, solved: solved + tallyOf(hand).solved, faced: faced + tallyOf(hand).faced });
  }
  const points = [...rounds.values()].map(({ turn, solved, faced }) => ({ label: String(turn), share: shareOf(solved, faced), text: percent(solved, faced) }));
  return points.length > 0 && section(t("host.by_round"), columnChart(t("host.by_round"), points));
}

/**
 * @param {HandRow} hand
 * @param {boolean} contest
 */
function drawSolved(hand, contest) {
  const { solved, faced } = tallyOf(hand);
  const first = hand.first && !live.discreet && el("small", "muted", t("host.first", hand.first));
  if (!hand.solvable) return el("div", "", el("p", "", t("host.impossible", hand.called ?? 0)), first);
  if (isUncounted(hand)) return el("p", "muted", t("host.uncounted"));
  const result = contest ? el("p", "", t(solved ? "host.status.solved" : "host.status.unsolved")) : bar(shareOf(solved, faced), t("host.of", solved, faced));
  return el("div", "", result, first, hand.outcome === "skipped" && el("small", "muted", t("host.skipped")));
}

/**
 * @param {HandRow} hand
 * @param {number} longest
 */
function drawTimes(hand, longest) {
  const { median_ms, best_ms } = tallyOf(hand);
  if (median_ms === undefined) return seconds(median_ms);
  const range = t("host.time_range", seconds(best_ms), seconds(Math.max(median_ms, ...hand.times_ms)));
  return el("div", "", timeStrip(hand.times_ms, median_ms, longest, range), el("small", "muted", t("host.typically", seconds(median_ms))));
}

/** @param {HandRow} hand */
function drawMethods({ methods, more_methods, slips, edition, faces }) {
  return el(
    "ul",
    "plain methods",
    ...methods.map(({ expr, found }) => el("li", "", drawExpression(expr, { edition, faces }), " ", el("small", "muted", t("host.pupil_count", found)))),
    !!more_methods && el("li", "muted", t("ui.more_methods", more_methods)),
    ...slips.map(({ message }) => el("li", "slipped", message)),
  );
}

/** @param {HandRow} hand */
const drawHandLevel = ({ level }) => !!level && !live.discreet && el("small", "muted", t("host.level.is", level));

/** @param {MatchReport} report of a sprint, which lists only hands whose solution was taken */
function drawSkipped({ hands, more_hands }) {
  const rows = table(t("host.given_up"), hands, [
    { title: t("host.name"), cell: (hand) => el("div", "", el("bdi", "", hand.whose), drawHandLevel(hand)) },
    { title: t("host.cards"), cell: drawPuzzle },
    { title: t("host.answers_sent"), kind: "figure", cell: (hand) => number(tallyOf(hand).tries) },
    { title: t("host.hints"), kind: "figure", cell: (hand) => number(tallyOf(hand).hints) },
    hands.some(({ slips }) => slips.length) && { title: t("host.slips"), cell: drawMethods },
  ]);
  return hands.length > 0 && section(t("host.given_up"), el("p", "muted", t("host.given_up.help")), rows, !!more_hands && el("p", "muted", t("host.and_more", more_hands)));
}

/**
 * @param {MatchReport} report
 * @param {boolean} contest
 */
function drawHands({ hands: all, more_hands }, contest) {
  const hands = all.filter(({ outcome }) => outcome || !live.discreet);
  const longest = Math.max(1, ...hands.map(({ times_ms }) => Math.max(0, ...times_ms)));
  const rows = table(t("host.hands"), hands, [
    { title: t("host.round"), kind: "whole", cell: (hand) => el("div", "", el("p", "", handTitle(hand)), drawDifficulty(hand.dots), !!hand.table && t("ui.table", hand.table), drawHandLevel(hand)) },
    { title: t("host.cards"), cell: drawPuzzle },
    { title: t("host.status.solved"), cell: (hand) => drawSolved(hand, contest) },
    hands.some(({ times_ms }) => times_ms.length) && { title: t("host.times_to", seconds(longest)), cell: (hand) => drawTimes(hand, longest) },
    { title: t("host.methods"), cell: drawMethods },
  ]);
  return hands.length > 0 && section(t("host.hands"), rows, !!more_hands && el("p", "muted", t("host.and_more", more_hands)));
}

/** @param {Partial<ResultRow>} row */
const levelChange = ({ first_level, level }) => !!level && el("span", "maths", first_level && first_level !== level ? `${number(first_level)} → ${number(level)}` : number(level));

/**
 * Where a card goes to the quickest, a pupil's rate would leave out all that others took, so the
 * table counts hands instead.
 * @param {ResultRow[]} standings
 * @param {string} mode
 */
function drawResults(standings, mode) {
  const { contest, own_pace } = traitsOf(mode);
  const shared = new Set(standings.filter(({ rank }, i) => rank === standings[i + 1]?.rank).map(({ rank }) => rank));
  const rows = table(t("host.results"), standings, [
    { title: t("host.rank"), kind: "whole", cell: ({ rank, removed }) => (removed ? el("span", "chip bad", t("host.status.removed")) : place(rank, shared.has(rank))) },
    { title: t("host.name"), cell: pupilLink },
    standings.some(({ team }) => team) && { title: t("host.team"), cell: ({ team }) => team },
    standings.some(({ reached }) => reached) && { title: t("host.reached"), cell: ({ reached }) => reached && t(reached === "champion" ? "ui.champion" : `ui.stage.${reached}`) },
    { title: t("host.score"), kind: "figure", cell: ({ score, corrected }) => el("span", "", !!corrected && el("small", "muted", t("host.corrected", signed(corrected)), " "), el("b", "", number(score))) },
    standings.some(({ level }) => level) && { title: t("host.level"), kind: "figure whole", cell: own_pace ? levelChange : ({ level }) => levelChange({ level }) },
    own_pace && { title: t("host.status.solved"), kind: "figure whole", cell: (row) => t("host.of", tallyOf(row).solved, tallyOf(row).faced) },
    contest ? { title: t("host.solved_first"), kind: "figure", cell: (row) => number(tallyOf(row).solved) } : rateColumn(),
    standings.some(({ tally }) => tally?.near) && { title: t("host.result.near"), kind: "figure", cell: ({ tally }) => number(tally?.near ?? 0) },
    ...tallyColumns(),
    own_pace && { title: t("host.result.skipped"), kind: "figure", cell: (row) => number(tallyOf(row).skipped ?? 0) },
    standings.some(({ tally }) => tally?.steps) && { title: t("host.steps_right"), kind: "figure", cell: ({ tally }) => percent(tally?.steps_right ?? 0, tally?.steps ?? 0) },
  ]);
  return standings.length > 0 && section(t("host.results"), rows);
}

/**
 * What the headline's figures leave out.
 * @param {MatchReport} report
 * @param {boolean} contest
 */
function drawCaveats({ hands, about, ...report }, contest) {
  const uncounted = hands.filter(isUncounted).length;
  const near = [about, ...hands].some((part) => editionOf(part?.edition).near);
  const texts = [contest && t("host.contest.match"), near && t("host.near_unsolved"), uncounted > 0 && t("host.uncounted.count", uncounted), ...sprintNotes(tallyOf(report))].filter(Boolean);
  return texts.length > 0 && el("p", "muted caveat", texts.join(" "));
}

/**
 * @param {number} match
 * @param {MatchReport} report
 * @param {() => void} reload
 */
function drawReport(match, report, reload) {
  const { about, teams, bracket } = report;
  if (!about) return [];
  const title = line(about.title ?? gameName(about), dayAndTime(about.started_at));
  const erase = button(t("host.erase.match"), () => askToErase("match", title, { match }, "#reports"), { icon: "erase", kind: "danger" });
  const move = live.console.rosters.length > 0 && button(t("host.move"), () => openMove(about, reload), { icon: "released" });
  const { contest, at_tables, own_pace } = traitsOf(about.mode);
  const rate = t(contest ? "host.solved_by_any" : "host.solve_rate");
  // An example of a slip may come from the round that is still open.
  const slips = live.discreet && !about.ended_at ? report.slips.map((slip) => ({ ...slip, example: undefined })) : report.slips;
  return [
    backLink("#reports", t("host.matches")),
    pageHead(title, printButton(), downloadButton(match), linkButton(t("host.log.title"), `#attempts/${match}`, "list"), move, erase),
    el("p", "muted", line(editionNote(about.edition), gameName(about), t("host.pupil_count", about.players), !own_pace && t("host.rounds", about.rounds), !about.ended_at && t("host.live"))),
    drawAdvice(t("host.teach_next"), report.advice),
    drawFigures(tallyOf(report), rate),
    drawCaveats(report, contest),
    el("div", "columns", el("div", "stack", (!contest || at_tables) && !own_pace && drawRounds(report.hands), drawByDifficulty(report, rate)), drawSlips(slips)),
    !!teams?.length && section(t("ui.teams"), drawStandings(teamMeans(teams))),
    !!bracket?.length && !live.discreet && section(t("host.preset.knockout"), drawBracket(bracket, about)),
    !own_pace && drawHands(report, contest),
    !live.discreet && drawResults(report.standings, about.mode),
    !live.discreet && own_pace && drawSkipped(report),
  ];
}

/** @param {number} match */
export function matchView(match) {
  return storedView(
    () => query("match_report", { match }),
    (records, reload) => (records.match ? drawReport(match, records.match, reload) : []),
    () => live.state.match === match && [live.state.round, live.state.phase, Math.floor((live.state.hands_solved ?? 0) / Math.max(1, live.state.players))],
  );
}
