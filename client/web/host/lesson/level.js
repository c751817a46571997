/* A pupil's level, which only the teacher and that pupil may see. */
import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { field, form, icon, select, submitButton } from "../kit/controls.js";
import { openDialog, toast } from "../kit/dialog.js";
import { command, live } from "../session.js";

/** @typedef {{ level?: number, fixed?: boolean }} Placed */

/** @param {Placed} placed */
export const drawLevel = ({ level, fixed }) =>
  !!level && el("span", "level", t("host.level.is", level), fixed && el("span", { role: "img", "aria-label": t("host.level.fixed") }, icon("lock")));

/**
 * @param {Placed} placed
 * @param {(fields: { level: number, fixed: boolean }) => unknown} set
 */
export function levelForm({ level, fixed }, set) {
  const { levels = 1 } = live.console;
  const menu = select(Array.from({ length: levels }, (_, i) => [i + 1, String(i + 1)]), level);
  const lock = el("input", { type: "checkbox", checked: !!fixed });
  const parts = [field(t("host.level"), menu, t("host.level.help", levels)), submitButton(t("host.level.set"), ""), field(t("host.level.fix"), lock)];
  return form("inline", parts, () => set({ level: Number(menu.value), fixed: lock.checked }));
}

/** @param {Placed & { pupil?: number, name: string }} pupil seated or not */
export function openLevel({ pupil, name, ...placed }) {
  const sheet = levelForm(placed, async (fields) => {
    if (!(await command("set_level", { pupil, ...fields }))) return;
    close();
    toast(t("host.level.done", name));
  });
  const close = openDialog(name, [sheet]);
}
