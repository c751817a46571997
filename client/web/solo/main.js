/* The practice page. The server judges and gives hints, but not for a hand that a match is playing. */
import { describe, note } from "../pad/feedback.js";
import { recordUnlisted } from "../pad/history.js";
import { Pad } from "../pad/pad.js";
import { drawDots } from "../shared/cards.js";
import { byId, fill } from "../shared/dom.js";
import { Link } from "../shared/link.js";
import { showStatus } from "../shared/offline.js";
import { recall, remember } from "../shared/storage.js";
import { loadWords, t } from "../shared/words.js";

/** @import { DealtHand } from "../shared/messages.js" */

const TARGET = 24;
const DEAL_TRIES = 5;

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

/** @param {DealtHand} hand */
function show(hand) {
  cards = hand.cards;
  hints = 0;
  note();
  fill(byId("dots"), !!hand.dots && drawDots(hand.dots, t(`ui.dots.${hand.dots}`)));
  pad.deal({ ...hand, target: TARGET });
  pad.setRules({ open: true, faceDown: false, preview: true });
}

/** @returns {Promise<DealtHand | undefined>} */
async function drawFromServer() {
  const reply = await link.request("solo_deal", { solvable: true, difficulty: difficulty.value }, true);
  if (reply.type === "ok") return reply.hands?.[0];
  pad.say(...describe(reply));
}

/** Any four cards need no solver, so they come at once. */
const drawAny = () => ({ cards: Array.from({ length: 4 }, () => 1 + Math.floor(Math.random() * 9)) });

async function deal() {
  if (dealing) return;
  /** @param {number[]} hand */
  const sorted = (hand) => [...hand].sort().join();
  dealing = true;
  pad.clear();
  let hand;
  for (let tries = 0; tries < DEAL_TRIES; tries++) {
    hand = solvable.checked ? await drawFromServer() : drawAny();
    if (!hand || sorted(hand.cards) !== sorted(cards)) break;
  }
  dealing = false;
  if (hand || !cards.length) show(hand ?? drawAny());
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
  const reply = await ask("solo_hint", { expr: pad.text, level: Math.min(2, ++hints) });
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
  deal();
}

solvable.checked = recall("solo")?.solvable ?? false;
difficulty.value = recall("solo")?.difficulty ?? "mixed";
solvable.onchange = difficulty.onchange = choose;
fill(byId("task"), t("ui.make", TARGET));

const asked = new URLSearchParams(location.search).get("cards")?.trim();
const fits = asked !== undefined && /^\d\d?([, ]+\d\d?){2,5}$/.test(asked);
if (fits) show({ cards: asked.split(/[, ]+/).map(Number) });
else await deal();
if (asked !== undefined && !fits) note(t("ui.solo.bad_cards"));
byId("header").hidden = byId("game").hidden = false;
