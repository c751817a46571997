/* The form for a browser that the server did not open itself. */
import { el, refill } from "../shared/dom.js";
import { languagePicker } from "../shared/options.js";
import { t } from "../shared/words.js";
import { field, form, heading, logo, submitButton } from "./kit/controls.js";
import { live, signIn } from "./session.js";

/** @returns {import("./session.js").View} */
export function signInView() {
  const key = el("input", { type: "password", required: true, autocomplete: "off", maxlength: 1000, "data-focus": true });
  const refusal = el("p", { class: "notice bad", role: "alert" });
  const entry = form("stack", [field(t("host.key"), key), refusal, submitButton(t("host.sign_in"))], () => {
    signIn(key.value.trim());
    key.value = "";
  });
  const help = [
    el("h2", "", t("host.key.where")),
    el("p", "", t("host.key.easy")),
    el("p", "", t("host.key.command")),
    el("code", "command", "race24-server key"),
    el("p", "muted", t("host.key.pupil"), " ", el("a", { href: "/" }, t("host.key.play"))),
  ];
  return {
    element: el("div", "sign-in panel", el("div", "felt", logo(), heading(t("host.title"))), el("div", "stack", entry, ...help, languagePicker())),
    update: () => refill(refusal, live.refusal, () => [live.refusal || null]),
  };
}
