/* A database that is too large to check or rewrite at once, or to export in one piece. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { serverFor } from "./support/index.js";
import { openRound, parseCsv, runServer } from "./support/records.js";

const MATCHES = 12;
const FILLER = 1000; // attempts in each

const sql = (server, text) => execFileSync("sqlite3", [join(server.dataDir, "race24.db"), text], { encoding: "utf8" }).trim();
const filesWith = (server, text) => readdirSync(server.dataDir).filter((name) => readFileSync(join(server.dataDir, name)).includes(text));

/** Overwrites the table's first page of rows. */
function damage(server, table) {
  const path = join(server.dataDir, "race24.db");
  const page = Number(sql(server, `SELECT pageno FROM dbstat WHERE name = '${table}' AND pagetype = 'leaf' LIMIT 1`));
  writeFileSync(path, readFileSync(path).fill(0x55, (page - 1) * 4096, page * 4096));
}

/** Quillon and Bo play each match, and their attempts are then repeated. The server is left stopped. */
async function stored(t) {
  const server = await serverFor(t, { args: ["--seconds", 0, "--rounds", 0, "--no-auto-next"] });
  const host = await server.host();
  const players = [await server.player("Quillon"), await server.player("Bo")];
  for (let i = 0; i < MATCHES; i++) {
    const round = await openRound(host, players, "deal", { cards: [1, 2, 3, 4] });
    await players[0].must("submit", { round, expr: "psst 4" });
    await players[1].must("submit", { round, expr: "1*2*3*4" });
    await host.must("end");
  }
  await host.must("new_lesson");
  await server.stop();
  sql(server, `CREATE TEMP TABLE more AS SELECT a.*, g.value AS copy FROM attempts a, generate_series(1, ${FILLER / 2 - 1}) g;
               UPDATE more SET seq = seq + 1000 * copy; ALTER TABLE more DROP COLUMN copy;
               INSERT INTO attempts SELECT * FROM more`);
  return { server, quillon: players[0].welcome.player };
}

test("an export's pieces make the same file as one reply, and as the command", async (t) => {
  const { server } = await stored(t);
  await server.start();
  const host = await server.host();
  const ask = async (fields) => (await host.must("export", { table: "attempts", ...fields })).records.file;
  const pieces = [await ask({ after: 0 })];
  while (pieces.at(-1).next) pieces.push(await ask({ after: pieces.at(-1).next }));
  assert.ok(pieces.length > 2);
  const whole = Buffer.from((await ask()).bytes).toString();
  assert.equal(parseCsv(whole).length, MATCHES * FILLER);
  assert.ok(Buffer.concat(pieces.map(({ bytes }) => bytes)).toString() === whole);
  assert.ok(runServer(["export", "--attempts", "--data", server.dataDir], { maxBuffer: 1 << 24 }).stdout === whole);
});

test("a deletion in mid-match is done at once, and the files are rewritten when play stops", async (t) => {
  const { server, quillon } = await stored(t);
  await server.start();
  const [host, ana] = [await server.host(), await server.player("Ana")];
  const round = await openRound(host, [ana], "deal", { cards: [1, 2, 3, 4] });
  await host.must("backup");
  assert.ok(filesWith(server, "Quillon").length >= 2);

  const erased = host.must("erase", { player: quillon });
  assert.equal((await ana.must("submit", { round, expr: "1+2+3+4" })).saved, undefined);
  await erased;
  assert.equal(sql(server, "SELECT count(*), (SELECT needs_scrub FROM server) FROM attempts"), `${(MATCHES * FILLER) / 2 + 1}|1`);
  const [backup] = (await host.must("list_backups")).backups.files;
  assert.equal(execFileSync("sqlite3", [join(server.dataDir, backup.name), "SELECT count(*) FROM attempts"], { encoding: "utf8" }), `${(MATCHES * FILLER) / 2}\n`);

  await host.must("end");
  await host.must("list_matches");
  assert.equal(sql(server, "SELECT needs_scrub FROM server"), "0");
  assert.deepEqual([...filesWith(server, "Quillon"), ...filesWith(server, "psst")], []);
});

test("damage among old results is told of, and spoils neither the lesson nor the backup", async (t) => {
  const { server } = await stored(t);
  damage(server, "attempts");
  await server.start();
  const [host, ana] = [await server.host(), await server.player("Ana")];
  await host.until(() => host.latest.console.warnings.some((text) => /damaged/.test(text)));
  const round = await openRound(host, [ana], "deal", { cards: [1, 2, 3, 4] });
  assert.equal((await ana.must("submit", { round, expr: "1*2*3*4" })).saved, undefined);
  const before = (await host.must("list_backups")).backups.files;
  assert.equal((await host.request("backup")).code, "storage");
  assert.deepEqual((await host.must("list_backups")).backups.files, before);
});

for (const table of ["attempts", "branches"]) {
  test(`a deletion with damaged ${table} costs no backup`, async (t) => {
    const { server, quillon } = await stored(t);
    damage(server, table);
    await server.start();
    const host = await server.host();
    await host.must("erase", { player: quillon });
    assert.ok(host.latest.console.warnings.some((text) => /not yet wiped/.test(text)));
    const { files } = (await host.must("list_backups")).backups;
    assert.equal(files.length, 1);
    // Without its branches, the database cannot tell which of the backup's rows are its own.
    if (table === "attempts") assert.ok(!filesWith(server, "Quillon").includes(files[0].name));
  });
}
