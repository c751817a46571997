/* What a pupil has chosen to practise: what to ask the server for, and what to call it. */
import { el } from "../shared/dom.js";
import { EDITIONS } from "../shared/editions.js";
import { recall } from "../shared/storage.js";
import { t } from "../shared/words.js";
import { CLASSIC, DIFFICULTIES, PATH, STARS, starsAt, today } from "./progress.js";

/** @import { Stop } from "./progress.js" */

/**
 * @typedef {{ solvable: boolean, difficulty: string, edition: string, operators?: string, times_tables?: string }} Choices
 * @typedef {{ id: string, choices?: Choices }} Course `id` is "free", with its choices; "daily"; "seat"; or a stop's
 */

/** @returns {Choices} as last chosen here. The first release kept no edition */
export function keptChoices() {
  const { solvable, difficulty, edition } = recall("solo") || {};
  return {
    solvable: !!solvable,
    difficulty: DIFFICULTIES.includes(difficulty) ? difficulty : DIFFICULTIES[0],
    edition: Object.keys(EDITIONS).includes(edition) ? edition : CLASSIC,
  };
}

/** @returns {string | undefined} if this browser has a seat in a lesson */
export const seatToken = () => (recall("seat") || {}).token;

/** @param {Course} course */
export const stopOf = (course) => PATH.find(({ id }) => id === course.id);

/** @param {Course} course @returns {object} the fields of `solo_deal` */
export function dealFields(course) {
  const stop = stopOf(course);
  if (stop) return stop.edition === CLASSIC ? { level: stop.rank } : { edition: stop.edition, difficulty: DIFFICULTIES[stop.rank] };
  if (course.id === "daily") return { day: today() };
  return course.id === "seat" ? { at_level: true, token: seatToken() } : course.choices || keptChoices();
}

/** @param {Stop} stop */
export const nameStop = ({ edition, rank }) =>
  edition === CLASSIC ? t("solo.level", rank) : `${t(`ui.edition.${edition}`)} · ${t(`ui.dots.${rank}`)}`;

/** @param {Stop} stop */
export function drawStars(stop) {
  const won = starsAt(stop);
  const attributes = { class: "stars", role: "img", "aria-label": t("solo.stars", won, STARS) };
  return el("span", attributes, el("b", "", "★".repeat(won)), "☆".repeat(STARS - won));
}
