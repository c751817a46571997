/* Deleting for good, after a question that says what goes. */
import { t } from "../../shared/words.js";
import { confirm, toast } from "../kit/dialog.js";
import { command } from "../session.js";

/**
 * @param {"pupil" | "match" | "roster"} kind
 * @param {string} name
 * @param {import("../../shared/messages.js").Erase} what
 * @param {string} [then] where to go, if the view on show goes with it
 */
export function askToErase(kind, name, what, then) {
  confirm(t("host.erase.ask", name), t(`host.erase.${kind}.help`), t("host.erase.yes"), async () => {
    if (!(await command("erase", what))) return false;
    toast(t("host.erase.done"));
    if (then) location.replace(then);
    return true;
  });
}
