/* The end of a match. The styles are in views.css. */
import { el, svg } from "./dom.js";
import { number, teamMeans } from "./views.js";
import { t } from "./words.js";

/** @import { State } from "./messages.js" */

const CROWN = "M2 18 0 5l7 5 5-10 5 10 7-5-2 13z";
const CONFETTI_COLOURS = 3;
const PLACES = 3;

/** One colour's scraps of paper, in the top corners, clear of the names. */
function drawConfetti() {
  let path = "";
  for (let i = 0; i < 14; i++) {
    const [x, y] = [Math.cos(i + Math.random()) * 2, Math.sin(i + Math.random()) * 2];
    const inset = Math.random() * 60;
    path += `M${i % 2 ? inset : 200 - inset} ${Math.random() * (60 - inset)}l${x} ${y} ${-y / 2} ${x / 2} ${-x} ${-y}z`;
  }
  return svg("0 0 200 100", path);
}

/** @param {{ name: string, place: number, score?: number }} winner one without a score is a champion */
function drawWinner({ name, place, score }) {
  return el(
    "li",
    { "data-place": place },
    place === 1 && svg("0 0 24 18", CROWN),
    el("bdi", "", name),
    score !== undefined && el("span", "", t("ui.points", number(score))),
    el("b", "", score === undefined ? t("ui.champion") : place),
  );
}

/** @param {State} state in a match of teams, it is they who win */
export const winnersOf = ({ teams, leaders }) => (teams?.length ? teamMeans(teams).filter(({ score }) => score > 0) : leaders);

/**
 * The champion or the first three places, and what the class did together. Equal scores share a
 * place, as they do in the reports.
 * @param {State} state
 */
export function drawPodium(state) {
  const { champion, total = 0 } = state;
  const leaders = winnersOf(state);
  const placed = leaders.map((leader) => ({
    ...leader,
    place: 1 + leaders.findIndex(({ score }) => score === leader.score),
  }));
  const steps = (champion ? [{ name: champion, place: 1 }] : placed.filter(({ place }) => place <= PLACES)).map(drawWinner);
  return el(
    "div",
    "finish felt",
    ...Array.from({ length: CONFETTI_COLOURS }, drawConfetti),
    el("h2", "", t("ui.well_played")),
    steps.length > 0 && el("ol", champion ? "podium champion plain" : "podium plain", ...steps),
    el("p", "total", t("ui.class_total"), el("b", "", number(total))),
  );
}
