/* The class and the days that the lists of matches and pupils are narrowed to, until a reload. */
import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { field, select } from "../kit/controls.js";
import { startOfDay } from "../kit/format.js";
import { live } from "../session.js";

const chosen = { roster: 0, from: "", until: "" };

/** As `list_matches` and `list_pupils` take them. A class may have been deleted since it was chosen. */
export const filterFields = () => ({
  roster: live.console.rosters.find(({ roster }) => roster === chosen.roster)?.roster,
  from: startOfDay(chosen.from) || undefined,
  until: startOfDay(chosen.until, 1) || undefined,
});

export const isFiltered = () => Object.values(filterFields()).some(Boolean);

/**
 * @param {() => unknown} changed
 * @param {HTMLElement} [search] goes beside them
 */
export function drawFilters(changed, search) {
  const classes = [...live.console.rosters].sort((a, b) => Number(!!a.archived) - Number(!!b.archived));
  /** @type {[number, string][]} */
  const choices = classes.map(({ roster, title, archived }) => [roster, archived ? t("host.filter.archived", title) : title]);
  const menu = select([[0, t("host.filter.all")], ...choices], chosen.roster);
  const [from, until] = [chosen.from, chosen.until].map((value) => el("input", { type: "date", value, max: "9999-12-31" }));
  for (const control of [menu, from, until]) {
    control.onchange = () => {
      Object.assign(chosen, { roster: Number(menu.value), from: from.value, until: until.value });
      changed();
    };
  }
  return el("div", "filters screen-only", search, classes.length > 0 && field(t("host.class"), menu), field(t("host.filter.from"), from), field(t("host.filter.until"), until));
}
