/* Who may be in the room: its class list and who is missing, the lock, and a new lesson. */
import { el, refill } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { button, field, nameChips, options, section, select } from "../kit/controls.js";
import { confirm, toast } from "../kit/dialog.js";
import { command, isMissing, live, matchIsRunning } from "../session.js";

/** @returns {[number, string][]} */
const classChoices = () => [[0, t("host.no_list")], ...live.console.rosters.filter(({ archived }) => !archived).map(({ roster, title }) => /** @type {[number, string]} */ ([roster, title]))];

/** The class is asked for too, or the next one's first arrivals could pick the last one's names. */
function askForNewLesson() {
  const [choices, before] = [classChoices(), live.console.roster ?? 0];
  const menu = select(choices, before);
  const content = [el("p", "", t("host.new_lesson.help")), choices.length > 2 && field(t("host.next_class"), menu)];
  confirm(t("host.new_lesson.ask"), content, t("host.new_lesson"), async () => {
    const roster = Number(menu.value);
    const done = (await command("new_lesson")) && (roster === before || (await command("use_roster", { roster: roster || undefined })));
    if (done) toast(t("host.new_lesson.done"));
    return done;
  });
}

/** @type {(title: string, names: string[]) => HTMLElement} */
const drawNames = (title, names) => el("div", "", el("h3", "", title), !live.discreet && nameChips(title, names));

/**
 * @param {string[]} missing
 * @param {import("../../shared/messages.js").PupilRow[]} elsewhere
 */
function drawAbsent(missing, elsewhere) {
  const rooms = [...new Set(elsewhere.map(({ room = "" }) => room))].map((code) => {
    const names = elsewhere.filter(({ room }) => room === code).map(({ name }) => name);
    return drawNames(t("host.elsewhere", code, names.length), names);
  });
  return [missing.length ? drawNames(t("host.missing", missing.length), missing) : el("p", "notice good", t("host.all_here")), ...rooms];
}

/** @returns {import("../session.js").View} */
export function registerPanel() {
  const menu = select([]);
  const choice = field(t("host.class_list"), menu);
  const add = el("a", { href: "#classes" }, t("host.classes.add"));
  const missing = el("div", "missing stack");
  const lock = el("input", { type: "checkbox" });
  /** @type {typeof live.console | undefined} */
  let shown;

  // A refused change must not stay on show.
  function showChoices() {
    menu.value = String(live.console.roster ?? 0);
    lock.checked = !!live.console.locked;
  }
  menu.onchange = async () => {
    const [before, roster] = [live.console.roster, Number(menu.value) || undefined];
    if (!(await command("use_roster", { roster }))) return showChoices();
    // Otherwise the class that is still seated would play under this one's name.
    if (before && roster && live.state.players > 0 && !matchIsRunning()) askForNewLesson();
  };
  lock.onchange = async () => (await command("lock", { locked: lock.checked })) ?? showChoices();

  return {
    element: section(t("host.register"), choice, add, missing, field(t("host.lock"), lock, t("host.lock.help")), button(t("host.new_lesson"), askForNewLesson)),
    update() {
      const { roster, pupils } = live.console;
      const rosters = live.console.rosters.filter(({ archived }) => !archived);
      const names = pupils.filter(isMissing).map(({ name }) => name);
      const elsewhere = pupils.filter(({ room }) => room);
      refill(menu, rosters, () => options(classChoices()));
      if (shown !== live.console) showChoices();
      shown = live.console;
      choice.hidden = !rosters.length;
      add.hidden = rosters.length > 0;
      missing.hidden = !roster;
      refill(missing, [names, elsewhere, live.discreet], () => drawAbsent(names, elsewhere));
    },
  };
}
