/* Sheets of paper: cards to cut out, a worksheet, and the answer key of either. Each sheet has a
 * fixed size that fits both A4 and Letter, so the count of pages never depends on the paper. */
import { drawHand } from "../../shared/cards.js";
import { el } from "../../shared/dom.js";
import { drawDifficulty } from "../../shared/views.js";
import { t } from "../../shared/words.js";
import { logo } from "../kit/controls.js";
import { line } from "../kit/format.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { DealtHand } from "../../shared/messages.js" */

/**
 * @typedef {DealtHand & { place: number }} NumberedHand
 * @typedef {{ hands: NumberedHand[], target: number, code: string }} Pack `code` ties sheets to their key
 */

const ON_A_SHEET = { deck: 8, worksheet: 10, key: 40 };
/** @type {Record<string, string>} */
const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/**
 * Grades the hands from easy to hard, and numbers them.
 * @param {DealtHand[]} dealt
 * @param {number} target
 * @returns {Pack}
 */
export function makePack(dealt, target) {
  const hands = [...dealt].sort((a, b) => (a.dots ?? 0) - (b.dots ?? 0)).map((hand, i) => ({ ...hand, place: i + 1 }));
  const sum = hands.flatMap(({ cards }) => cards).reduce((hash, card) => (hash * 101 + card) % 8999, Math.abs(target));
  return { hands, target, code: String(1000 + sum) };
}

/**
 * @param {keyof typeof ON_A_SHEET} kind
 * @param {Pack} pack
 * @param {(hands: NumberedHand[]) => Child[]} draw
 */
function sheets(kind, { hands, code }, draw) {
  const size = ON_A_SHEET[kind];
  const count = Math.ceil(hands.length / size);
  return Array.from({ length: count }, (_, i) => {
    const foot = el("p", "sheet-foot", line("Race24", t("host.print.set", code), t("host.print.page", i + 1, count)));
    return el("div", { class: `sheet ${kind}`, "data-cards": hands[0].cards.length }, ...draw(hands.slice(i * size, (i + 1) * size)), foot);
  });
}

/** @param {Pack} pack */
export function drawDeck(pack) {
  /** @param {NumberedHand} hand */
  const drawCard = ({ cards, dots, place }) =>
    el(
      "li",
      { "data-dots": dots },
      el(
        "div",
        "cut-out",
        el("p", "", el("b", "", t("ui.make", pack.target)), drawDifficulty(dots)),
        drawHand(cards),
        el("p", "", logo(), el("span", "", `${pack.code}-${place}`)),
      ),
    );
  return sheets("deck", pack, (hands) => [el("ul", "plain", ...hands.map(drawCard))]);
}

/** @param {Pack} pack */
export function drawWorksheet(pack) {
  /** @param {NumberedHand} hand */
  const drawRow = ({ cards, dots, place }) =>
    el("li", "", el("span", "place", el("b", "", place), drawDifficulty(dots)), drawHand(cards), el("span", "blank"), el("b", "", `= ${pack.target}`));
  return sheets("worksheet", pack, (hands) => [
    el("div", "sheet-head", logo(), t("host.name"), el("span", "blank"), t("host.print.date"), el("span", "blank short")),
    el("p", "", t("ui.rules", pack.target)),
    el("ul", "plain", ...hands.map(drawRow)),
  ]);
}

/** @param {Pack} pack */
export function drawKey(pack) {
  /** @param {NumberedHand} hand */
  const drawRow = ({ cards, dots, place, solution = "" }) =>
    el("li", "", el("b", "", place), drawDifficulty(dots), el("span", "given", cards.join(", ")), el("b", "", solution.replace(/[-+*/]/g, (sign) => ` ${SIGNS[sign]} `)));
  return sheets("key", pack, (hands) => [
    el("div", "sheet-head", logo(), el("b", "", line(t("host.print.key"), t("host.print.set", pack.code), t("ui.make", pack.target)))),
    el("p", "", t("host.print.key.help")),
    el("ul", "plain", ...hands.map(drawRow)),
  ]);
}
