/* `backup` and `restore`: beside a running server, without one, and from race24 host. */
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PATIENCE_MS, program, serverFor, temporaryFolder } from "./support/index.js";
import { CASES, restore as released } from "./support/release.js";
import { Account } from "./support/terminal.js";

const run = (...args) =>
  new Promise((resolve) => {
    execFile(program("race24-server"), args, { env: { ...process.env, LANGUAGE: "", LC_ALL: "C.UTF-8" } }, (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }));
  });

const scores = async (host) => Buffer.from((await host.must("export", {})).records.file.bytes).toString();

test("a backup from mid-match is restored in mid-match, and what it replaced can be too", async (t) => {
  const server = await serverFor(t, { args: ["--no-auto-next"] });
  const [host, ana] = [await server.host(), await server.player("Ana")];
  const file = join(temporaryFolder(), "Zoë's backup.db");
  await host.must("deal", { cards: [1, 2, 3, 4] });
  assert.equal((await run("backup", file, "--data", server.dataDir)).code, 0);
  const before = await scores(host);
  await ana.request("submit", { round: host.state.round, expr: "1*2*3*4" });
  const after = await scores(host);
  assert.notEqual(after, before);

  const { code, stdout } = await run("restore", file, "--data", server.dataDir);
  assert.equal(code, 0);
  assert.equal(await scores(await server.host()), before);
  const back = await server.enter({ token: ana.welcome.token });
  await back.waitForState({ phase: "paused" });

  await run("restore", /kept in (.*)/.exec(stdout)[1], "--data", server.dataDir);
  assert.equal(await scores(await server.host()), after);

  truncateSync(file, 8192);
  const refused = await run("restore", file, "--data", server.dataDir);
  assert.equal(refused.code, 2);
  assert.match(refused.stderr, /damaged/);
  assert.equal(await scores(await server.host()), after);
  await server.stop();
  assert.ok(readdirSync(server.dataDir).some((name) => name.startsWith("race24-daily-")));
});

test("the release's database is backed up as it is, and restored on a new computer", async () => {
  const [old, laptop] = [released(join(CASES, "release-1", "database.sql")), join(temporaryFolder(), "new", "folder")];
  const file = join(temporaryFolder(), "b.db");
  await run("backup", file, "--data", old);
  assert.equal((await run("restore", file, "--data", laptop)).code, 0);
  for (const command of ["export", "key"]) assert.deepEqual(await run(command, "--data", laptop), await run(command, "--data", old));
});

test("a year from race24 host, undone by its backup", async (t) => {
  const server = await serverFor(t);
  const [account, folder, watcher] = [new Account(t), temporaryFolder(), await server.host()];
  const [backup, dossier] = [join(folder, "b.db"), join(folder, "ana.csv")];
  await watcher.must("save_roster", { title: "5A", pupils: [{ name: "Cy Young" }] });
  await watcher.must("save_roster", { title: "5B", pupils: [{ name: "Bo Chen" }, { name: "Di" }] });
  const host = async (...lines) => {
    const { code, stdout } = await account.run(["host", server.address], lines.join("\n"));
    assert.equal(code, 0, stdout);
    return stdout;
  };
  const year = await host(
    ...["add pupil Ana Lopes --group Red", "edit pupil ana lopes --name 'Ana Lopez'", "move pupil Bo Chen 5A", "unlist Di"],
    ...["edit class --short-names", "class list", "set rounds 3", "save game Friday", "game race", "game friday", "set rounds"],
    ...["delete before 2020-01-01", `backup ${backup}`, "carry 5B 6B", "archive 5A", "class", `export pupil Ana Lopez ${dossier}`, "delete game Friday"],
    ...[`restore ${backup}`, "yes"],
  );
  assert.match(year, /Di .*no longer on the list\n.*Ana Lopez +Ana L\. +Red[^]*rounds 3[^]*Nothing is that old[^]*5A \(2\) · archived[^]*Classes: 2\./);
  assert.match(readFileSync(dossier, "utf8"), /6B,.*Ana Lopez/);
  await watcher.closed();
  await server.waitForOutput(/restored/);
  // It says so just before it listens again.
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline && !(await server.host().catch(() => false)); );
  const after = await host("class", "game", "backups");
  assert.match(after, /5A \(2\)\n.*5B \(1\)\n[^]*Friday[^]*before a restore/);
});
