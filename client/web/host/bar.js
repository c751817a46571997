/* The bar above every view: where to go, the room, sound, hiding names, and the projector. */
import { el, fill, refill } from "../shared/dom.js";
import { languagePicker } from "../shared/options.js";
import { t } from "../shared/words.js";
import { button, icon, logo } from "./kit/controls.js";
import { command, live, matchIsRunning, setDiscreet, signOut } from "./session.js";

const TABS = ["lesson", "classes", "reports", "print", "rooms", "network"];

function projectorAddress() {
  const query = new URLSearchParams(location.search);
  if (live.board.room) query.set("room", live.board.room);
  return `/screen${String(query) && "?"}${query}`;
}

export function topBar() {
  const tabs = TABS.map((tab) => el("a", { href: `#${tab}` }, t(`host.tab.${tab}`)));
  const onAir = tabs[0].appendChild(el("span", "on-air", t("host.live")));
  const room = tabs[TABS.indexOf("rooms")].appendChild(el("span", "chip"));
  const silence = button("", () => command("configure", { sound: !!live.state.quiet }), { kind: "ghost", label: t("host.silence") });
  const hide = button(t("host.discreet"), () => setDiscreet(!live.discreet), { icon: "hide", kind: "ghost", repeats: true });
  hide.title = t("host.discreet.help");
  const projector = el("a", { class: "button sunny", target: "_blank" }, icon("projector"), t("host.projector"));
  const leave = button("", signOut, { icon: "leave", kind: "ghost", label: t("host.sign_out") });
  return {
    parts: [logo(), el("nav", { "aria-label": t("host.title") }, ...tabs), el("div", "row tools", silence, hide, projector), languagePicker(), leave],
    /** @param {string} current */
    update(current) {
      tabs.forEach((tab, i) => tab.setAttribute("aria-current", TABS[i] === current ? "page" : "false"));
      onAir.hidden = !matchIsRunning();
      room.hidden = !live.board.room;
      fill(room, live.board.room);
      const { quiet = false } = live.state;
      silence.setAttribute("aria-pressed", String(quiet));
      refill(silence, quiet, () => [icon(quiet ? "silence" : "sound")]);
      hide.setAttribute("aria-pressed", String(live.discreet));
      projector.href = projectorAddress();
    },
  };
}
