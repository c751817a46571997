/* Bringing in a class list: paste it or choose a file, check what the server understood, confirm.
 * A file goes to the server as bytes, since only the server works out its encoding. */
import { el, fill } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { button, field, fileButton, form, icon, nameInput } from "../kit/controls.js";
import { complain, openDialog, toast } from "../kit/dialog.js";
import { table } from "../kit/table.js";
import { command } from "../session.js";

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

/**
 * @param {Uint8Array} file
 * @param {RosterPreview} first
 * @param {{ title: string, roster?: number }} target
 * @param {() => void} saved
 */
function openPreview(file, first, { title, roster }, saved) {
  let preview = first;
  const name = nameInput(title);
  const notes = el("div", "stack");
  const pupils = el("div", "stack found");

  function show() {
    const count = t("host.import.found", preview.pupils.length);
    fill(notes, ...preview.warnings.map((text) => el("p", "notice warn with-icon", icon("warning"), text)), drawSkipped(preview), el("small", "muted", preview.detected.join(" ")));
    fill(pupils, el("h3", "", count), table(count, preview.pupils, pupilColumns(preview.pupils, (pupil) => el("bdi", "", pupil.name))));
  }

  const layouts = drawLayouts(first, async (layout) => {
    preview = (await read(file, layout)) ?? preview;
    show();
  });
  const naming = form("stack", [field(t("host.import.name"), name), layouts], async () => {
    if (!(await command("save_roster", { title: name.value, pupils: preview.pupils, roster }))) return;
    close();
    saved();
    toast(t("host.import.saved", name.value));
  });
  show();
  const actions = [button(t("host.back"), () => close(), { kind: "quiet" }), button(t("host.import.save"), () => naming.requestSubmit(), { kind: "primary" })];
  const about = el("div", "stack", naming, !!roster && el("p", "muted", t("host.import.replacing")), notes);
  const close = openDialog(t("host.import.check"), [el("div", "columns", about, pupils)], { actions, wide: true });
  name.focus();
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
    openPreview(file, found, { title, roster: replaced?.roster }, close);
  }

  const pasted = el("textarea", { rows: 8, required: true, spellcheck: "false" });
  const choose = fileButton(t("host.import.file"), "", (file) => preview(file, file.name));
  const content = [field(t("host.import.paste"), pasted, t("host.import.paste.help")), el("div", "inline offer", el("small", "muted", t("host.import.file.help")), choose)];
  const check = button(t("host.import.preview"), () => pasted.reportValidity() && preview(new Blob([pasted.value])), { kind: "primary" });
  const title = replaced ? `${t("host.classes.replace")}: ${replaced.title}` : t("host.classes.add");
  const close = openDialog(title, content, { actions: [button(t("host.cancel"), () => close(), { kind: "quiet" }), check] });
  pasted.focus();
}
