/* The editions on the pupils' pages and the projector. */
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { startServer } from "../e2e/support/index.js";
import { answer, dealIn, disabledOf, eventually, join, press, shows, useDevices, visit } from "./support/pupil.js";

const device = useDevices();
let server;
before(async () => (server = await startServer()));
after(() => server.stop());

const labels = (page, selector) =>
  page.evaluate((all) => [...document.querySelectorAll(all)].map((one) => one.getAttribute("aria-label")), selector);
const cardsSaid = (page) => labels(page, "#cards [aria-label]");
const says = (page, selector, expected) => eventually(async () => (await labels(page, selector))[0], expected);
const mathsKeys = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("#keys .signs button")]
      .filter((key) => key.offsetWidth)
      .map((key) => key.dataset.testid.slice(4))
      .join(" "),
  );

async function solo(page, query) {
  await visit(page, server, `/solo?${query}`);
  await shows(page, "card-0", /\d/);
}

/** A room of its own, with Ana at a browser, and a projector. */
async function lesson(t, settings) {
  const { room } = await (await server.host()).must("open_room");
  const host = await server.host({ room });
  await host.must("configure", { auto_next: false, seconds: 0, ...settings });
  const [page, screen] = [await device(t), await device(t)];
  await Promise.all([visit(page, server, `/?room=${room}`), visit(screen, server, `/screen?room=${room}`)]);
  await join(page, "Ana");
  return { host, page, screen, player: (name) => server.player(name, { room }) };
}

test("each edition has only the keys that it needs, and an answer tapped on them is right", async (t) => {
  const page = await device(t);
  const all = "add sub mul div lp rp";
  for (const [query, keys, taps] of [
    ["double&cards=2,12,18,18", all, "1 mul 0 add 2 sub 3"],
    ["add_subtract&cards=3,8,9&target=14", "add sub", "2 add 1 sub 0"],
    ["multiply_divide&cards=2,6,8", "mul div", "1 mul 2 div 0"],
    ["fractions&cards=1/2,3,4,1", all, "1 mul 2 mul 3 div 0"],
    ["decimals&cards=.50,2,4,6", all, "0 mul 1 mul 2 mul 3"],
    ["integers&cards=-3,-8,1,1", all, "0 mul 1 mul 2 mul 3"],
    ["powers&cards=1,1,8,8", `${all} square cube sqrt cbrt`, "sqrt lp 2 add 0 rp mul 3 mul 1"],
    ["krypto&cards=1,3,7,1,8&target=1", all, "lp 1 sub 0 add 2 rp div 3 sub 4"],
    ["countdown&cards=25,50,75,100,3,6&target=175", all, "3 add 2"],
    ["classic&cards=1,2,3,4&operators=*+", "add mul lp rp", "lp 0 add 1 add 2 rp mul 3"],
  ]) {
    await solo(page, `edition=${query}`);
    assert.equal(await mathsKeys(page), keys, query);
    await shows(page, "rules", /^Make \d+/);
    const ids = `${taps} check`.split(" ").map((tap) => (/\d/.test(tap) ? `card-${tap}` : `btn-${tap}`));
    await page.evaluate((all) => all.forEach((id) => document.querySelector(`[data-testid=${id}]`).click()), ids);
    await shows(page, "result", /^✅/);
  }
});

test("mathematics is written and spoken in the reader's language", async (t) => {
  const page = await device(t);
  for (const [language, cards, power, decimals] of [
    ["en", ["one half", "3 quarters", "minus 3", "5 over 16"], "5 squared minus 1", ["0.5*", "= 0.125"]],
    ["es", ["un medio", "3 cuartos", "menos 3", "5 sobre 16"], "5 al cuadrado menos 1", ["0,5*", "= 0,125"]],
    ["zh", ["二分之1", "四分之3", "负3", "16分之5"], "5 的平方 减 1", ["0.5*", "= 0.125"]],
  ]) {
    await solo(page, `language=${language}&edition=fractions&cards=1/2,3/4,-3,5/16`);
    assert.deepEqual(await cardsSaid(page), cards);
    await shows(page, "card-2", "−3");
    assert.deepEqual(await page.locator("[data-testid=card-1] .fraction > *").allTextContents(), ["3", "4"]);
    await solo(page, `language=${language}&edition=powers&cards=5,1,1,1`);
    await page.keyboard.type("5^2-1");
    await says(page, "#expression > *", power);
    await shows(page, "#expression sup", "2");
    await solo(page, `language=${language}&edition=decimals&cards=0.5,0.25,2,6`);
    await page.keyboard.type("0,5*");
    await shows(page, "expression-display", decimals[0]);
    // Playwright has no Arabic keyboard.
    for (const key of ".٢٥") await page.dispatchEvent("body", "keydown", { key });
    await shows(page, "result", decimals[1]);
  }
});

test("a merge that breaks a rule is refused at the step, and the last one sends the answer", async (t) => {
  const page = await device(t);
  await solo(page, "edition=add_subtract&cards=3,8,9&target=14");
  await press(page, "merge", "card-0", "sub", "card-2");
  await shows(page, ".display.warn #result", /below zero/);
  assert.deepEqual(await disabledOf(page), [false, false, false]);

  await solo(page, "edition=powers&cards=1,2,3,4");
  await page.keyboard.type("1*2*3*4");
  await shows(page, "result", /still need one power/);
  await page.keyboard.press("Escape");
  await press(page, "card-0", "square");
  await page.keyboard.type("*2*3*4");
  await shows(page, "history-container", /^12\*2\*3\*4 = 24 ✅$/);

  await solo(page, "edition=countdown&cards=25,5,50,100,3,6&target=105");
  await page.keyboard.type("100+5\n");
  await shows(page, "history-container", /^100\+5 = 105 ✅$/);
});

test("a pupil chooses an edition, which is remembered beside what the release stored", async (t) => {
  const page = await device(t);
  await solo(page, "");
  await page.evaluate(() => localStorage.setItem("race24.solo", '{"solvable":true,"difficulty":"easy"}'));
  await solo(page, "");
  await shows(page, "rules", "");
  await press(page, "path");
  await page.getByTestId("edition").selectOption("krypto");
  await press(page, "free");
  await eventually(async () => (await cardsSaid(page)).length, 5);
  await solo(page, "");
  await shows(page, "target", /^\d+$/);
  assert.deepEqual([(await cardsSaid(page)).length, await page.locator("#dots .on").count()], [5, 1]);
  await solo(page, "cards=3,3,8,8");
  await shows(page, "rules", "");

  for (const [query, complaint] of [
    ["edition=constructor", /no game called constructor/],
    ["edition=fractions&cards=1/0,2,3,4", /3 to 6 cards/],
    ["edition=decimals&cards=0.1.2,2,3,4", /3 to 6 cards/],
    ["cards=1/2,2,3,4", /3 to 6 cards from 0 to 99/],
    ["cards=1,2,3,4&target=x", /whole number/],
  ]) {
    await solo(page, query);
    await shows(page, "#note", complaint);
  }
});

test("in Countdown a near answer gains, a broken rule is named, and the wall has the nearest", async (t) => {
  const { host, page, screen } = await lesson(t, { edition: "countdown", decoys: true });
  for (const each of [page, screen]) await shows(each, "#stage .panel, #side > .panel", /Make the target, or get close/);
  await dealIn(host, "countdown", "1 2 3 4 5 6", 969, page);
  for (const each of [page, screen]) await shows(each, "target", "969");
  await answer(page, "3/2");
  await shows(page, ".display.bad #result", /whole number/);
  await answer(page, "(3+1)*2*4*5*6");
  await shows(page, "result", /^🎯.*960.*\+50$/);
  await shows(page, "#status", /^Your nearest is 960/);
  await shows(page, "history-container", /= 960 🎯\s+You\s+3\/2 · breaks a rule ❌/);
  await host.must("reveal");
  for (const each of [page, screen]) await shows(each, "#stage", /can't make 969\. The nearest[^]*= 960/);
});

test("in a race the nearest at the bell takes the card", async (t) => {
  const { host, page, screen } = await lesson(t, { mode: "race" });
  await dealIn(host, "countdown", "25 50 75 100 3 6", 180, page);
  await answer(page, "100+75");
  await shows(page, "result", /^🎯/);
  await host.must("reveal");
  await shows(screen, ".recap h2", "Ana was nearest, with 175!");
  await shows(page, "history-container", /^100\+75 = 175 · nearest 🎯/);
});

test("under the buzzer rule, a last step can have a fraction, a negative, a decimal or a root", async (t) => {
  const { host, page } = await lesson(t, { mode: "race", buzzer: true, claim_seconds: 60, finish_seconds: 300 });
  for (const [edition, faces, step, expression] of [
    ["fractions", "1/2 3 4 1", "12/1/2", "3*4*1/1/2"],
    ["integers", "-3 -8 1 1", "-3*-8", "1*1*-3*-8"],
    ["decimals", "0.5 2 4 6", "48*0,5", "2*4*6*.5"],
    ["powers", "8 8 9 1", "sqrt576", "sqrt(8*8*9*1)"],
  ]) {
    await dealIn(host, edition, faces, 24, page);
    await press(page, "claim");
    await page.getByTestId("last-step").waitFor();
    await page.keyboard.type(step);
    await answer(page, expression);
    await shows(page, "result", /^✅/);
    await host.must("end");
  }
});

test("at tables, the projector shows each table's own target", async (t) => {
  const { host, page, screen, player } = await lesson(t, { mode: "tables", table_size: 2, edition: "krypto" });
  const bots = await Promise.all(["Ben", "Cy", "Di"].map(player));
  await host.must("start");
  const states = await Promise.all(bots.map((bot) => bot.waitForState({ phase: "round" })));
  const targets = [1, 2].map((table) => states.find((state) => state.table === table).target);
  await shows(screen, "target", targets.join("\n"));
  await shows(screen, "rules", /^Make the target with/);
  await shows(page, "target", `${states.find(({ seated }) => seated.some(({ name }) => name === "Ana")).target}`);
});

test("work on a hand of fractions outlives a reload", async (t) => {
  const { host, page } = await lesson(t, {});
  await dealIn(host, "fractions", "1/2 3 4 1", 24, page);
  await page.keyboard.type("3/1/2");
  await page.reload();
  await says(page, "#expression > *", "3 divided by one half");
  await shows(page, "result", "= 6");
});

test("everyone who shares a place is named or counted, and a deleted match is announced", async (t) => {
  const { host, page, screen, player } = await lesson(t, {});
  const bots = await Promise.all([..."BCDEFGHIJKLMNO"].map(player));
  await dealIn(host, "classic", "1 2 3 4", 24, page);
  for (const [i, bot] of bots.entries()) await host.must("correct", { player: bot.welcome.player, points: i ? 5 : 9 });
  await shows(page, ".leaders .rank", `1${"\n2=".repeat(11)}`);
  await shows(page, ".level", "and 2 more on the same score");
  await shows(screen, ".level", "and 9 more on the same score");
  await host.must("end");
  await shows(screen, ".podium b", "1\n2\n2\n2\n2");
  await shows(screen, ".also", /^Also in place 2: (\w, ){6}\w and 2 more on the same score$/);

  await dealIn(host, "classic", "1 2 3 4", 24, page);
  await host.must("erase", { match: host.state.match });
  for (const each of [page, screen]) await shows(each, "#stage h2, #side .warn", /cancelled the match/);
});
