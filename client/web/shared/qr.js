/* The way in: the QR code that the server has worked out, and the address that it holds. */
import { svg } from "./dom.js";

const QUIET_ZONE = 4;

/**
 * The address as a pupil would type it. Not through URL, which refuses an IPv6 address that has a zone.
 * @param {{ url: string }} board
 */
export const joinAddress = ({ url }) => url.replace(/^http:\/\/|\/(\?.*)?$/g, "");

/**
 * Black on white in any theme, since not every camera reads the reverse.
 * @param {string[]} rows of "0" and "1", as in `board`
 */
export function drawQr(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.map((row, y) =>
    row.replace(/0+|1+/g, (run, x) => (run[0] === "1" ? `M${x} ${y}h${run.length}v1h-${run.length}z` : "")),
  );
  const picture = svg(`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`, runs.join(""));
  picture.setAttribute("class", "qr");
  picture.setAttribute("shape-rendering", "crispEdges");
  Object.assign(picture.style, { background: "#fff", fill: "#000", forcedColorAdjust: "none" });
  return picture;
}
