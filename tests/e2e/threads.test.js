/* Keeps all of the programs' threads busy at once. ./run test runs this file a second time on a
 * ThreadSanitizer build, where a data race makes the program exit with an error. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { program, serverFor } from "./support/index.js";
import { openRound } from "./support/records.js";

const ROUNDS = 6;
const PLAYERS = 8;

test("commits, reports and solving overlap in the server", async (t) => {
  const server = await serverFor(t, { args: ["--seconds", 0, "--no-auto-next"] });
  const [host, reader, printer] = [await server.host(), await server.host(), await server.host()];
  const players = [];
  for (let i = 0; i < PLAYERS; i++) players.push(await server.player(`P${i}`));
  const ask = async (type, fields) => (await reader.must(type, fields)).records;
  const deal = () => openRound(host, players, "deal", { cards: [1, 2, 3, 4] });

  let round = await deal();
  const { match } = players[0].state;
  const { player } = players[0].welcome;
  const reports = () => [
    ask("match_report", { match }),
    ask("pupil_report", { player }),
    ask("attempt_log", { match }),
    ask("export"),
  ];
  for (let played = 1; played <= ROUNDS; played++) {
    const inFlight = [...reports(), printer.must("deck", { count: 4 })];
    const answers = players.map(async (each) => {
      await each.must("hint", { round });
      await each.must("submit", { round, expr: "1+2+3+4" });
      assert.equal((await each.must("submit", { round, expr: "1*2*3*4" })).result, "correct");
    });
    await Promise.all([...inFlight, ...answers]);
    await host.waitForState({ phase: "reveal", round });
    if (played < ROUNDS) round = await deal();
  }
  await host.must("end");
  assert.equal((await ask("match_report", { match })).match.tally.solved, ROUNDS * PLAYERS);

  // Erasing rewrites the file under the reader, and the stop finds every thread at work.
  const last = [...reports(), printer.must("deck", { count: 4 }), host.must("erase", { match })];
  const settled = Promise.allSettled(last);
  await Promise.race(last).catch(() => {});
  await server.stop();
  await settled;
  assert.equal(server.stderr, "");
});

test("the solver's threads share a complete search", () => {
  const cards = "1 2 3 4 5 6 7 8".split(" ");
  const solve = (target) =>
    spawnSync(program("race24"), ["solve", "--target", target, ...cards], { encoding: "utf8" });
  const impossible = solve("7187");
  assert.equal(impossible.status, 1, impossible.stderr);
});
