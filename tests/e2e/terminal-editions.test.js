/* The editions, shared places and a deleted match, in terminals that work line by line. */
import assert from "node:assert/strict";
import test from "node:test";

import { serverFor } from "./support/index.js";
import { Account } from "./support/terminal.js";

test("solo plays each kind of card, and says the edition's rule", async (t) => {
  const cases = [
    ["fractions", "1/2 3 4 1", "3*4/½*1", /Cards: 1\/2 3 4 1\. Make 24[^]*= 24 ✅/],
    ["decimals", "0.5 0.25 3 4", "0,5*4+0.25+3", /= 5\.25 ❌/],
    ["integers", "-3 -2 4 1", "-3*-2*4*1", /= 24 ✅/],
    ["powers", "9 2 4 1", "√9*2*4*1", /exactly one square[^]*= 24 ✅/],
    ["add_subtract", "3 8 9 = 4", "3-8+9", /Make 4 with \+ −[^]*3-8\+9 ❌/],
    ["countdown", "3 6 7 8 25 100 = 612", "100*6+8", /100\*6\+8 = 608[^❌]*4 away/],
  ];
  await Promise.all(cases.map(async ([edition, cards, answer, expected]) => {
    const solo = new Account(t).piped(["solo", "--edition", edition, "--cards", cards]);
    solo.stdin.end(`${answer}\n`);
    assert.match((await solo.done).stdout, expected);
  }));
});

test("solo names the cause of a bad choice", async (t) => {
  const cases = [
    [["--edition", "chess"], /chess/],
    [["--edition", "fractions", "--cards", "1/0 3 4 1"], /1\/0/],
    [["--operators", "+", "--times-tables", "7"], /table/],
  ];
  await Promise.all(cases.map(async ([args, expected]) => {
    const solo = new Account(t).piped(["solo", ...args]);
    solo.stdin.end();
    const { code, stderr } = await solo.done;
    assert.equal(code, 2);
    assert.match(stderr, expected);
  }));
});

test("a race in Countdown from terminals, with an old client named to the teacher", async (t) => {
  const server = await serverFor(t);
  const account = new Account(t);
  const ana = account.piped(["join", server.address, "--name", "Ana"]);
  await ana.prints("Waiting for the match");
  await server.player("Old");
  const host = account.piped(["host", server.address, "--host-key", server.hostKey]);
  host.stdin.write("set edition decimals\n");
  await host.prints("Old has an old client");
  host.stdin.write("set edition countdown\nset mode race\ndeal 3 6 7 8 25 100 = 612\n");
  ana.stdin.write("100*6+7+3\n");
  await ana.prints("2 away");
  host.stdin.end("reveal\n");
  await ana.prints("Ana took the card: 610 was nearest");
  await ana.prints("Methods for 3 6 7 8 25 100 = 612");
  assert.doesNotMatch((await host.done).stdout, /Ana has an old client/);
});

test("those who are level share a place, and a deleted match is announced", async (t) => {
  const server = await serverFor(t);
  const host = await server.host();
  const ana = new Account(t).piped(["join", server.address, "--name", "Ana"]);
  await ana.prints("Waiting for the match");
  await host.must("deal", { cards: [1, 2, 3, 4] });
  for (const name of "BCDEFG") {
    await host.must("correct", { player: (await server.player(name)).welcome.player, points: 10 });
  }
  await host.must("reveal");
  await ana.prints("1. F 10");
  await ana.prints("Also in place 1: G");
  await host.must("erase", { match: 1 });
  await ana.prints("The teacher has deleted the match");
});
