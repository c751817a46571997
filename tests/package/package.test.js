/* Unpacks the package that RACE24_PACKAGE names, and plays a match against what is in it.
 * `./run package try KIND` runs this. The Windows programs run under Wine. */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";

import { program, startServer, temporaryFolder } from "../e2e/support/index.js";
import { CASES, assertKept, linesOf, restore } from "../e2e/support/release.js";
import * as pupil from "../web/support/pupil.js";

const file = resolve(process.env.RACE24_PACKAGE);
const kind = { zip: "windows", deb: "deb", gz: "tarball" }[file.split(".").at(-1)];
const home = join(temporaryFolder(), "José 王");
mkdirSync(home);

const env = { ...process.env, HOME: home, XDG_DATA_HOME: "", LANGUAGE: "", LC_ALL: "C.UTF-8" };
const wrapper = kind === "windows" ? ["sh", "-c", 'exec wine "$0.exe" "$@"'] : [];
let dataDir = join(home, ".local/share/race24");
if (kind === "windows") {
  // The overrides keep Wine from fetching .NET and a browser engine.
  Object.assign(env, { USER: "José 王", WINEPREFIX: join(home, "wine"), WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=" });
  dataDir = "C:\\users\\José 王\\AppData\\Local\\Race24";
}

function unpack() {
  const folder = join(home, "Téléchargements");
  mkdirSync(folder);
  if (kind === "deb") execFileSync("dpkg-deb", ["--extract", file, folder]);
  else execFileSync("cmake", ["-E", "tar", "xf", file], { cwd: folder, env });
  return join(folder, readdirSync(folder)[0], kind === "windows" ? "." : "bin");
}

process.env.RACE24_BIN = unpack();
const device = pupil.useDevices();

function commandLine(name, args) {
  const [command, ...rest] = [...wrapper, program(name), ...args];
  return [command, rest];
}

const output = (name, ...args) => execFileSync(...commandLine(name, args), { env, encoding: "utf8" });
const lines = (name, ...args) => output(name, ...args).trimEnd().split(/\r?\n/);

if (kind === "windows") {
  // Wine's own processes start here, or they would hold on to the first program's pipes.
  const wine = (...words) => execFileSync(words[0], words.slice(1), { env, stdio: "ignore" });
  before(() => {
    mkdirSync(env.WINEPREFIX);
    wine("wineserver", "--persistent=300");
    wine("wine", "wineboot", "--init");
  });
  after(() => wine("wineserver", "--kill"));
}

test("the programs need only what the system has, or what the package asks for", () => {
  const needs = new Set();
  for (const name of ["race24-server", "race24", "TwentyFour"]) {
    const [tool, path] = kind === "windows" ? ["x86_64-w64-mingw32-objdump", `${program(name)}.exe`] : ["objdump", program(name)];
    const headers = execFileSync(tool, ["-p", path], { encoding: "utf8", maxBuffer: 1 << 26 });
    for (const [, library] of headers.matchAll(/(?:DLL Name:|NEEDED) +(\S+)/g)) needs.add(library);
  }
  assert.ok(needs.size > 0);
  const system = /^(advapi32|dbghelp|iphlpapi|kernel32|msvcrt|ole32|psapi|shell32|user32|userenv|ws2_32)\.dll$|^(lib[cm]|ld-linux.*)\.so/i;
  const others = [...needs].filter((library) => !system.test(library));
  const depends = kind === "deb" ? execFileSync("dpkg-deb", ["--field", file, "Depends"], { encoding: "utf8" }) : "";
  for (const library of others) assert.ok(depends.includes(library.split(".")[0].replace(/^libz$/, "zlib")), `${library} is missing from: ${depends}`);
});

test("the licences are there", () => {
  const folder = join(process.env.RACE24_BIN, kind === "windows" ? "licences" : "../share/doc/race24/licences");
  const texts = readdirSync(folder).filter((name) => name.endsWith(".txt"));
  const linkedIn = kind === "deb" ? [] : ["race24", "libuv", "msgpack-c", "utf8proc", "libqrencode", "nettle", "libtommath", "libcsv", "minizip", "zlib", "expat"];
  for (const name of ["third-party", ...linkedIn]) assert.ok(texts.includes(`${name}.txt`), name);
  for (const name of texts) assert.match(readFileSync(join(folder, name), "utf8"), /licen[cs]e|permission/i);
  const sources = readdirSync(folder).filter((name) => name.includes(".orig.tar."));
  assert.deepEqual(sources.map((name) => name.split("_")[0]), kind === "deb" ? [] : ["libcsv", "nettle", "qrencode"]);
});

test("the manual pages are there", { skip: kind === "windows" }, () => {
  const pages = readdirSync(join(process.env.RACE24_BIN, "../share/man/man1"));
  assert.deepEqual(pages.map((name) => name.split(".")[0]).sort(), ["TwentyFour", "race24", "race24-server"]);
});

test("the solver and the judge work, on arguments that are not ASCII too", () => {
  assert.match(lines("TwentyFour", "24", "3", "3", "8", "8").at(-1), / = 24$/);
  assert.equal(JSON.parse(output("race24", "check", "--json", "--cards", "3 3 8 8", "8÷（3−8÷3）")).result, "correct");
  assert.match(lines("race24", "solve", "--target", "6000000000", "2000000000", "1", "2")[0], /2000000000/);
  const huge = ["9223372036854775807", "9223372036854775806", "9223372036854775805"];
  assert.match(output("TwentyFour", "-1", huge[0], huge[1], huge[1], huge[2], "1"), / = -1\s*$/);
});

/* On a pseudo-terminal, because Wine cannot wait on a Unix pipe as libuv asks it to. */
function joinFromTerminal(t, server, name) {
  const words = commandLine("race24", ["join", server.address, "--name", name, "--plain"]).flat();
  const line = `stty cols 200 rows 50; exec ${words.map((word) => `'${word}'`).join(" ")}`;
  const child = spawn("script", ["--quiet", "--flush", "--command", line, "/dev/null"], { env });
  const closed = once(child, "close");
  t.after(() => (child.kill("SIGKILL"), closed));
  let text = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (more) => (text += more));
  return { type: (line) => child.stdin.write(`${line}\r`), shows: (pattern) => pupil.eventually(() => text, pattern) };
}

test("a browser, a terminal and a bot play a match, through a crash of the server", async (t) => {
  const args = ["--rounds", 2, "--seconds", 0, "--no-auto-next"];
  const server = await startServer({ wrapper, env, dataDir, args });
  t.after(() => server.kill());
  for (const path of ["/", "/solo", "/host", "/screen"]) assert.match(await (await fetch(server.url + path)).text(), /<html/);

  const page = await device(t);
  await pupil.visit(page, server);
  await pupil.join(page, "Zoë");
  const terminal = joinFromTerminal(t, server, "小明");
  let [host, bot] = [await server.host(), await server.player("Bot")];
  await host.waitForState({ players: 3 });

  const round = await pupil.deal(host, [3, 3, 8, 8], page);
  const verdict = await bot.must("submit", { round, expr: "8/(3-8/3)" });
  assert.deepEqual([verdict.result, verdict.saved ?? true], ["correct", true]);
  await pupil.answer(page, "8/(3-8/3)");
  await terminal.shows(/Cards:/);
  terminal.type("8÷(3−8÷3)");
  await host.waitForState({ phase: "reveal", solved: 3 });

  await server.restart();
  [host, bot] = [await server.host(), await server.enter({ token: bot.welcome.token })];
  assert.equal(bot.you.score, verdict.points);
  await host.waitForState({ players: 3 });
  await pupil.deal(host, [1, 2, 3, 4], page);
  await pupil.answer(page, "1*2*3*4");
  await host.waitForState({ solved: 1 });
  await host.must("end");
  const { leaders } = await host.waitForState({ phase: "over" });
  assert.deepEqual(leaders.map(({ name }) => name).sort(), ["Bot", "Zoë", "小明"]);
  assert.equal(leaders[0].name, "Zoë");
  await terminal.shows(/Zoë/);

  // With no --data, so the folder above must be the one that it finds by itself.
  const results = output("race24-server", "export");
  for (const { name } of leaders) assert.ok(results.includes(`,${name},`), results);
  assert.doesNotMatch(results, /\r\r/);
});

test("a released database opens whole, and a sprint is played on it", async (t) => {
  const stored = restore(join(CASES, "release-1/database.sql"));
  const server = await startServer({ wrapper, env: { ...env, TZ: "UTC" }, dataDir: stored });
  t.after(() => server.kill());
  const teacher = await server.host();
  const { records } = await teacher.must("export", { table: "results" });
  assertKept(linesOf(readFileSync(join(CASES, "release-1/results.csv"), "utf8")), linesOf(Buffer.from(records.file.bytes).toString()));

  const { room } = await teacher.must("open_room", { title: "Sprint" });
  const [host, bot] = [await server.host({ room }), await server.enter({ name: "Bot", room })];
  await host.must("configure", { mode: "sprint", rounds: 2 });
  await host.must("start");
  for (const turn of [1, 2]) {
    const { round, cards, target } = await bot.waitForState({ phase: "round", turn });
    const [expr] = JSON.parse(output("race24", "solve", "--json", "--target", ...[target, ...cards].map(String))).solutions;
    assert.equal((await bot.must("submit", { round, expr })).result, "correct");
  }
  assert.equal((await host.waitForState({ phase: "over" })).hands_solved, 2);
});
