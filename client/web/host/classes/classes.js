/* The kept class lists, and the pupils of the one that this room uses. */
import { el, fill, refill } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { button, empty, icon, pageHead, section } from "../kit/controls.js";
import { table } from "../kit/table.js";
import { drawLevel, openLevel } from "../lesson/level.js";
import { askToErase } from "../reports/erase.js";
import { command, isMissing, live } from "../session.js";
import { openImport, pupilColumns } from "./import.js";

/** @import { PupilRow, RosterRow } from "../../shared/messages.js" */

/** @param {RosterRow} row */
function drawRoster(row) {
  const { roster, title, pupils } = row;
  /** @type {(key: string, action: () => unknown, kind?: string) => HTMLElement} */
  const offer = (key, action, kind) => button(t(key), action, { kind, label: `${t(key)}: ${title}` });
  return el(
    "li",
    "row",
    el("div", "grow", el("h3", "", el("bdi", "", title)), el("small", "muted", t("host.pupil_count", pupils))),
    roster === live.console.roster ? el("span", "chip good", t("host.classes.in_use")) : offer("host.classes.use", () => command("use_roster", { roster })),
    offer("host.classes.replace", () => openImport(row), "quiet"),
    button("", () => askToErase("roster", title, { roster }), { icon: "erase", kind: "quiet", label: `${t("host.erase.roster")}: ${title}` }),
  );
}

/** @param {PupilRow} pupil */
function drawPresence(pupil) {
  if (pupil.room) return el("span", "", t("host.classes.in_room", pupil.room));
  if (isMissing(pupil)) return el("span", "muted", t("host.classes.missing"));
  const status = live.seats.get(pupil.player ?? 0)?.status;
  const away = status === "offline" || status === "removed";
  return el("span", { class: "status", "data-status": away ? status : "solved" }, icon(away ? status : "solved"), t(away ? `host.status.${status}` : "host.classes.here"));
}

/** @param {PupilRow} pupil a seat has the later news of its level */
function placed(pupil) {
  const { level, fixed } = live.seats.get(pupil.player ?? 0) ?? pupil;
  return { ...pupil, level, fixed };
}

/** @param {PupilRow} pupil */
function levelButton(pupil) {
  const change = button("", () => openLevel(placed(pupil)), { kind: "quiet" });
  fill(change, drawLevel(placed(pupil)), el("span", "unseen", `: ${pupil.name}`));
  return change;
}

function drawClasses() {
  const { rosters, roster, pupils } = live.console;
  if (!rosters.length) return el("div", "panel", empty("list", el("h2", "", t("host.classes.none")), el("p", "", t("host.classes.why"))));
  const title = rosters.find((row) => row.roster === roster)?.title;
  const columns = pupilColumns(pupils, ({ name, pupil }) => el("a", { href: `#pupil/${pupil}` }, el("bdi", "", name)));
  return el(
    "div",
    "columns",
    section(t("host.classes.kept"), el("ul", "plain lines", ...rosters.map(drawRoster))),
    title && section(title, table(title, pupils, [...columns, { title: t("host.level"), cell: levelButton }, { title: t("host.classes.today"), cell: drawPresence }])),
  );
}

/** @returns {import("../session.js").View} */
export function classesView() {
  const body = el("div");
  const add = button(t("host.classes.add"), () => openImport(), { kind: "primary", icon: "plus" });
  return {
    element: el("div", "stack", pageHead(t("host.tab.classes"), add), body),
    update() {
      const { rosters, roster, pupils } = live.console;
      refill(body, [rosters, roster, pupils.map(placed), pupils.map((pupil) => drawPresence(pupil).textContent)], () => [drawClasses()]);
    },
  };
}
