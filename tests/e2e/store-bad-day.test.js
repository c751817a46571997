/* A full disk, a reader that will not let go, and files that are cut short or deleted. */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { startServer } from "./support/index.js";
import { runServer } from "./support/records.js";

const LINUX = { skip: process.platform !== "linux" && "needs prlimit" };

async function lesson(t) {
  const server = await startServer();
  t.after(() => server.kill());
  const host = await server.host();
  const ana = await server.player("Ana");
  await host.request("configure", { rounds: 0, seconds: 0, auto_next: false });
  let round = 0;
  const solve = async () => {
    await host.request("deal", { cards: [1, 2, 3, 4] });
    return ana.request("submit", { round: ++round, expr: "1*2*3*4" });
  };
  return { server, host, solve };
}

const limitFiles = (server, bytes) => execFileSync("prlimit", ["--pid", server.pid, `--fsize=${bytes}:`]);
const stored = (server) => runServer(["export", "--data", server.dataDir]).stdout;

async function untilSaid(server, pattern) {
  while (!pattern.test(server.stderr)) await once(server.child.stderr, "data");
}

async function failingLesson(t) {
  const { server, host, solve } = await lesson(t);
  await solve();
  limitFiles(server, 1);
  for (let i = 0; i < 2; i++) assert.equal((await solve()).saved, false);
  return { server, host };
}

test("Ctrl-C waits for a full disk, and the console exports the live scores meanwhile", LINUX, async (t) => {
  const { server, host } = await failingLesson(t);
  server.child.kill("SIGINT");
  await untilSaid(server, /Not saved yet: 2 answers/);
  const { records } = await host.request("export", {});
  assert.match(Buffer.from(records.file.bytes).toString(), /,Ana,390,/);
  limitFiles(server, "unlimited");
  assert.equal((await server.exited).code, 0);
  assert.match(stored(server), /,Ana,390,/);
});

for (const signals of [["SIGINT", "SIGINT"], ["SIGTERM"]]) {
  test(`${signals.join(" and ")} with a full disk says what is lost, and fails`, LINUX, async (t) => {
    const { server } = await failingLesson(t);
    for (const signal of signals) {
      server.child.kill(signal);
      await untilSaid(server, /2 answers|Answers: 2/);
    }
    assert.equal((await server.exited).code, 1);
    assert.match(server.stderr, /could not be saved, and are lost\. Answers: 2\. Other changes: \d+/);
    assert.match(stored(server), /,Ana,130,/);
  });
}

test("a reader holds up the wiping of a deleted pupil, but no result", async (t) => {
  const { server, host, solve } = await lesson(t);
  const { welcome } = await server.player("Quillon");
  await solve();
  const pupils = Array.from({ length: 2000 }, (_, i) => ({ name: `${"王".repeat(30)} ${i}` }));
  await host.request("save_roster", { title: "A class that makes the database large", pupils, use: false });
  const database = join(server.dataDir, "race24.db");
  const reader = spawn("sqlite3", [database]);
  t.after(() => reader.kill());
  reader.stdin.write("BEGIN; SELECT count(*) FROM seats;\n");
  await once(reader.stdout, "data");

  const logBefore = statSync(`${database}-wal`).size;
  await host.request("erase", { player: welcome.player });
  await host.until(() => host.latest.console.warnings.some((text) => /another program is reading/.test(text)));
  assert.ok(statSync(`${database}-wal`).size - logBefore < 150_000, "the whole database went into the log");
  assert.equal((await solve()).saved, undefined);
  assert.match(stored(server), /,Ana,260,/);
  assert.equal(host.latest.console.disk_failing, undefined);

  reader.stdin.end();
  await host.until(() => host.latest.console.warnings.length === 0);
  for (const file of [database, `${database}-wal`]) assert.ok(!readFileSync(file).includes("Quillon"), file);
});

test("a verdict is safe even if the log was deleted before it", { skip: process.platform === "win32" }, async (t) => {
  const { server, solve } = await lesson(t);
  for (const file of ["race24.db-wal", "race24.db-shm"]) {
    await solve();
    rmSync(join(server.dataDir, file));
  }
  assert.equal((await solve()).saved, undefined);
  await server.kill();
  assert.match(stored(server), /,Ana,390,/);
});

test("a database that is cut short, or empty, is refused and untouched", async (t) => {
  const { server, solve } = await lesson(t);
  await solve();
  await server.stop();
  const database = join(server.dataDir, "race24.db");
  const whole = readFileSync(database);
  for (const [bytes, words] of [[whole.subarray(0, -20), /damaged.*backup/], [Buffer.alloc(0), /is empty.*backup/]]) {
    writeFileSync(database, bytes);
    for (const args of [["--bind", "127.0.0.1", "--port", 0, "--no-browser"], ["export"]]) {
      const { status, stderr } = runServer([...args, "--data", server.dataDir]);
      assert.equal(status, 2);
      assert.match(stderr, words);
      assert.ok(readFileSync(database).equals(bytes));
    }
  }
});
