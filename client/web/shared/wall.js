/* The wall of methods. The styles are in views.css. */
import { drawExpression, drawStep } from "./cards.js";
import { el } from "./dom.js";
import { facesOf } from "./puzzle.js";
import { writeNumber } from "./spoken.js";
import { t } from "./words.js";

/** @import { Method, State, Wall } from "./messages.js" */
/** @import { About } from "./puzzle.js" */

/** @type {(method: Method, about: About) => HTMLElement} */
const drawMethod = ({ expr, steps, found }, about) =>
  el(
    "li",
    found ? "method" : "method unfound",
    el("b", found ? "chip good" : "chip", found ? t("ui.found_by", found) : t("ui.found_by_nobody")),
    el("h3", "", drawExpression(expr, about)),
    el("p", "steps", ...steps.map((step) => drawStep(step, about))),
  );

/**
 * The methods, or else the one solution that the snapshot has.
 * @param {State} state
 * @param {Wall | undefined} wall
 * @param {number} room how many methods fit
 */
export function drawWall(state, wall, room) {
  const { round, target, solution, edition } = state;
  const about = { edition, faces: facesOf(state) };
  const impossible = t("ui.impossible", writeNumber(`${target}`));
  if (wall && wall.round === round && wall.nearest)
    return [el("h3", "", `${impossible}. ${t("ui.nearest")}:`), el("ul", "wall plain", drawMethod(wall.nearest, about))];
  if (!wall || wall.round !== round || !wall.methods.length) {
    const line = solution ? [drawExpression(solution, about), writeNumber(` = ${target}`)] : [impossible];
    return [el("p", "method", ...line)];
  }
  // What nobody found is the lesson, so the last place goes to one of those.
  const shown = wall.methods.slice(0, room);
  const unfound = wall.methods.find((method) => !method.found);
  if (unfound && !shown.includes(unfound)) shown[room - 1] = unfound;
  const more = wall.methods.length - shown.length + (wall.more || 0);
  const tiles = shown.map((method) => drawMethod(method, about));
  return [el("ul", "wall plain", ...tiles), more > 0 && el("p", "muted", t("ui.more_methods", more))];
}
