/* Matches, as the play page and the projector show them. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";

import { decode, encode } from "@msgpack/msgpack";
import jsQR from "jsqr";
import { PNG } from "pngjs";

import { program, serverFor, temporaryFolder } from "../e2e/support/index.js";
import {
  answer,
  deal,
  disabledOf,
  eventually,
  join,
  press,
  shows,
  solutions,
  tap,
  useDevices,
  valuesOf,
  visit,
} from "./support/pupil.js";

const device = useDevices();

async function lesson(t, settings, options) {
  const server = await serverFor(t);
  const host = await server.host();
  await host.must("configure", { auto_next: false, seconds: 0, ...settings });
  const page = await device(t, options);
  await visit(page, server);
  return { server, host, page };
}

function joinFromTerminal(t, server, name) {
  const home = temporaryFolder();
  const child = spawn(program("race24"), ["join", server.address, "--name", name, "--plain"], {
    env: { PATH: process.env.PATH, HOME: home, LC_ALL: "C.UTF-8" },
  });
  t.after(() => child.kill());
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (output += text));
  return { type: (line) => child.stdin.write(`${line}\n`), shows: (pattern) => eventually(() => output, pattern) };
}

test("two browsers and a terminal play a match, from the QR code to the podium", async (t) => {
  const { server, host, page: ana } = await lesson(t, { rounds: 1 });
  const [ben, screen] = [await device(t), await device(t)];
  await visit(screen, server, "/screen");
  await screen.locator(".qr").waitFor();
  const { data, width, height } = PNG.sync.read(await screen.screenshot());
  const scanned = jsQR(new Uint8ClampedArray(data), width, height).data;
  assert.equal(new URL(scanned).host, server.address);
  await shows(screen, "join-address", server.address);

  await ben.goto(scanned);
  await join(ana, "Ana");
  await join(ben, "<img src=x onerror=a()>");
  const terminal = joinFromTerminal(t, server, "Cy");
  await eventually(
    async () => (await screen.locator(".crowd li").allInnerTexts()).sort(),
    ["<img src=x onerror=a()>", "Ana", "Cy"],
  );

  await deal(host, [1, 2, 3, 4], ana, ben);
  await tap(ana, "(1+2+3)*4");
  await press(ana, "check");
  await shows(ana, "result", /^✅.*\+130$/);
  await shows(ana, "#status", /another way/);
  await shows(screen, "#progress", "1 of 3 solved");
  await shows(ben, "#history", /^Solved it ✅\s+Ana$/);
  for (const [expression, verdict] of [
    ["1+2+3+4", /^That makes 10/],
    ["4*(1+2+3)", /^You have found that method already/],
    ["1*2*3*4", /^✅.*\+10$/],
  ]) {
    await answer(ana, expression);
    await shows(ana, "result", verdict);
  }
  await shows(ana, "history-container", /^1\*2\*3\*4 = 24 ✅\s+You\s+\(1\+2\+3\)\*4 = 24 ✅/);
  await shows(ana, "score", "140 pts");
  await answer(ben, "4*(3+2+1)");
  await shows(ben, "score", "129 pts");
  await terminal.shows(/1\D+2\D+3\D+4/);
  terminal.type("(2+1+3)*4");
  await terminal.shows(/✅/);

  for (const page of [ana, screen]) await shows(page, ".method .chip", "Found by 3\nFound by 1\nNobody found this");
  await shows(screen, ".method:first-child .steps", /= 24\s*$/);
  await shows(ben, "history-container", /\(1\+2\+3\)\*4 = 24 ✅\s+Ana/);
  await host.must("next");
  await shows(screen, ".podium bdi", "Ana\n<img src=x onerror=a()>\nCy");
  await shows(screen, ".total b", "397");
  for (const page of [ana, ben, screen]) assert.equal(await page.locator("img").count(), 0);
});

test("the play page loads under 60 KB on the wire, from joining to the podium, and only from its server", async (t) => {
  const { host, page } = await lesson(t, {}, { locale: "es" });
  await join(page, "Ana");
  await deal(host, [1, 2, 3, 4], page);
  await press(page, "merge");
  await host.must("reveal");
  await page.locator(".wall").waitFor();
  await host.must("end");
  await page.locator(".finish").waitFor();
  const loads = await page.evaluate(() =>
    performance
      .getEntries()
      .filter((entry) => "decodedBodySize" in entry)
      .map((entry) => entry.toJSON()),
  );
  const total = (size) => loads.reduce((sum, load) => sum + load[size], 0);
  const bytes = total("transferSize");
  t.diagnostic(`${loads.length} files: ${total("decodedBodySize")} bytes uncompressed, ${bytes} on the wire with headers`);
  assert.ok(loads.every(({ name, decodedBodySize }) => name.startsWith(page.url()) && decodedBodySize > 0));
  assert.ok(loads.some(({ name }) => name.includes("/words/")));
  assert.ok(bytes < 60_000, `${bytes} bytes`);
});

test("the browser's language is the page's, verdicts included", async (t) => {
  const { host, page } = await lesson(t, {}, { locale: "zh-CN" });
  await shows(page, "btn-join", "加入");
  await join(page, "李明");
  await deal(host, [1, 2, 3, 4], page);
  await answer(page, "1+2");
  await shows(page, "result", /^算式无效 ❌ \p{Script=Han}/u);
  assert.match(await page.locator("html").getAttribute("lang"), /^zh/);
});

test("hints cost, New Deal is a vote, a decoy is called, and a pause hides the cards", async (t) => {
  const { server, host, page } = await lesson(t, { decoys: true });
  await join(page, "Ana");
  const ben = await server.player("Ben");
  const round = await deal(host, [1, 2, 3, 4], page);
  await press(page, "hint");
  await shows(page, "#note", /^💡 .*-20$/);
  await press(page, "giveup");
  await shows(page, "result", /keep trying/i);

  await tap(page, "1+2");
  await host.must("pause");
  await shows(page, "#task", "Paused");
  await shows(page, "cards-container", "");
  await shows(page, "#note", "");
  await page.keyboard.type("+3");
  await host.must("resume");
  await shows(page, "expression-display", "1+2");

  await press(page, "new");
  await shows(page, "#status", "Your vote counted. Votes for a new deal: 1 of 2");
  await ben.must("skip", { round });
  await shows(page, "#note", /^The last hand could be done/);
  await shows(page, "expression-display", "");
  await shows(page, "result", "");
  assert.deepEqual(await disabledOf(page), [false, false, false, false]);

  await deal(host, [1, 1, 1, 1], page);
  await press(page, "giveup");
  await shows(page, "#note", /impossible/);
  await shows(page, "score", "60 pts");
  assert.notDeepEqual(await valuesOf(page), [1, 1, 1, 1]);
});

test("with the preview off, neither the result nor a merged card gives a value away", async (t) => {
  const { host, page } = await lesson(t, { preview: false, hints: false });
  await join(page, "Ana");
  await deal(host, [1, 2, 3, 4], page);
  assert.ok(await page.getByTestId("btn-hint").isDisabled());
  await tap(page, "2*4");
  await shows(page, "result", "");
  await press(page, "merge", "card-1", "mul", "card-3");
  await shows(page, "card-3", "?");
  await shows(page, "result", "");
});

test("under the buzzer rule, a failed claim frees the card and a good one takes it", async (t) => {
  const { server, host, page } = await lesson(t, { mode: "race", buzzer: true, claim_seconds: 60, finish_seconds: 60 });
  await join(page, "Ana");
  const ben = await server.player("Ben");
  // The buzzer's code is lost on its way, once.
  await page.route("**/buzzer-*.js", (route) => route.abort(), { times: 1 });
  const lost = page.waitForEvent("requestfailed");
  await page.reload();
  await lost;
  const round = await deal(host, [1, 3, 4, 4]);
  await ben.must("claim", { round });
  await shows(page, ".buzzer", /^Ben is answering\s+\d+$/);
  await ben.request("last_step", { round, expr: "3*7" });
  await press(page, "claim");
  for (const name of ["8", "times", "3"])
    await page.locator(".buzzer").getByRole("button", { name, exact: true }).click();
  await shows(page, ".buzzer", /^Answer, ending with 8 ?\* ?3/);
  await answer(page, "3*(4+4*1)");
  await shows(page, "result", /^✅/);
  await shows(page, "#stage > h2", "Ana took the card!");
});

test("a verdict that could not be saved says so, and a reveal that waits names no one", async (t) => {
  const { server, host, page } = await lesson(t, { seconds: 600 }, {});
  await page.routeWebSocket("**/ws", (socket) =>
    socket.connectToServer().onMessage((bytes) => {
      const message = decode(bytes);
      const changes = { verdict: { saved: false }, state: { remaining_ms: 0 } }[message.type];
      socket.send(Buffer.from(encode({ ...message, ...changes })));
    }),
  );
  await page.reload();
  await join(page, "Ana");
  await server.player("Ben");
  await deal(host, [1, 2, 3, 4], page);
  await shows(page, "#clock", "Finishing up");
  await answer(page, "1*2*3*4");
  await shows(page, "result", /^✅/);
  await shows(page, "#note", /can't save/);
});

test("at tables, a pupil sees their own table's hand and the projector sees all", async (t) => {
  const { server, host, page } = await lesson(t, { mode: "tables", table_size: 2 });
  await join(page, "Ana");
  const bots = await Promise.all(["Ben", "Cy", "Di"].map((name) => server.player(name)));
  await host.must("start");
  await Promise.all(bots.map((bot) => bot.waitForState({ phase: "round" })));
  const rival = bots.find((bot) => bot.state.seated.some(({ name }) => name === "Ana"));
  await eventually(() => valuesOf(page), rival.state.cards);
  await shows(page, ".seated bdi", rival.state.seated.map(({ name }) => name).join("\n"));
  await rival.must("submit", { round: rival.state.round, expr: solutions(rival.state.cards)[0] });
  await shows(page, "#stage", /took the card!\s+Other tables are still playing/);
  await visit(page, server, "/screen");
  await shows(page, ".won .news", `✅ ${rival.welcome.name}`);
  await shows(page, ".won .me bdi", rival.welcome.name);
  const hands = () => page.$$eval(".tile .hand", (rows) => rows.map((row) => row.ariaLabel).sort());
  await eventually(hands, [...new Set(bots.map((bot) => bot.state.cards.join(", ")))].sort());
});

test("a tied final goes to sudden death, which the beaten watch", async (t) => {
  const settings = { mode: "tables", knockout: true, rounds: 1, stage_rounds: 2, difficulty: "easy" };
  const { server, host, page } = await lesson(t, settings);
  await join(page, "Ana");
  const [ben, cy] = [await server.player("Ben"), await server.player("Cy")];
  const screen = await device(t);
  await visit(screen, server, "/screen");
  async function cardGoesTo(bot) {
    const { round, cards } = await bot.waitForState((state) => state.phase === "round" && state.round > played);
    await bot.must("submit", { round, expr: solutions(cards)[0] });
    await host.must("next");
    played = round;
  }
  let played = 0;
  await host.must("start");
  for (const bot of [ben, ben, cy]) await cardGoesTo(bot);
  await shows(page, "#turn", "Final · Sudden death");
  await shows(page, "#stage h1", "You're watching this round");
  assert.ok(await page.getByTestId("btn-check").isHidden());
  await shows(screen, "#title", "Final · Sudden death");
  await cardGoesTo(cy);
  for (const each of [page, screen]) await shows(each, ".podium li", /^Cy\s+Champion$/);
});

test("equal scores share a place on the podium, and in a match of teams it is theirs", async (t) => {
  const { server, host, page } = await lesson(t, {});
  await join(page, "Ana");
  const bots = await Promise.all(["Ben", "Cy", "Di", "Ed", "Flo"].map((name) => server.player(name)));
  await deal(host, [1, 2, 3, 4]);
  for (const [i, points] of [5, 5, 3, 3, 1].entries())
    await host.must("correct", { player: bots[i].welcome.player, points });
  await host.must("end");
  await shows(page, ".podium b", "1\n1\n3\n3");
  assert.equal(await page.locator(".podium svg").count(), 2);

  await host.must("configure", { teams: "auto", team_count: 2 });
  await deal(host, [1, 2, 3, 4], page);
  await answer(page, "1*2*3*4");
  await shows(page, "score", "130 pts");
  await host.must("end");
  const [{ name }] = (await host.waitForState({ phase: "over" })).teams;
  await shows(page, ".podium li", new RegExp(`^${name}\\s+43.3 pts\\s+1$`));
});

test("a seat's other windows share its hints, and push the page out until Play here", async (t) => {
  const { server, host, page } = await lesson(t, {});
  await join(page, "Ana");
  const round = await deal(host, [1, 2, 3, 4], page);
  await tap(page, "1+2");
  const { token } = await page.evaluate(() => JSON.parse(localStorage.getItem("race24.seat")));
  const windows = await Promise.all(Array.from({ length: 16 }, () => server.enter({ token })));
  await shows(page, "#shut h1", /too many other windows/);
  for (const window of windows.slice(0, 4)) await window.must("hint", { round, expr: "1+2" });
  const { score } = await windows[0].waitForLatest("you", ({ hints_used }) => hints_used === 2);
  await page.getByRole("button", { name: "Play here" }).click();
  await shows(page, "expression-display", "1+2");
  await press(page, "hint");
  await shows(page, "#note", /^💡/);
  await shows(page, "score", `${score} pts`);
  await answer(page, "1*2*3*4");
  await shows(page, "result", /^✅/);
});
