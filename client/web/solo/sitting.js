/* What outlives a reload: the course, the hand on the table and today's attempts. */
import { recall, remember } from "../shared/storage.js";
import { today } from "./progress.js";

/** @import { Entry, HintText, Method } from "../shared/messages.js" */
/** @import { Puzzle } from "../shared/puzzle.js" */
/** @import { Course } from "./course.js" */

/**
 * @typedef {object} Hand
 * @property {Puzzle} puzzle
 * @property {number} number counts the deals of a sitting
 * @property {string} [pupil] whose record it goes into
 * @property {number} hints
 * @property {HintText} [hint] the latest
 * @property {Method} [shown]
 * @property {boolean} [solved]
 * @property {boolean} [completes] it won the last star of its stop
 * @property {boolean} [called] Give Up has been listed
 *
 * @typedef {object} Sitting
 * @property {number} began
 * @property {number} day
 * @property {string} address what the page's address asked for
 * @property {Course} course
 * @property {Hand} [hand]
 * @property {number} solved
 * @property {(Entry & { edition?: string })[]} entries
 */

const ENTRIES_KEPT = 50;

/** @type {(address: string, course: Course) => Sitting} */
export const newSitting = (address, course) => ({ began: Date.now(), day: today(), address, course, solved: 0, entries: [] });

/**
 * @param {string} address
 * @returns {Sitting | undefined} another day begins afresh, but on the same course
 */
export function keptSitting(address) {
  const kept = recall("sitting");
  if (!kept || kept.address !== address || !kept.course || !Array.isArray(kept.entries)) return undefined;
  const isWhole = kept.hand && kept.hand.puzzle && Array.isArray(kept.hand.puzzle.faces);
  if (kept.day === today() && isWhole) return kept;
  // A seat ends with its lesson.
  return kept.course.id === "seat" ? undefined : newSitting(address, kept.course);
}

/** @param {Sitting} sitting */
export const keep = (sitting) => remember("sitting", { ...sitting, entries: sitting.entries.slice(-ENTRIES_KEPT) });
