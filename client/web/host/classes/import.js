/* Bringing in a class list: paste it or choose a file, check what the server understood, confirm.
 * A file goes to the server as bytes, since only the server works out its encoding. */
import { el, fill, refill } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { button, field, fileButton, form, icon, nameInput } from "../kit/controls.js";
import { complain, openDialog, toast } from "../kit/dialog.js";
import { table } from "../kit/table.js";
import { command, live, matchIsRunning } from "../session.js";
import { reviewChanges } from "./changes.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { PupilRow, RosterPreview, RosterRow } from "../../shared/messages.js" */
/** @import { Column } from "../kit/table.js" */

/** A longer frame would cost the console its link. */
const FILE_MAX_BYTES = 1_000_000;

/**
 * @param {PupilRow[]} pupils
 * @param {(pupil: PupilRow) => Child} drawName
 * @returns {(Column<PupilRow> | false)[]}
 */
export const pupilColumns = (pupils, drawName) => [
  { title: t("host.name"), cell: drawName },
  pupils.some(({ school_id }) => school_id) && { title: t("host.import.id"), cell: ({ school_id }) => school_id },
  pupils.some(({ group }) => group) && { title: t("host.group"), cell: ({ group }) => group },
];

/** @param {RosterPreview} preview */
function drawSkipped({ skipped, more_skipped = 0 }) {
  if (!skipped.length) return null;
  const title = t("host.import.skipped", skipped.length + more_skipped);
  const rows = table(title, skipped, [
    { title: t("host.import.line"), cell: (row) => row.line },
    { title: t("host.import.text"), cell: ({ text }) => el("bdi", "", text) },
    { title: t("host.import.reason"), cell: ({ reason }) => reason },
  ]);
  return el("div", "stack skipped", el("h3", "", title), rows, more_skipped > 0 && el("p", "muted", t("host.and_more", more_skipped)));
}

/**
 * @param {RosterPreview} preview
 * @param {(layout: string) => void} choose
 */
function drawLayouts({ layouts, layout: used, undecided }, choose) {
  if (!layouts?.length) return null;
  const radios = layouts.map(({ layout, example }) =>
    el("label", "check", el("input", { type: "radio", name: "layout", required: true, checked: !undecided && layout === used, onchange: () => choose(layout) }), el("bdi", "", example)),
  );
  return el("fieldset", "", el("legend", "", t("host.import.layout")), ...radios);
}

/**
 * @param {Uint8Array} file
 * @param {string} [layout]
 */
async function read(file, layout) {
  return (await command("read_roster", { file, layout }))?.records?.preview;
}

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
  name.oninput = () => aim(namesake()?.roster === target?.roster ? target : replaced);
  aim(replaced);
  return { name, parts: [field(t("host.import.name"), name), note], roster: () => target?.roster };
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
  /** @type {ReturnType<typeof reviewChanges> | undefined} */
  let review;
  const target = targetField(title, replaced, show);
  const notes = el("div", "stack");
  const pupils = el("div", "stack found");

  async function show() {
    const roster = target.roster();
    const mine = (review = roster ? reviewChanges(roster, preview.pupils) : undefined);
    const changes = await mine;
    if (mine !== review) return;
    const count = t("host.import.found", preview.pupils.length);
    const warnings = preview.warnings.map((text) => el("p", "notice warn with-icon", icon("warning"), text));
    fill(notes, changes?.summary, ...warnings, drawSkipped(preview), el("small", "muted", preview.detected.join(" ")));
    fill(pupils, el("h3", "", count), changes?.list ?? table(count, preview.pupils, pupilColumns(preview.pupils, (pupil) => el("bdi", "", pupil.name))));
  }

  const layouts = drawLayouts(first, async (layout) => {
    preview = (await read(file, layout)) ?? preview;
    show();
  });
  const sheet = form("columns", [el("div", "stack", ...target.parts, layouts, notes), pupils], async () => {
    const list = { title: target.name.value, roster: target.roster() };
    const changes = await review;
    // A list that could not be compared is compared again, never saved unseen.
    if (list.roster && !changes) return show();
    const rows = changes ? await changes.settled() : preview.pupils;
    if (!rows) return sheet.reportValidity();
    if (!(await save({ ...list, pupils: rows }))) return;
    close();
    saved();
  });
  const actions = [button(t("host.back"), () => close(), { kind: "quiet" }), button(t("host.import.save"), () => sheet.requestSubmit(), { kind: "primary" })];
  const close = openDialog(t("host.import.check"), [sheet], { actions, wide: true });
  show();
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
    const title = replaced?.title ?? found.title ?? fileName.replace(/\.\w+$/, "");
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
