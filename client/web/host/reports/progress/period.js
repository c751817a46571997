/* The weeks that Progress looks back over. They run from Monday by this browser's clock, which is
 * the teacher's wherever the server stands. */
import { recall, remember } from "../../../shared/storage.js";
import { t } from "../../../shared/words.js";
import { field, select } from "../../kit/controls.js";

const LENGTHS = [12, 26, 53];
/** As many as the server takes. */
export const ALL_WEEKS = 530;

const chosenLength = () => LENGTHS.find((length) => length === recall("host.weeks")) ?? LENGTHS[0];

/** @param {number} [count] the last of them is this week */
export function period(count = chosenLength()) {
  const now = new Date();
  const monday = now.getDate() - ((now.getDay() + 6) % 7);
  const weeks = Array.from({ length: count }, (_, i) => new Date(now.getFullYear(), now.getMonth(), monday - 7 * (count - 1 - i)).getTime());
  return { weeks, utc_minutes: -now.getTimezoneOffset() };
}

/** @param {() => void} changed */
export function periodField(changed) {
  const menu = select(LENGTHS.map((length) => [length, t("host.progress.last_weeks", length)]), chosenLength());
  menu.onchange = () => {
    remember("host.weeks", Number(menu.value));
    changed();
  };
  return field(t("host.progress.period"), menu);
}
