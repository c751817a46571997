/* The full-screen clients, on real terminals and against a real server. */
import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { HOST_KEY, serverFor } from "./support/index.js";
import { Account } from "./support/terminal.js";

const all = (panes, wanted) => Promise.all(panes.map((pane) => pane.shows(wanted)));

test("three terminals play a match to its standings, hosted from a fourth", async (t) => {
  const args = ["--rounds", 2, "--auto-next", "off", "--hands", "1 2 3 4; 3 3 8 8"];
  const server = await serverFor(t, { args });
  const account = new Account(t);
  const ana = await account.terminal(["join", server.address, "--name", "Ana"]);
  const li = await account.terminal(["join", server.address]);
  const sol = await account.terminal(["join", server.address, "--name", "Sol"], {
    LC_ALL: "",
    LC_CTYPE: "C.UTF-8",
    LC_MESSAGES: "es_MX.UTF-8",
  });
  const host = await account.terminal(["host", server.address], { RACE24_HOST_KEY: "" });
  await li.shows("Your name:");
  await li.type("李小龙\n");
  await host.shows("Host key:");
  await host.type(`${HOST_KEY}\n`);
  assert.ok(!(await host.shows(/3 players are here[^]*Enter Start/)).includes(HOST_KEY));
  await host.type("\n");
  await all([ana, li], "Make 24");

  await ana.type("1+2+3*4\n");
  await ana.shows(/1\+2\+3\*4 = 15 ❌[^]*Brackets/);
  await ana.type("(1+2+3)*4\n");
  await ana.shows(/\(1\+2\+3\)\*4 = 24 ✅ \+130[^]*another method/);
  assert.ok(!(await li.shows("Ana: solved it ✅")).includes("(1+2+3)*4"));
  await ana.type("1*2*3*4\n");
  await ana.shows("140 points");
  for (const text of ["│1", "*", "│2", "*", "│3", "*", "│4"]) await li.click(text);
  await li.shows("= 24 │");
  await li.click("Check");
  await sol.type("h");
  await sol.shows("Pista (-10)");
  await host.shows(/✅ +Ana +140 +solved/);
  await host.type("reveal\n");
  await ana.shows(/Wall of methods[^]*2 found it[^]*nobody found it/);

  await host.shows("Enter Next");
  await host.type("next\n");
  await sol.shows("Ronda 2 de 2");
  await sol.type("8/(3-8/3)\n");
  await host.shows("Sol: 8/(3-8/3) = 24 ✅");
  await host.type("next\n");
  await all([ana, li], /Final standings[^]*1\. Ana +140[^]*2\. 李小龙 +129[^]*3\. Sol +120/);
  await sol.shows("Clasificación final");
  await host.type("quit\n");
  await ana.type("q");
  await all([host, ana], "modes kept\nexit 0");
});

test("a half-built answer outlives a crash of the server, and a seat one of the client", async (t) => {
  const server = await serverFor(t);
  const account = new Account(t);
  const join24 = (...args) => account.terminal(["join", server.address, ...args]);
  const first = await join24("--name", "Ana");
  await first.shows("Hello, Ana!");
  const second = await join24("--name", "Ana");
  await second.shows("Hello, Ana 2!");
  await (await server.host()).must("deal", { cards: [1, 2, 3, 4] });
  await second.shows("Make 24");
  await second.type("(1+2");
  await second.shows("› (1+2");

  await server.kill();
  await second.shows("Reconnecting");
  await server.restart();
  await all([first, second], "paused");
  await (await server.host()).must("resume");
  await second.shows("› (1+2");
  await second.type("+3)*4\n");
  await second.shows("Ana 2 · 130 points");

  await second.kill("SIGKILL");
  await second.shows("exit 137");
  const again = await join24();
  await again.shows(/Ana 2 · 130 points[^]*1 of 2 solved/);
  const folder = join(account.stateFolder, "race24", "seats");
  const modes = [".", ...readdirSync(folder)].map((name) => statSync(join(folder, name)).mode);
  assert.deepEqual(
    modes.map((mode) => mode & 0o777),
    [0o700, 0o600, 0o600],
  );
});

test("a pupil picks a name from the roster, and can be removed, readmitted and released", async (t) => {
  const server = await serverFor(t);
  const host = await server.host();
  const pupils = ["Ada", "Ben", "Cy"].map((name) => ({ name }));
  await host.must("save_roster", { title: "5B", pupils });
  await server.player("Ada");
  const pane = await new Account(t).terminal(["join", server.address]);
  await pane.shows("1. Ben\n  2. Cy\nYour number");
  await pane.type("Ada\n");
  await pane.shows(/picked Ada already[^]*Your number/);
  await pane.type("2\n");
  await pane.shows("Hello, Cy!");
  const seats = await host.waitFor("seats", ({ rows }) => rows.some(({ name }) => name === "Cy"));
  const { player } = seats.rows.find(({ name }) => name === "Cy");
  await host.must("remove", { player });
  await pane.shows("taken you out");
  await host.must("readmit", { player });
  await host.must("rename", { player, name: "Cyrus" });
  await pane.shows("Hello, Cyrus!");
  await host.must("release", { player });
  await pane.shows(/free for another device[^]*Your number/);
});

test("a called decoy and a carried vote each deal again, with a note", async (t) => {
  const server = await serverFor(t, { args: ["--decoys", "on", "--mode", "race"] });
  const pane = await new Account(t).terminal(["join", server.address, "--name", "Ana"]);
  await pane.shows("Hello");
  const [host, ben] = [await server.host(), await server.player("Ben")];
  await host.must("deal", { cards: [1, 1, 1, 1] });
  await pane.click("Give Up");
  await pane.shows(/\+100[^]*The hand 1 1 1 1 was impossible/);
  await host.must("deal", { cards: [3, 3, 8, 8] });
  await pane.shows(/│3.*│3.*│8.*│8/);
  // A click in a new hand's first moment counts as meant for the last one.
  while (!(await pane.screen()).includes("New Deal 1/2")) await pane.click("New Deal");
  await ben.must("skip", { round: (await ben.waitForState({ skip_votes: 1 })).round });
  await pane.shows("The last hand was 3 3 8 8. One answer: 8/(3-8/3)");
});

test("the screen follows a resize, and does without colour and UTF-8", async (t) => {
  const env = { LC_ALL: "C", NO_COLOR: "1" };
  const pane = await new Account(t).terminal(["solo", "--cards", "3 3 8 8"], env);
  await pane.shows("History");
  await pane.type("8/(3-8/3)\n");
  assert.match(await pane.shows("8/(3-8/3) = 24 OK"), /^[ -~\n]+$/);
  assert.doesNotMatch(await pane.screen("-e"), /\[(\d+;)*[34][0-8][;m]/);
  await pane.type("8/3");
  await pane.resize(44, 14);
  await pane.shows(/> 8\/3 += 8\/3\n[^]*T Scores/);
  await pane.resize(120, 40);
  await pane.shows(/^ {80,}History|Make 24.{50,}History/m);
});

test("the terminal is put back however the client ends", async (t) => {
  const account = new Account(t);
  const modes = "#{alternate_on} #{mouse_any_flag} #{wrap_flag}";
  const ends = { "\x03": 0, SIGTERM: 143, SIGHUP: 129, SIGQUIT: 131, SIGABRT: 134 };
  for (const [end, status] of Object.entries(ends)) {
    const pane = await account.terminal(["solo"]);
    await pane.shows("Make 24");
    assert.equal(await pane.format(modes), "1 1 0");
    await (end.startsWith("SIG") ? pane.kill(end) : pane.type(end));
    await pane.shows(`modes kept\nexit ${status}`);
    assert.equal(await pane.format(`${modes} #{cursor_flag}`), "0 0 1 1");
  }
});

test("a knockout under the buzzer rule: claims, practice when out, and a champion", async (t) => {
  const args = ["--mode", "tables", "--knockout", "on", "--buzzer", "on", "--table-size", 2];
  args.push("--rounds", 1, "--stage-rounds", 1, "--auto-next", "off", "--claim-seconds", 60);
  const server = await serverFor(t, { args: [...args, "--finish-seconds", 60] });
  const account = new Account(t);
  const host = await server.host();
  const ana = await account.terminal(["join", server.address, "--name", "Ana"]);
  await ana.shows("Hello");
  await server.player("Ben");
  const win = async (stage) => {
    await host.must("deal", { cards: [1, 2, 3, 4] });
    await ana.shows(stage);
    await ana.click("Claim");
    await ana.shows(/last step.* \d+ s/);
    await ana.type("6*4\n");
    await ana.shows("ending in 6 * 4");
    await ana.type("(1+2+3)*4\n");
    await ana.shows("You took the card");
  };
  await win("Qualifying");
  await host.must("deal", { cards: [3, 3, 8, 8] });
  const late = await account.terminal(["join", server.address, "--name", "Late"]);
  await late.shows(/You are watching[^]*3 3 8 8[^]*Knockout/);
  await late.type("p");
  await late.shows(/Practice · Hand 1[^]*P Back/);
  await win("Sudden death");
  await host.must("next");
  await all([ana, late], "Ana is the champion");
});
