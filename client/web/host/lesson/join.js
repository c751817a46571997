/* Where pupils join: the address, its QR code, and whether anyone has got through. */
import { el, refill } from "../../shared/dom.js";
import { drawQr, joinAddress } from "../../shared/qr.js";
import { t } from "../../shared/words.js";
import { icon, section } from "../kit/controls.js";
import { live } from "../session.js";

export function drawJoin() {
  const { url, qr, room } = live.board;
  return [
    el("div", { role: "img", "aria-label": t("host.join.qr", url) }, drawQr(qr)),
    el("div", "", el("p", "address", joinAddress(live.board)), room && el("p", "", t("ui.join.code"), " ", el("b", "room-code", room))),
  ];
}

/** @returns {import("../session.js").View} */
export function joinPanel() {
  const join = el("div", "join");
  const check = el("a", { class: "notice warn with-icon", href: "#network" }, icon("offline"), t("host.join.unreached"));
  return {
    element: section(t("host.join.title"), join, check),
    update() {
      refill(join, live.board.url, drawJoin);
      check.hidden = !!live.console.reached;
    },
  };
}
