/* Saving results as CSV. */
import { el } from "../../shared/dom.js";
import { recall, remember } from "../../shared/storage.js";
import { t } from "../../shared/words.js";
import { button, field, select } from "../kit/controls.js";
import { openDialog, toast } from "../kit/dialog.js";
import { command } from "../session.js";

const SEPARATORS = ["comma", "semicolon", "tab"];
const SAVING_MS = 60_000;

/** Where a comma marks decimals, Excel expects semicolons. The browser's locale tells, not the page's. */
const usualSeparator = () => (new Intl.NumberFormat(navigator.language).format(1.5).includes(",") ? "semicolon" : "comma");

/** @param {import("../../shared/messages.js").CsvFile} file */
function save({ name, bytes }) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "text/csv" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

/** @param {number} [match] else every match */
function openDownload(match) {
  const table = select(["results", "attempts"].map((name) => [name, t(`host.csv.${name}`)]));
  const separator = select(SEPARATORS.map((name) => [name, t(`host.csv.${name}`)]), recall("host.separator") ?? usualSeparator());
  separator.onchange = () => remember("host.separator", separator.value);

  async function download() {
    const file = (await command("export", { table: table.value, separator: separator.value, match }))?.records?.file;
    if (!file) return;
    close();
    save(file);
    toast(t("host.csv.saved", file.name));
  }

  const fields = [field(t("host.csv.table"), table), field(t("host.csv.separator"), separator, t("host.csv.separator.help"))];
  const actions = [button(t("host.csv.download"), download, { kind: "primary", icon: "download" })];
  const close = openDialog(t(match ? "host.csv.match" : "host.csv.all"), fields, { actions });
}

/** @param {number} [match] */
export const downloadButton = (match) => button(t("host.csv.open"), () => openDownload(match), { icon: "download" });
