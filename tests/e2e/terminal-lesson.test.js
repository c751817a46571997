/* A whole lesson from terminals, with no browser. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { program, serverFor, temporaryFolder } from "./support/index.js";
import { Account } from "./support/terminal.js";

const solutionOf = ({ cards, target }) =>
  JSON.parse(execFileSync(program("race24"), ["solve", "--json", "--target", target, ...cards].map(String))).solutions[0];

async function solve(pupil) {
  const state = await pupil.waitForState({ phase: "round" });
  await pupil.must("submit", { round: state.round, expr: solutionOf(state) });
  await pupil.waitForState(({ round, phase }) => round !== state.round || phase !== "round");
}

test("a teacher teaches a lesson from terminals, from the class list to the report", async (t) => {
  const [server, account, folder] = [await serverFor(t), new Account(t), temporaryFolder()];
  const names = ["Ana Silva", "Bo Chen", "Cy Young", "Di Patel"];
  writeFileSync(join(folder, "year 5.csv"), `Name,Group\n${names.map((name) => `${name},Red\n`).join("")}`);
  const desk = await account.terminal(["host", server.address]);
  const screen = await account.terminal(["screen", server.address]);
  await screen.shows(`race24 join ${server.address}`);
  await desk.shows(/Classic[^]*1 Sprint/);

  await t.test("the class list is found by Tab, previewed and saved", async () => {
    await desk.type(`imp\t${folder}/y\t`);
    await desk.shows("year 5.csv");
    await desk.type("\n");
    await desk.shows(/Ana Silva[^]*Type yes/);
    await desk.type("yes\n");
    await desk.shows("Missing: Ana Silva, Bo Chen, Cy Young, Di Patel");
  });

  const ana = await account.terminal(["join", server.address, "--name", "ana silva"]);
  const [bo, cy] = [await server.player("Bo Chen"), await server.player("Cy Young")];

  await t.test("levels are set by name, and the menu starts a sprint", async () => {
    await desk.shows(/3 players are here[^]*Missing: Di Patel/);
    await screen.shows("Cy Young");
    await desk.type("level bo\t5\n");
    await bo.waitForLatest("you", { level: 5 });
    await desk.shows("Done");
    await desk.press("Right");
    await desk.shows("Double digits");
    await desk.press("Left");
    await desk.shows("Classic");
    await desk.press("Down");
    await desk.shows("› 1 Sprint");
    await desk.press("Enter", "Enter");
    await ana.shows("Hand 1");
    assert.equal((await bo.waitForState({ phase: "round" })).mode, "sprint");
  });

  await t.test("whoever is stuck comes first, and one key pauses", async () => {
    await solve(bo);
    await solve(bo);
    await screen.shows(/\b2 hands/);
    for (let misses = 0; misses < 3; misses++) await cy.must("submit", { round: cy.state.round, expr: cy.state.cards.join("-") });
    await desk.shows(/!! +Cy Young[^]*Bo Chen +200/);
    await desk.type(" ");
    await Promise.all([ana, screen].map((pane) => pane.shows(/paused/i)));
    await desk.click("Resume");
    await ana.shows("Check");
  });

  await t.test("the match is ended, corrected, reported and exported", async () => {
    await desk.type("correct cy\t15\n");
    await cy.waitForLatest("you", { score: 15 });
    await desk.shows("Done");
    await desk.type("!");
    await desk.shows("› end");
    await desk.type("\n");
    await ana.shows("★ You are part of a class that solved 2 hands");
    await desk.shows("= See the report");
    await desk.type("=");
    await desk.shows(/Sprint[^]*↑↓ 1–/);
    await desk.resize(100, 80);
    await desk.shows(/Bo Chen +200[^]*Cy Young \(corrected +15/);
    await desk.type(`export ${folder}/out.csv\n`);
    await desk.shows("Saved as");
    assert.match(readFileSync(join(folder, "out.csv"), "utf8"), /Bo Chen,200/);
  });

  await t.test("with the server gone, both say so and can be left, and the report can still be read", async () => {
    await server.stop();
    for (const pane of [desk, screen]) {
      await pane.shows("Offline");
      await pane.press("C-c");
      await pane.shows("modes kept\nexit 0");
      assert.equal(await pane.format("#{alternate_on}"), "0");
    }
    assert.match(execFileSync(program("race24-server"), ["report", "--data", server.dataDir], { encoding: "utf8" }), /Bo Chen +200/);
  });
});

test("Ctrl-Z gives the shell its terminal, and fg takes it again", async (t) => {
  const [server, account] = [await serverFor(t), new Account(t)];
  for (const [command, sight] of [["host", "How to play"], ["screen", "race24 join 127"]]) {
    const shell = await account.shell();
    await shell.type(`race24 ${command} ${server.address}\n`);
    await shell.shows(sight);
    await shell.press("C-z");
    await shell.shows("Stopped");
    await shell.type("echo $((6*4))\n");
    await shell.shows("echo $((6*4))\n24");
    await shell.type("fg\n");
    await shell.shows(sight);
  }
});

test("in every language and in ASCII, the teacher's keys are whole at 80x24, and a name stays text", async (t) => {
  const [server, account] = [await serverFor(t), new Account(t)];
  const { languages } = await (await fetch(`${server.url}/words/browser.json`)).json();
  const looks = [...Object.keys(languages).map((tag) => ({ LC_ALL: "", LC_CTYPE: "C.UTF-8", LC_MESSAGES: tag })), { LC_ALL: "C", NO_COLOR: "1" }];
  const panes = await Promise.all(looks.flatMap((look) => ["host", "screen"].map((command) => account.terminal([command, server.address], look))));
  await server.player("Zed[2J");
  await Promise.all(panes.map((pane) => pane.shows("Zed[2J")));
  await (await server.host()).must("deal", { cards: [3, 3, 8, 8] });
  for (const [i, pane] of panes.entries()) {
    const screen = await pane.shows(/3\D+3\D+8\D+8/);
    assert.doesNotMatch(screen, /\b(term|host|ui)\.[a-z]|…/);
    if (i >= panes.length - 2) assert.doesNotMatch(await pane.screen("-e"), /[^\0-\x7f]|\[[349][0-8][;m]/);
  }
});
