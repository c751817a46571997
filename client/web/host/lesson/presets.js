/* Starting a match in one click. A preset decides how the match is played. It leaves the cards
 * alone (the edition, the target, the teacher's own hands), so it never undoes that preparation. */
import { el, refill } from "../../shared/dom.js";
import { traitsOf } from "../../shared/modes.js";
import { recall, remember } from "../../shared/storage.js";
import { t } from "../../shared/words.js";
import { button, icon } from "../kit/controls.js";
import { line } from "../kit/format.js";
import { command, live, matchIsRunning } from "../session.js";
import { gamesPanel, keepingOwn, openSaveGame } from "./games.js";
import { PRESETS } from "./preset-table.js";
import { dealOrMend, openSettings } from "./settings.js";
import { dealsByLevel, describeCards, editionTiles } from "./topic.js";

/** @import { Configure } from "../../shared/messages.js" */

/** @param {Configure} settings */
function describePace({ mode, rounds, seconds, difficulty, levels, knockout }) {
  const { own_pace, contest, at_tables } = traitsOf(mode);
  const count = own_pace ? "host.hands_each" : knockout && at_tables ? "host.rounds_then_finals" : "host.rounds";
  const length = rounds ? t(count, rounds) : !(own_pace && seconds) && t("host.endless");
  const time = !seconds ? t("host.untimed") : own_pace && seconds % 60 === 0 ? t("host.minutes", seconds / 60) : t("host.seconds", seconds);
  return line(length, time, t(own_pace || (levels && !contest) ? "host.own_level" : `host.set.difficulty.${difficulty}`));
}

/** @param {Configure} settings */
const describePlay = (settings) => line(t(`host.mode.${settings.mode}`), describePace(settings));

/** @param {Configure} settings */
function describeDeck(settings) {
  const ownHands = settings.hands && !traitsOf(settings.mode).own_pace ? settings.hands.split(";").length : 0;
  return line(describeCards(settings, dealsByLevel(settings)), settings.sums && t("host.with_sums"), settings.decoys && t("host.with_decoys"), ownHands && t("host.own_hands", ownHands));
}

/**
 * A tile keeps what was saved on it, for as long as the room is set that way. The teacher's groups
 * and goal are kept for a game of teams, wherever they were chosen.
 * @param {string} name
 * @returns {Configure}
 */
function settingsOf(name) {
  const { settings = {} } = live.console;
  const preset = PRESETS[name];
  const names = /** @type {(keyof Configure)[]} */ (Object.keys(preset));
  const adjusted = recall("host.adjusted");
  if (adjusted?.name === name && names.every((key) => adjusted.values?.[key] === settings[key])) return Object.fromEntries(names.map((key) => [key, settings[key]]));
  if (preset.teams === "off") return preset;
  const { teams, goal } = settings.teams !== "off" ? settings : (recall("host.teams") ?? preset);
  return { ...preset, teams: settings.teams !== "off" || live.console.pupils.some(({ group }) => group) ? teams : preset.teams, goal };
}

/** @type {(name: string, values: Configure) => void} */
function keepAdjusted(name, values) {
  remember("host.adjusted", { name, values });
  if (PRESETS[name].teams !== "off" && values.teams !== "off") remember("host.teams", { teams: values.teams, goal: values.goal });
}

/** @param {string} name */
function drawPreset(name) {
  const title = t(`host.preset.${name}`);
  const keeping = (/** @type {() => unknown} */ goOn) => () => keepingOwn(settingsOf(name), Object.values(PRESETS), goOn);
  const start = keeping(async () => (await command("configure", settingsOf(name))) && dealOrMend("start"));
  const adjust = keeping(() => openSettings(title, settingsOf(name), (values) => keepAdjusted(name, values)));
  return el(
    "li",
    { class: "preset", "data-preset": name },
    el("span", "badge", icon(name)),
    el("div", "", el("h3", "", title), el("small", "muted pace")),
    el("p", "", t(`host.preset.${name}.help`)),
    el(
      "div",
      "row",
      button(t("host.start"), start, { kind: "primary grow", icon: "play", label: `${t("host.start")}: ${title}` }),
      button(t("host.adjust"), adjust, { kind: "quiet", label: `${t("host.adjust")}: ${title}` }),
    ),
  );
}

/** @returns {import("../session.js").View} */
export function startPanel() {
  const summary = el("div", "grow");
  const own = el(
    "div",
    "own row",
    summary,
    button(t("host.settings.all"), () => openSettings(t("host.settings"), {}), { icon: "settings" }),
    button(t("host.games.save"), openSaveGame),
    button(t("host.start_own"), () => dealOrMend("start")),
  );
  const cancelled = el("p", "notice warn cancelled", t("host.cancelled"));
  const editions = editionTiles();
  const games = gamesPanel(Object.values(PRESETS), (settings) => line(describePlay(settings), describeDeck(settings)));
  const joined = el("span", "chip joined");
  const element = el(
    "section",
    "start panel stack",
    cancelled,
    el("div", "row", el("h2", "grow", t("host.set.edition")), joined),
    editions.element,
    el("h2", "", t("host.start_title")),
    el("ul", "presets plain", ...Object.keys(PRESETS).map(drawPreset)),
    own,
    games.element,
  );
  return {
    element,
    update() {
      const { settings = {} } = live.console;
      element.hidden = matchIsRunning();
      cancelled.hidden = !live.state.cancelled;
      joined.textContent = t("host.joined", live.state.players);
      editions.update?.();
      games.update?.();
      for (const name of Object.keys(PRESETS))
        /** @type {Element} */ (element.querySelector(`[data-preset=${name}] .pace`)).textContent = describePace(settingsOf(name));
      refill(summary, settings, () => [
        el("p", "", el("b", "", t("host.games.now")), " ", describePlay(settings)),
        el("p", "", el("b", "", t("host.cards_set")), " ", describeDeck(settings)),
      ]);
    },
  };
}
