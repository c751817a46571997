/* The network check: which address pupils use, whether it works, and what to ask IT for. */
import { el, refill } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { button, icon, pageHead, section } from "./kit/controls.js";
import { toast } from "./kit/dialog.js";
import { drawJoin } from "./lesson/join.js";
import { command, live } from "./session.js";

/** @param {number} port */
const firewallRule = (port) => `netsh advfirewall firewall add rule name="Race24" dir=in action=allow protocol=TCP localport=${port}`;

function drawVerdict() {
  const { reached, address, site } = live.console;
  const verdict = reached ? "reached" : !site && /^(127\.|::1$|localhost$)/.test(address) ? "alone" : "unreached";
  const text = el("div", "", el("h2", "", t(`host.net.${verdict}`)), el("p", "", t(`host.net.${verdict}.help`)));
  return el("div", `notice verdict with-icon ${reached ? "good" : "warn"}`, icon(reached ? "solved" : "warning"), text);
}

function drawAddresses() {
  return live.console.addresses.map((address, i) => {
    const onchange = () => command("use_address", { address });
    const radio = el("input", { type: "radio", name: "address", value: address, onchange });
    return el("label", "check", radio, el("b", "", address), i === 0 && el("span", "chip", t("host.net.likeliest")));
  });
}

function drawNote() {
  const { address, port, site } = live.console;
  if (site) return [el("p", "", t("host.net.note.site", site))];
  const asks = ["port", "isolation", "windows"].map((ask) => el("li", "", t(`host.net.note.${ask}`, port)));
  return [el("p", "", t("host.net.note.intro", address, port)), el("ol", "", ...asks), el("code", "command", firewallRule(port))];
}

/** @param {HTMLElement} note */
function copy(note) {
  // The clipboard API is missing on plain HTTP. If this fails too, the note is left selected.
  getSelection()?.selectAllChildren(note);
  toast(t(document.execCommand("copy") ? "host.net.copied" : "host.net.selected"));
}

/** @returns {import("./session.js").View} */
export function networkView() {
  const verdict = el("div", { role: "status" });
  const join = el("div", "join");
  const addresses = el("div");
  const note = el("div", { class: "letter stack", "data-testid": "it-note" });
  const choice = el("fieldset", "", el("legend", "", t("host.net.choose")), el("p", "muted", t("host.net.choose.help")), addresses);
  const tips = el("ol", "tips", ...["wifi", "type", "hotspot"].map((tip) => el("li", "", t(`host.net.tip.${tip}`))));
  const columns = el(
    "div",
    "columns",
    el("div", "stack", section(t("host.net.address"), join, choice), section(t("host.net.tips"), tips, el("a", { href: "#print" }, t("host.net.tip.print")))),
    section(t("host.net.note"), note, el("div", "row screen-only", button(t("host.net.copy"), () => copy(note), { icon: "copy" }))),
  );
  return {
    element: el("div", "stack", pageHead(t("host.net.title")), verdict, columns),
    update() {
      const { reached, address, port, site } = live.console;
      refill(verdict, [reached, address, site], () => [drawVerdict()]);
      refill(join, live.board.url, drawJoin);
      refill(addresses, live.console.addresses, drawAddresses);
      refill(note, [address, port, site], drawNote);
      for (const radio of addresses.querySelectorAll("input")) radio.checked = radio.value === address;
      choice.hidden = !!site || live.console.addresses.length < 2;
    },
  };
}
