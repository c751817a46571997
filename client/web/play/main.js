/* The play page: keeps a seat in a room, and shows the join form when it has none. */
import { byId, el, fill } from "../shared/dom.js";
import { unfinishedJoin } from "../shared/joining.js";
import { Link } from "../shared/link.js";
import { showStatus } from "../shared/offline.js";
import { languagePicker } from "../shared/options.js";
import { recall, remember } from "../shared/storage.js";
import { loadWords, t } from "../shared/words.js";
import { JoinForm } from "./join-form.js";
import { Match } from "./match.js";

/** @import { Hello, Refusal, ServerMessage } from "../shared/messages.js" */

const askedRoom = (new URLSearchParams(location.search).get("room") || "").toUpperCase();
const joinForm = new JoinForm(askedRoom, connect);
/** @type {Link} */
let link;
/** @type {Partial<Hello>} a name at first, then the token that it earned */
let hello;
/** @type {Match | undefined} */
let match;

/** @param {"join" | "game" | "shut"} view */
function show(view) {
  for (const id of ["join", "game", "shut"]) byId(id).hidden = id !== view;
  byId("header").hidden = view !== "game";
  if (view !== "game") byId("sheet").hidden = true;
}

/** @param {Partial<Hello>} fields */
function connect(fields) {
  // A second press of Join must not make a second seat.
  if (link && link.status !== "stopped") return;
  hello = fields;
  link = new Link({
    hello: () => hello,
    message: receive,
    // A removed pupil's link keeps reconnecting. That must not show as "Offline".
    status: (status) => showStatus(byId("shut").hidden ? status : "connecting"),
  });
}

/** @param {ServerMessage} message */
function receive(message) {
  if (message.type === "error") return refused(message);
  if (message.type === "welcome") {
    hello = { token: message.token };
    remember("seat", { token: message.token, room: message.room });
    joinForm.close();
    keepRoom(message.room);
    if (!match) match = new Match((...request) => link.request(...request), message, leave);
  }
  if (match) match.receive(message);
  if (message.type === "you") show("game");
}

/** @param {string} room an address that names another would lose the seat at a reload */
function keepRoom(room) {
  if (!askedRoom || askedRoom === room.toUpperCase()) return;
  const address = new URL(location.href);
  address.searchParams.set("room", room);
  history.replaceState(null, "", address.href);
}

/** @param {Refusal} refusal */
function refused({ code, message }) {
  if (!hello.token) {
    link.stop();
    joinForm.refuse(message);
  } else if (code === "bad_token" || code === "no_room") startAgain();
  else if (code !== "shutdown") {
    const back =
      link.status === "stopped" && el("button", { class: "primary", onclick: () => connect(hello) }, t("ui.play_here"));
    if (match) match.shut();
    show("shut");
    fill(byId("shut"), el("h1", { role: "alert" }, message), back || el("p", "muted", t("ui.keep_open")));
  }
}

/** Loading the page afresh leaves nothing of one pupil for the next. */
function startAgain() {
  link.stop();
  // Another tab may have taken a new seat since.
  const seat = recall("seat");
  if (seat && seat.token === hello.token) remember("seat", null);
  remember("work", null);
  location.reload();
}

/** Until the server has freed the seat, only the token can take it back. */
function leave() {
  link.request("leave").then(({ type }) => type === "ok" && startAgain());
}

loadWords("ui").then(() => {
  const seat = recall("seat");
  if (seat && seat.token && (!askedRoom || askedRoom === seat.room.toUpperCase())) return connect({ token: seat.token });
  show("join");
  joinForm.open();
  byId("elsewhere").append(languagePicker());
  const joining = unfinishedJoin();
  if (joining && (!askedRoom || askedRoom === (joining.room || "").toUpperCase())) connect(joining);
});
