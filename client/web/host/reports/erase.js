/* Deleting for good, after a question that says what goes. */
import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { icon } from "../kit/controls.js";
import { confirm, toast } from "../kit/dialog.js";
import { command } from "../session.js";

/**
 * @param {"pupil" | "match" | "roster"} kind
 * @param {import("../../shared/messages.js").Loss} loss
 */
function drawLoss(kind, { pupils, matches, running, players, outsiders, other_matches, playing }) {
  const counts = { pupil: { other_matches }, match: { players }, roster: { pupils, matches, outsiders, other_matches } }[kind];
  const items = Object.entries(counts).map(([name, count]) => count > 0 && el("li", "", t(`host.loss.${name}`, count)));
  const urgent = running ? t("host.loss.running") : playing && t("host.loss.playing");
  return [
    el("p", "", t(`host.erase.${kind}.help`), " ", items.some(Boolean) && t("host.loss.with")),
    items.some(Boolean) && el("ul", "losses", ...items),
    urgent && el("p", "notice bad with-icon", icon("warning"), urgent),
    kind === "roster" && matches > 0 && el("p", "muted", t("host.loss.keep")),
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
