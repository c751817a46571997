/* Practice has one set of rules: race24 solo and the server's solo_* requests must agree. */
import assert from "node:assert/strict";
import test from "node:test";

import { serverFor } from "./support/index.js";
import { Account } from "./support/terminal.js";

const SESSIONS = [
  [[1, 2, 3, 4], ["hint", "hint", "hint", "give up", "1+", "1+2", "1+2+3+4", "1+2+3*4", "4/(3-2-1)", "1*2*3*4"]],
  [[1, 2, 3, 4], ["(1+2+3)*4", "4*(3+2+1)", "1*2*3*4", "1+2+3+4", "give up"]],
  [[3, 3, 8, 8], ["hint", "hint", "give up", "8/(3-8/3)"]],
  [[1, 1, 1, 1], ["hint", "1+1+1+1", "give up"]],
];

test("the terminal and the server say the same of each answer, hint and Give Up", async (t) => {
  const server = await serverFor(t);
  const account = new Account(t);
  for (const [cards, lines] of SESSIONS) {
    const guest = await server.enter({ role: "guest" });
    let { stdout } = await account.run(["solo", "--cards", cards.join(" ")], `${lines.join("\n")}\n`);
    let level = 0;
    for (const line of lines) {
      const reply =
        line === "hint"
          ? (await guest.request("solo_hint", { cards, level: ++level })).hint
          : await guest.request(line === "give up" ? "solo_give_up" : "solo_submit", { cards, expr: line });
      const at = stdout.indexOf(reply.message);
      assert.ok(reply.message && at >= 0, `${line}: the server says "${reply.message}", the terminal:\n${stdout}`);
      stdout = stdout.slice(at + reply.message.length);
    }
  }
});

test("both deal hands of the difficulty asked for, and 15 in a row are all different", async (t) => {
  const server = await serverFor(t);
  const guest = await server.enter({ role: "guest" });
  const served = [];
  while (served.length < 15) served.push((await guest.must("solo_deal", { difficulty: "hard" })).hands[0].cards);
  const account = new Account(t);
  const { stdout } = await account.run(["solo", "--difficulty", "hard"], "new\n".repeat(14));
  const printed = [...stdout.matchAll(/Cards: ([\d ]+)/g)].map(([, cards]) => cards.trim().split(" "));
  for (const hands of [served, printed]) {
    const keys = new Set(hands.map((cards) => [...cards].sort().join(" ")));
    assert.equal(keys.size, 15);
    const rated = await account.run(["rate", "--json"], `${[...keys].join("\n")}\n`);
    assert.equal(rated.stdout.match(/"dots":3/g).length, 15);
  }
});
