/* The data folder, and the subcommands that read it or a class list. */
import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { serverFor, startServer, temporaryFolder } from "./support/index.js";
import { runServer } from "./support/records.js";

const ROSTERS = fileURLToPath(new URL("../cases/rosters", import.meta.url));

function assertRefused(dataDir, pattern) {
  const database = join(dataDir, "race24.db");
  const before = readFileSync(database);
  const args = ["--bind", "127.0.0.1", "--port", 0, "--no-browser", "--data", dataDir];
  const { status, stdout, stderr } = runServer(args);
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, pattern);
  assert.ok(stderr.includes(dataDir));
  assert.ok(readFileSync(database).equals(before));
}

test("the folder is private, holds one server, and keeps its key", async (t) => {
  const dataDir = join(temporaryFolder(), "Zoë", "李");
  const server = await serverFor(t, { dataDir, hostKey: null });
  const key = runServer(["key", "--data", dataDir]).stdout.trim();
  assert.match(key, /^[0-9a-f]{32}$/);
  for (const name of [".", ...readdirSync(dataDir)]) {
    assert.equal(statSync(join(dataDir, name)).mode & 0o077, 0, name);
  }
  assertRefused(dataDir, /already running/);
  await server.restart();
  await server.host({ key });
});

test("a newer or damaged database is named and left alone", async () => {
  const server = await startServer();
  await server.stop();
  const database = join(server.dataDir, "race24.db");
  const good = readFileSync(database);

  const newer = Buffer.from(good);
  newer.writeUInt32BE(9999, 60); // user_version
  writeFileSync(database, newer);
  assertRefused(server.dataDir, /newer version/);
  assert.match(runServer(["export", "--data", server.dataDir]).stderr, /newer version/);

  writeFileSync(database, Buffer.from(good).fill(0x5a, 8192, 16384));
  assertRefused(server.dataDir, /damaged/);
});

test("export looks in the user data folder, and creates nothing", () => {
  const home = temporaryFolder();
  const { status, stdout, stderr } = runServer(["export"], { env: { XDG_DATA_HOME: home } });
  assert.deepEqual([status, stdout, readdirSync(home)], [2, "", []]);
  assert.ok(stderr.includes(`no Race24 results in ${home}/`), stderr);
});

test("a relative XDG_DATA_HOME is ignored, unless a release has kept results there", { skip: process.platform !== "linux" }, async (t) => {
  const [home, elsewhere] = [temporaryFolder(), temporaryFolder()];
  const env = { HOME: home, XDG_DATA_HOME: relative(".", elsewhere) };
  assert.ok(runServer(["export"], { env }).stderr.includes(`in ${home}/.local/share/race24`));
  await (await serverFor(t, { dataDir: join(elsewhere, "race24") })).stop();
  const server = await serverFor(t, { dataDir: null, env });
  await server.waitForOutput(/because XDG_DATA_HOME is a relative path/);
  assert.deepEqual(readdirSync(home), []);
});

test("roster reads each kind of class list", () => {
  const expected = JSON.parse(readFileSync(join(ROSTERS, "expected.json"), "utf8"));
  for (const [file, names] of Object.entries(expected)) {
    const { status, stdout, stderr } = runServer(["roster", join(ROSTERS, file)]);
    assert.deepEqual([status, stdout], [0, `${names.join("\n")}\n`], file);
    if (file === "oneroster-users.csv") assert.match(stderr, /line 2, "Ann Other": .*teacher/);
  }
});

test("roster reads school exports, with the option that each needs", () => {
  const expected = JSON.parse(readFileSync(`${ROSTERS}-2/expected.json`, "utf8"));
  for (const [file, { names, encoding, columns }] of Object.entries(expected)) {
    const options = encoding ? ["--encoding", encoding] : columns ? ["--columns", columns.join()] : [];
    const { status, stdout } = runServer(["roster", `${ROSTERS}-2/${file}`, ...options]);
    assert.deepEqual([status, stdout], [0, `${names.join("\n")}\n`], file);
  }
  assert.match(runServer(["roster", `${ROSTERS}-2/hungarian-1250.csv`]).stderr, /Windows-1252[^]*--encoding/);
});

test("roster asks when a list is ambiguous", () => {
  const input = "Li;Bo\nRuiz;Ana\n";
  const asked = runServer(["roster", "-"], { input });
  assert.deepEqual([asked.status, asked.stdout], [2, ""]);
  assert.match(asked.stderr, /--layout last_first +gives "Bo Li"/);
  const told = runServer(["roster", "--layout=last_first", "-"], { input });
  assert.deepEqual([told.status, told.stdout, told.stderr], [0, "Bo Li\nAna Ruiz\n", ""]);
});

test("the subcommands name what is wrong", () => {
  const cases = [
    [["roster"], /give the class list/],
    [["roster", join(ROSTERS, "missing.csv")], /missing.csv: no such file/],
    [["roster", "-"], /workbook.*Save it as CSV/, "PK\x03\x04"],
    [["roster", "-", "--columns", "2,"], /--columns takes numbers/],
    [["export", "--separator", "pipe"], /comma, semicolon or tab/],
    [["export", "--match", "x"], /--match needs a whole number/],
    [["export", "--data"], /needs a value/],
    [["export", "--colour"], /unknown option --colour/],
    [["export", "results.csv"], /"results.csv" is one word too many/],
    [["roster", "a.csv", "b.csv"], /"b.csv" is one word too many/],
  ];
  for (const [args, pattern, input] of cases) {
    const { status, stdout, stderr } = runServer(args, { input });
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, pattern);
  }
});
