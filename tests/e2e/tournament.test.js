/* A school's knockout over real sockets, with the server killed while answers are in flight. */
import assert from "node:assert/strict";
import { test } from "node:test";

import { serverFor } from "./support/index.js";
import { solve } from "./support/records.js";

const FIELD = 128;
const SETTINGS = {
  mode: "tables",
  knockout: true,
  rounds: 3,
  stage_rounds: 2,
  seconds: 0,
  auto_next: false,
};

/** A pupil's own account of the match: every request sent, with the verdict if one came. */
class Pupil {
  attempts = [];

  constructor(number) {
    this.name = `Pupil ${number}`;
    this.transport = number % 2 ? "ws" : "tcp";
  }

  async join(server) {
    const token = this.link?.welcome.token;
    this.link = await server.player(this.name, { token, transport: this.transport });
  }

  /** Notes an answer to the open round, without sending it. */
  prepare() {
    const { round, cards, table, stage, dots } = this.link.state;
    const request = { id: 1000 + this.attempts.length, round, expr: solve(cards) };
    this.attempts.push({ pupil: this, request, table, stage, dots });
    return this.attempts.at(-1);
  }

  points(stage) {
    const counted = this.attempts.filter((attempt) => !stage || attempt.stage === stage);
    return counted.reduce((sum, { verdict }) => sum + verdict.points, 0);
  }
}

async function send(attempt) {
  const verdict = await attempt.pupil.link.must("submit", attempt.request);
  if (attempt.verdict) assert.deepEqual(verdict, attempt.verdict, "a resend was judged afresh");
  attempt.verdict = verdict;
}

/**
 * Kills the server when a quarter of the tables have their verdicts, half are answering, and the
 * rest have not begun. Resolves to the host's new link once every answer has been sent again.
 */
async function sendThroughCrash(t, server, pupils, attempts) {
  const quarter = (n) => attempts.filter(({ table }) => table % 4 === n);
  await Promise.all(quarter(0).map(send));
  const early = quarter(1).map(send);
  await Promise.any(early);
  const settled = Promise.allSettled([...early, ...quarter(2).map(send)]);
  await server.restart();
  const cutOff = (await settled).filter(({ status }) => status === "rejected").length;
  t.diagnostic(`killed in the ${attempts[0].stage}, with ${cutOff} answers cut off`);

  const tableOf = ({ link }) => [link.state.round, link.state.cards, link.state.table];
  const playing = attempts.map(({ pupil }) => pupil);
  const before = playing.map(tableOf);
  const [host] = await Promise.all([server.host(), ...pupils.map((pupil) => pupil.join(server))]);
  assert.deepEqual(playing.map(tableOf), before);
  assert.equal(host.state.phase, "paused");
  await Promise.all(attempts.filter(({ verdict }) => verdict).map(send));
  await host.must("resume");
  await Promise.all(attempts.map(send));
  return host;
}

function checkOneWinnerATable(attempts) {
  for (const table of new Set(attempts.map((attempt) => attempt.table))) {
    const seated = attempts.filter((attempt) => attempt.table === table);
    const outcomes = seated.map(({ verdict }) => [verdict.result, verdict.points]).sort();
    const others = Array(seated.length - 1).fill(["too_late", 0]);
    assert.deepEqual(outcomes, [["correct", seated[0].dots], ...others]);
  }
}

/** Plays every round, and resolves to the host's link and to who sat down in each stage. */
async function playTournament(t, server, pupils) {
  let host = await server.host();
  await host.must("configure", SETTINGS);
  const fields = {};
  for (let turn = 1; ; turn++) {
    const last = host.state.round;
    await host.must(turn === 1 ? "start" : "next");
    const { phase, round, stage } = await host.waitForState(
      (state) => state.round > last || state.phase === "over",
    );
    if (phase === "over") return { host, fields };
    assert.ok(turn <= 13, "the tournament does not end");
    await Promise.all(pupils.map(({ link }) => link.waitForLatest("you", { round })));

    // Another pupil is the quickest in each round, so the cards are shared out and ties arise.
    const playing = pupils.filter(({ link }) => !link.you.watching);
    const rotated = playing.map((_, i) => playing[(i + turn * 37) % playing.length]);
    const attempts = rotated.map((pupil) => pupil.prepare());
    const crashes = turn === 2 || (stage === "semifinal" && !fields.semifinal);
    fields[stage] ??= playing;
    if (crashes) host = await sendThroughCrash(t, server, pupils, attempts);
    else await Promise.all(attempts.map(send));
    checkOneWinnerATable(attempts);
    await host.waitForState({ round, phase: "reveal" });
  }
}

test("128 play a knockout through two crashes, to one champion and true scores", async (t) => {
  const server = await serverFor(t);
  const pupils = Array.from({ length: FIELD }, (_, i) => new Pupil(i + 1));
  await Promise.all(pupils.map((pupil) => pupil.join(server)));
  const { host, fields } = await playTournament(t, server, pupils);

  const { qualifying, semifinal, final } = fields;
  assert.deepEqual([qualifying.length, semifinal.length, final.length], [FIELD, 16, 4]);
  const out = qualifying.filter((pupil) => !semifinal.includes(pupil));
  const qualifyingPoints = (group) => group.map((pupil) => pupil.points("qualifying"));
  assert.ok(Math.min(...qualifyingPoints(semifinal)) >= Math.max(...qualifyingPoints(out)));
  assert.ok(final.every((pupil) => semifinal.includes(pupil)));
  const [champion, second] = [...final].sort((a, b) => b.points("final") - a.points("final"));
  assert.ok(champion.points("final") > second.points("final"));

  for (const pupil of pupils) {
    const state = await pupil.link.waitForState({ phase: "over" });
    assert.equal(state.champion, champion.name);
    await pupil.link.waitForLatest("you", { score: pupil.points() });
  }
  const { records } = await host.must("match_report", { match: host.state.match });
  const { standings } = records.match;
  assert.deepEqual(
    Object.fromEntries(standings.map(({ name, score }) => [name, score])),
    Object.fromEntries(pupils.map((pupil) => [pupil.name, pupil.points()])),
  );
  const crowned = standings.filter(({ reached }) => reached === "champion");
  assert.deepEqual(crowned.map(({ name, rank }) => [name, rank]), [[champion.name, 1]]);
});
