/* Charts in inline SVG. Positions across are percentages, so a chart fits a phone or a sheet of
 * paper without scaling its text. Every figure in a chart is also there as text. */
import { el } from "../../shared/dom.js";

/** @import { Child } from "../../shared/dom.js" */

/** @typedef {{ label: string, share?: number, text: string }} Point `share` is 0 to 1, and absent if it is not known */

const PLOT = { top: 22, height: 120, foot: 24 };
/** How many characters of labels fit along a phone. */
const LABEL_ROOM = 36;
const FIGURES_MAX = 12;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {number} share */
const across = (share) => `${(100 * share).toFixed(2)}%`;

/**
 * @param {number} part
 * @param {number} whole
 */
export const shareOf = (part, whole) => (whole ? Math.min(1, part / whole) : 0);

/** @param {number} share drawn beside its figure, so screen readers skip it */
export function ring(share) {
  const circle = { cx: 20, cy: 20, r: 16, pathLength: 100 };
  const arc = shape("circle", { ...circle, class: "arc", "stroke-dasharray": `${100 * share} 100`, transform: "rotate(-90 20 20)" });
  return shape("svg", { class: "ring", viewBox: "0 0 40 40", "aria-hidden": "true" }, shape("circle", circle), arc);
}

/**
 * @param {number} share
 * @param {Child} text its figure
 * @param {string} [kind]
 */
export function bar(share, text, kind = "") {
  const rect = { height: "100%", rx: 5 };
  const parts = [shape("rect", { ...rect, class: "track", width: "100%" }), shape("rect", { ...rect, class: "mark", width: across(share) })];
  return el("span", `bar ${kind}`, shape("svg", { "aria-hidden": "true" }, ...parts), el("b", "", text));
}

/**
 * Each solve as a dot on a line of time, and the median as a stroke.
 * @param {number[]} times
 * @param {number} median
 * @param {number} longest the end of the line, which the strips of a report share
 * @param {string} label
 */
export function timeStrip(times, median, longest, label) {
  /** @param {number} time */
  const x = (time) => across(0.03 + 0.94 * shareOf(time, longest));
  return shape(
    "svg",
    { class: "strip", role: "img", "aria-label": label },
    shape("line", { class: "rule", x1: x(0), x2: x(longest), y1: 11, y2: 11 }),
    ...times.map((time) => shape("circle", { class: "mark", cx: x(time), cy: 11, r: 4.5 })),
    shape("line", { class: "median", x1: x(median), x2: x(median), y1: 1, y2: 21 }),
  );
}

/**
 * @param {string} title
 * @param {Point[]} points
 * @param {(x: (i: number) => number, y: (share: number) => number) => Element[]} drawMarks
 */
function plot(title, points, drawMarks) {
  /** @param {number} i */
  const x = (i) => (i + 0.5) / points.length;
  /** @param {number} share */
  const y = (share) => PLOT.top + PLOT.height * (1 - share);
  const every = Math.ceil(points.reduce((sum, { label }) => sum + label.length + 1, 0) / LABEL_ROOM);
  /** @param {number} i */
  const isLabelled = (i) => (points.length - 1 - i) % every === (points.length > FIGURES_MAX ? Math.floor(every / 2) : 0);
  const texts = points.flatMap(({ label, share = 0, text }, i) => [
    ...(isLabelled(i) ? [shape("text", { x: across(x(i)), y: y(0) + 17 }, label)] : []),
    ...(points.length <= FIGURES_MAX || isLabelled(i) ? [shape("text", { class: "figure", x: across(x(i)), y: y(share) - 9 }, text)] : []),
  ]);
  return shape(
    "svg",
    { class: "plot", height: y(0) + PLOT.foot, role: "img", "aria-label": `${title}. ${points.map(({ label, text }) => `${label}: ${text}`).join("; ")}` },
    ...[0, 0.5, 1].map((share) => shape("line", { class: "rule", x1: 0, x2: "100%", y1: y(share), y2: y(share) })),
    ...drawMarks(x, y),
    ...texts,
  );
}

/**
 * @param {string} title
 * @param {Point[]} points
 */
export function columnChart(title, points) {
  const width = Math.min(0.12, 0.66 / points.length);
  return plot(title, points, (x, y) =>
    points.map(({ share = 0 }, i) => shape("rect", { class: "mark", x: across(x(i) - width / 2), width: across(width), y: y(share), height: y(0) - y(share), rx: 4 })),
  );
}

/**
 * @param {string} title
 * @param {Point[]} points
 */
export function lineChart(title, points) {
  return plot(title, points, (x, y) => {
    const spots = points.flatMap(({ share }, i) => (share === undefined ? [] : [{ cx: across(x(i)), cy: y(share) }]));
    return [
      ...spots.slice(1).map(({ cx, cy }, i) => shape("line", { class: "trend", x1: spots[i].cx, y1: spots[i].cy, x2: cx, y2: cy })),
      ...spots.map((spot) => shape("circle", { ...spot, class: "mark", r: points.length > FIGURES_MAX ? 3 : 5 })),
    ];
  });
}
