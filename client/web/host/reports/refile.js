/* Putting results where they belong: a match under its class, and two records of one child together. */
import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { button, field, form, options, select } from "../kit/controls.js";
import { openDialog, toast } from "../kit/dialog.js";
import { line } from "../kit/format.js";
import { command, live } from "../session.js";

/** @import { MatchRow, PupilSummary } from "../../shared/messages.js" */

/**
 * A dialog of one field, which closes once `action` gives a true value.
 * @param {string} title
 * @param {HTMLElement} choice
 * @param {[string, string]} verb the button's text and kind
 * @param {() => Promise<unknown>} action
 */
function ask(title, choice, [verb, kind], action) {
  const sheet = form("stack", [choice], async () => (await action()) && close());
  const actions = [button(t("host.cancel"), () => close(), { kind: "quiet" }), button(verb, () => sheet.requestSubmit(), { kind })];
  const close = openDialog(title, [sheet], { actions });
  sheet.querySelector("select")?.focus();
}

/**
 * @param {MatchRow} about
 * @param {() => void} moved
 */
export function openMove({ match, roster = 0 }, moved) {
  const menu = select([[0, t("host.move.none")]], roster);
  menu.append(...options(live.console.rosters.map((row) => [row.roster, row.title]), roster));
  ask(t("host.move"), field(t("host.class"), menu, t("host.move.help")), [t("host.move.yes"), "primary"], async () => {
    if (!(await command("move_match", { match, roster: Number(menu.value) || undefined }))) return false;
    toast(t("host.move.done"));
    moved();
    return true;
  });
}

/**
 * @param {PupilSummary[]} pupils
 * @param {number | undefined} first the class to put first
 */
function pupilMenu(pupils, first) {
  const classes = [...live.console.rosters].sort((a, b) => Number(b.roster === first) - Number(a.roster === first));
  const groups = classes.map(({ roster, title }) => {
    const own = pupils.filter((row) => row.roster === roster);
    const choices = options(own.map(({ pupil = 0, name, matches, unlisted }) => [pupil, line(name, t("host.match_count", matches), unlisted && t("host.unlisted"))]));
    return own.length > 0 && el("optgroup", { label: title }, ...choices);
  });
  return el("select", { required: true }, ...options([["", t("host.choose")]]), ...groups);
}

/** @param {PupilSummary} about the pupil or seat who goes */
export async function openMerge({ pupil, player, name, roster }) {
  const pupils = (await command("list_pupils"))?.records?.pupils;
  if (!pupils) return;
  const menu = pupilMenu(pupils.filter((row) => row.pupil !== pupil), roster ?? live.console.roster);
  ask(t("host.merge.title", name), field(t("host.merge.into"), menu, t("host.merge.help", name)), [t("host.merge.yes"), "grave"], async () => {
    const into = Number(menu.value);
    if (!(await command("merge_pupils", pupil ? { pupil, into } : { player, into }))) return false;
    toast(t("host.merge.done"));
    location.replace(`#pupil/${into}`);
    return true;
  });
}
