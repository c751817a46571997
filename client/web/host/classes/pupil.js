/* Adding one pupil, and changing, moving or removing one. */
import { el, fill } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { button, field, form, nameInput, newId, options, select } from "../kit/controls.js";
import { openDialog, toast } from "../kit/dialog.js";
import { command, live } from "../session.js";

/** @import { ClassPupil, RosterRow } from "../../shared/messages.js" */

/**
 * @param {Partial<ClassPupil>} pupil
 * @param {RosterRow} about
 * @param {ClassPupil[]} classmates whose groups are offered
 */
function pupilFields(pupil, about, classmates) {
  const inputs = { name: nameInput(pupil.name ?? ""), group: nameInput(pupil.group ?? ""), school_id: nameInput(pupil.school_id ?? ""), shown_as: nameInput(pupil.shown_as ?? "") };
  for (const optional of [inputs.group, inputs.school_id, inputs.shown_as]) optional.required = false;
  const known = new Set(classmates.map(({ group }) => group ?? "").filter(Boolean));
  const groups = el("datalist", { id: newId() }, ...options([...known].sort().map((group) => [group, group])));
  inputs.group.setAttribute("list", groups.id);
  if (!pupil.shown_as) inputs.shown_as.placeholder = pupil.short_name ?? "";
  return {
    inputs,
    parts: [
      field(t("host.name"), inputs.name),
      el("div", "pair", field(t("host.pupil.group"), inputs.group), field(t("host.pupil.id_optional"), inputs.school_id)),
      groups,
      !!about.short_names && field(t("host.pupil.shown_as"), inputs.shown_as, t("host.pupil.shown_as.help")),
    ],
    read: () => Object.fromEntries(Object.entries(inputs).map(([name, { value }]) => [name, value])),
  };
}

/** Lets Enter send a form of several fields whose button is in the dialog's foot. */
const enterSends = () => el("button", { type: "submit", hidden: true });

/**
 * It stays open for the next pupil.
 * @param {RosterRow} about
 * @param {ClassPupil[]} classmates
 */
export function openAddPupil(about, classmates) {
  const { inputs, parts, read } = pupilFields({}, about, classmates);
  const note = el("div", { role: "status" });
  const sheet = form("stack", [...parts, note, enterSends()], async () => {
    const fields = read();
    fill(note);
    if (!(await command("add_pupil", { roster: about.roster, ...fields }))) return;
    fill(note, el("p", "notice good", t("host.pupil.added", fields.name.trim())));
    inputs.name.value = inputs.school_id.value = inputs.shown_as.value = "";
    inputs.name.focus();
  });
  const actions = [button(t("host.pupil.done"), () => close(), { kind: "quiet" }), button(t("host.pupil.add.yes"), () => sheet.requestSubmit(), { kind: "primary" })];
  const close = openDialog(t("host.pupil.add.title", about.title), [sheet], { actions });
  inputs.name.focus();
}

/**
 * @param {ClassPupil} row
 * @param {RosterRow} about their class
 * @param {ClassPupil[]} classmates
 */
export function openEditPupil(row, about, classmates) {
  const { pupil, name } = row;
  const { inputs, parts, read } = pupilFields(row, about, classmates);
  const classes = live.console.rosters.filter(({ roster, archived }) => !archived || roster === about.roster);
  const menu = select(classes.map(({ roster, title }) => [roster, title]), about.roster);
  const sheet = form("stack", [...parts, classes.length > 1 && field(t("host.class"), menu, t("host.pupil.move.help")), enterSends()], async () => {
    const roster = Number(menu.value);
    if (!(await command("edit_pupil", { pupil, roster, ...read() }))) return;
    close();
    toast(roster === about.roster ? t("host.pupil.saved") : t("host.pupil.moved", name, menu.selectedOptions[0].text));
  });

  async function remove() {
    if (!(await command("edit_pupil", { pupil, listed: false }))) return;
    close();
    toast(t("host.pupil.removed", name), { undo: () => command("edit_pupil", { pupil, listed: true }) });
  }

  const actions = [
    button(t("host.pupil.remove"), remove, { kind: "danger apart" }),
    button(t("host.cancel"), () => close(), { kind: "quiet" }),
    button(t("host.save"), () => sheet.requestSubmit(), { kind: "primary" }),
  ];
  const close = openDialog(name, [sheet], { actions });
  inputs.name.focus();
}
