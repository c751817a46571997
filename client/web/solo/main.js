/* The practice page. The server deals, judges and gives hints, and this draws what it says. */
import { cheer, soundButton } from "../pad/cheer.js";
import { describe, note } from "../pad/feedback.js";
import { record } from "../pad/history.js";
import { Pad } from "../pad/pad.js";
import { drawDots, drawExpression, drawStep, drawTask } from "../shared/cards.js";
import { byId, el, fill } from "../shared/dom.js";
import { Link } from "../shared/link.js";
import { showStatus } from "../shared/offline.js";
import { aloudButton, languagePicker } from "../shared/options.js";
import { facesOf, isPlain } from "../shared/puzzle.js";
import { listFaces } from "../shared/spoken.js";
import { t } from "../shared/words.js";
import { TARGET, addressWithout, readAddress } from "./address.js";
import { dealFields, drawStars, keptChoices, nameStop, stopOf } from "./course.js";
import { drawMap } from "./map.js";
import { STARS, addStar, daysInARow, finishDaily, nextStop, starsAt } from "./progress.js";
import { keep, keptSitting, newSitting } from "./sitting.js";

/** @import { Entry, Reply } from "../shared/messages.js" */
/** @import { Puzzle } from "../shared/puzzle.js" */
/** @import { Course } from "./course.js" */
/** @import { Hand } from "./sitting.js" */

/** A Give Up this soon after the one that brought these cards is a double tap. */
const UNSEEN_MS = 700;

const asked = readAddress(location.search);
const pad = new Pad({ check, hint, new: dealNext, giveup: giveUp });
const link = new Link({
  hello: () => ({ role: "guest" }),
  message: (message) => message.type === "error" && message.code !== "shutdown" && note(message.message),
  status: showStatus,
});
const free = { id: "free", choices: { ...keptChoices(), ...(asked.edition && { edition: asked.edition }), ...asked.narrowed } };
const sitting = (!asked.puzzle && !asked.complaint && keptSitting(asked.topic)) || newSitting(asked.topic, free);

/** @type {Hand} each deal is a new object, by which a late reply also knows that it is late */
let hand;
/** @type {Course | undefined} the one for which a hand is on its way */
let dealing;
/** @type {{ course: Course, reply: Promise<Reply> } | undefined} asked for ahead, so that New Deal need not wait */
let ahead;
/** The pad's `edits` at the last answer that was judged, or soon will be. */
let checked = -1;
let calledAt = -UNSEEN_MS;
/** @type {Set<string>} requests that a second tap must not repeat */
const waiting = new Set();

/** Draws all but the pad and the note, and keeps it for a reload. */
function update() {
  const { course } = sitting;
  const stop = stopOf(course);
  const title = stop ? nameStop(stop) : course.id === "daily" ? t("solo.daily") : hand.pupil;
  const onMap = location.hash === "#path";
  fill(byId("way"), el("bdi", "name", onMap ? `🃏 ${t("solo.back")}` : `⭐ ${title || t("solo.path")}`));
  byId("way").setAttribute("href", onMap ? "#" : "#path");
  fill(byId("count"), stop ? drawStars(stop) : sitting.solved > 0 && t("ui.solo.solved", sitting.solved));
  const isOver = !!(hand.solved || hand.shown);
  const decoys = !hand.puzzle.dots && isPlain(hand.puzzle);
  fill(byId("warning"), !isOver && decoys && t("ui.decoys"));
  byId("show").style.visibility = isOver ? "hidden" : "";
  byId("next").style.visibility = isOver ? "" : "hidden";
  byId("header").hidden = false;
  byId("game").hidden = onMap;
  byId("map").hidden = !onMap;
  pad.setRules({ open: !onMap, faceDown: false, preview: true, decoys });
  if (onMap) fill(byId("map"), ...drawMap(stop, begin));
  keep(sitting);
}

function drawHelp() {
  const { shown, hint, puzzle } = hand;
  if (!shown) return hint && !hand.solved ? pad.showHint(hint) : note();
  const steps = shown.steps.map((step) => el("span", "step", drawStep(step, puzzle)));
  note(el("span", { class: "shown", "data-testid": "shown" }, ...steps, el("b", "", drawExpression(shown.expr, puzzle))));
}

/** @param {Hand} next */
function lay(next) {
  hand = sitting.hand = next;
  const { puzzle } = hand;
  fill(byId("dots"), !!puzzle.dots && drawDots(puzzle.dots, t(`ui.dots.${puzzle.dots}`)));
  fill(byId("task"), ...drawTask(puzzle));
  pad.deal(puzzle, `solo,${sitting.began},${hand.number}`);
  update();
  drawHelp();
  // The server records a seat's hand from the moment that it is dealt.
  if (!ahead && !["daily", "seat"].includes(sitting.course.id)) ahead = { course: sitting.course, reply: askForDeal(sitting.course) };
}

/** @type {(puzzle: Puzzle, pupil?: string) => void} */
const layNew = (puzzle, pupil) => lay({ puzzle, pupil, number: hand ? hand.number + 1 : 1, hints: 0 });

/** @param {Course} course */
const askForDeal = (course) => link.request("solo_deal", dealFields(course), true);

/** @param {Course} course becomes the sitting's once it has dealt a hand */
async function deal(course) {
  if (dealing === course) return;
  dealing = course;
  const pending = ahead && ahead.course === course ? ahead.reply : askForDeal(course);
  ahead = undefined;
  const reply = await pending;
  if (dealing !== course) return;
  dealing = undefined;
  if (reply.type === "ok" && reply.hands) {
    const [dealt] = reply.hands;
    const [target] = [dealt.target, reply.target, TARGET].filter((given) => given !== undefined);
    sitting.course = course;
    return layNew({ faces: facesOf(dealt), target, target_varies: !!reply.level, dots: dealt.dots, edition: reply.edition, operators: reply.operators }, reply.name);
  }
  // An address can ask for what cannot be dealt, and the page must not stay blank.
  if (!hand && (!course.choices || course === free)) await deal({ id: "free", choices: keptChoices() });
  note(...describe(reply).slice(1));
}

/** @param {Course} course */
function begin(course) {
  sitting.address = "";
  history.replaceState(null, "", addressWithout());
  update();
  scrollTo(0, 0);
  const isOn = course.id === sitting.course.id && !course.choices && !hand.solved && (!hand.shown || course.id === "daily");
  if (!isOn) deal(course);
}

/** The last star of a stop leads on to the next, and the day's one hand back to the map. */
function dealNext() {
  const stop = stopOf(sitting.course);
  const next = stop && hand.completes && nextStop(stop);
  if (sitting.course.id === "daily") location.hash = "path";
  else return deal(dealing || (next ? { id: next.id } : sitting.course));
}

/**
 * @param {string} type
 * @param {object} [fields]
 * @returns {Promise<Reply | undefined>} nothing for a second tap
 */
async function ask(type, fields) {
  const [edits, key] = [pad.edits, JSON.stringify([hand.number, type, fields])];
  const { faces, target, edition, operators } = hand.puzzle;
  if (waiting.has(key)) return undefined;
  waiting.add(key);
  const reply = await link.request(type, { faces, target, edition, operators, ...fields }, true);
  waiting.delete(key);
  if (reply.type !== "ok" && edits === pad.edits) pad.say(...describe(reply));
  return reply;
}

/** @type {(about: Hand, entry: Omit<Entry, "seq" | "round">) => void} */
function list({ number, puzzle }, entry) {
  const [last] = sitting.entries.slice(-1);
  const whole = { ...entry, seq: last ? last.seq + 1 : 1, round: number, edition: puzzle.edition };
  sitting.entries.push(whole);
  record([whole], whole);
  keep(sitting);
}

/** @type {(solved: Hand, course: Course) => string} what to say of it */
function reward(solved, course) {
  const stop = stopOf(course);
  sitting.solved++;
  if (course.id === "daily") {
    finishDaily();
    return `☀️ ${t("solo.days", daysInARow())}`;
  }
  if (!stop || starsAt(stop) === STARS) return "";
  addStar(stop);
  solved.completes = starsAt(stop) === STARS;
  return solved.completes ? `🏆 ${t("solo.complete", nameStop(stop))}` : `⭐ ${t("solo.stars", starsAt(stop), STARS)}`;
}

async function check() {
  if (checked === pad.edits) return;
  checked = pad.edits;
  const [own, course, expr] = [hand, sitting.course, pad.answer];
  const reply = await ask("solo_submit", { expr });
  if (reply && reply.type === "error") checked = -1;
  if (!reply || reply.type !== "verdict") return;
  list(own, { expr, result: reply.result, value: reply.value });
  if (reply.result !== "correct" || own.solved) return;
  own.solved = true;
  cheer();
  const praise = !own.shown && reward(own, course);
  update();
  if (own === hand && !own.shown) note(praise || null);
}

async function hint() {
  const own = hand;
  const reply = await ask("solo_hint", { expr: pad.text, level: own.hints + 1 });
  if (!reply || reply.type !== "ok" || !reply.hint || own !== hand) return;
  hand.hints++;
  hand.hint = reply.hint;
  pad.showHint(reply.hint);
  keep(sitting);
}

/** @type {(own: Hand, result: string) => Promise<void>} */
async function passImpossible(own, result) {
  if (result !== "unsolvable" || own !== hand) return;
  calledAt = performance.now();
  await dealNext();
  if (own !== hand) note(t("ui.was_impossible", listFaces(own.puzzle.faces)));
}

async function giveUp() {
  const own = hand;
  if (dealing || performance.now() - calledAt < UNSEEN_MS) return;
  checked = -1;
  // After a reload the server no longer knows.
  if (own.solved) return pad.say("warn", t("game.already_solved"));
  const reply = await ask("solo_give_up");
  if (!reply || reply.type !== "verdict" || reply.result === "already_solved" || own.called) return;
  own.called = true;
  list(own, { result: reply.result });
  passImpossible(own, reply.result);
}

async function show() {
  const own = hand;
  if (dealing || performance.now() - calledAt < UNSEEN_MS) return;
  const reply = await ask("solo_show");
  if (reply && reply.type === "verdict") return passImpossible(own, reply.result);
  if (!reply || reply.type !== "ok" || own !== hand) return;
  hand.shown = reply.method;
  pad.clear();
  update();
  drawHelp();
}

async function start() {
  byId("header").append(soundButton(), aloudButton(), languagePicker());
  byId("show").onclick = show;
  byId("next").onclick = dealNext;
  for (const entry of sitting.entries) record([entry], entry);
  // The cards are a start only: a reload must not bring them back.
  history.replaceState(null, "", addressWithout(["cards", "target"]) + location.hash);
  sitting.address = readAddress(location.search).topic;
  if (sitting.hand) lay(sitting.hand);
  else if (asked.puzzle) layNew(asked.puzzle);
  else await deal(sitting.course);
  if (asked.complaint) note(t(...asked.complaint));
  addEventListener("hashchange", update);
}

start();
