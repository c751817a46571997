/* No point that a player was told of is lost or doubled, whatever happens to the server. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { serverFor } from "./support/index.js";
import { exportRows, openRound } from "./support/records.js";

const KILLS = Number(process.env.RACE24_KILLS ?? 8);
const PLAYERS = 16;
const ROUNDS_A_LIFE = 3;
const ANSWERS = ["1+2+3+4", "1*2*3*4", "(1+2+3)*4", "4*3*2*1"];
const CARDS = [1, 2, 3, 4];

function seededRandom(seed) {
  return (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
}

/** Plays until the server is killed, which is just after the given number of verdicts. */
async function playUntilKilled(server, host, pupils, verdictsLeft) {
  const links = pupils.map((pupil) => pupil.link);
  const submit = async (pupil, round, expr) => {
    const sent = { fields: { id: 1000 + pupil.sent.length, round, expr } };
    pupil.sent.push(sent);
    sent.verdict = await pupil.link.must("submit", sent.fields);
    if (--verdictsLeft === 0) server.kill();
  };
  const play = async (pupil, round) => {
    for (const expr of ANSWERS) await submit(pupil, round, expr);
  };
  try {
    for (let i = 0; i < ROUNDS_A_LIFE; i++) {
      const round = await openRound(host, links, "deal", { cards: CARDS });
      await Promise.all(pupils.map((pupil) => play(pupil, round)));
    }
  } catch (error) {
    if (verdictsLeft > 0) throw error;
  }
  await Promise.all(links.map((link) => link.closed()));
}

/** Resends the latest answers, heard or not, and the very first, which only the disk knows. */
async function resend(pupil) {
  let unheard = 0;
  for (const sent of [...pupil.sent.slice(0, 2), ...pupil.sent.slice(-3)]) {
    const verdict = await pupil.link.must("submit", sent.fields);
    if (sent.verdict) assert.deepEqual(verdict, sent.verdict);
    else unheard++;
    sent.verdict = verdict;
  }
  return unheard;
}

const told = (pupil) => pupil.sent.reduce((sum, sent) => sum + (sent.verdict?.points ?? 0), 0);

test("repeated kills under load lose and double nothing", async (t) => {
  const random = seededRandom(Number(process.env.RACE24_SEED ?? 24));
  const server = await serverFor(t);
  let host = await server.host();
  await host.must("configure", { rounds: 0, seconds: 0, auto_next: false });
  await server.player("Idle"); // who keeps the round open in the first life
  const pupils = [];
  for (let i = 0; i < PLAYERS; i++) {
    const link = await server.player(`Pupil ${i}`, { transport: i % 2 ? "ws" : "tcp" });
    pupils.push({ link, ...link.welcome, sent: [] });
  }

  let unheard = 0;
  for (let life = 0; life < KILLS; life++) {
    await playUntilKilled(server, host, pupils, 1 + random(ROUNDS_A_LIFE * PLAYERS * ANSWERS.length));
    const lastRound = Math.max(...pupils.map((pupil) => pupil.link.state.round));
    await server.restart();
    host = await server.host();
    assert.ok(host.state.round >= lastRound);
    assert.match(host.state.phase, /paused|reveal/);
    for (const pupil of pupils) {
      pupil.link = await server.enter({ token: pupil.token });
      assert.equal(pupil.link.welcome.player, pupil.player);
      assert.ok(pupil.link.you.score >= told(pupil), `${pupil.name} lost points`);
    }
    await host.request("resume");
    for (const count of await Promise.all(pupils.map(resend))) unheard += count;
    for (const pupil of pupils) await pupil.link.waitForLatest("you", { score: told(pupil) });
  }
  assert.ok(unheard > 0, "no kill came while an answer was on its way");

  await server.kill();
  const scores = new Map(exportRows(server.dataDir).map((row) => [row.name, Number(row.score)]));
  for (const pupil of pupils) assert.equal(scores.get(pupil.name), told(pupil));
  t.diagnostic(`${KILLS} kills, ${unheard} answers cut off`);
});

test("an open round comes back paused, with its history", async (t) => {
  const server = await serverFor(t);
  const host = await server.host();
  const [ana, bo] = [await server.player("Ana"), await server.player("Bo")];
  const round = await openRound(host, [ana, bo], "deal", { cards: CARDS });
  const { points } = await ana.must("submit", { round, expr: "1*2*3*4" });
  await server.restart();

  const back = await server.enter({ token: ana.welcome.token });
  assert.equal(back.welcome.room, ana.welcome.room);
  assert.deepEqual([back.state.phase, back.state.round, back.state.cards], ["paused", round, CARDS]);
  assert.deepEqual([back.you.score, back.you.solved], [points, true]);
  await back.until(() => back.history.some((entry) => entry.expr === "1*2*3*4"));
});

const hasPrlimit = spawnSync("prlimit", ["--version"]).status === 0;

test("play goes on while the disk is full", { skip: !hasPrlimit && "needs prlimit" }, async (t) => {
  const server = await serverFor(t);
  const limitFiles = (bytes) =>
    assert.equal(spawnSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]).status, 0);
  const host = await server.host();
  const [ana, bo] = [await server.player("Ana"), await server.player("Bo")];
  const round = await openRound(host, [ana, bo], "deal", { cards: CARDS });

  limitFiles(0);
  const unsaved = await ana.must("submit", { round, expr: "1*2*3*4" });
  assert.deepEqual([unsaved.result, unsaved.saved], ["correct", false]);
  const { warnings } = await host.waitForLatest("console", { disk_failing: true });
  assert.match(warnings.join(), /disk/);
  const late = await server.player("Cy");
  assert.deepEqual(exportRows(server.dataDir).map((row) => row.score), ["0", "0"]);

  limitFiles("unlimited");
  await host.waitForLatest("console", (console) => !console.disk_failing);
  const saved = await bo.must("submit", { round, expr: "1*2*3*4" });
  assert.notEqual(saved.saved, false);
  await server.restart();
  for (const [player, score] of [[ana, unsaved.points], [bo, saved.points], [late, 0]]) {
    assert.equal((await server.enter({ token: player.welcome.token })).you.score, score);
  }
});
