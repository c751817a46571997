/* The practice page. The server deals, judges and gives hints, and this draws what it says. */
import { describe, note } from "../pad/feedback.js";
import { recordUnlisted } from "../pad/history.js";
import { Pad } from "../pad/pad.js";
import { drawDots, drawTask } from "../shared/cards.js";
import { byId, el, fill } from "../shared/dom.js";
import { EDITIONS } from "../shared/editions.js";
import { Link } from "../shared/link.js";
import { showStatus } from "../shared/offline.js";
import { facesOf, isPlain } from "../shared/puzzle.js";
import { listFaces } from "../shared/spoken.js";
import { recall, remember } from "../shared/storage.js";
import { t } from "../shared/words.js";
import { TARGET, readAddress } from "./address.js";

/** @import { Puzzle } from "../shared/puzzle.js" */
/** @import { Reply } from "../shared/messages.js" */

const solvable = /** @type {HTMLInputElement} */ (byId("solvable"));
const difficulty = /** @type {HTMLSelectElement} */ (byId("difficulty"));
const edition = /** @type {HTMLSelectElement} */ (byId("edition"));
const asked = readAddress(location.search);
const pad = new Pad({ check, hint, new: deal, giveup: giveUp });
const link = new Link({
  hello: () => ({ role: "guest" }),
  message: (message) => message.type === "error" && message.code !== "shutdown" && note(message.message),
  status: showStatus,
});

/** @type {Set<Puzzle>} each deal is a new object, by which a late reply also knows that it is late */
const solved = new Set();
let hints = 0;
let dealing = false;
/** `operators` and `times_tables` from the address, until the pupil chooses another edition. */
let narrowed = asked.narrowed;
/** @type {Promise<Reply> | undefined} asked for ahead, so that New Deal need not wait for the network */
let nextDeal;

/** @param {Puzzle} puzzle */
function show(puzzle) {
  hints = 0;
  note();
  fill(byId("dots"), !!puzzle.dots && drawDots(puzzle.dots, t(`ui.dots.${puzzle.dots}`)));
  // Only the plain game deals hands that may be impossible.
  if (solvable.parentElement) solvable.parentElement.toggleAttribute("hidden", !isPlain(puzzle));
  fill(byId("task"), ...drawTask(puzzle));
  pad.deal(puzzle);
  pad.setRules({ open: true, faceDown: false, preview: true });
  if (!nextDeal) nextDeal = askForDeal();
}

const choices = () => ({ solvable: solvable.checked, difficulty: difficulty.value, edition: edition.value });
const askForDeal = () => link.request("solo_deal", { ...choices(), ...narrowed }, true);

async function deal() {
  if (dealing) return;
  dealing = true;
  pad.clear();
  const wanted = JSON.stringify(choices());
  const pending = nextDeal || askForDeal();
  nextDeal = undefined;
  const reply = await pending;
  dealing = false;
  // Arrow keys pass through several choices while one hand is on its way.
  if (wanted !== JSON.stringify(choices())) return deal();
  if (reply.type !== "ok" || !reply.hands) return pad.say(...describe(reply));
  const [hand] = reply.hands;
  const target = [hand.target, reply.target].find((given) => given !== undefined);
  show({ faces: facesOf(hand), target: target === undefined ? TARGET : target, dots: hand.dots, edition: reply.edition, operators: reply.operators });
}

/**
 * @param {string} type
 * @param {object} [fields]
 */
async function ask(type, fields) {
  const edits = pad.edits;
  const { faces, target, edition, operators } = pad.puzzle;
  const reply = await link.request(type, { faces, target, edition, operators, ...fields }, true);
  if (reply.type !== "ok" && edits === pad.edits) pad.say(...describe(reply));
  return reply;
}

async function check() {
  const [hand, expr] = [pad.puzzle, pad.answer];
  const reply = await ask("solo_submit", { expr });
  if (reply.type !== "verdict") return;
  recordUnlisted({ round: 0, expr, result: reply.result, value: reply.value }, hand);
  if (reply.result === "correct") fill(byId("count"), t("ui.solo.solved", solved.add(hand).size));
}

async function hint() {
  const hand = pad.puzzle;
  const reply = await ask("solo_hint", { expr: pad.text, level: ++hints });
  if (reply.type === "ok" && reply.hint && hand === pad.puzzle) note(`💡 ${reply.hint.message}`);
}

async function giveUp() {
  const hand = pad.puzzle;
  const reply = await ask("solo_give_up");
  if (reply.type !== "verdict" || reply.result !== "unsolvable" || hand !== pad.puzzle) return;
  await deal();
  note(t("ui.was_impossible", listFaces(hand.faces)));
}

/** @param {Event} event */
function choose(event) {
  // Only a hand with a solution has a difficulty.
  if (event.target === difficulty) solvable.checked = solvable.checked || difficulty.value !== "mixed";
  else if (event.target === solvable && !solvable.checked) difficulty.value = "mixed";
  if (event.target === edition) {
    narrowed = {};
    history.replaceState(null, "", asked.without);
  }
  remember("solo", choices());
  nextDeal = undefined;
  deal();
}

const kept = recall("solo") || {};
solvable.checked = !!kept.solvable;
difficulty.value = kept.difficulty || "mixed";
fill(edition, ...Object.keys(EDITIONS).map((name) => el("option", { value: name }, t(`ui.edition.${name}`))));
edition.selectedIndex = Math.max(0, Object.keys(EDITIONS).indexOf(asked.edition || kept.edition));
solvable.onchange = difficulty.onchange = edition.onchange = choose;

Promise.resolve(asked.puzzle ? show(asked.puzzle) : deal()).then(() => {
  if (asked.complaint) note(t(...asked.complaint));
  byId("header").hidden = byId("game").hidden = false;
});
