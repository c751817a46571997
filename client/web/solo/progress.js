/* The path, and how far along it this browser has come. Nothing on it is locked. */
import { EDITIONS } from "../shared/editions.js";
import { recall, remember } from "../shared/storage.js";
import { hasWords } from "../shared/words.js";

/**
 * A stop on the path: a level of the classic ladder, or another edition at 1 to 3 dots.
 * @typedef {{ id: string, edition: string, rank: number }} Stop
 * @typedef {{ stars: Record<string, number>, day: number, days: number }} Progress `days` in a row, up to `day`
 */

export const STARS = 3;
export const [CLASSIC] = Object.keys(EDITIONS);
export const DIFFICULTIES = ["mixed", "easy", "medium", "hard"];

/** @type {Stop[]} */
export const PATH = [];
for (const edition of Object.keys(EDITIONS))
  for (let rank = 1; edition === CLASSIC ? hasWords(`level.${rank}`) : rank < DIFFICULTIES.length; rank++)
    PATH.push({ id: `${edition}.${rank}`, edition, rank });

/** @type {Progress} for a browser that keeps nothing */
let latest = { stars: {}, day: 0, days: 0 };

/** @returns {Progress} read afresh, since another tab may have added to it */
function read() {
  const { stars, day, days } = recall("progress") || latest;
  return { stars: { ...stars }, day: Number(day) || 0, days: Number(days) || 0 };
}

/** @param {Partial<Progress>} change */
const write = (change) => remember("progress", (latest = { ...read(), ...change }));

/** @param {number} [ago] @returns {number} the device's date, as 20270131 */
export function today(ago = 0) {
  const date = new Date();
  date.setDate(date.getDate() - ago);
  return date.getFullYear() * 10000 + (date.getMonth() + 1) * 100 + date.getDate();
}

/** @param {Stop} stop */
export const starsAt = ({ id }) => Math.max(0, Math.min(STARS, Math.floor(read().stars[id]) || 0));

/** @param {Stop} stop */
export const addStar = (stop) => write({ stars: { ...read().stars, [stop.id]: starsAt(stop) + 1 } });

/**
 * @param {Stop} [from]
 * @returns {Stop | undefined} the first stop that lacks a star, from there on; or else from the furthest one tried
 */
export function nextStop(from = PATH.filter(starsAt).pop() || PATH[0]) {
  return [...PATH.slice(PATH.indexOf(from)), ...PATH].find((stop) => starsAt(stop) < STARS);
}

export const isDailyDone = () => read().day === today();

/** A run stands until a whole day has been missed. */
export const daysInARow = () => ([today(), today(1)].includes(read().day) ? read().days : 0);

export const finishDaily = () => isDailyDone() || write({ day: today(), days: daysInARow() + 1 });
