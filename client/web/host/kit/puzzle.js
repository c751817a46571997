/* A hand with its own target, as lists and tables show it. */
import { drawHand, drawValue } from "../../shared/cards.js";
import { el } from "../../shared/dom.js";
import { facesOf } from "../../shared/puzzle.js";
import { listFaces, sayHand, writeNumber } from "../../shared/spoken.js";
import { t } from "../../shared/words.js";

/** @import { About } from "../../shared/puzzle.js" */

/**
 * @param {About} about
 * @param {(faces: string[]) => HTMLElement} draw
 */
function withTarget(about, draw) {
  const faces = facesOf(about);
  const target = about.target !== undefined && writeNumber(`${about.target}`);
  const aim = target && el("b", { class: "to-make", role: "img", "aria-label": t("ui.make", target) }, `→ ${target}`);
  return faces.length > 0 && el("span", "puzzle", draw(faces), aim);
}

/** @param {About} about */
export const drawPuzzle = (about) => withTarget(about, drawHand);

/** @param {string[]} faces without their cards, which are too much for hundreds of rows */
export function drawFaces(faces) {
  // With only a space between them, 1 and a half would look like one number.
  const between = listFaces(faces).includes(";") ? "; " : ", ";
  return el("span", { class: "faces", role: "img", "aria-label": sayHand(faces) }, ...faces.flatMap((face, i) => [i > 0 && between, drawValue(face)]));
}

/** @param {About} about */
export const drawPlainPuzzle = (about) => withTarget(about, drawFaces);
