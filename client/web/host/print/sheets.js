/* Sheets of paper: cards to cut out, a worksheet, and the answer key of either. Each sheet has a
 * fixed size that fits both A4 and Letter, so the count of pages never depends on the paper. */
import { drawExpression, drawHand } from "../../shared/cards.js";
import { el } from "../../shared/dom.js";
import { facesOf } from "../../shared/puzzle.js";
import { rulesLine, writeNumber } from "../../shared/spoken.js";
import { drawDifficulty, generalRules } from "../../shared/views.js";
import { t } from "../../shared/words.js";
import { logo } from "../kit/controls.js";
import { line } from "../kit/format.js";
import { drawFaces } from "../kit/puzzle.js";
import { editionNote } from "../lesson/topic.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { DealtHand } from "../../shared/messages.js" */

/**
 * `code` ties sheets to their key. The browser may have kept a pack from before there were
 * editions, whose hands have only `cards`, and the pack's target.
 * @typedef {DealtHand & { place: number }} NumberedHand
 * @typedef {{ hands: NumberedHand[], target: number, code: string, edition?: string, operators?: string }} Pack
 */

const ON_A_SHEET = { deck: 8, worksheet: 10, key: 40 };

/**
 * Grades the hands from easy to hard, and numbers them.
 * @param {import("../../shared/messages.js").Ok} deck
 * @param {string} code
 * @returns {Pack}
 */
export function makePack({ hands: dealt = [], target = 0, edition, operators }, code) {
  const hands = [...dealt].sort((a, b) => (a.dots ?? 0) - (b.dots ?? 0)).map((hand, i) => ({ ...hand, place: i + 1 }));
  return { hands, target, edition, operators, code };
}

/**
 * @param {keyof typeof ON_A_SHEET} kind
 * @param {Pack} pack
 * @param {(hands: NumberedHand[]) => Child[]} draw
 */
function sheets(kind, { hands, code, edition }, draw) {
  const widest = Math.max(...hands.map((hand) => facesOf(hand).length));
  const size = ON_A_SHEET[kind];
  const count = Math.ceil(hands.length / size);
  return Array.from({ length: count }, (_, i) => {
    const foot = el("p", "sheet-foot", line("Race24", editionNote(edition), t("host.print.set", code), t("host.print.page", i + 1, count)));
    return el("div", { class: `sheet ${kind}`, "data-cards": widest }, ...draw(hands.slice(i * size, (i + 1) * size)), foot);
  });
}

/** @param {Pack} pack */
export function drawDeck(pack) {
  /** @param {NumberedHand} hand */
  const drawCard = ({ dots, place, target = pack.target, ...hand }) =>
    el(
      "li",
      { "data-dots": dots },
      el(
        "div",
        "cut-out",
        el("p", "", el("b", "", t("ui.make", writeNumber(`${target}`))), drawDifficulty(dots)),
        drawHand(facesOf(hand)),
        el("div", "rules", rulesLine({ ...pack, target })),
        el("p", "", logo(), el("span", "", `${pack.code}-${place}`)),
      ),
    );
  return sheets("deck", pack, (hands) => [el("ul", "plain", ...hands.map(drawCard))]);
}

/** @param {Pack} pack */
export function drawWorksheet(pack) {
  /** @param {NumberedHand} hand */
  const drawRow = ({ dots, place, target = pack.target, ...hand }) =>
    el("li", "", el("span", "place", el("b", "", place), drawDifficulty(dots)), drawHand(facesOf(hand)), el("span", "blank"), el("b", "to-make", `= ${writeNumber(`${target}`)}`));
  return sheets("worksheet", pack, (hands) => [
    el("div", "sheet-head", logo(), t("host.name"), el("span", "blank"), t("host.print.date"), el("span", "blank short")),
    el("p", "rules", generalRules(pack)),
    el("ul", "plain", ...hands.map(drawRow)),
  ]);
}

/** @param {Pack} pack */
export function drawKey(pack) {
  /** @param {NumberedHand} hand */
  const drawRow = ({ dots, place, solution = "", target = pack.target, ...hand }) => {
    const answer = el("b", "answer", drawExpression(solution, hand), ` = ${writeNumber(`${target}`)}`);
    return el("li", "", el("b", "", place), drawDifficulty(dots), el("div", "", drawFaces(facesOf(hand)), answer));
  };
  return sheets("key", pack, (hands) => [
    el("div", "sheet-head", logo(), el("b", "", line(t("host.print.key"), t("host.print.set", pack.code)))),
    el("div", "", el("p", "rules", generalRules(pack)), el("p", "", t("host.print.key.help"))),
    el("ul", "plain", ...hands.map(drawRow)),
  ]);
}
