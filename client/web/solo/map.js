/* The choice of what to practise: today's hand, the path, and free play. */
import { drawDots } from "../shared/cards.js";
import { el } from "../shared/dom.js";
import { EDITIONS } from "../shared/editions.js";
import { remember } from "../shared/storage.js";
import { t } from "../shared/words.js";
import { drawStars, keptChoices, nameStop, seatToken } from "./course.js";
import { CLASSIC, DIFFICULTIES, PATH, STARS, daysInARow, isDailyDone, nextStop, starsAt } from "./progress.js";

/** @import { Course } from "./course.js" */
/** @import { Stop } from "./progress.js" */
/** @typedef {(course: Course) => void} Begin */

/** @type {(name: string, picture: string, title: string, detail: string, onclick: () => void) => HTMLElement} */
const drawTile = (name, picture, title, detail, onclick) =>
  el(
    "button",
    { class: `choice ${name === "onward" ? "primary" : ""}`, "data-testid": `btn-${name}`, onclick },
    el("span", { class: "picture", "aria-hidden": "true" }, picture),
    el("span", "", el("b", "", title), el("small", "", detail)),
  );

/** @param {Stop} stop */
const describeStop = (stop) => (stop.edition === CLASSIC ? t(`level.${stop.rank}`) : "");

/** @type {(edition: string, next: Stop | undefined, begin: Begin) => HTMLElement} */
function drawEdition(edition, next, begin) {
  const stops = PATH.filter((stop) => stop.edition === edition).map((stop) =>
    el(
      "button",
      {
        class: starsAt(stop) === STARS ? "stop done" : "stop",
        title: describeStop(stop) || undefined,
        "aria-label": `${nameStop(stop)}. ${t("solo.stars", starsAt(stop), STARS)}`,
        "aria-current": stop === next && "step",
        "data-testid": `stop-${stop.id}`,
        onclick: () => begin({ id: stop.id }),
      },
      edition === CLASSIC ? el("b", "", stop.rank) : drawDots(stop.rank, t(`ui.dots.${stop.rank}`)),
      drawStars(stop),
    ),
  );
  const kind = edition === CLASSIC ? "panel ladder" : "panel";
  return el("section", kind, el("h2", "", t(`ui.edition.${edition}`)), el("div", "stops", ...stops));
}

/** @param {Begin} begin */
function drawFreePlay(begin) {
  const kept = keptChoices();
  /** @type {(name: "edition" | "difficulty", options: string[][]) => HTMLSelectElement} */
  const list = (name, options) =>
    el(
      "select",
      { "data-testid": name, "aria-label": t(`ui.solo.${name}`) },
      ...options.map(([value, key]) => el("option", { value, selected: value === kept[name] }, t(key))),
    );
  const edition = list("edition", Object.keys(EDITIONS).map((name) => [name, `ui.edition.${name}`]));
  const difficulty = list("difficulty", DIFFICULTIES.map((name, dots) => [name, dots ? `ui.dots.${dots}` : "ui.solo.mixed"]));
  const solvable = el("input", { type: "checkbox", "data-testid": "solvable-only", checked: kept.solvable });
  const check = el("label", "check", solvable, el("span", "", t("ui.solo.solvable"), el("small", "muted", t("solo.one_in_nine"))));
  // Only the classic game deals hands that may be impossible.
  check.hidden = kept.edition !== CLASSIC;

  /** @param {Event} event */
  function onchange({ target }) {
    // Only a hand with a solution has a difficulty.
    if (target === difficulty) solvable.checked = solvable.checked || difficulty.value !== "mixed";
    else if (target === solvable && !solvable.checked) difficulty.value = "mixed";
    check.hidden = edition.value !== CLASSIC;
    remember("solo", choices());
  }

  const choices = () => ({ solvable: solvable.checked, difficulty: difficulty.value, edition: edition.value });
  const play = el("button", { "data-testid": "btn-free", onclick: () => begin({ id: "free", choices: choices() }) }, t("solo.play"));
  return el("section", { class: "panel free", onchange }, el("h2", "", t("solo.free")), el("div", "row", edition, difficulty, play), check);
}

/**
 * @param {Stop | undefined} current
 * @param {Begin} begin
 */
export function drawMap(current, begin) {
  const next = nextStop(current);
  const days = daysInARow();
  const daily = days ? t("solo.days", days) : t("solo.daily.same");
  return [
    el("h1", "unseen", t("solo.path")),
    el(
      "div",
      "choices",
      next && drawTile("onward", "⭐", nameStop(next), describeStop(next) || t("solo.win_stars"), () => begin({ id: next.id })),
      drawTile("daily", isDailyDone() ? "✅" : "☀️", t("solo.daily"), daily, () => begin({ id: "daily" })),
      !!seatToken() && drawTile("seat", "🎒", t("solo.seat"), t("solo.seat.seen"), () => begin({ id: "seat" })),
    ),
    el("div", "editions", ...Object.keys(EDITIONS).map((edition) => drawEdition(edition, next, begin))),
    drawFreePlay(begin),
  ];
}
