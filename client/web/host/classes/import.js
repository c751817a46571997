/* Bringing in a class list: paste it or choose a file, put right what the server guessed, save.
 * A file goes to the server as bytes, and again with each choice, since the server keeps nothing. */
import { el, fill, refill } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { button, field, fileButton, form, icon, nameInput, select } from "../kit/controls.js";
import { complain, openDialog, toast } from "../kit/dialog.js";
import { command, live, matchIsRunning } from "../session.js";
import { reviewChanges } from "./changes.js";
import { Corrections, listTable, Roles } from "./list-table.js";

/** @import { RosterPreview, RosterRow } from "../../shared/messages.js" */

/** @typedef {{ sheet?: number, encoding?: string, layout?: string }} Reading */

/** A longer frame would cost the console its link. */
const FILE_MAX_BYTES = 1_000_000;

/**
 * @param {Uint8Array} file
 * @param {object} [choices] as `read_roster` takes them
 */
async function read(file, choices) {
  return (await command("read_roster", { ...choices, file, table: true }))?.records?.preview;
}

/**
 * What the file leaves open: its sheet, its encoding, and the order of two columns of words.
 * @param {RosterPreview} preview
 * @param {Reading} reading
 * @param {(reading: Reading) => void} choose
 */
function drawChoices({ sheets = [], sheet, encodings = [], encoding, layouts = [], undecided }, reading, choose) {
  const sheetMenu = select(sheets.map((name, i) => [i + 1, name]), sheet);
  sheetMenu.name = "sheet";
  sheetMenu.onchange = () => choose({ sheet: Number(sheetMenu.value) });

  /** @type {[string, string][]} */
  const spellings = encodings.map((choice) => [choice.encoding, `${choice.example} (${choice.encoding})`]);
  const spellingMenu = select(spellings.some(([name]) => name === encoding) ? spellings : [["", t("host.choose")], ...spellings], encoding);
  spellingMenu.name = "encoding";
  spellingMenu.onchange = () => choose({ ...reading, encoding: spellingMenu.value || undefined });

  const radios = layouts.map(({ layout, example }) => {
    const onchange = () => choose({ ...reading, layout });
    return el("label", "check", el("input", { type: "radio", name: "layout", value: layout, required: true, checked: layout === reading.layout, onchange }), el("bdi", "", example));
  });
  return [
    sheets.length > 1 && field(t("host.import.sheet"), sheetMenu),
    encodings.length > 0 && el("div", reading.encoding ? "notice" : "notice warn", field(t("host.import.encoding"), spellingMenu, reading.encoding ? "" : t("host.import.encoding.help"))),
    radios.length > 0 && (undecided || !!reading.layout) && el("fieldset", "", el("legend", "", t("host.import.layout")), ...radios),
  ];
}

/**
 * Redraws a form, and leaves the teacher on the same control, with the table where it was.
 * @param {HTMLFormElement} sheet
 * @param {() => void} redraw
 */
function keepingPlace(sheet, redraw) {
  const { name } = /** @type {HTMLInputElement} */ (document.activeElement);
  const { scrollLeft: left, scrollTop: top } = sheet.querySelector(".scroller") ?? {};
  redraw();
  sheet.querySelector(".scroller")?.scrollTo({ left, top });
  /** @type {HTMLElement | null} */ (sheet.querySelector(`select[name="${name}"], [name="${name}"]:checked`))?.focus({ preventScroll: true });
}

/** @param {RosterPreview} preview a workbook of several sheets has one for each class */
const titleOf = ({ title, sheets = [], sheet = 1 }) => title ?? (sheets.length > 1 ? sheets[sheet - 1] : undefined);

/** @param {string} title as the server compares them */
const titleKey = (title) => title.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/**
 * The class's name, and the class that saving would replace. A name that another class has is
 * refused, unless the teacher agrees to replace that one.
 * @param {string} title
 * @param {RosterRow | undefined} replaced
 * @param {() => void} retargeted
 */
function targetField(title, replaced, retargeted) {
  const name = nameInput(title);
  const note = el("div", { role: "status" });
  const namesake = () => live.console.rosters.find((row) => titleKey(row.title) === titleKey(name.value));
  let target = replaced;

  /** @param {RosterRow | undefined} next */
  function aim(next) {
    const changed = next?.roster !== target?.roster;
    target = next;
    const other = namesake();
    const taken = other && other.roster !== target?.roster && t("host.import.taken", other.title);
    const offer = () => {
      aim(other);
      name.focus();
    };
    name.setCustomValidity(taken || "");
    refill(note, [taken, target], () => [
      taken
        ? el("div", "notice warn stack taken", el("p", "", taken), button(t("host.import.replace", other.title), offer))
        : target && el("p", "muted", t("host.import.replacing", target.title)),
    ]);
    if (changed) retargeted();
  }

  // Agreeing to replace a class holds only while the name is still that class's.
  const renamed = () => aim(namesake()?.roster === target?.roster ? target : replaced);
  /** @param {string} next */
  function rename(next) {
    name.value = next;
    renamed();
  }
  name.oninput = renamed;
  aim(replaced);
  return { name, rename, parts: [field(t("host.import.name"), name), note], roster: () => target?.roster };
}

/**
 * A room that has a class or a match keeps to it. In any other, a new class is ready at once.
 * @param {import("../../shared/messages.js").SaveRoster} list
 */
async function save(list) {
  const use = !list.roster && !live.console.roster && !matchIsRunning();
  if (!(await command("save_roster", { ...list, use }))) return false;
  const ready = use || (!!list.roster && list.roster === live.console.roster);
  toast(t(ready ? "host.import.saved" : "host.import.saved_aside", list.title, t("host.classes.use")));
  return true;
}

/**
 * @param {Uint8Array} file
 * @param {RosterPreview} first
 * @param {{ title: string, replaced?: RosterRow }} wanted
 * @param {() => void} saved
 */
function openPreview(file, first, { title, replaced }, saved) {
  let preview = first;
  let roles = new Roles(first);
  let corrections = new Corrections();
  /** @type {Reading} */
  let reading = {};
  let reread = Promise.resolve();
  /** @type {ReturnType<typeof reviewChanges> | undefined} */
  let review;
  const target = targetField(title, replaced, corrected);
  const count = el("h3", { role: "status" });
  const [choices, notes, summary, found, pairs] = ["choices", "stack", "", "list-table", "found"].map((kind) => el("div", kind));

  async function corrected() {
    const roster = target.roster();
    const pupils = corrections.pupils(preview).filter(({ name }) => name.trim());
    fill(count, t("host.import.found", pupils.length));
    const mine = (review = roster && pupils.length ? reviewChanges(roster, pupils) : undefined);
    const changes = await mine;
    if (mine !== review) return;
    fill(summary, changes?.summary);
    fill(pairs, changes?.list);
  }

  /**
   * Reads are made in turn, so that the last choice is the one on show. Until the teacher has
   * chosen a column, the server guesses afresh.
   * @param {Reading} next
   */
  function choose(next) {
    reread = reread.then(async () => {
      const sameSheet = next.sheet === reading.sheet;
      const fresh = await read(file, { ...next, ...(sameSheet && roles.chosen && roles.fields()) });
      if (fresh && !sameSheet) {
        corrections = new Corrections();
        if (!replaced && [title, titleOf(preview)].includes(target.name.value)) target.rename(titleOf(fresh) ?? title);
      }
      if (fresh) [preview, reading] = [fresh, next];
      if (!fresh || !sameSheet || !roles.chosen) roles = new Roles(preview);
      keepingPlace(sheet, draw);
    });
  }

  function draw() {
    const { warnings, undecided, rows = [], more_skipped } = preview;
    fill(choices, ...drawChoices(preview, reading, choose));
    // The question of the layout stands in for the warning about it, which comes first.
    fill(notes, ...warnings.slice(undecided ? 1 : 0).map((text) => el("p", "notice warn with-icon", icon("warning"), text)));
    const list = rows.length > 0 && listTable(preview, { roles, corrections, chosen: () => choose(reading), corrected });
    fill(found, list && el("small", "muted", t("host.import.help")), list, !!more_skipped && el("p", "muted", t("host.and_more", more_skipped)));
    corrected();
  }

  const parts = [el("div", "import-choices", el("div", "stack", ...target.parts), choices), notes, summary, pairs, count, found];
  const sheet = form("stack import", parts, async () => {
    await reread;
    const list = { title: target.name.value, roster: target.roster() };
    const pupils = corrections.pupils(preview);
    if (!pupils.length) return complain(t("host.import.nobody"));
    const changes = await review;
    // A list that could not be compared is compared again, never saved unseen.
    if (list.roster && !changes) return corrected();
    const rows = changes ? await changes.settled() : pupils;
    if (!rows) return sheet.reportValidity();
    if (!(await save({ ...list, pupils: rows }))) return;
    close();
    saved();
  });
  const actions = [button(t("host.back"), () => close(), { kind: "quiet" }), button(t("host.import.save"), () => sheet.requestSubmit(), { kind: "primary" })];
  const close = openDialog(t("host.import.check"), [sheet], { actions, wide: true });
  draw();
  target.name.focus();
}

/** @param {RosterRow} [replaced] */
export function openImport(replaced) {
  /**
   * @param {Blob} source
   * @param {string} [fileName]
   */
  async function preview(source, fileName = "") {
    if (source.size > FILE_MAX_BYTES) return complain(t("host.import.too_big"));
    const buffer = await source.arrayBuffer().catch(() => complain(t("host.import.unreadable")));
    const file = buffer && new Uint8Array(buffer);
    const found = file && (await read(file));
    if (!file || !found) return;
    const title = replaced?.title ?? titleOf(found) ?? fileName.replace(/\.\w+$/, "");
    openPreview(file, found, { title, replaced }, close);
  }

  const pasted = el("textarea", { rows: 8, required: true, spellcheck: "false" });
  const choose = fileButton(t("host.import.file"), "", (file) => preview(file, file.name));
  const content = [field(t("host.import.paste"), pasted, t("host.import.paste.help")), el("div", "inline offer", el("small", "muted", t("host.import.file.help")), choose)];
  const check = button(t("host.import.preview"), () => pasted.reportValidity() && preview(new Blob([pasted.value])), { kind: "primary" });
  const title = replaced ? `${t("host.classes.replace")}: ${replaced.title}` : t("host.classes.add");
  const close = openDialog(title, content, { actions: [button(t("host.cancel"), () => close(), { kind: "quiet" }), check] });
  pasted.focus();
}
