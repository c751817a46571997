/* The console's link to the server, and its copy of what the server has said. Views read `live`
 * and change nothing in it: they send a command, and draw the snapshot that follows. */
import { setClock } from "../shared/clock.js";
import { Link } from "../shared/link.js";
import { traitsOf } from "../shared/modes.js";
import { recall, remember } from "../shared/storage.js";
import { t } from "../shared/words.js";
import { complain } from "./kit/dialog.js";

/** @import { Board, Console, Ok, PupilRow, Records, SeatRow, ServerMessage, State, Wall } from "../shared/messages.js" */

/**
 * A page of the console. `update` is called at once, and whenever `live` has changed.
 * @typedef {{ element: HTMLElement, update?: () => void }} View
 */

const LIMIT = { burst: 1000, perSecond: 500 };
/** A class answers in bursts, and one redraw serves a whole burst. */
const REDRAW_MS = 25;

/** The snapshots are there once `access` is "in". */
export const live = {
  /** @type {"waiting" | "out" | "in"} */
  access: "waiting",
  /** Why the server refused the console, if it did. */
  refusal: "",
  offline: false,
  /** A long message that is on its way, in bytes; `total` is 0 if there is none. */
  transfer: { done: 0, total: 0 },
  /** The console may be on the projector, so it shows no name and no answer. */
  discreet: recall("host.discreet") === true,
  room: "",
  state: /** @type {State} */ ({}),
  board: /** @type {Board} */ ({}),
  console: /** @type {Console} */ ({}),
  /** @type {Wall[]} of the latest round that closed: one, or with levels one for each hand */
  walls: [],
  /** @type {Map<number, SeatRow>} */
  seats: new Map(),
};

/** @type {Link | undefined} */
let link;
let key = "";
/** Whether the browser has stored the key, so that its going means a sign-out in another tab. */
let keyIsKept = false;
/** The snapshots that a new link has yet to bring. */
let awaited = new Set();
/** How much of a file had gone before the piece that is on its way. */
let file = { done: 0, total: 0 };
let redraw = () => {};
let redrawTimer = 0;

/** @param {() => void} listener */
export function onChange(listener) {
  redraw = listener;
}

function changed() {
  redrawTimer ||= setTimeout(() => {
    redrawTimer = 0;
    redraw();
  }, REDRAW_MS);
}

/** The room is in the address, so that each tab can run its own. */
const askedRoom = () => new URLSearchParams(location.search).get("room") ?? undefined;

/** @param {{ code: string, message: string }} error about the link */
function refused({ code, message }) {
  if (code === "no_room" && askedRoom()) {
    complain(message);
    enterRoom(undefined);
  } else if (code === "forbidden" && ![null, key].includes(recall("host.key"))) {
    // A link that has been used, such as a bookmark, must not sign a browser out.
    signIn(recall("host.key"));
  } else if (link?.status === "stopped" || live.access !== "in") {
    if (code === "forbidden" && recall("host.key") === key) remember("host.key", null);
    live.access = "out";
    live.refusal = message;
  }
}

/** @param {ServerMessage} message */
function receive(message) {
  switch (message.type) {
    case "welcome":
      // The link that opened this page works only once.
      key = message.key ?? key;
      remember("host.key", key);
      keyIsKept = recall("host.key") === key;
      live.room = message.room;
      break;
    case "state":
      live.state = message;
      setClock(message, message.remaining_ms);
      break;
    case "seats":
      if (message.reset) live.seats.clear();
      for (const row of message.rows) live.seats.set(row.player, row);
      break;
    case "board":
      live.board = message;
      break;
    case "console":
      live.console = message;
      break;
    case "wall":
      live.walls = [...live.walls.filter(({ round, part }) => round === message.round && part !== message.part), message];
      break;
    case "history":
      // Nothing is kept of it, but the log of attempts has something new to fetch.
      break;
    case "error":
      refused(message);
      break;
    default:
      return;
  }
  if (awaited.delete(message.type) && !awaited.size) live.access = "in";
  changed();
}

/**
 * Of one long message. If it is a piece of a file, the bar is the file's, and stays between pieces.
 * @param {number} done
 * @param {number} total 0 takes the bar away
 */
function showProgress(done, total) {
  if (!file.total) live.transfer = { done, total };
  else if (total) live.transfer = { done: Math.min(file.done + done, file.total), total: file.total };
  changed();
}

/**
 * Of a file that goes in several messages.
 * @param {number} done
 * @param {number} total 0 takes the bar away
 */
export function showFileProgress(done, total) {
  live.transfer = file = { done, total };
  changed();
}

function connect() {
  link?.stop();
  awaited = new Set(["state", "board", "console"]);
  Object.assign(live, { refusal: "", room: "", walls: [], seats: new Map() });
  link = new Link(
    {
      hello: () => ({ role: "host", key, room: askedRoom() }),
      message: receive,
      progress: showProgress,
      status(status) {
        live.offline = status === "offline";
        changed();
      },
    },
    LIMIT,
  );
  changed();
}

/** @param {string | null} candidate kept only once the server has accepted it */
export function signIn(candidate) {
  if (!candidate) return signOut();
  key = candidate;
  keyIsKept = false;
  connect();
}

export function signOut() {
  link?.stop();
  key = "";
  keyIsKept = false;
  remember("host.key", null);
  Object.assign(live, { access: "out", refusal: "" });
  changed();
}

// A page that comes back through the Back button has missed the storage's events.
for (const event of ["storage", "pageshow"]) addEventListener(event, () => keyIsKept && !recall("host.key") && signOut());

/** @param {string | undefined} code undefined: the server's first room */
export function enterRoom(code) {
  const url = new URL(location.href);
  if (code) url.searchParams.set("room", code);
  else url.searchParams.delete("room");
  history.replaceState(null, "", url);
  live.access = "waiting";
  connect();
}

/** @param {boolean} discreet */
export function setDiscreet(discreet) {
  live.discreet = discreet;
  remember("host.discreet", discreet);
  changed();
}

/**
 * For a caller who deals with a refusal itself.
 * @param {string} type
 * @param {object} [fields]
 * @returns {Promise<{ type: "ok" } & Ok | { type: "error", code: string, message: string }>}
 */
export async function request(type, fields) {
  const reply = await link?.request(type, fields);
  if (reply?.type === "ok" || (reply?.type === "error" && reply.message)) return reply;
  return { type: "error", code: "offline", message: t("host.not_sent") };
}

/**
 * Sends a command. A refusal is shown to the teacher, and gives undefined.
 * @param {string} type
 * @param {object} [fields]
 * @returns {Promise<Ok | undefined>}
 */
export async function command(type, fields) {
  const reply = await request(type, fields);
  if (reply.type === "ok") return reply;
  complain(reply.message);
  return undefined;
}

/**
 * For a request that is safe to repeat after a drop, such as reading from the store. A refusal rejects with its message.
 * @param {string} type
 * @param {object} [fields]
 * @returns {Promise<Ok>}
 */
export async function patientRequest(type, fields) {
  const reply = await link?.request(type, fields, true);
  if (reply?.type === "ok") return reply;
  throw new Error(reply?.message || t("host.not_sent"));
}

/** @type {(type: string, fields?: object) => Promise<Records>} */
export const query = async (type, fields) => (await patientRequest(type, fields)).records ?? {};

/** @param {PupilRow} pupil of the room's class */
export const isMissing = ({ player, room }) => !room && (!player || live.seats.get(player)?.status === "released");

/** A reveal can be paused too, so the phase alone does not tell. */
export const roundIsClosed = () => live.state.phase === "reveal" || !!live.state.outcome;

export const isSprint = () => traitsOf(live.state.mode).own_pace;

export const matchIsRunning = () => ["round", "reveal", "paused"].includes(live.state.phase);
