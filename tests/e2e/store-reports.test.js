/* Reports, exports and erasing, from matches that were really played. */
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { serverFor } from "./support/index.js";
import { exportRows, openRound, parseCsv, solve } from "./support/records.js";

const CLASS_LIST = "Nachname;Vorname;Gruppe;E-Mail\nMüller;Zoë;Rot;z@example.org\nQuill;Bo;Blau;\n";

const ask = async (host, type, fields) => (await host.must(type, fields)).records;
const counts = ({ faced, solved, tries }) => [faced, solved, tries];

function folderHas(folder, text) {
  return readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes(text));
}

test("a lesson, from class list to reports, export and erasing", async (t) => {
  const server = await serverFor(t);
  const host = await server.host();
  const { preview } = await ask(host, "read_roster", { file: Buffer.from(CLASS_LIST, "latin1") });
  const { roster } = await host.must("save_roster", { title: "Kestrels", pupils: preview.pupils });
  await host.must("configure", { seconds: 0, auto_next: false });
  const players = [];
  for (const name of ["Zoë Müller", "Bo Quill", "=1+1"]) players.push(await server.player(name));
  const [zoe, bo, guest] = players;

  let round = await openRound(host, players, "deal", { cards: [1, 2, 3, 4] });
  for (const player of [bo, guest]) await player.must("submit", { round, expr: "1+2+3*4" });
  for (const expr of ["1*2*3*4", "(1+2+3)*4", "1*2*3*4"]) await zoe.must("submit", { round, expr });
  await bo.must("submit", { round, expr: "4*3*2*1" });
  round = await openRound(host, players, "deal", { cards: [3, 3, 8, 8] });
  await guest.must("hint", { round });
  await guest.must("submit", { round, expr: "8/3+3-8+8" });
  await guest.must("submit", { round, expr: "8/3+8-3" });
  await host.must("reveal");
  await bo.must("submit", { round, expr: "8/(3-8/3)" });
  await host.must("correct", { player: bo.welcome.player, points: 5 });
  await host.must("end");
  await Promise.all(players.map((player) => player.waitForState({ phase: "over" })));
  const [{ match }] = (await ask(host, "list_matches")).matches;

  await t.test("the match report says what to teach next", async () => {
    const report = (await ask(host, "match_report", { match })).match;
    assert.deepEqual(counts(report.tally), [6, 2, 6]);
    assert.deepEqual(report.hands[0].methods.map((method) => method.found), [2, 1]);
    assert.match(report.advice[0], /^2 pupils needed brackets\. /);
    assert.match(report.advice[1], /3 3 8 8.*fraction.*8 ÷ \(3 − 8 ÷ 3\)/);
    assert.deepEqual(report.standings.map((row) => row.score), players.map((p) => p.you.score));
    const spanish = await server.host({ language: "es" });
    assert.match((await ask(spanish, "match_report", { match })).match.advice[0], /paréntesis/);
  });

  await t.test("the log shows a late answer and the correction", async () => {
    const { attempts } = await ask(host, "attempt_log", { match, round, player: bo.welcome.player });
    assert.deepEqual(attempts.map((row) => [row.result, row.typed, row.points]), [
      ["too_late", "8/(3-8/3)", 0],
      ["correction", undefined, 5],
    ]);
  });

  await t.test("export works beside the server, and matches the console", async () => {
    const rows = exportRows(server.dataDir);
    assert.deepEqual(rows.map((row) => [row.name, row.group, row.score]), [
      ["Zoë Müller", "Rot", String(zoe.you.score)],
      ["Bo Quill", "Blau", String(bo.you.score)],
      ["'=1+1", "", "-10"],
    ]);
    const { file } = await ask(host, "export", { separator: "semicolon", match });
    assert.deepEqual(parseCsv(Buffer.from(file.bytes).toString(), ";"), rows);
    const values = exportRows(server.dataDir, "--attempts").map((row) => row.value);
    assert.ok(values.includes("'23/3") && values.includes("15"));
    assert.ok(!folderHas(server.dataDir, "example.org"));
  });

  await t.test("a pupil's results follow them into the next lesson", async () => {
    await host.must("new_lesson");
    const again = await server.player("Bo Quill");
    round = await openRound(host, [again], "deal", { cards: [3, 3, 8, 8] });
    await again.must("submit", { round, expr: "8/(3-8/3)" });
    const { pupil } = await ask(host, "pupil_report", { player: again.welcome.player });
    assert.deepEqual(pupil.matches.map((row) => counts(row.tally)), [[2, 1, 2], [1, 1, 1]]);
    assert.deepEqual(pupil.bests.find((best) => best.kind === "hardest").cards, [3, 3, 8, 8]);
  });

  await t.test("what is erased is in no file, and does not come back", async () => {
    const { pupils } = await ask(host, "list_pupils");
    const steps = [
      [{ pupil: pupils[1].pupil }, "Quill"],
      [{ player: pupils[2].player }, "=1+1"],
      [{ match }, "(1+2+3)*4"],
      [{ roster }, "Müller"],
    ];
    for (const [what, trace] of steps) {
      assert.ok(folderHas(server.dataDir, trace), trace);
      await host.must("erase", what);
      assert.ok(!folderHas(server.dataDir, trace), trace);
    }
    await host.must("new_lesson");
    await server.restart();
    assert.deepEqual(await ask(await server.host(), "list_pupils"), { pupils: [] });
    for (const trace of ["Kestrels", "Quill", "Müller"]) assert.ok(!folderHas(server.dataDir, trace));
  });
});

test("the report on a knockout agrees with what the room saw", async (t) => {
  const server = await serverFor(t);
  const host = await server.host();
  await host.must("configure", {
    ...{ mode: "tables", table_size: 2, knockout: true, rounds: 2, stage_rounds: 1 },
    ...{ teams: "auto", seconds: 0, auto_next: false },
  });
  const players = [];
  for (let i = 0; i < 6; i++) players.push(await server.player(`Pupil ${i}`));

  for (const command of ["start", "next", "next", "next"]) {
    const round = await openRound(host, players, command);
    for (const player of players) {
      await player.request("submit", { round, expr: solve(player.state.cards) });
    }
    await host.waitForState({ phase: "reveal" });
  }
  await host.must("next");
  const state = await host.waitForState({ phase: "over" });
  const board = await host.waitForLatest("board", ({ bracket }) => bracket?.at(-1).seated.some((seat) => seat.advanced));

  const report = (await ask(host, "match_report", { match: state.match })).match;
  assert.equal(report.about.champion, state.champion);
  assert.deepEqual(report.teams, state.teams);
  assert.deepEqual(report.standings.map((row) => row.reached), [
    ...["champion", "final", "semifinal", "semifinal", undefined, undefined],
  ]);
  const outline = (tables) =>
    tables.map(({ stage, seated }) => [stage, seated.map((seat) => JSON.stringify(seat)).sort()]);
  assert.deepEqual(outline(report.bracket), outline(board.bracket));
  assert.deepEqual(report.hands.map((hand) => hand.table), [1, 2, 3, 1, 2, 3, 1, 2, 1]);
  assert.deepEqual(counts(report.tally), [9, 9, 9]);
});
