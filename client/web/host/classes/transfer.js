/* A backup's way down from the server and up again, in pieces that outlast a dropped link. */
import { patientRequest } from "../session.js";

const PIECE_BYTES = 512 * 1024;

/** @typedef {(done: number, total: number) => void} Progress */

/**
 * A refusal rejects with its message.
 * @param {string} type
 * @param {object} [fields]
 */
export const askAboutBackups = async (type, fields) => (await patientRequest(type, fields)).backups ?? {};

/**
 * @param {string} name
 * @param {Progress} progress
 */
export async function fetchBackup(name, progress) {
  const parts = [];
  let version;
  for (let offset = 0, size = 1; offset < size; ) {
    /** @type {import("../../shared/messages.js").Backups} */
    const { piece } = await askAboutBackups("read_backup", { name, offset, version });
    if (!piece) break;
    ({ size, version } = piece);
    // A browser may keep blobs on its disk, and a large backup then need not fit in memory.
    parts.push(new Blob([piece.bytes.slice()]));
    offset += piece.bytes.length;
    progress(offset, size);
  }
  return new Blob(parts, { type: "application/vnd.sqlite3" });
}

/**
 * @param {File} file
 * @param {Progress} progress
 * @returns {Promise<string | undefined>} the server's name for it
 */
export async function sendBackup(file, progress) {
  let upload;
  let offset = 0;
  progress(0, file.size);
  do {
    const bytes = new Uint8Array(await file.slice(offset, offset + PIECE_BYTES).arrayBuffer());
    ({ upload } = await askAboutBackups("upload_backup", { upload, offset, bytes }));
    offset += PIECE_BYTES;
    progress(Math.min(offset, file.size), file.size);
  } while (offset < file.size);
  return upload;
}
