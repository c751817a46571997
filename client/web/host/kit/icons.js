/* Line icons on a grid of 24. Each status of a pupil has a shape of its own. */
import { svg } from "../../shared/dom.js";

const RING = "M12 3a9 9 0 1 0 .01 0z";
const SPEAKER = "M3 9h4l5-4v14l-5-4H3z";

/** @type {Record<string, string>} */
const PATHS = {
  solved: "M4 13l5 5L20 6",
  working: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  stuck: "M5 21V4h14l-3 4.5 3 4.5H5",
  unsolved: "M6 12h12",
  waiting: `${RING}M8 14q4 4 8 0M9 9.5v.1M15 9.5v.1`,
  watching: "M2 12q10-14 20 0-10 14-20 0zM12 10a2 2 0 1 0 .01 0z",
  offline: "M2 9q10-8 20 0M6 13.5q6-5 12 0M12 19v.1M4 3l16 18",
  released: "M4 8h15l-4-4M20 16H5l4 4",
  removed: `${RING}M6 6l12 12`,

  back: "M14 5l-7 7 7 7",
  clock: `${RING}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M4 20h16",
  end: "M6 6h12v12H6z",
  erase: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  hide: "M2 12q10-14 20 0-10 14-20 0zM4 3l16 18",
  idea: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  leave: "M10 4H4v16h6M10 12h11M17 8l4 4-4 4",
  list: "M9 6h11M9 12h11M9 18h11M4 6v.1M4 12v.1M4 18v.1",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  near: "M4 10q4-5 8-1t8-1M4 17q4-5 8-1t8-1",
  next: "M5 5l10 7-10 7zM19 5v14",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  projector: "M3 4h18v12H3zM12 16v4M8 20h8",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  silence: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
  sound: `${SPEAKER}M16 9q2 3 0 6M19 6q5 6 0 12`,
  warning: "M12 3l10 18H2zM12 10v4M12 17.5v.1",

  sprint: "M3 21v-5h6v-5h6V6h6M15 21h6V11",
  warm_up: "M12 8a4 4 0 1 0 .01 0zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  match: "M9 4a3.5 3.5 0 1 0 .01 0zM2 20c0-8 14-8 14 0M16 4.5a3.5 3.5 0 0 1 0 6.4M19 15q3 1.5 3 5",
  race: "M13 2L4 14h7l-1 8 10-12h-7z",
  tables: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  knockout: "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3q0 6 4 6M17 5h4q0 6-4 6M12 14v6M8 21h8",
  teams: "M12 3l8 3v6q0 6-8 9-8-3-8-9V6zM12 3v18",
};

/** @param {string} name one that is unknown, such as a newer server's status, draws a ring */
export function icon(name) {
  const picture = svg("0 0 24 24", PATHS[name] ?? RING);
  picture.setAttribute("class", "icon");
  return picture;
}
