/* Saved games and the class's last one, and keeping the teacher's own settings from being lost. */
import { el, refill } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { button, field, form, nameInput, submitButton } from "../kit/controls.js";
import { complain, confirm, openDialog, toast } from "../kit/dialog.js";
import { command, live, request } from "../session.js";
import { FIELDS } from "./fields.js";
import { dealOrMend, openSettings } from "./settings.js";

/** @import { Configure } from "../../shared/messages.js" */

/** @type {Configure} */
const DEFAULTS = Object.fromEntries(FIELDS.map(({ name, usual }) => [name, usual]));

/** @type {(settings: Configure) => (keyof Configure)[]} */
const namesIn = (settings) => /** @type {(keyof Configure)[]} */ (Object.keys(settings));

/**
 * Whether `next` would replace choices or own hands that are kept nowhere else.
 * @param {Configure} next
 * @param {Configure[]} presets
 */
function wouldLose(next, presets) {
  const { settings = {}, games = [] } = live.console;
  const saved = games.map((game) => game.settings ?? {});
  const names = [...new Set(presets.flatMap(namesIn))];
  const agrees = (/** @type {Configure} */ other) => names.every((name) => !(name in other) || other[name] === settings[name]);
  const losesHands = !!settings.hands && "hands" in next && ![next, ...saved].some(({ hands }) => hands === settings.hands);
  return losesHands || ![next, DEFAULTS, ...presets, ...saved].some(agrees);
}

/**
 * Goes on with something that replaces the settings. The teacher's own become a saved game first:
 * unasked, unless that would in turn replace the ones that were kept before.
 * @param {Configure} next
 * @param {Configure[]} presets
 * @param {() => unknown} goOn
 */
export async function keepingOwn(next, presets, goOn) {
  if (!wouldLose(next, presets)) return goOn();
  const title = t("host.games.own");
  const reply = await request("save_game", { title });
  if (reply.type === "ok") {
    toast(t("host.games.own.kept", title));
    return goOn();
  }
  if (reply.code === "offline") return complain(reply.message);
  const name = nameInput("");
  const leave = () => {
    close();
    return goOn();
  };
  const sheet = form("inline", [field(t("host.games.name"), name), submitButton(t("host.games.keep"))], async () => (await command("save_game", { title: name.value })) && leave());
  const close = openDialog(t("host.games.keep.ask"), [el("p", "", t("host.games.keep.help")), sheet], { actions: [button(t("host.games.drop"), leave)] });
  name.focus();
}

export function openSaveGame() {
  const name = nameInput("");
  /**
   * @param {boolean} replace
   * @returns {Promise<unknown>}
   */
  async function save(replace) {
    const title = name.value.trim();
    const reply = await request("save_game", { title, replace });
    if (reply.type === "error" && reply.code === "name_taken") return confirm(t("host.games.replace.ask", title), t("host.games.replace.help"), t("host.games.replace"), () => save(true));
    if (reply.type === "error") return complain(reply.message);
    close();
    toast(t("host.games.saved", title));
    return true;
  }
  const sheet = form("inline", [field(t("host.games.name"), name, t("host.games.name.help")), submitButton(t("host.save"))], () => save(false));
  const close = openDialog(t("host.games.save"), [sheet]);
  name.focus();
}

/**
 * @param {string} title
 * @param {Configure} settings
 */
async function deleteGame(title, settings) {
  if (await command("delete_game", { title })) toast(t("host.games.deleted", title), { undo: () => command("save_game", { title, settings }) });
}

/**
 * @param {Configure[]} presets
 * @param {(settings: Configure) => string} describe
 * @returns {import("../session.js").View}
 */
export function gamesPanel(presets, describe) {
  const element = el("div", "saved-games");

  /**
   * @param {string} name
   * @param {Configure} settings
   * @param {string} [title] of a saved game; the class's last one has none
   */
  function drawGame(name, settings, title) {
    const start = () => keepingOwn(settings, presets, async () => (await command("load_game", { title })) && dealOrMend("start"));
    const adjust = () => keepingOwn(settings, presets, () => openSettings(name, settings));
    return el(
      "li",
      "row",
      el("div", "grow", el("h3", "", el("bdi", "", name)), el("small", "muted", describe(settings))),
      !!title && button("", () => deleteGame(title, settings), { icon: "erase", kind: "quiet", label: `${t("host.games.delete")}: ${name}` }),
      button(t("host.adjust"), adjust, { kind: "quiet", label: `${t("host.adjust")}: ${name}` }),
      button(t("host.start"), start, { kind: "primary", icon: "play", label: `${t("host.start")}: ${name}` }),
    );
  }

  function update() {
    const { games = [], last_game, rosters, roster } = live.console;
    const last = last_game && t("host.games.last", rosters.find((row) => row.roster === roster)?.title ?? "");
    element.hidden = !last && !games.length;
    refill(element, [games, last, last_game], () => [
      el("h2", "", t("host.games")),
      el("ul", "games plain lines", last && drawGame(last, last_game), ...games.map(({ title, settings = {} }) => drawGame(title, settings, title))),
    ]);
  }
  return { element, update };
}
