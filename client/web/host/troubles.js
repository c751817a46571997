/* What the console offers on a bad day: to replay a hand that an outage has spoilt, and to remove a
 * flood of seats. It also says why a match waits, and shows how far a long transfer has come. */
import { el, refill } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { findFlood } from "./flood.js";
import { button, icon } from "./kit/controls.js";
import { confirm, toast } from "./kit/dialog.js";
import { number } from "./kit/format.js";
import { command, live } from "./session.js";

/** @import { SeatRow } from "../shared/messages.js" */

const NAMES_SHOWN = 12;

/**
 * @param {string} text
 * @param {HTMLElement[]} actions
 */
const drawNotice = (text, ...actions) => el("div", "notice warn with-icon trouble", icon("warning"), el("p", "grow", text), ...actions);

/** @param {number} round */
async function replay(round) {
  if (await command("replay", { round })) toast(t("host.outage.done"));
}

/** @param {SeatRow[]} flood */
function askToRemove(flood) {
  const names = flood.slice(0, NAMES_SHOWN).map(({ name }) => name).join(", ");
  const listed = flood.length > NAMES_SHOWN ? t("host.names_and_more", names, flood.length - NAMES_SHOWN) : names;
  const content = [!live.discreet && el("p", "", el("bdi", "", listed)), el("p", "", t("host.flood.help"))];
  confirm(t("host.flood.ask", number(flood.length)), content, t("host.flood.remove"), async () => {
    if (!(await command("lock", { locked: true }))) return false;
    // More may have come while the question was open.
    const players = [...new Set([...flood, ...findFlood([...live.seats.values()])].map(({ player }) => player))];
    if (!(await command("discard", { players }))) return false;
    toast(t("host.flood.done", number(players.length)));
    return true;
  });
}

/** @returns {import("./session.js").View} */
export function troublesView() {
  const [outageBox, floodBox] = [el("div", { role: "alert" }), el("div", { role: "status" })];
  const bar = el("progress");
  const transfer = el("label", "notice transfer", t("host.transfer"), bar);
  const element = el("div", "troubles screen-only", outageBox, floodBox, transfer);
  /** The round whose offer was turned down, and how large a flood was. */
  const ignored = { round: 0, flood: 0 };
  /** @type {SeatRow[]} */
  let flood = [];

  /** @param {Partial<typeof ignored>} change */
  function ignore(change) {
    Object.assign(ignored, change);
    update();
  }

  /** @param {import("../shared/messages.js").Outage} outage */
  function drawOffer({ round, dropped }) {
    const accept = button(t("host.outage.replay"), () => replay(round), { kind: "primary" });
    return drawNotice(t("host.outage", dropped), accept, button(t("host.outage.keep"), () => ignore({ round }), { kind: "quiet" }));
  }

  function drawFlood() {
    const keep = button(t("host.flood.keep"), () => ignore({ flood: flood.length }), { kind: "quiet" });
    return drawNotice(t("host.flood", number(flood.length)), button(t("host.flood.remove"), () => askToRemove(flood), { kind: "primary" }), keep);
  }

  function update() {
    element.hidden = live.access !== "in";
    if (element.hidden) return;
    const { outage } = live.console;
    const offer = outage?.round === ignored.round ? undefined : outage;
    refill(outageBox, [offer, live.state.waiting], () => [live.state.waiting && drawNotice(t("host.outage.waiting")), offer && drawOffer(offer)]);
    flood = findFlood([...live.seats.values()]);
    const count = flood.length > 2 * ignored.flood ? flood.length : 0;
    refill(floodBox, count, () => [count > 0 && drawFlood()]);
    transfer.hidden = !live.transfer.total;
    Object.assign(bar, { max: live.transfer.total || 1, value: live.transfer.done });
  }
  return { element, update };
}
