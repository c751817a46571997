/* What was stored and scripted with a release works as it did. Each tests/cases/release-N was
 * recorded from that release's programs; docs/testing.md says how. */
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { parse, replay } from "./support/conversation.js";
import { serverFor } from "./support/index.js";
import {
  CASES,
  assertKept,
  assertSameRun,
  linesOf,
  parseTranscript,
  restore,
  shell,
} from "./support/release.js";

const read = (...path) => readFileSync(join(CASES, ...path), "utf8");

for (const release of readdirSync(CASES).filter((name) => name.startsWith("release-"))) {
  const stored = () => restore(join(CASES, release, "database.sql"));

  test(`${release}: its database gives the same reports and exports`, async (t) => {
    const server = await serverFor(t, { dataDir: stored(), env: { TZ: "UTC" } });
    await replay(server, parse(read(release, "reports.txt")));

    const host = await server.host();
    const run = shell(stored());
    for (const [table, flag] of [["results", ""], ["attempts", "--attempts"]]) {
      const recorded = linesOf(read(release, `${table}.csv`));
      const { records } = await host.must("export", { table });
      assertKept(recorded, linesOf(Buffer.from(records.file.bytes).toString()));
      const { output } = await run({ command: `race24-server export --data "$DATA" ${flag}` });
      assertKept(recorded, output);
    }
  });

  test(`${release}: its unfinished matches go on, with the stored tokens`, async (t) => {
    await replay(await serverFor(t, { dataDir: stored() }), parse(read(release, "resume.txt")));
  });

  test(`${release}: its commands print the same`, async (t) => {
    const run = shell(stored(), await serverFor(t));
    for (const recorded of parseTranscript(read(release, "commands.txt"))) {
      await t.test(recorded.command, async () => assertSameRun(recorded, await run(recorded)));
    }
  });

  test(`${release}: each of its requests is in a conversation`, () => {
    const lines = readdirSync(join(CASES, "wire")).flatMap((name) => parse(read("wire", name)));
    const sent = lines.filter(({ kind }) => kind === "send").map(({ message }) => message.type);
    const requests = linesOf(read(release, "requests.txt"));
    assert.deepEqual(requests.filter((type) => !sent.includes(type)), []);
  });
}

test("output may gain flags, JSON fields and last columns, and may not change", () => {
  const compare = (command, output, changes) => () => {
    const recorded = { command, output, errors: [], status: 0 };
    assertSameRun(recorded, { ...recorded, ...changes });
  };
  const csv = ["\ufeffname,score", "Ada,1"];
  compare("export", csv, { output: ["\ufeffname,score,level", "Ada,1,3"] })();
  compare("rate", ['{"dots":3}'], { output: ['{"level":1,"dots":3}'] })();
  compare("x --help", ["--all"], { output: ["--edition", "--all"] })();

  assert.throws(compare("export", csv, { output: ["\ufeffname,score", "Ada,10"] }));
  assert.throws(compare("export", csv, { output: ["\ufeffname,level,score", "Ada,3,1"] }));
  assert.throws(compare("export", csv, { output: csv.slice(0, 1) }));
  assert.throws(compare("rate", ['{"dots":3}'], { output: ['{"dots":2}'] }));
  assert.throws(compare("x --help", ["--all"], { output: ["--every"] }));
  assert.throws(compare("solve", ["3*8"], { output: ["3*8", "8*3"] }));
  assert.throws(compare("solve", [], { status: 1 }));
  assert.throws(compare("solve", [], { errors: ["oops"] }));
});
