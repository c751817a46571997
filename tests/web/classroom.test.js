/* Faults that other classroom games have had, as far as they concern the pupils' pages. */
import assert from "node:assert/strict";
import { test } from "node:test";

import { serverFor } from "../e2e/support/index.js";
import {
  answer,
  deal,
  disabledOf,
  eventually,
  join,
  press,
  shows,
  tap,
  useDevices,
  valuesOf,
  visit,
} from "./support/pupil.js";
import { relayFor } from "./support/relay.js";

const device = useDevices();
const CARDS = [1, 2, 3, 4];
const seatOf = (host, name) =>
  host.until(() => host.messages.flatMap(({ rows = [] }) => rows).find((row) => row.name === name)?.player);

/** Ana, at a browser behind a relay, is in an open round with Ben, who never answers. */
async function midRound(t, settings) {
  const server = await serverFor(t);
  const [host, relay, page] = [await server.host(), await relayFor(t, server), await device(t)];
  await host.must("configure", { auto_next: false, seconds: 0, ...settings });
  await server.player("Ben");
  await visit(page, relay);
  await join(page, "Ana");
  await deal(host, CARDS, page);
  return { server, host, relay, page, player: await seatOf(host, "Ana") };
}

async function solve(page) {
  await answer(page, "1*2*3*4");
  await shows(page, "score", "130 pts");
}

test("one pupil's lesson", async (t) => {
  const { server, host, relay, page, player } = await midRound(t);

  await t.test("a pupil presses Check several times, or resends after a drop", async () => {
    await page.keyboard.type("1*2*3*4");
    relay.deafen();
    await press(page, "check", "check", "check");
    await host.waitForState({ solved: 1 });
    relay.cut();
    relay.mend();
    await shows(page, "result", /^✅.*\+130$/);
    await press(page, "check");
    await shows(page, "score", "130 pts");
    await shows(page, "#history", /^1\*2\*3\*4 = 24 ✅\s+You$/);
  });

  await t.test("a pupil reloads twice", async () => {
    await press(page, "clear", "shuffle");
    await tap(page, "(4+2");
    const before = [await valuesOf(page), await disabledOf(page)];
    for (let reloads = 0; reloads < 2; reloads++) {
      await page.reload();
      await shows(page, "score", "130 pts");
      await shows(page, "#me", "Ana");
      await shows(page, "expression-display", "(4+2");
      assert.deepEqual([await valuesOf(page), await disabledOf(page)], before);
    }
  });

  await t.test("a phone sleeps, or Wi-Fi drops, mid-round", async () => {
    relay.cut();
    await shows(page, "#offline", /Offline/);
    await tap(page, ")");
    // A slip onto "Not you?" must not lose the token of a seat that is still taken.
    await press(page, "leave", "leave-yes");
    await page.keyboard.press("Escape");
    relay.mend();
    await shows(page, "#offline", "");
    await shows(page, "expression-display", "(4+2)");

    // A sleeping phone's link dies unannounced, and its date runs on while its timers stand still.
    relay.deafen();
    await deal(host, [2, 3, 4, 6]);
    await host.must("ping");
    await page.evaluate(() => {
      const now = Date.now;
      Date.now = () => now() + 60_000;
      document.dispatchEvent(new Event("visibilitychange"));
    });
    relay.mend();
    await eventually(() => valuesOf(page), [2, 3, 4, 6]);
    await shows(page, "expression-display", "");
  });

  await t.test("a name filter catches a real name: the teacher can rename anyone", async () => {
    await host.must("rename", { player, name: "Ana B" });
    await shows(page, "#me", "Ana B");
  });

  await t.test("the teacher removes the wrong pupil", async () => {
    await host.must("remove", { player });
    await shows(page, "#shut", /Keep this page open/);
    await host.must("readmit", { player });
    await shows(page, "score", "130 pts");
  });

  await t.test("the server is killed and started again", async () => {
    await tap(page, "6*4");
    await server.restart();
    await shows(page, "#task", "Paused");
    await (await server.host()).must("resume");
    await shows(page, "expression-display", "6*4");
    await shows(page, "score", "130 pts");
  });
});

test("a pupil comes back by the ordinary join address, or on another device", async (t) => {
  const { server, host, relay, page, player } = await midRound(t);
  await solve(page);
  await page.goto("about:blank");
  await visit(page, relay);
  await shows(page, "score", "130 pts");

  const other = await device(t);
  await visit(other, server);
  await host.must("release", { player });
  await other.getByRole("button", { name: "Ana" }).click();
  await shows(other, "score", "130 pts");
  await page.getByTestId("name-input").waitFor();
});

test("the next class picks up the same Chromebooks", async (t) => {
  const { host, page } = await midRound(t);
  await solve(page);
  await page.getByRole("button", { name: "Not you?" }).click();
  await press(page, "leave-yes");
  await join(page, "Cy");
  await shows(page, "score", "0 pts");
  await shows(page, "expression-display", "");
  await host.must("new_lesson");
  await join(page, "Di");
  await shows(page, "#me", "Di");
});

test("on the join form", async (t) => {
  const server = await serverFor(t);
  const [host, page] = [await server.host(), await device(t)];
  await host.must("save_roster", { title: "5B", pupils: ["Zoë", "Ana", "Maya Patel", "李明"].map((name) => ({ name })) });
  const ana = await server.player("Ana");
  await visit(page, server);

  await t.test("part of a listed name is queried once, and the whole of one is not", async () => {
    await shows(page, ".names bdi", "Ana\nMaya Patel\nZoë\n李明");
    await page.getByTestId("name-input").fill("maya");
    await press(page, "join");
    await shows(page, "#refusal", /^Is that you below/);
    await join(page, "maya");
    await shows(page, "#me", "maya");
    await press(page, "leave", "leave-yes");
    await shows(page, ".names :enabled", /Maya Patel/);
    await join(page, "maya patel");
    await shows(page, "#me", "Maya Patel");
    await press(page, "leave", "leave-yes");
  });

  await t.test("a pupil picks a classmate's name from the roster", async () => {
    await shows(page, ".names :disabled bdi", "Ana");
    await page.getByTestId("name-input").fill("Ana");
    await press(page, "join");
    await shows(page, "#refusal", /\S/);
    await host.must("release", { player: ana.welcome.player });
    await shows(page, ".names :enabled", "Ana");
    await page.getByTestId("name-input").fill("zoe");
    await shows(page, ".names button", "Zoë");
  });

  await t.test("a pupil arrives in round 3", async () => {
    for (let turn = 0; turn < 3; turn++) await deal(host, CARDS);
    await host.must("lock", { locked: true });
    await shows(page, "#refusal", /locked/);
    await host.must("lock", { locked: false });
    await join(page, "Jo");
    await shows(page, "#turn", "Round 3 of 10");
    await solve(page);
  });

  await t.test("two pupils share a name; a name has two letters, or is in Chinese", async () => {
    await press(page, "leave", "leave-yes");
    await server.player("王芳");
    await join(page, "王芳");
    await shows(page, "#me", /^王芳.*2/);
  });

  await t.test("a code is asked for only once there are several rooms", async () => {
    await press(page, "leave", "leave-yes");
    await page.locator(".names").waitFor();
    assert.ok(await page.getByTestId("room-input").isHidden());
    const { room } = await host.must("open_room", { title: "6A" });
    await page.getByTestId("room-input").fill(room.toLowerCase());
    await join(page, "Ed");
    await seatOf(await server.host({ room }), "Ed");
  });
});

test("a device's clock is two minutes fast", async (t) => {
  const { host, page, player } = await midRound(t, { seconds: 600 });
  await page.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() + 120_000;
  });
  await deal(host, [2, 3, 4, 6], page);
  await shows(page, "#clock", /^(10:00|9:\d\d)$/);
  await host.must("more_time", { player, seconds: 600 });
  await shows(page, "#clock", /^(20:00|19:\d\d)$/);
  await host.must("add_time", { seconds: 600 });
  await shows(page, "#clock", /^(30:00|29:\d\d)$/);
  await host.must("more_time", { player, seconds: 0 });
  await shows(page, "#clock", /^(20:00|19:\d\d)$/);
});

test("on the projector", async (t) => {
  const server = await serverFor(t);
  const [host, screen] = [await server.host(), await device(t)];
  const bots = [];
  for (const name of "ABCDEFGH") bots.push(await server.player(`${name}-pupil`));
  const frames = [];
  screen.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload)));
  await visit(screen, server, "/screen");
  await host.must("configure", { auto_next: false });
  const round = await deal(host, [2, 3, 6, 9]);
  for (const bot of bots.slice(0, 7)) await bot.must("submit", { round, expr: "9*6/2-3" });
  await shows(screen, "#progress", "7 of 8 solved");

  await t.test("the projector's feed is opened by a pupil", async () => {
    const holdsAnExpression = () => /\d[-+*/]\(?\d[-+*/)]+\(?\d/.test(Buffer.concat(frames).toString());
    assert.equal(holdsAnExpression(), false);
    await host.must("reveal");
    await screen.locator(".wall").waitFor();
    assert.equal(holdsAnExpression(), true);
  });

  await t.test("÷ is read as + from the back of the room; a 6 is read as a 9", async () => {
    await shows(screen, ".barred", "6\n9");
    const drawings = await screen.$$eval(".wall h3 .sign", (signs) =>
      signs.map((sign) => [sign.textContent, getComputedStyle(sign).maskImage]),
    );
    assert.equal(new Set(new Map(drawings).values()).size, 4);
    const { height } = await screen.locator(".wall h3 [data-sign='/']").first().boundingBox();
    assert.ok(height > screen.viewportSize().height / 30, `${height} px`);
  });

  await t.test("a pause keeps the methods up, to talk about", async () => {
    await host.must("pause");
    await shows(screen, "#held", "Paused");
    await shows(screen, ".method:first-child .chip", "Found by 7");
    await host.must("resume");
    await shows(screen, "#held", "");
  });

  await t.test("only the five fastest children ever score", async () => {
    await bots[6].waitForLatest("you", ({ score }) => score > 100);
    await host.must("end");
    await shows(screen, ".podium bdi", "A-pupil\nB-pupil\nC-pupil");
    assert.doesNotMatch(await screen.locator("body").innerText(), /[FGH]-pupil/);

    await host.must("configure", { leaderboard: false, seconds: 0 });
    await deal(host, CARDS);
    await shows(screen, "#progress", "0 of 8 solved");
    await shows(screen, "#clock", "");
    await bots[0].must("submit", { round: host.state.round, expr: "1*2*3*4" });
    await host.must("end");
    await shows(screen, ".total b", "130");
    assert.doesNotMatch(await screen.locator("body").innerText(), /-pupil/);
  });

  await t.test("after a false start, the way in comes back", async () => {
    await deal(host, CARDS);
    await host.must("end");
    await shows(screen, "join-address", server.address);
    await shows(screen, ".crowd li", /H-pupil/);
  });
});

test("on a real device", async (t) => {
  const server = await serverFor(t, { args: ["--no-auto-next", "--seconds", 0] });
  const [host, page] = [await server.host(), await device(t, {})];
  const chromium = await page.context().newCDPSession(page);
  await visit(page, server);

  await t.test("a name is typed through an input method, whose Enter does not join", async () => {
    await page.getByTestId("name-input").focus();
    await chromium.send("Input.imeSetComposition", { text: "liming", selectionStart: 6, selectionEnd: 6 });
    await chromium.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
    await chromium.send("Input.insertText", { text: "李明" });
    await page.keyboard.press("Enter");
    await shows(page, "#me", "李明");
    assert.equal(host.messages.filter(({ rows }) => rows?.some(({ name }) => name !== "李明")).length, 0);
  });

  await t.test("an answer is typed with that method still on, which gives wide digits and signs", async () => {
    await deal(host, CARDS, page);
    for (const key of "（１＋２＋３）＊４") await chromium.send("Input.dispatchKeyEvent", { type: "keyDown", key });
    await shows(page, "expression-display", "(1+2+3)*4");
  });

  await t.test("the browser freezes the page, and wakes it two hands later", async () => {
    await chromium.send("Page.setWebLifecycleState", { state: "frozen" });
    await deal(host, [2, 3, 4, 6]);
    await deal(host, [4, 6, 1, 1]);
    await chromium.send("Page.setWebLifecycleState", { state: "active" });
    await eventually(() => valuesOf(page), [4, 6, 1, 1]);
    await answer(page, "4*6*1*1");
    await shows(page, "score", "130 pts");
  });
});
