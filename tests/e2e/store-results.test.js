/* Ordinary events of a lesson, and what every report then says of it. */
import assert from "node:assert/strict";
import { test } from "node:test";

import { serverFor } from "./support/index.js";
import { openRound, parseCsv } from "./support/records.js";

const CARDS = [1, 2, 3, 4];
const RIGHT = "1*2*3*4";

const rate = ({ solved, faced }) => `${solved}/${faced}`;
const sum = (rows) => rate({
  solved: rows.reduce((total, row) => total + row.tally.solved, 0),
  faced: rows.reduce((total, row) => total + row.tally.faced, 0),
});

/** A class of Ada, Bo and Cy, with `names` in the room. */
async function lesson(t, settings, names = ["Ada", "Bo", "Cy"]) {
  const server = await serverFor(t);
  const host = await server.host();
  const pupils = ["Ada", "Bo", "Cy"].map((name) => ({ name }));
  const { roster } = await host.must("save_roster", { title: "5A", pupils });
  await host.must("configure", { seconds: 0, rounds: 0, auto_next: false, ...settings });
  const players = [];
  for (const name of names) players.push(await server.player(name));

  const ask = async (type, fields) => (await host.must(type, fields)).records;
  const csv = async (table) => parseCsv(Buffer.from((await ask("export", { table })).file.bytes).toString());
  const deal = (cards = CARDS) => openRound(host, players.filter((p) => !p.isClosed), "deal", { cards });
  async function play(...solvers) {
    const round = await deal();
    for (const solver of solvers) await solver.must("submit", { round, expr: RIGHT });
    return round;
  }

  /** The first match's report, once every other view of it has been found to agree. */
  async function report() {
    const { match } = await ask("match_report", { match: 1 });
    const { standings, tally } = match;
    assert.equal(sum(match.hands), rate(tally));
    assert.equal(sum(match.by_dots), rate(tally));
    if (match.about.mode === "everyone") assert.equal(sum(standings), rate(tally));
    assert.deepEqual(
      (await csv("results")).filter((row) => row.match === "1").map((row) => [row.name, +row.rank, +row.score, rate(row), +row.removed]),
      standings.map((row) => [row.name, row.rank, row.score, rate(row.tally), row.removed ? 1 : 0]),
    );
    for (const { player, pupil } of standings) {
      const own = standings.filter((row) => (pupil ? row.pupil === pupil : row.player === player));
      assert.equal(rate((await ask("pupil_report", { player })).pupil.matches[0].tally), sum(own));
    }
    return { ...match, rates: standings.map((row) => `${row.name} ${rate(row.tally)}`) };
  }
  return { server, host, roster, players, ask, csv, deal, play, report };
}

test("a pupil's rate is the same whoever else leaves or is deleted", async (t) => {
  const { host, players, play, report } = await lesson(t);
  const [ada, bo, cy] = players;
  for (let hand = 1; hand <= 10; hand++) {
    await play(...(hand <= 6 ? [ada] : []), ...(hand === 10 ? [bo] : []));
    if (hand !== 6) continue;
    cy.close();
    await cy.closed();
    await host.waitForState({ players: 2 });
  }
  await host.must("end");
  assert.deepEqual((await report()).rates, ["Ada 6/10", "Bo 1/10", "Cy 0/6"]);
  await host.must("erase", { player: bo.welcome.player });
  assert.deepEqual((await report()).rates, ["Ada 6/10", "Cy 0/6"]);
});

test("a hand in play counts only for those who have tried it", async (t) => {
  const { host, players, play, report } = await lesson(t);
  const round = await play(players[0]);
  await players[1].must("submit", { round, expr: "1+2+3+4" });
  assert.deepEqual((await report()).rates, ["Ada 1/1", "Bo 0/1", "Cy 0/0"]);
  await host.must("reveal");
  assert.deepEqual((await report()).rates, ["Ada 1/1", "Bo 0/1", "Cy 0/1"]);
});

test("a race counts skipped hands, and a deleted winner's cards are nobody's miss", async (t) => {
  const { host, players, play, report } = await lesson(t, { mode: "race" });
  const [ada, bo] = players;
  for (const winner of [ada, bo, bo]) await play(winner);
  const round = await play();
  for (const player of [ada, bo]) await player.must("skip", { round });
  await host.waitForState({ round: round + 1 }); /* which the teacher ends at once */
  await host.must("end");
  const before = await report();
  assert.deepEqual([rate(before.tally), ...before.rates], ["3/5", "Bo 2/4", "Ada 1/3", "Cy 0/2"]);

  await host.must("erase", { player: bo.welcome.player });
  const after = await report();
  assert.deepEqual([rate(after.tally), ...after.rates], ["1/3", "Ada 1/3", "Cy 0/2"]);
  assert.deepEqual(after.hands.map((hand) => hand.first ?? ""), ["Ada", "", "", "", ""]);
});

test("ties and teams stand as the room saw them", async (t) => {
  const { server, host, players, play, report } = await lesson(t, { mode: "race", teams: "auto" });
  const [ada, bo, cy] = players;
  await play(cy);
  await play(bo);
  await host.must("correct", { player: ada.welcome.player, points: 100 });
  const { teams } = await host.waitForState({ total: 300 });
  await server.player("Late");
  await host.must("end");
  const state = await host.waitForState({ phase: "over" });
  const match = await report();
  const places = (rows) => rows.map((row) => [row.rank, row.name]);
  assert.deepEqual(places(match.standings.slice(0, 3)), places(state.leaders));
  assert.deepEqual(places(match.standings.slice(2)), [[1, "Ada"], [4, "Late"]]);
  assert.deepEqual(match.teams, state.teams);
  assert.deepEqual(match.teams.map((team) => team.mean_tenths), teams.map((team) => team.mean_tenths));
});

test("a removed leader is marked, last and unranked, in later lessons too", async (t) => {
  const { host, players, play, report } = await lesson(t);
  await play(players[0], players[1]);
  await host.must("remove", { player: players[0].welcome.player });
  for (const command of ["end", "new_lesson"]) {
    await host.must(command);
    const { standings } = await report();
    assert.deepEqual(standings.map((row) => [row.name, row.rank, row.removed]), [
      ["Bo", 1, undefined], ["Cy", 2, undefined], ["Ada", 0, true],
    ]);
  }
});

test("late answers and corrections are logged under the round that they are about", async (t) => {
  const { server, host, players, ask, csv, deal } = await lesson(t);
  const [ada] = players;
  const first = await deal();
  const second = await deal([3, 3, 8, 8]);
  const late = { type: "submit", id: 77, round: first, expr: RIGHT };
  ada.send(late);
  assert.equal((await ada.waitFor("verdict")).result, "too_late");
  await host.must("correct", { player: ada.welcome.player, points: 50, round: first });

  const log = async (round) => (await ask("attempt_log", { match: 1, round })).attempts;
  assert.deepEqual((await log(first)).map((row) => [row.result, row.round, row.during, row.cards]), [
    ["too_late", first, second, CARDS], ["correction", first, second, CARDS],
  ]);
  assert.deepEqual(await log(second), []);
  assert.deepEqual((await csv("attempts")).map((row) => [row.result, +row.round, row.cards]), [
    ["too_late", first, "'1 2 3 4"], ["correction", first, "'1 2 3 4"],
  ]);

  await host.must("end");
  await ada.must("submit", { round: second, expr: "8/(3-8/3)" });
  assert.deepEqual((await log(second)).map((row) => [row.result, row.during]), [["too_late", undefined]]);

  await server.restart();
  const back = await server.enter({ token: ada.welcome.token });
  back.send(late);
  assert.equal((await back.waitFor("verdict")).result, "too_late");
  const { records } = await (await server.host()).must("attempt_log", { match: 1 });
  assert.equal(records.attempts.length, 3);
});

test("past results follow a corrected spelling and a merge", async (t) => {
  const { host, roster, players, ask, play, report } = await lesson(t, {}, ["Ada", "Bo", "Cy", "Bob"]);
  await play(players[0], players[1]);
  await play(players[3], players[2]);
  await host.must("new_lesson");
  const [ada, bo, cy, stray] = (await ask("list_pupils")).pupils;

  const pupils = [{ name: "Aida", pupil: ada.pupil }, { name: "Bo" }, { name: "Cy" }];
  await host.must("save_roster", { roster, title: "5A", pupils });
  await host.must("merge_pupils", { player: stray.player, into: bo.pupil });
  await host.must("merge_pupils", { pupil: cy.pupil, into: ada.pupil });
  assert.deepEqual((await report()).rates.sort(), ["Aida 1/2", "Aida 1/2", "Bo 1/2", "Bo 1/2"]);
  assert.deepEqual((await ask("list_pupils")).pupils.map((row) => [row.name, row.matches]), [["Aida", 1], ["Bo", 1]]);
  const { bests } = (await ask("pupil_report", { pupil: bo.pupil })).pupil;
  assert.equal(bests.find((best) => best.kind === "streak").value, 2);
});

test("a deletion says what it would take, and a moved match is safe from it", async (t) => {
  const { host, roster, players, ask, play } = await lesson(t, {}, ["Ada", "Bo", "Guest"]);
  await play(players[0]);
  const other = await host.must("save_roster", { title: "5B", pupils: [{ name: "Di" }], use: false });
  const loss = async (what) => (await ask("preview_erase", what)).loss;
  const none = { pupils: 0, matches: 0, players: 0, outsiders: 0, other_matches: 0 };
  const whole = { ...none, matches: 1, running: true, players: 3 };
  assert.deepEqual(await loss({ roster }), { ...whole, pupils: 3, outsiders: 1 });
  assert.deepEqual(await loss({ match: 1 }), { ...whole, outsiders: 3 });
  assert.deepEqual(await loss({ roster: other.roster }), { ...none, pupils: 1 });
  const { player } = players[0].welcome;
  assert.deepEqual(await loss({ player }), { ...none, pupils: 1, other_matches: 1, playing: true });
  assert.equal((await host.request("preview_erase", { match: 9 })).code, "not_found");
  assert.equal((await host.request("preview_erase", { match: 1, roster })).code, "bad_message");

  await host.must("end");
  await host.must("move_match", { match: 1, roster: other.roster });
  assert.deepEqual(await loss({ roster }), { ...none, pupils: 3, other_matches: 1 });
  await host.must("erase", { roster });
  assert.deepEqual((await ask("list_matches")).matches.map((row) => [row.title, row.players]), [["5B", 1]]);
  await host.must("erase", { match: 1 });
  assert.equal((await host.request("move_match", { match: 1 })).code, "not_found");
});

test("each hand is reported with its own faces, target and edition", async (t) => {
  const { host, players, ask, csv, report } = await lesson(t, {}, ["Ada"]);
  async function play(settings, faces, target, answers) {
    await host.must("configure", settings);
    const round = await openRound(host, players, "deal", { faces, target });
    for (const expr of answers) await players[0].must("submit", { round, expr });
  }
  await play({ edition: "fractions" }, ["1/2", "3", "4", "1"], 24, ["3*4*1/(1/2)"]);
  await play({ edition: "add_subtract" }, ["9", "5", "2"], 12, ["9+5*2", "9+5-2"]);
  await play({ edition: "countdown" }, ["1", "2", "3", "4", "5", "100"], 507, ["5*100+4"]);
  await host.must("end");

  const match = await report();
  assert.equal(match.about.edition, "mixed");
  assert.deepEqual(match.hands.map((row) => [row.edition, row.cards.length, row.faces[0], row.target, rate(row.tally), row.tally.tries]), [
    ["fractions", 0, "1/2", 24, "1/1", 1], ["add_subtract", 3, "9", 12, "1/1", 2], ["countdown", 6, "1", 507, "0/1", 1],
  ]);
  assert.deepEqual(match.slips.map((row) => [row.slip, row.target]), [["broken_rule", 12]]);
  assert.equal(match.standings[0].score, 130 + 130 + 70);
  const [first] = (await ask("attempt_log", { match: 1 })).attempts;
  assert.deepEqual(first.faces, ["1/2", "3", "4", "1"]);
  assert.deepEqual((await csv("attempts")).map((row) => [row.edition, row.cards, row.target, row.result]), [
    ["fractions", "'1/2 3 4 1", "24", "correct"],
    ["add_subtract", "'9 5 2", "12", "wrong_rule"],
    ["add_subtract", "'9 5 2", "12", "correct"],
    ["countdown", "'1 2 3 4 5 100", "507", "near"],
  ]);
});
