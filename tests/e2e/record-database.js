/* Plays some lessons with made-up pupils, kills the server, and writes into FOLDER the database,
 * every report of it and both exports:
 *
 *   RACE24_BIN=build/bin node tests/e2e/record-database.js FOLDER
 */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { startServer, temporaryFolder } from "./support/index.js";
import { runServer, solve } from "./support/records.js";
import { DATABASE, restore } from "./support/release.js";

const server = await startServer();

/** A request, and a moment's thought: so times differ, and everyone has heard the news. */
async function act(client, type, fields) {
  const reply = await client.must(type, { round: client.state.round, ...fields });
  await sleep(150 + Math.random() * 200);
  return reply;
}

async function answer(pupil, ...exprs) {
  for (const expr of exprs) await act(pupil, "submit", { expr });
}

async function solveInTurn(...pupils) {
  for (const pupil of pupils) await answer(pupil, solve(pupil.state.cards));
}

async function buzz(pupil, step, expr) {
  await act(pupil, "claim");
  await act(pupil, "last_step", { expr: step });
  if (expr) await answer(pupil, expr);
}

const PLAIN = {
  ...{ mode: "everyone", seconds: 600, auto_next: false, hands: "", teams: "off", goal: 0 },
  ...{ practice: false, decoys: false, buzzer: false, knockout: false, ladder: false },
};

async function start(host, settings) {
  await act(host, "configure", { ...PLAIN, ...settings });
  await act(host, "start");
}

async function enter(room, pupils) {
  const players = [];
  for (const { name } of pupils) players.push(await server.player(name, { room }));
  return players;
}

const seat = (pupil) => ({ player: pupil.welcome.player });
const listOf = (prefix, names) =>
  names.map((name, i) => ({ name, school_id: `${prefix}${i + 1}`, group: i % 2 ? "Blue" : "Red" }));
const CLASS_A = listOf("00", [
  ...["Ada Byrne", "Bo Ek", "Cy Li", "Di O'Dea", "Eli Peña", "Fay Novak", "Gus Adler", "王小明"],
  "Ivy Absent",
]);
const CLASS_B = listOf("B", ["Jo Marsh", "Kit Rao", "Lea Roth", "Max Udo", "Nia Voss", "Oz Webb"]);

async function everyone(host, [ada, bo, cy, di, eli, fay, gus]) {
  const hands = "1 2 3 4; 1 1 1 1; 3 7 8 8; 3 3 8 8; 2 3 4 6; 1 5 5 5; 4 4 7 7";
  await start(host, { rounds: 6, practice: true, decoys: true, teams: "groups", goal: 2000, hands });
  await solveInTurn(bo, ada);
  await act(host, "next");
  await answer(ada, "1*2*3*4", "(1+2+3)*4", "4*3*2*1");
  await answer(bo, "1+2+3*4", "4 × (3+2+1)");
  await answer(cy, "=1+", "1+2+3", "4/(3-2-1)", "12+3*4", "1*2*3*4*4");
  await act(di, "hint");
  await act(di, "hint", { expr: "1+3" });
  await solveInTurn(di, gus);
  await act(eli, "give_up");
  await act(host, "more_time", { ...seat(fay), seconds: 30 });
  await act(host, "reveal");
  await answer(eli, "1*2*3*4");
  await act(host, "next");
  await act(cy, "give_up");
  gus.close();
  const [ming, stray] = await enter(undefined, [CLASS_A[7], { name: '=Sam, "Jr"' }]);
  await answer(eli, "3+7+8+8");
  await solveInTurn(ada, ming, fay, stray);
  await act(host, "next");
  for (const pupil of [ada, bo, cy, di, eli]) await act(pupil, "skip");
  await act(host, "correct", { ...seat(eli), points: 100 });
  await act(host, "correct", { ...seat(ada), points: -10 });
  await solveInTurn(bo, cy, di, ada, eli, ming, stray, fay);
  await act(host, "configure", { seconds: 2 });
  await act(host, "more_time", { ...seat(fay), seconds: 0 });
  await act(host, "next");
  await answer(bo, "5*5-1/5");
  await solveInTurn(ada);
  await host.waitForState({ phase: "reveal" });
  await act(host, "next");
  await act(host, "next");
  return stray;
}

async function races(host, [ada, bo, cy, di], stray) {
  const hands = "1 2 3 4; 1 1 1 2; 6 6 6 6; 2 2 4 8";
  await start(host, { mode: "race", rounds: 3, buzzer: true, decoys: true, hands });
  await buzz(bo, "3*7");
  await buzz(cy, "4*6", "(1+3)*(2+4)");
  await act(host, "next");
  await act(di, "give_up");
  await buzz(ada, "12+12", "6+6+6+6");
  await buzz(stray, "18+6", "6+6+6+6");
  await act(host, "next");
  await buzz(stray, "16+8", "2*2*4+8");
  await act(host, "remove", seat(stray));
  await act(host, "next");

  await start(host, { mode: "race", rounds: 3, teams: "auto", difficulty: "rising" });
  await solveInTurn(ada, bo);
  await act(host, "next");
  for (const pupil of [ada, bo, cy, di]) await act(pupil, "skip");
  await act(bo, "hint");
  await solveInTurn(bo);
  await act(host, "end");

  await start(host, { difficulty: "mixed" });
  await solveInTurn(ada);
  await act(host, "end");
  await act(host, "erase", { match: host.state.match });
}

/** Each table's first pupil in `pupils` takes its card. */
async function takeCards(pupils) {
  for (const pupil of pupils) {
    if (!pupil.you.watching && !pupil.state.winner) await solveInTurn(pupil);
  }
}

async function knockout(host, pupils) {
  const settings = { mode: "tables", knockout: true, table_size: 2, teams: "groups" };
  await start(host, { ...settings, rounds: 2, stage_rounds: 1 });
  await answer(pupils[7], pupils[7].state.cards.join("-"));
  while (host.state.phase !== "over") {
    const isDrawn = host.state.stage === "final" && !host.state.sudden_death;
    if (!isDrawn) await takeCards(pupils);
    await act(host, "next");
  }
}

async function ladder(host, pupils) {
  const settings = { mode: "tables", table_size: 3, seating: "rating", ladder: true };
  await start(host, { ...settings, rounds: 3, stage_rounds: 2 });
  await takeCards(pupils);
  await act(host, "next");
  await act(pupils[5], "hint");
  await takeCards([...pupils].reverse());
  await act(host, "next");
  await solveInTurn(pupils[2]);
  await act(host, "next");
}

async function club(host, room) {
  const [pat, twin, gone] = await enter(room, [{ name: "Pat" }, { name: "Pat" }, { name: "Uma" }]);
  await start(host, { rounds: 1, target: 10, hand_size: 3, hands: "2 3 4" });
  await answer(gone, "2*3+4");
  await answer(pat, "3*4-2");
  await act(host, "rename", { ...seat(twin), name: "Pat B" });
  await act(host, "end");
  await act(host, "erase", seat(gone));
  await host.must("close_room");
}

/** The two matches that resume.txt goes on with. */
async function unfinished(host, [ada, bo, cy, di, eli, fay], hostB, [jo, kit]) {
  await start(host, { rounds: 3, hands: "6 6 6 6; 1 2 3 4; 3 3 8 8" });
  await solveInTurn(bo, ada);
  await act(host, "more_time", { ...seat(fay), seconds: 45 });
  await act(host, "next");
  await act(ada, "submit", { id: 1000, expr: "1*2*3*4" });
  await answer(bo, "1+2+3+4");
  await act(cy, "hint");
  await act(host, "remove", seat(di));
  await act(host, "release", seat(eli));
  await act(host, "lock", { locked: true });

  const hands = "6 6 6 6; 6 6 6 6; 1 2 3 4; 1 2 3 4";
  await start(hostB, { mode: "tables", seating: "group", rounds: 2, hands });
  await solveInTurn(jo, kit);
  await act(hostB, "next");
  await solveInTurn(jo);
}

async function play() {
  const host = await server.host();
  const { roster } = await act(host, "save_roster", { title: "5A", pupils: CLASS_A });
  let pupils = await enter(undefined, CLASS_A.slice(0, 7));
  await races(host, pupils, await everyone(host, pupils));

  await act(host, "new_lesson");
  const list = [...CLASS_A.filter((_, i) => i !== 6), { name: "Hal Young", group: "Red" }];
  list[1] = { ...list[1], name: "Bo Eck" };
  await act(host, "save_roster", { roster, title: "5A", pupils: list });
  pupils = await enter(undefined, list.filter(({ name }) => name !== "Ivy Absent"));
  await knockout(host, pupils);

  const library = (await act(host, "open_room", { title: "Library" })).room;
  const hostB = await server.host({ room: library });
  await act(hostB, "save_roster", { title: "5B", pupils: CLASS_B });
  const pupilsB = await enter(library, CLASS_B);
  await ladder(hostB, pupilsB);

  const { room } = await act(host, "open_room", { title: "Club" });
  await club(await server.host({ room }), room);
  await unfinished(host, pupils, hostB, pupilsB);
  await server.kill();
}

const sqlite = (...commands) =>
  execFileSync("sqlite3", [join(server.dataDir, DATABASE), ...commands], { encoding: "utf8" });

function dump() {
  sqlite("UPDATE seats SET token = printf('%032d', id) WHERE token != ''");
  sqlite("UPDATE server SET host_key = printf('%032d', 0)");
  const marks = ["application_id", "user_version", "journal_mode"];
  return [
    "-- Written by tests/e2e/record-database.js, which says what was played. Never edit it.",
    "-- The pupils are made up. Each token is replaced by its seat's number, and the host key by 0.",
    ...marks.map((name) => `PRAGMA ${name} = ${sqlite(`PRAGMA ${name}`).trim()};`),
    sqlite(".dump"),
  ].join("\n");
}

/** A conversation that asks for every report. */
function questions() {
  const ids = (from) => sqlite(`SELECT id FROM ${from} ORDER BY id`).trim().split("\n").map(Number);
  const requests = [
    { type: "list_matches" },
    { type: "list_matches", before: 3 },
    { type: "list_pupils" },
    ...ids("matches").map((match) => ({ type: "match_report", match })),
    ...ids("pupils").map((pupil) => ({ type: "pupil_report", pupil })),
    ...ids("seats WHERE pupil_id IS NULL").map((player) => ({ type: "pupil_report", player })),
    ...ids("matches").map((match) => ({ type: "attempt_log", match })),
    { type: "attempt_log", match: 1, round: 2, player: 3, after: 9 },
  ];
  return [
    "# Every report that the release gives of database.sql.",
    "host opens tcp",
    'host → {"type": "hello", "version": 1, "role": "host", "key": "$key"}',
    ...requests.map((request, i) => `\nhost → ${JSON.stringify({ ...request, id: i + 1 })}`),
  ].join("\n");
}

const file = (name) => join(process.argv[2], name);
await play();
writeFileSync(file("database.sql"), dump());

const script = join(temporaryFolder(), "questions.txt");
const recorder = fileURLToPath(new URL("record-conversation.js", import.meta.url));
writeFileSync(script, questions());
const reports = execFileSync(process.execPath, [recorder, script, file("database.sql")]);
writeFileSync(file("reports.txt"), reports);

const data = restore(file("database.sql"));
const csv = (...args) => runServer(["export", "--data", data, ...args], { env: { TZ: "UTC" } });
writeFileSync(file("results.csv"), csv().stdout);
writeFileSync(file("attempts.csv"), csv("--attempts").stdout);
