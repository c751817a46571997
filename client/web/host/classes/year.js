/* A class's name, and what becomes of it when the year ends. */
import { el } from "../../shared/dom.js";
import { folded, t } from "../../shared/words.js";
import { button, field, form, nameInput, submitButton } from "../kit/controls.js";
import { complain, openDialog, toast } from "../kit/dialog.js";
import { command, live } from "../session.js";

/** @import { RosterRow } from "../../shared/messages.js" */

/** @param {RosterRow} about */
export function openRename({ roster, title }) {
  const name = nameInput(title);
  const sheet = form("inline", [field(t("host.year.name"), name), submitButton(t("host.save"))], async () => (await command("edit_roster", { roster, title: name.value })) && close());
  const close = openDialog(title, [sheet]);
  name.select();
}

/** @param {RosterRow} about */
export function openNewYear({ roster, title, pupils, archived }) {
  const name = nameInput("");
  const carry = form("inline", [field(t("host.year.next_name"), name), submitButton(t("host.year.carry"))], async () => {
    // The server would add a number, which nobody wants in next year's name.
    const taken = live.console.rosters.find((row) => folded(row.title) === folded(name.value.trim()));
    if (taken) return complain(t("host.year.name_taken", taken.title));
    const next = (await command("carry_roster", { roster, title: name.value }))?.roster;
    if (!next) return;
    close();
    toast(t("host.year.carried", title));
    location.replace(`#classes/${next}`);
  });

  async function archive() {
    if (!(await command("edit_roster", { roster, archived: true }))) return;
    close();
    toast(t("host.year.archive.done", title));
  }

  const choices = [
    pupils > 0 && [el("h3", "", t("host.year.carry.title")), el("p", "", t("host.year.carry.help", title)), carry],
    pupils > 0 && !archived && [el("hr")],
    !archived && [el("h3", "", t("host.year.archive.title")), el("p", "", t("host.year.archive.help")), button(t("host.year.archive"), archive)],
  ];
  const close = openDialog(t("host.year.title", title), choices.flat());
  name.focus();
}
