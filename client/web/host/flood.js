/* Which seats look like one child's prank. A whole class may share one address, as it does behind
 * some routers, so an address alone proves nothing. */

/** @import { SeatRow } from "../shared/messages.js" */

/** No class joins as fast as this: so many in a row, each so soon after the last. */
const BURST = { seats: 10, gapMs: 250 };
/** Where others have an address each, this many further seats at one are suspect. */
const SPARE_SEATS = 5;
const OTHER_DEVICES = 2;
/** Seats made on the server's own computer are the teacher's trial, up to this many. */
const OWN_SEATS = 100;

/** @param {SeatRow[]} rows of one device, oldest first */
function inBursts(rows) {
  /** @type {SeatRow[][]} */
  const runs = [];
  rows.forEach((row, i) => {
    const gap = (row.joined_ms ?? NaN) - (rows[i - 1]?.joined_ms ?? NaN);
    if (gap < BURST.gapMs) runs[runs.length - 1].push(row);
    else runs.push([row]);
  });
  return runs.filter((run) => run.length >= BURST.seats).flat();
}

/**
 * Nobody who has scored is ever among them.
 * @param {SeatRow[]} rows
 */
export function findFlood(rows) {
  /** @type {Map<number | undefined, SeatRow[]>} */
  const devices = new Map();
  for (const row of rows.filter(({ device }) => device)) {
    if (!devices.has(row.device)) devices.set(row.device, []);
    devices.get(row.device)?.push(row);
  }
  return [...devices.values()].flatMap((own) => {
    if (own[0].local && own.length <= OWN_SEATS) return [];
    const bursts = inBursts(own.sort((a, b) => a.player - b.player));
    const spare = devices.size > OTHER_DEVICES && own.length > SPARE_SEATS ? own.slice(1) : [];
    return (bursts.length ? bursts : spare).filter(({ score, status }) => score <= 0 && status !== "removed");
  });
}
