/* The kept class lists, and the pupils of one of them. */
import { el, refill } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { button, empty, linkButton, pageHead, section } from "../kit/controls.js";
import { askToErase } from "../reports/erase.js";
import { command, live } from "../session.js";
import { classPanel } from "./class.js";
import { openImport } from "./import.js";

/** @import { RosterRow } from "../../shared/messages.js" */

/**
 * @param {RosterRow} row
 * @param {boolean} shown its pupils are beside the list
 */
function drawRoster(row, shown) {
  const { roster, title, pupils, archived } = row;
  /** @type {(key: string, action: () => unknown, kind?: string) => HTMLElement} */
  const offer = (key, action, kind) => button(t(key), action, { kind, label: `${t(key)}: ${title}` });
  const name = el("h3", "", el("a", { href: `#classes/${roster}`, "aria-current": shown && "true" }, el("bdi", "", title)));
  const use = roster === live.console.roster ? el("span", "chip good", t("host.classes.in_use")) : offer("host.classes.use", () => command("use_roster", { roster }));
  return el(
    "li",
    "row",
    el("div", "grow", name, el("small", "muted", t("host.pupil_count", pupils))),
    archived ? offer("host.year.unarchive", () => command("edit_roster", { roster, archived: false })) : use,
    !archived && offer("host.classes.replace", () => openImport(row), "quiet"),
    button("", () => askToErase("roster", title, { roster }), { icon: "erase", kind: "quiet", label: `${t("host.erase.roster")}: ${title}` }),
  );
}

/** @param {RosterRow} [shown] */
function drawLists(shown) {
  const { rosters } = live.console;
  if (!rosters.length) return [el("div", "panel", empty("list", el("h2", "", t("host.classes.none")), el("p", "", t("host.classes.why"))))];
  const [current, past] = [false, true].map((archived) => rosters.filter((row) => !!row.archived === archived).map((row) => drawRoster(row, row === shown)));
  const archive = el("details", { open: !!shown?.archived || !current.length }, el("summary", "", t("host.year.archived", past.length)), el("ul", "plain lines", ...past));
  return [section(t("host.classes.kept"), el("ul", "plain lines", ...current), past.length > 0 && archive)];
}

/**
 * @param {number} [chosen] the class whose pupils to show; else the one in use, or the first
 * @returns {import("../session.js").View}
 */
export function classesView(chosen) {
  const lists = el("div");
  const panel = classPanel();
  const add = button(t("host.classes.add"), () => openImport(), { kind: "primary", icon: "plus" });
  const head = pageHead(t("host.tab.classes"), linkButton(t("host.backups"), "#backups", "download"), add);
  const columns = el("div", "classes", lists, panel.element);
  return {
    element: el("div", "stack", head, columns),
    update() {
      const { rosters, roster } = live.console;
      const withNumber = (/** @type {number | undefined} */ number) => rosters.find((row) => row.roster === number);
      const shown = withNumber(chosen) ?? withNumber(roster) ?? rosters.find(({ archived }) => !archived);
      refill(lists, [rosters, roster, shown?.roster], () => drawLists(shown));
      columns.classList.toggle("alone", !shown);
      panel.show(shown);
    },
  };
}
