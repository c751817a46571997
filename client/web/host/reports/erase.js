/* Deleting for good, after a question that says what goes. */
import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { icon } from "../kit/controls.js";
import { confirm, toast } from "../kit/dialog.js";
import { longDay } from "../kit/format.js";
import { command } from "../session.js";

/** @param {Record<string, number | undefined>} counts */
const drawCounts = (counts) => Object.entries(counts).map(([name, count]) => !!count && el("li", "", t(`host.loss.${name}`, count)));

/**
 * @param {"pupil" | "match" | "roster"} kind
 * @param {import("../../shared/messages.js").Loss} loss
 */
function drawLoss(kind, { pupils, matches, running, players, outsiders, other_matches, playing, practised }) {
  const counts = { pupil: { other_matches, practised }, match: { players }, roster: { pupils, matches, outsiders, other_matches, practised } }[kind];
  const items = drawCounts(counts);
  const urgent = running ? t("host.loss.running") : playing && t("host.loss.playing");
  return [
    el("p", "", t(`host.erase.${kind}.help`), " ", items.some(Boolean) && t("host.loss.with")),
    items.some(Boolean) && el("ul", "losses", ...items),
    urgent && el("p", "notice bad with-icon", icon("warning"), urgent),
    kind === "roster" && matches > 0 && el("p", "muted", t("host.loss.keep")),
    el("p", "muted", t("host.loss.backups")),
  ];
}

/**
 * @param {"pupil" | "match" | "roster"} kind
 * @param {string} name
 * @param {import("../../shared/messages.js").Erase} what
 * @param {string} [then] where to go, if the view on show goes with it
 */
export async function askToErase(kind, name, what, then) {
  const loss = (await command("preview_erase", what))?.records?.loss;
  if (!loss) return;
  confirm(t("host.erase.ask", name), drawLoss(kind, loss), t("host.erase.yes"), async () => {
    if (!(await command("erase", what))) return false;
    toast(t("host.erase.done"));
    if (then) location.replace(then);
    return true;
  });
}

/**
 * @param {number} before a date
 * @param {() => void} erased
 */
export async function askToEraseOld(before, erased) {
  const loss = (await command("preview_erase_old", { before }))?.records?.loss;
  if (!loss) return;
  const { matches, practised, rosters, pupils, outsiders, running } = loss;
  const items = drawCounts({ matches, practised, rosters, pupils, guests: outsiders });
  if (!items.some(Boolean)) return toast(t("host.old.nothing"));
  const consequence = [
    el("p", "", t("host.old.ask.help")),
    el("ul", "losses", ...items),
    running && el("p", "notice bad with-icon", icon("warning"), t("host.loss.running")),
    el("p", "muted", t("host.loss.backups")),
  ];
  confirm(t("host.old.ask", longDay(before)), consequence, t("host.erase.yes"), async () => {
    if (!(await command("erase_old", { before }))) return false;
    toast(t("host.erase.done"));
    erased();
    return true;
  });
}
