/* The play page as a young pupil uses it: a first visit, a sprint, the sums, and clumsy fingers. */
import assert from "node:assert/strict";
import { test } from "node:test";

import { serverFor } from "../e2e/support/index.js";
import { SIZES, assertAccessible } from "./support/browser.js";
import { answer, deal, eventually, join, press, shows, solutions, tap, useDevices, valuesOf, visit } from "./support/pupil.js";
import { relayFor } from "./support/relay.js";

const device = useDevices();

/** A clock that the test steers goes in before the page loads, or the page takes the change for a sleep. */
async function lesson(t, settings, options, { steersClock } = {}) {
  const server = await serverFor(t);
  const [host, relay, page] = [await server.host(), await relayFor(t, server), await device(t, options)];
  await host.must("configure", { auto_next: false, seconds: 0, rounds: 0, ...settings });
  if (steersClock) await page.clock.install();
  await visit(page, relay);
  await join(page, "Ana");
  return { server, host, relay, page };
}

async function solve(page) {
  await shows(page, "#task", /\d/);
  const [target] = /\d+/.exec(await page.locator("#task").innerText());
  await answer(page, solutions(await valuesOf(page), target)[0]);
}

/** Two taps on one spot, the second once `between` is done. Unlike a locator's click, it waits for nothing. */
async function tapTwice(page, name, between) {
  await page.getByTestId(`btn-${name}`).click({ trial: true });
  const { x, y, width, height } = await page.getByTestId(`btn-${name}`).boundingBox();
  // With the page's clock stopped, a slow machine cannot stretch the gap.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await page.mouse.click(x + width / 2, y + height / 2);
  await between()
    .then(() => page.mouse.click(x + width / 2, y + height / 2))
    .finally(() => page.clock.resume());
}

test("a first lesson, on a small phone", async (t) => {
  const { host, relay, page } = await lesson(t, { mode: "sprint", rounds: 3, free_hint: true }, { viewport: SIZES.phone });

  await t.test("one guided hand teaches the pad, and only once", async () => {
    for (let taps = 0; taps < 6; taps++) await page.locator(".guide button:enabled").click();
    await shows(page, ".written", /= 6 🎉/);
    await page.getByRole("button", { name: "🐸" }).click();
    await page.reload();
    await shows(page, "#picture", "🐸");
    await shows(page, "btn-practise", /Practise/);
  });

  await t.test("practice while waiting is the pupil's own, and gives way to the match", async () => {
    await press(page, "practise");
    await solve(page);
    await shows(page, "#count", "Solved: 1");
    await shows(page, "#note", /^✅/);
    relay.cut();
    await solve(page);
    await shows(page, "result", /Sending/);
    relay.mend();
    await shows(page, "#count", "Solved: 2");
    const { records } = await host.must("export", { table: "practice" });
    assert.match(Buffer.from(records.file.bytes).toString(), /Ana/);
    await host.must("start");
    await shows(page, "#turn", "Hand 1 of 3");
  });

  await t.test("the first screen has ten keys, and no sign of a level", async () => {
    const inSight = () => [...document.querySelectorAll("#game [data-testid^=btn-]")].filter((key) => key.offsetHeight && key.getBoundingClientRect().top < innerHeight);
    assert.equal((await page.evaluate(inSight)).length, 10);
    await shows(page, "#dots", "");
    await assertAccessible(page);
  });

  await t.test("a hint lights its cards, and a solved hand brings the next", async () => {
    await press(page, "hint");
    await page.locator(".card.cued").first().waitFor();
    await solve(page);
    await shows(page, "#turn", "Hand 2 of 3");
    await shows(page, "#note", /^✅.*\+100/);
    await solve(page);
    await shows(page, "streak", "🔥2");
  });

  await t.test("a skipped hand shows its solution, and the end card says something true", async () => {
    await press(page, "new");
    await shows(page, "end-card", /You solved 2 hands/);
    await shows(page, "history-container", /^Saw the answer\s+You/);
    await shows(page, ".podium .avatar", "🐸");
  });
});

test("a sprint's verdicts belong to their hands", async (t) => {
  const { server, host, page } = await lesson(t, { mode: "sprint", rounds: 2, seconds: 600 }, { viewport: SIZES.phone });
  await server.player("Ben");
  await host.must("start");
  await shows(page, "#turn", "Hand 1 of 2");
  await solve(page);
  await shows(page, "#turn", "Hand 2 of 2");
  await shows(page, "#note", /^✅/);
  await answer(page, (await valuesOf(page)).join("-"));
  await shows(page, "result", /^❌/);
  await shows(page, "#note", "");
  await page.keyboard.press("Escape");
  const [target] = /\d+/.exec(await page.locator("#task").innerText());
  await solve(page);
  await shows(page, "#stage", /🏁/);
  await shows(page, "#note", new RegExp(`^✅ That makes ${target}!`));
});

test("a stuck pupil is offered a hint, and then the solution", async (t) => {
  const { host, page } = await lesson(t, { mode: "sprint" }, {}, { steersClock: true });
  await host.must("start");
  await shows(page, "#turn", "Hand 1");
  await shows(page, "#status", "");
  await page.clock.fastForward(41_000);
  await shows(page, "#status", /Try a hint/);
  await page.clock.fastForward(41_000);
  await press(page, "show");
  await shows(page, "#note", /^The last hand could be done: .* = \d+/);
  await shows(page, "#turn", "Hand 2");
});

test("with sums on, the pupil types each result and the page works nothing out", async (t) => {
  const { server, host, page } = await lesson(t, { sums: true });
  await server.player("Ben");
  await deal(host, [3, 3, 8, 8], page);
  await press(page, "card-2", "div", "card-0");
  await shows(page, "expression-display", "8/3 = ?");
  await shows(page, "card-0", "?");
  await page.keyboard.type("2\n");
  await shows(page, "result", /^❌ Not quite/);
  await page.reload();
  for (const name of ["8", "fraction bar", "3"]) await page.locator("#keys .digits").getByRole("button", { name, exact: true }).click();
  await press(page, "check");
  await shows(page, "result", /^✅ Yes/);
  await page.keyboard.type("3-8/3=1/3\n");
  await shows(page, "card-0", /^1\s+3$/);
  await page.keyboard.type("8/1/3=24\n");
  await shows(page, "score", "130 pts");
  await shows(page, "history-container", /8\/\(3-8\/3\) = 24 ✅/);

  await deal(host, [1, 2, 8], page);
  await page.keyboard.type("1+2=3\n");
  await shows(page, "result", /^✅ Yes/);
  await page.keyboard.type("+8=11\n");
  await shows(page, "result", /^Your sum is right, but we need 24/);
});

test("clumsy fingers and bad Wi-Fi", async (t) => {
  const { server, host: first, relay, page } = await lesson(t, { decoys: true }, {}, { steersClock: true });
  let host = first;
  const ben = await server.player("Ben");

  await t.test("a double tap on Give Up is one call, which shows its points", async () => {
    await deal(host, [1, 1, 1, 2], page);
    await tapTwice(page, "giveup", () => shows(page, "#note", /impossible/));
    await shows(page, "#note", /^✅.*\+100.*impossible/);
    await press(page, "hint");
    await shows(page, "score", "80 pts");
  });

  await t.test("a hint outlives a reload, and a double tap buys one", async () => {
    const hint = await page.locator("#note").innerText();
    await page.reload();
    await shows(page, "#note", hint);
    await deal(host, [1, 3, 7, 7], page);
    await tapTwice(page, "hint", () => shows(page, "score", "60 pts"));
    await press(page, "giveup");
    await shows(page, "score", "40 pts");
  });

  await t.test("work comes back after Merge, and the reveal shows the dealt hand", async () => {
    await deal(host, [1, 2, 3, 4], page);
    await tap(page, "4/(3");
    await press(page, "merge", "undo");
    await shows(page, "expression-display", "4/(3");
    await press(page, "merge", "card-0", "add", "card-1");
    await host.must("reveal");
    await page.locator(".wall").waitFor();
    assert.deepEqual(await valuesOf(page), [1, 2, 3, 4]);
    await deal(host, [2, 3, 4, 6], page);
    await press(page, "merge");
  });

  await t.test("a pupil who has solved sees that their vote counted", async () => {
    await solve(page);
    await press(page, "new");
    await shows(page, "#status", /^Your vote counted.*1 of 2/);
  });

  await t.test("an answer that arrives after the next deal is too late, and is in the log", async () => {
    await deal(host, [1, 2, 3, 4], page);
    relay.cut();
    await answer(page, "1*2*3*4");
    await shows(page, "result", "Sending…");
    await deal(host, [4, 6, 1, 1]);
    relay.mend();
    await shows(page, "#note", /Too late/);
    const { records } = await host.must("attempt_log", { match: ben.state.match });
    assert.ok(records.attempts.some(({ result, typed }) => result === "too_late" && typed === "1*2*3*4"));
  });

  await t.test("an answer sent while the server is down is judged on Resume", async () => {
    await server.kill();
    await shows(page, "#offline", /Offline/);
    await press(page, "hint");
    await shows(page, "result", /Offline/);
    await answer(page, "4*6*1*1");
    await server.restart();
    await shows(page, "#task", "Paused");
    host = await server.host();
    await host.must("resume");
    await shows(page, "result", /^✅/);
  });

  await t.test("a tap on one's own name asks first", async () => {
    await press(page, "leave");
    await shows(page, "#sheet h2", "Are you Ana?");
    await assertAccessible(page);
    await page.getByRole("button", { name: "Yes, that's me" }).click();
    await page.reload();
    await shows(page, "#me", "Ana");
  });

  await t.test("a double tap on the buzzer writes nothing", async () => {
    await host.must("configure", { mode: "race", buzzer: true, claim_seconds: 60, finish_seconds: 60 });
    await deal(host, [1, 5, 5, 5], page);
    await tapTwice(page, "claim", () => shows(page, ".buzzer .notice", /last step/));
    await page.keyboard.type("5*24/5");
    await shows(page, ".buzzer .notice", /ending with 5\s+\*\s+24\s+5/);
    assert.ok(await page.getByTestId("btn-giveup").isDisabled());
    await answer(page, "5*(5-1/5)");
    await shows(page, "result", /^✅/);
  });
});

test("a corrected room code keeps its seat over a reload", async (t) => {
  const [server, page] = [await serverFor(t), await device(t)];
  const { room } = (await server.host()).welcome;
  await visit(page, server, "/?room=ZZZZ");
  await page.getByTestId("room-input").fill(room);
  await join(page, "Ana");
  await page.reload();
  await shows(page, "#me", "Ana");
});

test("sound is off until chosen, and the teacher can silence it", async (t) => {
  const { server, host, page } = await lesson(t, {}, {});
  await server.player("Ben");
  await page.evaluate(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.tones++;
  });
  async function soundsOnSolving() {
    const [before, score] = [await page.evaluate(() => window.tones), await page.getByTestId("score").innerText()];
    await deal(host, [1, 2, 3, 4], page);
    await shows(page, "expression-display", "");
    await solve(page);
    await eventually(async () => (await page.getByTestId("score").innerText()) !== score, true);
    return (await page.evaluate(() => window.tones)) > before;
  }
  assert.equal(await soundsOnSolving(), false);
  await press(page, "me", "sound");
  await page.keyboard.press("Escape");
  assert.equal(await soundsOnSolving(), true);
  await host.must("configure", { sound: false });
  assert.equal(await soundsOnSolving(), false);
});
