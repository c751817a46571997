/* The pages on a bad day: a lost welcome, a room that drops, a slow network and a flood of seats. */
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";

import { findFlood } from "../../client/web/host/flood.js";
import { serverFor } from "../e2e/support/index.js";
import { eventually, shows, useDevices, visit } from "./support/pupil.js";
import { relayFor } from "./support/relay.js";
import { THRIFTY, click, openConsole, tab } from "./support/teacher.js";

const device = useDevices();

test("a flood is told from a class, also from one that shares an address", () => {
  let player = 0;
  const seats = (count, device, gapMs, more) =>
    Array.from({ length: count }, (_, i) => ({ player: ++player, device: device ?? 100 + i, joined_ms: 1e6 * (player - i) + gapMs * i, score: 0, ...more }));
  const sizeOf = (...groups) => findFlood(groups.flat()).length;
  assert.equal(sizeOf(seats(30, undefined, 10)), 0);
  assert.equal(sizeOf(seats(30, 1, 1500)), 0);
  assert.equal(sizeOf(seats(30, 1, 1500), seats(500, 1, 5), seats(3, 1, 1500)), 500);
  assert.equal(sizeOf(seats(20, undefined, 1500), seats(8, 1, 9000)), 7);
  assert.equal(sizeOf(seats(20, 1, 5, { score: 100 })), 0);
  assert.equal(sizeOf(seats(30, 1, 5, { local: true })), 0);
});

test("a pupil whose welcome is lost gets one seat, and opens no WebSocket until the server answers", async (t) => {
  const server = await serverFor(t);
  const [host, relay, page] = [await server.host(), await relayFor(t, server), await device(t, THRIFTY)];
  await host.must("save_roster", { title: "5B", pupils: [{ name: "Ana" }] });
  await visit(page, relay);
  await shows(page, "#roster", /Ana/);
  let [welcomes, sockets] = [0, 0];
  // The first two are lost: one before a retry, and one before a reload.
  await page.routeWebSocket("**/ws", (near) => {
    const far = near.connectToServer();
    sockets++;
    let lost = false;
    far.onMessage((bytes) => (lost ||= bytes.includes("token") && ++welcomes <= 2) || near.send(bytes));
  });
  await page.reload();
  await click(page, "Ana");
  await eventually(() => welcomes, 1);
  let failedProbes = 0;
  page.on("requestfailed", () => failedProbes++);
  const before = sockets;
  relay.cut();
  await eventually(() => failedProbes >= 3, true);
  assert.equal(sockets, before);
  relay.mend();
  await eventually(() => welcomes, 2);
  await page.reload();
  await shows(page, "score", /\d/);
  assert.equal(await page.evaluate(() => localStorage.getItem("race24.joining")), null);
  const players = host.messages.flatMap(({ rows = [] }) => rows.map(({ player }) => player));
  assert.deepEqual(new Set(players), new Set([1]));
});

test("the console on a bad day", async (t) => {
  const server = await serverFor(t, { args: ["--seconds", 1, "--reveal-seconds", 1] });
  const [host, relay, page] = [await server.host(), await relayFor(t, server), await device(t, THRIFTY)];
  await page.clock.install();
  await openConsole(page, relay);

  await t.test("it says why the match waits, and offers to replay the hand", async () => {
    const pupils = await Promise.all(["Ada", "Bo", "Cy"].map((name) => server.player(name)));
    await host.must("deal", { cards: [1, 2, 3, 4] });
    await pupils[0].must("submit", { round: 1, expr: "1*2*3*4" });
    for (const pupil of pupils) pupil.close();
    await shows(page, ".trouble", /the match waits[^]*3 pupils lost their connection/);
    await click(page, "Replay the hand");
    await host.waitForState({ outcome: "replayed", waiting: true, total: undefined });
    await shows(page, ".trouble", /^[^\n]*the match waits[^\n]*$/);
    const csv = (await host.must("export", { table: "attempts" })).records.file.bytes;
    assert.doesNotMatch(Buffer.from(csv).toString(), /Ada/);
  });

  await t.test("it removes a flood in one action, and the report has no trace of it", async () => {
    await host.must("pause");
    await Promise.all([...Array(110)].map(() => server.player("Spam", { localAddress: "127.0.0.2" })));
    await shows(page, ".trouble", /110 players have joined from one address/);
    await click(page, "Remove them", "Remove them");
    await host.waitForLatest("seats", ({ reset, rows }) => reset && rows.length === 3);
    assert.ok(host.latest.console.locked);
    const csv = (await host.must("export", {})).records.file.bytes;
    assert.deepEqual(Buffer.from(csv).toString().match(/Ada|Spam/g), ["Ada"]);
  });

  await t.test("an export that trickles in for longer than a link may be silent finishes, with progress", async () => {
    await Promise.all([...Array(1500)].map(() => host.must("correct", { player: 1, points: 1 })));
    const csv = (await host.must("export", { table: "attempts" })).records.file.bytes;
    await tab(page, "reports");
    await click(page, "Download CSV");
    await page.locator("dialog select").first().selectOption("attempts");
    relay.hold();
    const download = page.waitForEvent("download");
    await page.locator("dialog .primary").click();
    await eventually(() => relay.heldBytes() > csv.length, true);
    for (let piece = 1; piece <= 4; piece++) {
      relay.pass(17_000);
      await eventually(() => page.locator(".transfer progress").evaluate(({ value }) => value), piece * 16384);
      await page.clock.runFor(4000);
    }
    await shows(page, ".transfer", /Transferring/);
    relay.pass(Infinity);
    relay.mend();
    assert.equal(statSync(await (await download).path()).size, csv.length);
    await shows(page, ".transfer", "");
  });
});
