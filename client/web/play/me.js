/* The pupil's own corner of the page: their picture and streak, their options, and leaving. */
import { soundButton } from "../pad/cheer.js";
import { byId, el, fill, refill, set } from "../shared/dom.js";
import { aloudButton, languagePicker } from "../shared/options.js";
import { t } from "../shared/words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Link } from "../shared/link.js" */
/** @import { You } from "../shared/messages.js" */

const AVATARS = [..."🦊🐼🐯🐸🐙🦉🐢🦄🐧🐨🦁🐝"];
const LEAST_STREAK = 2;
/** The second half of a double tap must not answer what the first half asked. */
const SETTLE_MS = 500;

export class Me {
  /**
   * @param {Link["request"]} request
   * @param {() => void} leave
   */
  constructor(request, leave) {
    this._name = "";
    this._avatar = "";
    this._request = request;
    const options = el("div", "row options", soundButton(), aloudButton(), languagePicker());
    const close = (/** @type {string} */ label) => el("button", { class: "primary", onclick: () => this._close() }, label);
    byId("avatar").onclick = () => this._open(t("ui.pick_picture"), this.drawAvatars(), options, close(t("ui.done")));
    byId("leave").onclick = () => {
      const yes = el("button", { class: "danger", "data-testid": "btn-leave-yes", disabled: true, onclick: leave }, t("ui.leave.yes"));
      setTimeout(() => (yes.disabled = false), SETTLE_MS);
      this._open(t("ui.leave.ask", this._name), el("p", "", t("ui.leave.warn")), close(t("ui.leave.no")), yes);
    };
    byId("sheet").onkeydown = ({ key }) => key === "Escape" && this._close();
  }

  /**
   * @param {You} you
   * @param {string} name
   */
  update({ avatar = "", streak = 0 }, name) {
    [this._name, this._avatar] = [name, avatar];
    refill(byId("me"), name, () => [name]);
    refill(byId("picture"), avatar, () => [avatar || "🙂"]);
    refill(byId("streak"), streak, () => [streak >= LEAST_STREAK && `🔥${streak}`]);
    set(byId("streak"), "title", t("ui.streak", streak));
    for (const button of document.querySelectorAll(".avatars button")) set(button, "aria-pressed", `${button.textContent === avatar}`);
  }

  drawAvatars() {
    /** @param {string} avatar */
    const draw = (avatar) =>
      el("button", { "aria-pressed": `${avatar === this._avatar}`, onclick: () => this._request("set_avatar", { avatar }, true) }, avatar);
    return el("div", { class: "avatars", role: "group", "aria-label": t("ui.pick_picture") }, ...AVATARS.map(draw));
  }

  /**
   * @param {string} title
   * @param {Child[]} content
   */
  _open(title, ...content) {
    const attributes = { class: "panel stack", role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: "-1" };
    const dialog = el("div", attributes, el("h2", "", title), ...content);
    fill(byId("sheet"), dialog);
    byId("sheet").hidden = false;
    dialog.focus();
  }

  _close() {
    byId("sheet").hidden = true;
    byId("expression").focus({ preventScroll: true });
  }
}
