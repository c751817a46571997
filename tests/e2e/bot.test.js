/* The example players, which know only the docs and other MessagePack libraries. */
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { serverFor } from "./support/index.js";

const BOT = fileURLToPath(new URL("../../examples/bot.js", import.meta.url));

/** Resolves to `{status, stdout, stderr}` when the bot has exited. */
async function run(t, program, ...args) {
  const child = spawn(program, args, { timeout: 60_000 });
  t.after(() => child.kill());
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => (output[stream] += text));
  }
  const [status] = await once(child, "close");
  return { status, ...output };
}

const runBot = (t, ...args) => run(t, process.execPath, BOT, ...args);

function readOutput({ status, stdout, stderr }) {
  assert.equal(status, 0, stderr);
  const rounds = [...stdout.matchAll(/^Round \d+: \S+ (\w+) (-?\d+)$/gm)];
  const standings = [...stdout.split("Standings\n")[1].matchAll(/^ *(-?\d+) {2}(.+)$/gm)];
  return {
    results: rounds.map(([, result]) => result),
    points: rounds.reduce((sum, [, , points]) => sum + Number(points), 0),
    standings: Object.fromEntries(standings.map(([, score, name]) => [name, Number(score)])),
  };
}

test("three bots play a match with no teacher, and agree on the standings", async (t) => {
  const names = ["Ada", "Bo", "小明"];
  const settings = ["--rounds", 4, "--reveal-seconds", 0, "--hands", "3 3 8 8; 1 5 5 5"];
  const server = await serverFor(t, { args: ["--auto-start", names.length, ...settings] });
  const runs = await Promise.all(names.map((name) => runBot(t, server.address, name)));
  const bots = runs.map(readOutput);
  const earned = Object.fromEntries(bots.map(({ points }, i) => [names[i], points]));
  for (const { results, standings } of bots) {
    assert.deepEqual(results, Array(4).fill("correct"));
    assert.deepEqual(standings, earned);
  }
});

test("a bot calls an impossible hand, and keeps its seat across a crash", async (t) => {
  const args = ["--decoys", "--no-auto-next", "--hands", "1 1 1 1; 1 2 3 4; 3 3 8 8"];
  const server = await serverFor(t, { args: ["--auto-start", 1, ...args] });
  let host = await server.host();
  const playing = runBot(t, server.address);
  await host.waitForState({ round: 2, phase: "reveal" });

  await server.restart(args);
  host = await server.host();
  await host.waitForState({ players: 1 });
  await host.must("deal");
  await host.waitForState({ round: 3, phase: "reveal" });
  await host.must("end");
  const { results, points, standings } = readOutput(await playing);
  assert.deepEqual(results, ["unsolvable", "correct", "correct"]);
  assert.deepEqual(standings, { Bot: points });
});

test("a bot says why it cannot play", async (t) => {
  const server = await serverFor(t);
  const [usage, refused] = await Promise.all([runBot(t), runBot(t, server.address, " ")]);
  assert.deepEqual([usage.status, refused.status], [2, 1]);
  assert.match(usage.stderr, /^usage: /);
  assert.match(refused.stderr, /bad_name/);
});

test("the Python bot plays a match through a pause and a crash, and then a sprint", async (t) => {
  const python = ["python3", "/usr/bin/python3"].find((name) => spawnSync(name, ["-c", "import msgpack"]).status === 0);
  assert.ok(python, "no Python has the msgpack package");
  const runPython = (...args) => run(t, python, BOT.replace(/js$/, "py"), ...args);
  const args = ["--decoys", "--no-auto-next", "--hands", "1 1 1 1; 3 3 8 8; 1 2 3 4"];
  const server = await serverFor(t, { args: ["--auto-start", 1, ...args] });
  let host = await server.host();
  const first = runPython(server.address, "Ada");
  await host.waitForState({ round: 2, phase: "reveal" });
  await server.restart(args);
  host = await server.host();
  await host.waitForState({ players: 1 });
  await host.must("deal");
  const { leaders } = await host.waitForState({ round: 3, phase: "reveal" });
  await host.must("end");
  assert.deepEqual(await first, { status: 0, stdout: "unsolvable +100\ncorrect +130\ncorrect +130\n", stderr: "" });
  assert.deepEqual(leaders.map(({ name, score }) => [name, score]), [["Ada", 360]]);

  await host.must("configure", { mode: "sprint", rounds: 3, hands: "" });
  await host.waitForState({ players: 0 });
  const second = runPython(server.address, "Bo");
  await host.waitForState({ players: 1 });
  await host.must("start");
  assert.match((await second).stdout, /^(correct \+\d+\n){3}$/);
  assert.match((await runPython(server.address, " ")).stderr, /name/);
});
