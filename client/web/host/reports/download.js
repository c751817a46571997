/* Saving results as CSV. */
import { el } from "../../shared/dom.js";
import { recall, remember } from "../../shared/storage.js";
import { t } from "../../shared/words.js";
import { button, field, select } from "../kit/controls.js";
import { openDialog, toast } from "../kit/dialog.js";
import { command } from "../session.js";
import { ALL_WEEKS, period } from "./progress/period.js";

/** @import { CsvFile, Export, OnProgress } from "../../shared/messages.js" */

const BY_MATCH = ["results", "attempts"];
const BY_PUPIL = ["progress", "facts", "practice"];
const SEPARATORS = ["comma", "semicolon", "tab"];
const SAVING_MS = 60_000;

/** Where a comma marks decimals, Excel expects semicolons. The browser's locale tells, not the page's. */
const usualSeparator = () => (new Intl.NumberFormat(navigator.language).format(1.5).includes(",") ? "semicolon" : "comma");

/**
 * @param {string} name
 * @param {Blob} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

/** @param {CsvFile[]} pieces */
function save(pieces) {
  const [{ name }] = pieces;
  saveFile(name, new Blob(pieces.map(({ bytes }) => bytes.slice()), { type: "text/csv" }));
  toast(t("host.csv.saved", name));
}

/**
 * @param {Export} request
 * @returns {Promise<CsvFile[] | undefined>} nothing if a piece was refused
 */
async function fetchPieces(request) {
  const pieces = [];
  let after = 0;
  do {
    const piece = (await command("export", { ...request, after }))?.records?.file;
    if (!piece) return undefined;
    pieces.push(piece);
    after = piece.next ?? 0;
  } while (after);
  return pieces;
}

/**
 * @param {string} title
 * @param {string[]} tables
 * @param {{ match?: number, of?: OnProgress }} scope else everything
 */
function openDownload(title, tables, { match, of = period(ALL_WEEKS) }) {
  const table = select(tables.map((name) => [name, t(`host.csv.${name}`)]));
  const separator = select(SEPARATORS.map((name) => [name, t(`host.csv.${name}`)]), recall("host.separator") ?? usualSeparator());
  separator.onchange = () => remember("host.separator", separator.value);

  async function download() {
    const scope = BY_PUPIL.includes(table.value) ? { of } : { match };
    const pieces = await fetchPieces({ table: table.value, separator: separator.value, ...scope });
    if (!pieces) return;
    close();
    save(pieces);
  }

  const fields = [field(t("host.csv.table"), table), field(t("host.csv.separator"), separator, t("host.csv.separator.help"))];
  const actions = [button(t("host.csv.download"), download, { kind: "primary", icon: "download" })];
  const close = openDialog(title, fields, { actions });
}

/** @param {number} [match] */
export function downloadButton(match) {
  const open = () => (match ? openDownload(t("host.csv.match"), BY_MATCH, { match }) : openDownload(t("host.csv.all"), [...BY_MATCH, ...BY_PUPIL], {}));
  return button(t("host.csv.open"), open, { icon: "download" });
}

/** @param {() => OnProgress} scope */
export const progressDownloadButton = (scope) => button(t("host.csv.open"), () => openDownload(t("host.csv.of_progress"), BY_PUPIL, { of: scope() }), { icon: "download" });

/** @param {{ pupil?: number, player?: number }} who */
export function downloadPupilButton({ pupil, player }) {
  async function download() {
    const file = (await command("export_pupil", { pupil, player, separator: recall("host.separator") ?? usualSeparator() }))?.records?.file;
    if (file) save([file]);
  }
  return button(t("host.pupil.data"), download, { icon: "download" });
}
