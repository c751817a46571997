/* Printed cards, for when the Wi-Fi is down. */
import { el, fill } from "../../shared/dom.js";
import { EDITIONS } from "../../shared/editions.js";
import { recall, remember } from "../../shared/storage.js";
import { t } from "../../shared/words.js";
import { button, field, form, numberInput, options, pageHead, select, submitButton } from "../kit/controls.js";
import { day, line } from "../kit/format.js";
import { openSettings } from "../lesson/settings.js";
import { chooseEdition, describeCards } from "../lesson/topic.js";
import { live, matchIsRunning, request } from "../session.js";
import { drawDeck, drawKey, drawWorksheet, makePack } from "./sheets.js";
import { freeCode, isOnPaper, keptSets, shelve } from "./shelf.js";

/** @import { Kept, Order } from "./shelf.js" */

const HANDS_MAX = 200;
/** @type {Order} */
const USUAL = { kind: "deck", count: 40, difficulty: "mixed", cards: "" };

/** @param {Kept} set Its number comes first, so that typing it finds the set in a menu. */
const describeSet = ({ pack, printed, cards }) => line(pack.code, printed && t("host.print.printed", day(printed)), t("host.print.hands", pack.hands.length), cards);

/** @type {(a: Kept, b: Kept) => number} */
const byCode = (a, b) => Number(a.pack.code) - Number(b.pack.code);

/**
 * @param {HTMLElement} paper
 * @param {"hands" | "answers"} part
 */
function printOnly(paper, part) {
  paper.dataset.only = part;
  addEventListener("afterprint", () => delete paper.dataset.only, { once: true });
  print();
}

/** @param {() => void} printing called when the sheets on show go to a printer, by any means */
function paperPreview(printing) {
  const [hands, answers] = [el("div", "sheets hands"), el("div", "sheets answers")];
  const element = el("div", "paper", hands, answers);
  const pages = el("p", { class: "muted", role: "status" });
  const refusal = el("p", { class: "notice bad refusal", role: "alert" });
  const printHands = button(t("host.print"), () => printOnly(element, "hands"), { kind: "primary", icon: "print" });
  const printKey = button(t("host.print.print_key"), () => printOnly(element, "answers"), { icon: "print" });
  printHands.disabled = printKey.disabled = true;
  // One handler, not one more each time that this view is opened.
  window.onbeforeprint = () => element.isConnected && hands.childElementCount > 0 && printing();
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
  const paper = paperPreview(() => keep({ printed: Date.now() }));
  const kind = select(["deck", "worksheet"].map((name) => [name, t(`host.print.${name}`)]), order.kind);
  const edition = select(Object.keys(EDITIONS).map((name) => [name, t(`ui.edition.${name}`)]));
  const count = numberInput(order.count, 1, HANDS_MAX);
  const difficulty = select(["mixed", "easy", "medium", "hard"].map((name) => [name, t(`host.set.difficulty.${name}`)]), order.difficulty);
  const cards = el("p", "muted");
  const sets = select([]);
  const replaced = el("p", { class: "notice", role: "status", hidden: true });
  let asked = order.cards;
  let deals = 0;

  /** @param {Partial<Order>} change */
  function keep(change) {
    remember("host.print", Object.assign(order, change));
    shelve(order);
    fill(sets, ...options(keptSets().sort(byCode).map((set) => [set.pack.code, describeSet(set)]), order.pack?.code));
  }

  /** @param {Order} next */
  function replaceBy(next) {
    const { pack } = order;
    if (pack && isOnPaper(order)) [replaced.dataset.code, replaced.textContent] = [pack.code, t("host.print.kept", pack.code, t("host.print.sets"))];
    replaced.hidden = !replaced.dataset.code || replaced.dataset.code === next.pack?.code;
    keep({ printed: undefined, ...next, kind: kind.value });
    show();
  }

  function show() {
    paper.show(order);
    fill(cards, order.cards);
  }

  /** @param {Kept | undefined} kept */
  function bringBack(kept) {
    if (!kept) return deal();
    deals++;
    count.valueAsNumber = kept.count;
    difficulty.value = kept.difficulty;
    replaceBy(kept);
  }

  /** New settings bring back their kept set, unless the teacher is in the middle of asking for another. */
  function followSettings() {
    const described = describeCards(live.console.settings ?? {});
    if (asked === described) return;
    asked = described;
    showEdition();
    const asking = count.valueAsNumber !== order.count || difficulty.value !== order.difficulty;
    if (asking) deal();
    else bringBack(keptSets().find((set) => set.cards === described));
  }

  async function deal() {
    if (!choices.reportValidity()) return;
    const wanted = { count: count.valueAsNumber, difficulty: difficulty.value };
    const [mine, dealtFor] = [++deals, asked];
    paper.wait();
    const dealt = await request("deck", wanted);
    // If the settings have changed meanwhile, the hands may be for the old ones or the new.
    followSettings();
    if (mine !== deals || dealtFor !== asked) return;
    if (dealt.type === "ok") return replaceBy({ ...wanted, kind: kind.value, cards: dealtFor, pack: makePack(dealt, freeCode()), printed: false });
    paper.refuse(dealt.message);
    fill(cards, dealtFor);
    sets.selectedIndex = -1;
  }

  const fields = [field(t("host.set.edition"), edition), field(t("host.print.kind"), kind), field(t("host.print.count"), count), field(t("host.set.difficulty"), difficulty)];
  const settings = button(t("host.settings"), () => openSettings(t("host.settings")), { kind: "quiet", icon: "settings" });
  const choices = form("panel stack screen-only", [...fields, cards, paper.refusal, el("div", "row", submitButton(t("host.print.deal"), "grow"), settings), el("hr"), ...paper.controls, replaced, field(t("host.print.sets"), sets, t("host.print.sets.help"))], deal);
  // Until the server has agreed, the menu shows the room's edition.
  const showEdition = () => (edition.value = live.console.settings?.edition ?? "");
  edition.onchange = () => chooseEdition(edition.value).then(showEdition);
  kind.onchange = () => {
    if (paper.refusal.textContent) return deal();
    keep({ kind: kind.value });
    show();
  };
  count.onchange = difficulty.onchange = deal;
  sets.onchange = () => bringBack(keptSets().find(({ pack }) => pack.code === sets.value));
  keep({});
  show();
  return {
    element: el("div", "stack print-view", pageHead(t("host.print.title")), el("div", "press", choices, paper.element)),
    update() {
      // It is the room's setting too, and printing must not change a match under way.
      edition.disabled = matchIsRunning();
      if (document.activeElement !== edition) showEdition();
      paper.answers.classList.toggle("print-only", live.discreet);
      followSettings();
    },
  };
}
