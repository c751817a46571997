/* The practice page. The server deals, judges and gives hints, and this draws what it says. */
import { describe, note } from "../pad/feedback.js";
import { recordUnlisted } from "../pad/history.js";
import { Pad } from "../pad/pad.js";
import { drawDots } from "../shared/cards.js";
import { byId, fill } from "../shared/dom.js";
import { Link } from "../shared/link.js";
import { showStatus } from "../shared/offline.js";
import { recall, remember } from "../shared/storage.js";
import { loadWords, t } from "../shared/words.js";

/** @import { Puzzle } from "../pad/writer.js" */
/** @import { Reply } from "../shared/messages.js" */

/** For a hand from the page's address. The server gives the target of those that it deals. */
const TARGET = 24;

await loadWords("ui");

const solvable = /** @type {HTMLInputElement} */ (byId("solvable"));
const difficulty = /** @type {HTMLSelectElement} */ (byId("difficulty"));
const pad = new Pad({ check, hint, new: deal, giveup: giveUp });
const link = new Link({
  hello: () => ({ role: "guest" }),
  message: (message) => message.type === "error" && message.code !== "shutdown" && note(message.message),
  status: showStatus,
});

/** @type {number[]} a new array for each deal, by which a late reply knows that it is late */
let cards = [];
/** @type {Set<number[]>} */
const solved = new Set();
let hints = 0;
let dealing = false;
/** @type {Promise<Reply> | undefined} asked for ahead, so that New Deal need not wait for the network */
let nextDeal;

/** @param {Puzzle} puzzle */
function show(puzzle) {
  cards = puzzle.cards;
  hints = 0;
  note();
  fill(byId("dots"), !!puzzle.dots && drawDots(puzzle.dots, t(`ui.dots.${puzzle.dots}`)));
  fill(byId("task"), t("ui.make", puzzle.target));
  pad.deal(puzzle);
  pad.setRules({ open: true, faceDown: false, preview: true });
  nextDeal ??= askForDeal();
}

const askForDeal = () => link.request("solo_deal", { solvable: solvable.checked, difficulty: difficulty.value }, true);

async function deal() {
  if (dealing) return;
  dealing = true;
  pad.clear();
  const pending = nextDeal ?? askForDeal();
  nextDeal = undefined;
  const reply = await pending;
  dealing = false;
  if (reply.type === "ok" && reply.hands) show({ ...reply.hands[0], target: reply.target ?? TARGET });
  else pad.say(...describe(reply));
}

/**
 * @param {string} type
 * @param {object} [fields]
 */
async function ask(type, fields) {
  const edits = pad.edits;
  const reply = await link.request(type, { cards, ...fields }, true);
  if (reply.type !== "ok" && edits === pad.edits) pad.say(...describe(reply));
  return reply;
}

async function check() {
  const [hand, expr] = [cards, pad.answer];
  const reply = await ask("solo_submit", { expr });
  if (reply.type !== "verdict") return;
  recordUnlisted({ round: 0, expr, result: reply.result, value: reply.value });
  if (reply.result === "correct") fill(byId("count"), t("ui.solo.solved", solved.add(hand).size));
}

async function hint() {
  const hand = cards;
  const reply = await ask("solo_hint", { expr: pad.text, level: ++hints });
  if (reply.type === "ok" && reply.hint && hand === cards) note(`💡 ${reply.hint.message}`);
}

async function giveUp() {
  const hand = cards;
  const reply = await ask("solo_give_up");
  if (reply.type !== "verdict" || reply.result !== "unsolvable" || hand !== cards) return;
  await deal();
  note(t("ui.was_impossible", hand.join(", ")));
}

/** @param {Event} event */
function choose(event) {
  // Only a hand with a solution has a difficulty.
  if (event.target === difficulty) solvable.checked ||= difficulty.value !== "mixed";
  else if (!solvable.checked) difficulty.value = "mixed";
  remember("solo", { solvable: solvable.checked, difficulty: difficulty.value });
  nextDeal = undefined;
  deal();
}

solvable.checked = recall("solo")?.solvable ?? false;
difficulty.value = recall("solo")?.difficulty ?? "mixed";
solvable.onchange = difficulty.onchange = choose;

const asked = new URLSearchParams(location.search).get("cards")?.trim();
const fits = asked !== undefined && /^\d\d?([, ]+\d\d?){2,5}$/.test(asked);
if (fits) show({ cards: asked.split(/[, ]+/).map(Number), target: TARGET });
else await deal();
if (asked !== undefined && !fits) note(t("ui.solo.bad_cards"));
byId("header").hidden = byId("game").hidden = false;
