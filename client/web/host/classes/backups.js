/* Backing up, restoring, and deleting what is too old to keep. */
import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { button, field, fileButton, form, icon, pageHead, section, submitButton } from "../kit/controls.js";
import { complain, confirm, toast } from "../kit/dialog.js";
import { dayAndTime, fileSize, isoDay, line, number, startOfDay } from "../kit/format.js";
import { table } from "../kit/table.js";
import { saveFile } from "../reports/download.js";
import { askToEraseOld } from "../reports/erase.js";
import { backLink, storedView } from "../reports/parts.js";
import { live, matchIsRunning, request, showFileProgress } from "../session.js";
import { askAboutBackups, fetchBackup, sendBackup } from "./transfer.js";

/** @import { BackupContents, BackupRow, BackupSource } from "../../shared/messages.js" */

/** A transfer goes on while the teacher looks at another view, and a second one would end it. */
let transferring = false;

/** @param {() => Promise<unknown>} work whose failure is shown */
async function transfer(work) {
  if (transferring) return toast(t("host.backups.wait"));
  transferring = true;
  try {
    await work();
  } catch (error) {
    complain(error instanceof DOMException ? t("host.backups.cannot_open") : /** @type {Error} */ (error).message);
  } finally {
    transferring = false;
    showFileProgress(0, 0);
  }
}

/** @param {BackupRow} row */
async function download({ name, taken_at, size }) {
  const saved = `race24-backup-${isoDay(taken_at)}.db`;
  showFileProgress(0, size);
  saveFile(saved, await fetchBackup(name, showFileProgress));
  toast(t("host.backups.saved", saved));
}

async function downloadNew() {
  const { name } = await askAboutBackups("backup");
  const row = (await askAboutBackups("list_backups")).files?.find((file) => file.name === name);
  if (!row) throw new Error(t("backup.not_found"));
  await download(row);
}

/**
 * @param {BackupContents} [now]
 * @param {BackupContents} [then]
 */
function drawComparison(now, then) {
  /** @type {[string, (contents: BackupContents) => string][]} */
  const rows = [
    ["host.tab.classes", ({ rosters }) => number(rosters)],
    ["host.pupils", ({ pupils }) => number(pupils)],
    ["host.matches", ({ matches }) => number(matches)],
    ["host.last_played", ({ last_played }) => (last_played ? dayAndTime(last_played) : "–")],
  ];
  return table(t("host.restore"), rows, [
    { title: t("host.restore.holds"), cell: ([key]) => t(key) },
    !!now && { title: t("host.restore.now"), kind: "figure", cell: ([, say]) => say(now) },
    !!then && { title: t("host.restore.then"), kind: "figure", cell: ([, say]) => el("b", "", say(then)) },
  ]);
}

/** @param {string | undefined} upload */
async function restore(upload) {
  const reply = await request("restore", { upload });
  if (reply.type === "error" && reply.code !== "offline") return complain(reply.message);
  // The server starts again, so only the new one can say how it went. It may lack this room, and
  // the console then takes a new link.
  const ask = () => askAboutBackups("list_backups");
  const { restored } = await ask().catch(ask);
  toast(t(restored === upload ? "host.restore.done" : "host.restore.failed"), { failed: restored !== upload });
  return true;
}

/**
 * @param {BackupSource} source
 * @param {() => void} reload
 */
async function askToRestore(source, reload) {
  const { upload, contents } = await askAboutBackups("check_backup", source);
  const now = (await askAboutBackups("list_backups")).contents;
  const urgent = (matchIsRunning() && t("host.restore.running")) || (live.console.rooms.length > 1 && t("host.restore.rooms"));
  const consequence = [drawComparison(now, contents), el("p", "", t("host.restore.keeps")), urgent && el("p", "notice bad with-icon", icon("warning"), urgent)];
  confirm(t("host.restore.ask"), consequence, t("host.restore"), () => restore(upload).finally(reload));
}

/**
 * @param {BackupRow} row
 * @param {() => void} reload
 */
function drawKept(row, reload) {
  const { name, kind, taken_at, size } = row;
  const when = dayAndTime(taken_at);
  async function erase() {
    const reply = await request("delete_backup", { name });
    reload();
    return reply.type === "ok" || complain(reply.message);
  }
  return el(
    "li",
    "row",
    el("div", "grow", el("h3", "", when), el("small", "muted", line(t(`host.backups.${kind}`), fileSize(size)))),
    kind !== "unreadable" && button(t("host.restore"), () => transfer(() => askToRestore({ name }, reload)), { label: `${t("host.restore")}: ${when}` }),
    button("", () => transfer(() => download(row)), { icon: "download", kind: "quiet", label: `${t("host.csv.download")}: ${when}` }),
    button("", () => confirm(t("host.backups.delete.ask"), t("host.backups.delete.help", when), t("host.erase.yes"), erase), { icon: "erase", kind: "quiet", label: `${t("host.backups.delete")}: ${when}` }),
  );
}

/** @param {() => void} reload */
function drawOwn(reload) {
  const backUp = () => transfer(() => downloadNew().finally(reload));
  const choose = fileButton(t("host.restore.file"), "", (file) => transfer(async () => askToRestore({ upload: await sendBackup(file, showFileProgress) }, reload)));
  const actions = el("div", "row", button(t("host.backups.download"), backUp, { kind: "primary", icon: "download" }), choose);
  return section(t("host.backups.own"), el("p", "", t("host.backups.own.help")), actions, el("small", "muted", t("host.backups.private")));
}

/** @param {() => void} reload */
function drawOld(reload) {
  const date = el("input", { type: "date", required: true, min: "2000-01-01", max: isoDay(Date.now()) });
  const parts = [field(t("host.old.before"), date), submitButton(t("host.old.go"), "danger")];
  return section(t("host.old"), el("p", "", t("host.old.help")), form("inline", parts, () => askToEraseOld(startOfDay(date.value), reload)));
}

export function backupsView() {
  return storedView(
    () => askAboutBackups("list_backups"),
    ({ files = [] }, reload) => {
      const kept = files.length ? el("ul", "plain lines", ...files.map((row) => drawKept(row, reload))) : el("p", "muted", t("host.backups.none"));
      return [
        backLink("#classes", t("host.tab.classes")),
        pageHead(t("host.backups")),
        el("div", "columns", el("div", "stack", drawOwn(reload), drawOld(reload)), section(t("host.backups.kept"), el("p", "", t("host.backups.kept.help")), kept)),
      ];
    },
  );
}
