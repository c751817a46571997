/* The wall of methods. The styles are in views.css. */
import { drawExpression, drawStep } from "./cards.js";
import { el } from "./dom.js";
import { t } from "./words.js";

/** @import { State, Wall } from "./messages.js" */

/**
 * The methods, or else the one solution that the snapshot has.
 * @param {State} state
 * @param {Wall | undefined} wall
 * @param {number} room how many methods fit
 */
export function drawWall({ round, target, solution }, wall, room) {
  if (wall?.round !== round || !wall.methods.length)
    return [el("p", "method", solution ? drawExpression(`${solution} = ${target}`) : t("ui.impossible", target))];
  // What nobody found is the lesson, so the last place goes to one of those.
  const shown = wall.methods.slice(0, room);
  const unfound = wall.methods.find((method) => !method.found);
  if (unfound && !shown.includes(unfound)) shown[room - 1] = unfound;
  const more = wall.methods.length - shown.length + (wall.more ?? 0);
  const tiles = shown.map(({ expr, steps, found }) =>
    el(
      "li",
      found ? "method" : "method unfound",
      el("b", found ? "chip good" : "chip", found ? t("ui.found_by", found) : t("ui.found_by_nobody")),
      el("h3", "", drawExpression(expr)),
      el("p", "steps", ...steps.map(drawStep)),
    ),
  );
  return [el("ul", "wall plain", ...tiles), more > 0 && el("p", "muted", t("ui.more_methods", more))];
}
