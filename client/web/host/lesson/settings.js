/* The form with every setting. The server checks it whole, and changes all or nothing. */
import { el } from "../../shared/dom.js";
import { editionOf } from "../../shared/editions.js";
import { traitsOf } from "../../shared/modes.js";
import { hasWords, t } from "../../shared/words.js";
import { button, field, fileButton, form, newId, numberInput, select } from "../kit/controls.js";
import { complain, openDialog, toast } from "../kit/dialog.js";
import { command, live, matchIsRunning, request } from "../session.js";
import { FIELDS } from "./fields.js";
import { PRESETS } from "./preset-table.js";
import { SIGNS, allowedSigns, dealsByLevel, multiplies } from "./topic.js";

/** @import { Configure } from "../../shared/messages.js" */
/** @import { Field } from "./fields.js" */

const PLACED = [["play", "support"], ["cards"], ["tables", "buzzer", "together"]];
/** A group with no place of its own goes in the middle column, which is the shortest. */
const UNPLACED = new Set(FIELDS.map(({ group }) => group).filter((group) => !PLACED.flat().includes(group)));
const COLUMNS = [PLACED[0], [...PLACED[1], ...UNPLACED], PLACED[2]];
/** In a sprint, `rounds` is the hands for each pupil and `seconds` the whole time. */
export const SPRINT_PACE = { rounds: PRESETS.sprint.rounds, seconds: PRESETS.sprint.seconds };
const ROUND_PACE = { rounds: PRESETS.match.rounds, seconds: PRESETS.match.seconds };
const HANDS_MAX_BYTES = 100_000;
const TIMES_TABLES = Array.from({ length: 12 }, (_, i) => String(i + 1));

/**
 * The text of a file as Notepad or Excel saves it, or undefined if it is not text.
 * @param {File} file
 */
async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  return text.includes("\0") ? undefined : text;
}

/** @param {HTMLElement & { value: string }} box */
function handsFileButton(box) {
  return fileButton(t("host.set.hands.file"), ".txt,.csv,.tsv,text/*", async (file) => {
    const text = file.size <= HANDS_MAX_BYTES ? await readText(file).catch(() => undefined) : undefined;
    if (text === undefined) return complain(t("host.set.hands.unreadable", file.name, HANDS_MAX_BYTES / 1000));
    box.value = text.trim();
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

/**
 * @param {Field} setting
 * @param {unknown} value
 * @returns {[HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement, () => unknown]} and how to read it
 */
function controlFor({ name, kind, range, choices }, value) {
  if (range) {
    const input = numberInput(Number(value), ...range);
    return [input, () => input.valueAsNumber];
  }
  if (choices) {
    const menu = select(choices.map((choice) => [choice, t(name === "edition" ? `ui.edition.${choice}` : `host.set.${name}.${choice}`)]), String(value));
    return [menu, () => menu.value];
  }
  if (kind === "HANDS") {
    const box = el("textarea", { rows: 3, maxlength: HANDS_MAX_BYTES, spellcheck: "false" }, String(value ?? "").replace(/; /g, "\n"));
    return [box, () => box.value];
  }
  const tick = el("input", { type: "checkbox", checked: value === true });
  return [tick, () => tick.checked];
}

/**
 * A row of toggles, for the signs or the times tables.
 * @param {Field} setting
 * @param {Configure} settings
 */
function drawToggles(setting, settings) {
  const { name } = setting;
  const [all, between] = name === "operators" ? [Object.keys(SIGNS), ""] : [TIMES_TABLES, " "];
  const chosen = String(settings[name] ?? "").split(between);
  const boxes = all.map((value) => el("input", { type: "checkbox", name, value, checked: chosen.includes(value), "aria-label": SIGNS[value] && t(`host.sign.${SIGNS[value].name}`) }));
  const toggles = boxes.map((box) => el("label", "toggle", box, el("span", "", SIGNS[box.value]?.glyph ?? box.value)));
  const help = hasWords(`host.set.${name}.help`) && el("small", { class: "muted", id: newId() }, t(`host.set.${name}.help`));
  const element = el("fieldset", { class: "subset", "aria-describedby": help && help.id }, el("legend", "", t(`host.set.${name}`)), el("div", "toggles", ...toggles), help);
  const read = () => boxes.filter(({ checked }) => checked).map(({ value }) => value).join(between);
  return { ...setting, control: element, read, element };
}

/**
 * @param {Field} setting
 * @param {Configure} settings
 */
function drawField(setting, settings) {
  const { name, kind, range } = setting;
  if (kind === "SUBSET") return drawToggles(setting, settings);
  const help = `host.set.${name}.help`;
  const [control, read] = controlFor(setting, settings[name]);
  control.name = name;
  const element = field(t(`host.set.${name}`), control, hasWords(help) ? t(help) : undefined);
  element.classList.toggle("half", !!range && name !== "reveal_seconds");
  if (kind === "HANDS") element.append(handsFileButton(control));
  return { ...setting, control, read, element };
}

/** @param {Configure} settings */
function drawFields(settings) {
  /** @type {ReturnType<typeof drawField>[]} */
  const fields = [];
  const columns = COLUMNS.map((groups) => {
    const sets = groups.map((group) => {
      // Menus come first, which leaves the numbers to pair up side by side.
      const own = FIELDS.filter((setting) => setting.group === group)
        .sort((a, b) => Number(!a.choices) - Number(!b.choices))
        .map((setting) => drawField(setting, settings));
      fields.push(...own);
      return el("fieldset", "", el("legend", "", t(`host.group.${group}`)), el("div", "fields", ...own.map(({ element }) => element)));
    });
    return el("div", "stack", ...sets);
  });
  return { fields, columns };
}

/**
 * Whether a setting has any effect, by its `when` in settings.def.
 * @param {string} name
 * @param {Configure & Record<string, unknown>} values
 * @returns {boolean}
 */
function applies(name, values) {
  if (name === "times_tables" && !multiplies(values)) return false;
  /** @type {Record<string, unknown>} */
  const traits = { ...traitsOf(values.mode), ...editionOf(values.edition) };
  return !!FIELDS.find((setting) => setting.name === name)?.when.every((condition) => {
    const [subject, choices] = condition.replace("!", "").split("=");
    const chosen = choices ? choices.split("|").includes(`${values[subject]}`) : !!values[subject];
    const holds = subject in traits ? !!traits[subject] : chosen && applies(subject, values);
    return holds !== condition.startsWith("!");
  });
}

/**
 * Offers only the edition's signs, of which one must be on, and an own hand that would suit it.
 * @param {HTMLFormElement} sheet
 * @param {Configure} values
 */
function fitEdition(sheet, values) {
  const { signs, sample, sample_target } = editionOf(values.edition);
  for (const box of /** @type {NodeListOf<HTMLInputElement>} */ (sheet.querySelectorAll("input[name=operators]"))) {
    box.parentElement?.toggleAttribute("hidden", !signs.includes(box.value));
    box.setCustomValidity(box.value === signs[0] && !allowedSigns(values) ? t("host.set.operators.none") : "");
  }
  sheet.querySelector("[name=hands] + small")?.replaceChildren(t("host.set.hands.help", sample.join(" "), sample_target));
}

/**
 * Names the two settings whose meaning differs in a sprint.
 * @param {HTMLFormElement} sheet
 * @param {boolean} sprint
 * @param {boolean} anew the meaning has just changed, so their values no longer make sense
 */
function fitPace(sheet, sprint, anew) {
  for (const [name, usual] of Object.entries(sprint ? SPRINT_PACE : ROUND_PACE)) {
    const input = /** @type {HTMLInputElement} */ (sheet.elements.namedItem(name));
    // An input has no `labels` until its form is on the page.
    sheet.querySelector(`[for=${input.id}]`)?.replaceChildren(t(sprint ? `host.set.${name}.sprint` : `host.set.${name}`));
    if (anew) input.valueAsNumber = usual;
  }
}

/**
 * Sends a command that deals. If the settings leave no hand, they open with the reason.
 * @param {string} type
 * @param {object} [fields]
 */
export async function dealOrMend(type, fields) {
  const reply = await request(type, fields);
  if (reply.type === "ok") return;
  if (reply.code === "no_hand") openSettings(t("host.settings"), {});
  complain(reply.message);
}

/** Finds out now, and not at the next deal, whether the saved settings leave any hand. */
async function leaveAHand() {
  const reply = await request("deck", { count: 1, difficulty: "mixed" });
  if (reply.type === "ok" || reply.code !== "no_hand") return true;
  complain(t("host.settings.no_hand", reply.message));
  return false;
}

/**
 * @param {string} title
 * @param {Configure} [preset] laid over the room's settings, by a teacher who is about to start a match
 * @param {(values: Configure) => void} [saved]
 */
export function openSettings(title, preset, saved) {
  const settings = { ...live.console.settings, ...preset };
  const { fields, columns } = drawFields(settings);
  const byLevel = el("p", "notice by-level", t("host.set.by_level"));
  fields.find(({ name }) => name === "target")?.element.before(byLevel);
  const running = matchIsRunning();
  let sprint = traitsOf(settings.mode).own_pace;
  /** @type {(chosen: typeof fields) => Configure} */
  const valuesOf = (chosen) => Object.fromEntries(chosen.map(({ name, read }) => [name, read()]));

  function showWhatApplies() {
    const values = valuesOf(fields);
    for (const { name, element, control } of fields) element.hidden = control.disabled = !applies(name, values);
    for (const set of sheet.querySelectorAll(".stack > fieldset")) set.toggleAttribute("hidden", !set.querySelector(".fields > :not([hidden])"));
    fitEdition(sheet, values);
    byLevel.hidden = !dealsByLevel(values) || !editionOf(values.edition).uses_target;
    const { own_pace } = traitsOf(values.mode);
    fitPace(sheet, own_pace, own_pace !== sprint);
    sprint = own_pace;
  }

  /** @param {boolean} start */
  async function save(start) {
    if (!sheet.reportValidity()) return;
    // Any other setting that is hidden has no effect, but hidden times tables would leave no hand.
    const values = { ...preset, times_tables: "", ...valuesOf(fields.filter(({ control }) => !control.disabled)) };
    if (!(await command("configure", values)) || !(await (start ? command("start") : leaveAHand()))) return;
    close();
    saved?.(values);
    if (start) return;
    // A preset's Start would undo what was saved anywhere but on its own tile, so the note names the right button.
    toast(running ? t("host.settings.saved_next") : preset && !saved ? t("host.settings.saved_own", t("host.start_own")) : t("host.settings.saved"));
  }

  const sheet = form("settings", columns, () => save(false));
  sheet.oninput = showWhatApplies;
  showWhatApplies();
  const actions = [
    button(t("host.cancel"), () => close(), { kind: "quiet" }),
    button(t("host.save"), () => save(false), { kind: running ? "primary" : "" }),
    !running && button(t("host.save_start"), () => save(true), { kind: "primary", icon: "play" }),
  ];
  const close = openDialog(title, [sheet], { actions, wide: true });
}
