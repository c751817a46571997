/* The join form. As a guest, it learns the names to pick from and whether a code is needed. */
import { drawHand } from "../shared/cards.js";
import { byId, el, fill, refill } from "../shared/dom.js";
import { Link } from "../shared/link.js";
import { showStatus } from "../shared/offline.js";
import { folded, language, t } from "../shared/words.js";

/** @import { DoorName, Hello, ServerMessage } from "../shared/messages.js" */

const TYPING_PAUSE_MS = 500;

const nameInput = /** @type {HTMLInputElement} */ (byId("name"));
const codeInput = /** @type {HTMLInputElement} */ (byId("code"));

export class JoinForm {
  /**
   * @param {string | undefined} room the code in the page's address
   * @param {(hello: Partial<Hello>) => void} join
   */
  constructor(room, join) {
    /** @type {Link | undefined} */
    this._link = undefined;
    /** @type {DoorName[]} */
    this._names = [];
    this._manyRooms = false;
    /** The typed name that the pupil has been asked about. */
    this._doubted = "";
    this._timer = 0;
    codeInput.value = room || "";
    this._join = (/** @type {string} */ name) => {
      if (this._manyRooms && !this._room) return this.refuse(t("ui.join.need_code"));
      join({ name, room: this._room });
    };
  }

  get _room() {
    return codeInput.value.trim() || undefined;
  }

  open() {
    byId("banner").append(drawHand([1, 2, 3, 4]));
    byId("form").onsubmit = (event) => {
      event.preventDefault();
      this._joinAsTyped();
    };
    nameInput.oninput = () => this._drawNames();
    codeInput.oninput = () => {
      clearTimeout(this._timer);
      this._timer = setTimeout(() => this._fetchNames(), TYPING_PAUSE_MS);
    };
    // On a phone, the keyboard would cover the names.
    if (matchMedia("(pointer: fine)").matches) nameInput.focus();
    this._fetchNames();
  }

  close() {
    clearTimeout(this._timer);
    if (this._link) this._link.stop();
  }

  /** @param {string} why */
  refuse(why) {
    fill(byId("refusal"), why || null);
  }

  /** "Maya" for "Maya Patel" would get a seat off the class list, and her results would not follow her. */
  _joinAsTyped() {
    const typed = folded(nameInput.value);
    const likely = this._names.filter(({ name, claimed }) => !claimed && ` ${folded(name)}`.includes(` ${typed}`));
    const listed = this._names.some(({ name }) => name.toLowerCase() === nameInput.value.trim().toLowerCase());
    if (listed || !likely.length || typed === this._doubted || !typed) return this._join(nameInput.value);
    this._doubted = typed;
    this.refuse(t("ui.join.listed"));
  }

  _fetchNames() {
    this.close();
    this._names = [];
    this._drawNames();
    this.refuse("");
    this._link = new Link({
      hello: () => ({ role: "guest", room: this._room }),
      message: (message) => this._receive(message),
      status: showStatus,
    });
  }

  /** @param {ServerMessage} message */
  _receive(message) {
    if (message.type === "error" && message.code !== "shutdown") {
      this.refuse(message.message);
      if (message.code === "no_room") byId("code-field").hidden = false;
    } else if (message.type === "door") {
      this._manyRooms = !!message.many_rooms;
      // Without a code these are the first room's names, which may be another class's.
      const known = !this._manyRooms || this._room;
      if (!known) byId("code-field").hidden = false;
      this._names = known ? message.names.sort((a, b) => a.name.localeCompare(b.name, language())) : [];
      const locked = t("ui.join.locked");
      if (known && message.locked) this.refuse(locked);
      else if (byId("refusal").textContent === locked) this.refuse("");
      this._drawNames();
    }
  }

  _drawNames() {
    const names = this._names.filter(({ name }) => folded(name).includes(folded(nameInput.value)));
    byId("join").classList.toggle("listed", this._names.length > 0);
    /** @param {DoorName} entry */
    const drawName = ({ name, claimed }) =>
      el(
        "button",
        { type: "button", disabled: claimed, onclick: () => this._join(name) },
        claimed && "🔒 ",
        el("bdi", "", name),
      );
    refill(byId("roster"), names, () =>
      names.length ? [el("b", "", t("ui.join.pick")), el("div", "names", ...names.map(drawName))] : [],
    );
  }
}
