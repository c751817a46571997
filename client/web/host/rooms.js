/* Several rooms on one server, each with its own code, pupils and match. */
import { el, refill } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { button, field, form, nameInput, pageHead, section, submitButton } from "./kit/controls.js";
import { confirm } from "./kit/dialog.js";
import { command, enterRoom, live } from "./session.js";

/** @param {string} code */
function go(code) {
  history.pushState(null, "", "#lesson");
  enterRoom(code);
}

function close() {
  confirm(t("host.rooms.close.ask", live.room), t("host.rooms.close.help"), t("host.rooms.close"), async () => {
    const done = await command("close_room");
    if (done) enterRoom(undefined);
    return done;
  });
}

/** @param {import("../shared/messages.js").RoomRow} row */
function drawRoom({ room, title }) {
  const actions =
    room === live.room
      ? [el("span", "chip good", t("host.rooms.here")), live.console.rooms.length > 1 && button(t("host.rooms.close"), close, { kind: "danger" })]
      : [button(t("host.rooms.go"), () => go(room), { label: `${t("host.rooms.go")}: ${room}` })];
  return el("li", "row", el("b", "room-code", room), el("bdi", "grow", title ?? t("host.rooms.untitled")), ...actions);
}

/** @returns {import("./session.js").View} */
export function roomsView() {
  const list = el("ul", "plain lines");
  const title = nameInput("");
  title.required = false;
  const opening = form("stack", [field(t("host.rooms.name"), title), submitButton(t("host.rooms.open"))], async () => {
    const opened = await command("open_room", { title: title.value.trim() || undefined });
    if (opened?.room) go(opened.room);
  });
  const columns = el("div", "columns", section(t("host.rooms.list"), list), section(t("host.rooms.another"), el("p", "muted", t("host.rooms.help")), opening));
  return {
    element: el("div", "stack", pageHead(t("host.tab.rooms")), columns),
    update: () => refill(list, [live.room, live.console.rooms], () => live.console.rooms.map(drawRoom)),
  };
}
