/* Printed cards, for when the Wi-Fi is down. */
import { el, fill, refill } from "../../shared/dom.js";
import { EDITIONS } from "../../shared/editions.js";
import { recall, remember } from "../../shared/storage.js";
import { t } from "../../shared/words.js";
import { button, field, form, numberInput, pageHead, select, submitButton } from "../kit/controls.js";
import { openSettings } from "../lesson/settings.js";
import { chooseEdition, describeCards } from "../lesson/topic.js";
import { live, matchIsRunning, request } from "../session.js";
import { drawDeck, drawKey, drawWorksheet, makePack } from "./sheets.js";

/** @import { Pack } from "./sheets.js" */

/**
 * The browser keeps the latest set, so that its key can still be printed after the lesson. `cards`
 * describes the room's settings, and the latest sets under other settings are kept too.
 * @typedef {{ kind: string, count: number, difficulty: string, cards: string, pack?: Pack }} Order
 */

const HANDS_MAX = 200;
const EARLIER_MAX = 10;
/** @type {Order} */
const USUAL = { kind: "deck", count: 40, difficulty: "mixed", cards: "" };

/**
 * Puts a set aside, and gives the one that was last dealt under other settings, if any.
 * @param {Order} order
 * @param {string} cards
 */
function exchange(order, cards) {
  /** @type {Order[]} */
  const earlier = recall("host.print.earlier") ?? [];
  const all = order.pack ? [order, ...earlier.filter((other) => other.cards !== order.cards)] : earlier;
  remember("host.print.earlier", all.slice(0, EARLIER_MAX));
  return all.find((other) => other.cards === cards);
}

/**
 * @param {HTMLElement} paper
 * @param {"hands" | "answers"} part
 */
function printOnly(paper, part) {
  paper.dataset.only = part;
  addEventListener("afterprint", () => delete paper.dataset.only, { once: true });
  print();
}

function paperPreview() {
  const [hands, answers] = [el("div", "sheets hands"), el("div", "sheets answers")];
  const element = el("div", "paper", hands, answers);
  const pages = el("p", { class: "muted", role: "status" });
  const refusal = el("p", { class: "notice bad refusal", role: "alert" });
  const printHands = button(t("host.print"), () => printOnly(element, "hands"), { kind: "primary", icon: "print" });
  const printKey = button(t("host.print.print_key"), () => printOnly(element, "answers"), { icon: "print" });
  printHands.disabled = printKey.disabled = true;
  return {
    element,
    answers,
    refusal,
    controls: [printHands, printKey, pages],
    wait() {
      fill(pages, t("host.print.dealing"));
      printHands.disabled = printKey.disabled = true;
    },
    /** @param {string} reason no sheets may be on show that the choices do not describe */
    refuse(reason) {
      for (const part of [hands, answers, pages]) fill(part);
      fill(refusal, reason);
    },
    /** @param {Order} order */
    show({ kind, pack, count }) {
      if (!pack) return fill(pages);
      fill(refusal);
      fill(hands, ...(kind === "deck" ? drawDeck(pack) : drawWorksheet(pack)));
      fill(answers, ...drawKey(pack));
      fill(pages, pack.hands.length < count && `${t("host.print.fewer", pack.hands.length)} `, t("host.print.pages", hands.childElementCount, answers.childElementCount));
      printHands.disabled = printKey.disabled = false;
    },
  };
}

/** @returns {import("../session.js").View} */
export function printView() {
  /** @type {Order} */
  const order = { ...USUAL, ...recall("host.print") };
  const paper = paperPreview();
  const kind = select(["deck", "worksheet"].map((name) => [name, t(`host.print.${name}`)]), order.kind);
  const edition = select(Object.keys(EDITIONS).map((name) => [name, t(`ui.edition.${name}`)]));
  const count = numberInput(order.count, 1, HANDS_MAX);
  const difficulty = select(["mixed", "easy", "medium", "hard"].map((name) => [name, t(`host.set.difficulty.${name}`)]), order.difficulty);
  const cards = el("p", "muted");
  let asked = order.cards;
  let deals = 0;

  /** @param {Partial<Order>} change */
  function keep(change) {
    remember("host.print", Object.assign(order, change));
    paper.show(order);
  }

  /** @param {Order} kept */
  function bringBack(kept) {
    deals++;
    count.valueAsNumber = kept.count;
    difficulty.value = kept.difficulty;
    keep({ ...kept, kind: kind.value });
  }

  async function deal() {
    if (!choices.reportValidity()) return;
    const wanted = { count: count.valueAsNumber, difficulty: difficulty.value };
    const [mine, dealtFor] = [++deals, asked];
    paper.wait();
    const dealt = await request("deck", wanted);
    if (mine !== deals) return;
    if (dealt.type === "ok") keep({ ...wanted, kind: kind.value, cards: dealtFor, pack: makePack(dealt) });
    else paper.refuse(dealt.message);
  }

  const fields = [field(t("host.set.edition"), edition), field(t("host.print.kind"), kind), field(t("host.print.count"), count), field(t("host.set.difficulty"), difficulty)];
  const settings = button(t("host.settings"), () => openSettings(t("host.settings")), { kind: "quiet", icon: "settings" });
  const choices = form("panel stack screen-only", [...fields, cards, paper.refusal, el("div", "row", submitButton(t("host.print.deal"), "grow"), settings), el("hr"), ...paper.controls], deal);
  // Until the server has agreed, the menu shows the room's edition.
  const showEdition = () => (edition.value = live.console.settings?.edition ?? "");
  edition.onchange = () => chooseEdition(edition.value).then(showEdition);
  kind.onchange = () => (paper.refusal.textContent ? deal() : keep({ kind: kind.value }));
  count.onchange = difficulty.onchange = deal;
  paper.show(order);
  return {
    element: el("div", "stack print-view", pageHead(t("host.print.title")), el("div", "press", choices, paper.element)),
    update() {
      const described = describeCards(live.console.settings ?? {});
      // It is the room's setting too, and printing must not change a match under way.
      edition.disabled = matchIsRunning();
      if (asked !== described || document.activeElement !== edition) showEdition();
      paper.answers.classList.toggle("print-only", live.discreet);
      refill(cards, described, () => [described]);
      if (asked === described) return;
      asked = described;
      const kept = exchange(order, described);
      if (kept) bringBack(kept);
      else deal();
    },
  };
}
