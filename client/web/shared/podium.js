/* The end of a match. The styles are in views.css. */
import { el, svg } from "./dom.js";
import { drawAvatar, number, teamMeans } from "./views.js";
import { t } from "./words.js";

/** @import { Standing, State } from "./messages.js" */

const CROWN = "M2 18 0 5l7 5 5-10 5 10 7-5-2 13z";
const CONFETTI_COLOURS = 3;
const PLACES = 3;
const MOST_STEPS = 5;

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

/** @param {{ name: string, place: number, score?: number, avatar?: string }} winner one without a score is a champion */
function drawWinner({ name, place, score, avatar }) {
  return el(
    "li",
    { "data-place": place },
    place === 1 && svg("0 0 24 18", CROWN),
    drawAvatar(avatar),
    el("bdi", "", name),
    score !== undefined && el("span", "", t("ui.points", number(score))),
    el("b", "", score === undefined ? t("ui.champion") : place),
  );
}

/** @param {State} state in a match of teams, it is they who win */
const winnersOf = ({ teams, leaders }) => (teams && teams.length ? teamMeans(teams).filter(({ score }) => score > 0) : leaders);

/** @param {State} state those in the first three places. Equal scores share one, as they do in the reports */
function placesOf(state) {
  /** @type {Standing[]} */
  const all = [...winnersOf(state), ...(state.teams && state.teams.length ? [] : (state.tied || []))];
  return all
    .map((one) => ({ ...one, place: one.rank || 1 + all.findIndex(({ score }) => score === one.score) }))
    .filter(({ place }) => place <= PLACES);
}

/**
 * The champion or the first three places, and what the class did together.
 * @param {State} state
 */
export function drawPodium(state) {
  const { champion, teams, more_tied, total = 0 } = state;
  const placed = champion ? [{ name: champion, place: 1 }] : placesOf(state);
  // Everyone who came first has a crown, however many they are.
  const standing = Math.max(MOST_STEPS, placed.filter(({ place }) => place === 1).length);
  const steps = placed.slice(0, standing).map(drawWinner);
  const rest = placed.slice(standing);
  const names = rest.flatMap(({ name, place }, at) => [
    at > 0 && place === rest[at - 1].place ? ", " : ` ${t("ui.also_placed", place)} `,
    el("bdi", "", name),
  ]);
  const more = !(teams && teams.length) && !!more_tied && !champion && placed.length === state.leaders.length + (state.tied || []).length && ` ${t("ui.more_tied", more_tied)}`;
  return el(
    "div",
    "finish felt",
    ...Array.from({ length: CONFETTI_COLOURS }, drawConfetti),
    el("h2", "", t("ui.well_played")),
    steps.length > 0 && el("ol", `podium plain ${champion ? "champion" : standing > MOST_STEPS ? "crowded" : ""}`, ...steps),
    (rest.length > 0 || more) && el("p", "also", ...names, more),
    el("p", "total", t("ui.class_total"), el("b", "", number(total))),
  );
}
