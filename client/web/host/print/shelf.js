/* The sets that this browser keeps, so that the number on a sheet brings back its hands and key. */
import { recall, remember } from "../../shared/storage.js";

/** @import { Pack } from "./sheets.js" */

/**
 * `cards` describes the room's settings at the deal, and `printed` is a time. The first release kept
 * one set, with no `printed`: that one may be on paper.
 * @typedef {{ kind: string, count: number, difficulty: string, cards: string, pack?: Pack, printed?: number | false }} Order
 * @typedef {Order & { pack: Pack }} Kept
 */

/** Sets that were only looked at are counted apart, so that they never push out a printed one. */
const KEPT_MAX = { printed: 50, unprinted: 10 };
const [FIRST_CODE, CODES] = [1000, 9000];

/** @param {Order} order */
export const isOnPaper = ({ printed }) => printed !== false;

/** @returns {Kept[]} the latest first */
export const keptSets = () => recall("host.print.sets") ?? [];

/** @param {Order} order */
export function shelve(order) {
  if (!order.pack) return;
  const { code } = order.pack;
  const kept = keptSets();
  // Another tab may have printed it.
  const printed = order.printed || (kept.find(({ pack }) => pack.code === code)?.printed ?? order.printed);
  const all = [{ ...order, printed }, ...kept.filter(({ pack }) => pack.code !== code)];
  const staying = [...all.filter(isOnPaper).slice(0, KEPT_MAX.printed), ...all.filter((set) => !isOnPaper(set)).slice(0, KEPT_MAX.unprinted)];
  remember("host.print.sets", all.filter((set) => staying.includes(set)));
}

/** A number that no kept set has. */
export function freeCode() {
  const taken = new Set(keptSets().map(({ pack }) => pack.code));
  for (;;) {
    const code = String(FIRST_CODE + Math.floor(Math.random() * CODES));
    if (!taken.has(code)) return code;
  }
}
