/* The teacher's say in a match at tables: where a pupil sits, and whether they go through. */
import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { button, field, form, options, submitButton } from "../kit/controls.js";
import { live, matchIsRunning } from "../session.js";

/**
 * @import { SeatRow } from "../../shared/messages.js"
 * @import { Act } from "./seat.js"
 */

/** @param {SeatRow} seat */
const tableOf = ({ table, next_table, status }) => (status === "removed" ? 0 : (next_table ?? table ?? 0));

/**
 * One menu: a table with a free chair, or a pupil at another table to change places with.
 * @param {SeatRow} seat
 * @param {Act} act
 */
export function moveForm(seat, act) {
  const own = tableOf(seat);
  const others = [...live.seats.values()].filter((other) => tableOf(other) && tableOf(other) !== own);
  if (!own || !others.length || !matchIsRunning()) return null;
  const groups = [...new Set(others.map(tableOf))].sort((a, b) => a - b).map((table) => {
    const seated = others.filter((other) => tableOf(other) === table);
    const keepsChairs = live.state.stage === "semifinal";
    const hasRoom = seated.filter(({ status }) => keepsChairs || status !== "offline").length < (live.console.settings?.table_size ?? 0);
    const chair = hasRoom ? options([[`table ${table}`, t("host.reseat.chair", table)]]) : [];
    return el("optgroup", { label: t("ui.table", table) }, ...chair, ...options(seated.map(({ player, name }) => [`swap ${player}`, t("host.reseat.swap", name)])));
  });
  const menu = el("select", { required: true }, ...options([["", t("host.choose")]]), ...groups);
  return form("inline", [field(t("host.reseat", own), menu, t("host.reseat.help")), submitButton(t("host.reseat.do"), "")], () => {
    const [kind, number] = menu.value.split(" ");
    return act("move_player", { [kind]: Number(number) }, t("host.reseat.done", seat.name));
  });
}

/**
 * @param {SeatRow} seat
 * @param {Act} act
 */
export function putThroughOffer({ name, status, reached = "qualifying", ruling }, act) {
  const { stage, phase } = live.state;
  const isIn = reached === stage;
  if (!stage || status === "removed" || (phase === "over" && !(isIn && stage === "final"))) return null;
  const undo = ruling === "through";
  const what = undo ? "undo" : isIn ? stage : "back";
  const send = () => act("put_through", { undo, from: reached }, t(`host.through.${what}.done`, name));
  return el("div", "inline offer", el("small", "muted", t(`host.through.${what}.help`)), button(t(`host.through.${what}`), send));
}
