/* The practice page: the rules of the pad, one by one, and then the path. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";

import { program, startServer } from "../e2e/support/index.js";
import { SIZES, closeDevice, launchBrowser, newDevice } from "./support/browser.js";
import {
  answer,
  cardsOf,
  deal,
  disabledOf,
  eventually,
  press,
  shows,
  solutions,
  tap,
  valuesOf,
  visit,
} from "./support/pupil.js";

const ALL_FREE = [false, false, false, false];
let server, browser, page;

before(async () => {
  [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  page = await newDevice(browser, { viewport: SIZES.phone });
});
after(() =>
  closeDevice(page)
    .finally(() => browser.close())
    .finally(() => server.stop()),
);

async function solo(cards) {
  await visit(page, server, cards ? `/solo?cards=${cards}` : "/solo");
  await shows(page, "card-0", /\d/);
}

const historyRows = () => page.locator("[data-testid=history-container] > *");
const sorted = (cards) => [...cards].sort().join();

test("it has every test id, and works where isSecureContext is false", async () => {
  await solo();
  const buttons = "add sub mul div lp rp undo clear check new shuffle giveup hint"
    .split(" ")
    .map((name) => `btn-${name}`);
  for (const id of [
    ...buttons,
    "card-0",
    "card-1",
    "card-2",
    "card-3",
    "expression-display",
    "result",
    "cards-container",
    "history-container",
  ])
    assert.ok(await page.getByTestId(id).isVisible(), id);
  assert.equal(await page.getByTestId("history-container").textContent(), "");
  assert.equal(await page.evaluate(() => isSecureContext), false);
});

test("New Deal gives four other cards of 1 to 9, and resets the expression, result and cards", async () => {
  await press(page, "card-0", "check");
  await shows(page, "result", /❌/);
  for (let i = 0; i < 5; i++) {
    const before = await valuesOf(page);
    await press(page, "new");
    await eventually(async () => sorted(await valuesOf(page)) !== sorted(before), true);
    assert.match(sorted(await valuesOf(page)), /^[1-9](,[1-9]){3}$/);
  }
  assert.equal(await page.getByTestId("expression-display").textContent(), "");
  assert.equal(await page.getByTestId("result").textContent(), "");
  assert.deepEqual(await disabledOf(page), ALL_FREE);
});

test("clicks build the expression, with a preview whenever it is valid, and Check accepts it", async () => {
  await solo("1,2,6,9");
  await tap(page, "(6/2");
  await shows(page, "expression-display", "(6/2");
  await shows(page, "result", "");
  await tap(page, ")");
  await shows(page, "result", "= 3");
  assert.deepEqual(await disabledOf(page), [false, true, true, false]);
  await tap(page, "*(9-1)");
  await shows(page, "result", "= 24");
  await press(page, "check");
  await shows(page, "result", /^✅/);
  await shows(page, "history-container", /\(6\/2\)\*\(9-1\) = 24 ✅/);
});

test("Clear resets the expression and result, and keeps the cards", async () => {
  await press(page, "clear");
  await shows(page, "expression-display", "");
  await shows(page, "result", "");
  assert.deepEqual(
    await cardsOf(page),
    ["1", "2", "6", "9"].map((value) => ({ value, disabled: false })),
  );
});

test("wrong, partial and malformed answers and division by zero get ❌, and all are recorded", async () => {
  await solo("3,3,8,8");
  const invalid = /^Invalid Expression ❌ \S/;
  const cases = [
    ["3+3+8+8", /^❌ That makes 22/],
    ["3*8", invalid],
    ["", invalid],
    ["3+*)8", invalid],
    ["8*8/(3-3)", /^Invalid Expression ❌.*zero/],
  ];
  for (const [expression, verdict] of cases) {
    await answer(page, expression);
    await shows(page, "result", verdict);
  }
  await press(page, "new");
  assert.equal(await historyRows().count(), cases.length);
  await shows(page, "history-container", /3\+3\+8\+8 = 22 ❌/);
});

test("a card is used once, and two cards in a row never become one number", async () => {
  await solo("1,2,1,2");
  await press(page, "card-0", "card-1");
  await page.getByTestId("card-0").click({ force: true });
  await tap(page, "+1 2");
  await shows(page, "expression-display", "1 2+1 2");
  await press(page, "check");
  await shows(page, "result", /^Invalid Expression ❌/);
});

test("Shuffle reorders the cards, and Undo then frees the right one of two twins", async () => {
  await solo("8,8,3,12");
  await press(page, "card-1", "add", "card-3", "shuffle");
  const shuffled = await valuesOf(page);
  assert.notDeepEqual(shuffled, [8, 8, 3, 12]);
  assert.equal(sorted(shuffled), sorted([8, 8, 3, 12]));
  const withOneEight = await disabledOf(page);
  await tap(page, "-8");
  await press(page, "undo");
  assert.deepEqual(await disabledOf(page), withOneEight);
  await press(page, "undo", "undo");
  await shows(page, "expression-display", "8+");
  await press(page, "undo", "undo", "undo");
  assert.deepEqual(await disabledOf(page), ALL_FREE);
});

test("Give Up encourages on a solvable hand, and deals anew on an impossible one", async () => {
  await solo("3,3,8,8");
  await press(page, "giveup");
  await shows(page, "result", /keep trying/i);
  assert.deepEqual(await valuesOf(page), [3, 3, 8, 8]);
  await solo("1,1,1,1");
  await press(page, "card-0", "giveup");
  await shows(page, "#note", /^1, 1, 1, 1 was impossible/);
  assert.notDeepEqual(await valuesOf(page), [1, 1, 1, 1]);
  await shows(page, "expression-display", "");
});

test("hints climb, and stay while the pupil works", async () => {
  await solo("2,3,4,5");
  await press(page, "hint");
  await shows(page, "#note", /^💡 \S/);
  const idea = await page.locator("#note").innerText();
  await press(page, "card-0");
  await shows(page, "#note", idea);
  await press(page, "clear", "hint");
  await eventually(async () => (await page.locator("#note").innerText()) !== idea, true);
});

test("the keyboard alone is enough, and a deal is announced", async () => {
  await solo("1,2,3,4");
  assert.equal(await page.locator("[aria-live]").textContent(), "New cards: 1, 2, 3, 4. Make 24.");
  await page.getByTestId("card-0").focus();
  for (const key of ["Enter", "Tab", "Tab", "Space"]) await page.keyboard.press(key);
  await page.keyboard.type("7");
  await shows(page, "result", "That is not one of your free cards");
  await page.keyboard.type("2 x 3 + ");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("*4\n");
  await shows(page, "expression-display", "1*2*3*4");
  await shows(page, "result", /^✅/);
});

test("more checks than the server's burst are all answered", async () => {
  await solo("1,2,3,4");
  await page.evaluate(() => {
    for (let i = 0; i < 24; i++) for (const key of ["+", "Enter"]) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await eventually(() => historyRows().count(), 24);
});

test("a hand that is live in a match gets no help", async () => {
  const host = await server.host();
  await server.player("Ana");
  await deal(host, [4, 7, 8, 8]);
  await solo("8,8,7,4");
  for (const button of ["hint", "giveup", "check"]) {
    await press(page, "clear", button);
    await shows(page, ".display.warn", /match/i);
  }
  await shows(page, "#note", "");
  await host.must("end");
});

test("cards in the address that are no hand are explained", async () => {
  await solo("1,2,<b>");
  await shows(page, "#note", /3 to 6 cards/);
  assert.equal((await valuesOf(page)).length, 4);
});

test("merging stacks a fraction, checks by itself, and is remembered", async () => {
  await solo("3,3,8,8");
  await press(page, "merge");
  await solo("3,3,8,8");
  await press(page, "card-2", "div", "card-0");
  assert.deepEqual(await page.locator("[data-testid=card-0] .fraction > *").allTextContents(), ["8", "3"]);
  await press(page, "card-1", "sub", "card-0", "card-3", "div", "card-0");
  await shows(page, "history-container", /8\/\(3-8\/3\) = 24 ✅/);
});

const doubleTap = (name) => page.getByTestId(`btn-${name}`).evaluate((button) => [button.click(), button.click()]);

async function solve() {
  const [target] = /\d+/.exec(await page.locator("#task").innerText());
  await answer(page, solutions(await valuesOf(page), target)[0]);
  await shows(page, "result", /^✅/);
}

/** Presses buttons, and waits for the hand that they bring. */
async function dealBy(...names) {
  const number = () => page.evaluate(() => JSON.parse(localStorage.getItem("race24.sitting")).hand.number);
  const before = await number();
  for (const name of names) await page.getByTestId(name).click();
  await eventually(number, before + 1);
}

test("as in a match, each attempt is listed once, and a reload loses nothing", async () => {
  await page.evaluate(() => localStorage.clear());
  await solo("1,2,3,4");
  await shows(page, "warning", /may be impossible/);
  await doubleTap("giveup");
  await shows(page, "history-container", /^Called it impossible ❌$/);
  await press(page, "hint");
  await shows(page, "#note", /^💡/);
  const hint = await page.locator("#note").innerText();
  await tap(page, "1*2*3");
  await page.reload();
  await shows(page, "expression-display", "1*2*3");
  await shows(page, "#note", hint);
  await tap(page, "*4");
  await doubleTap("check");
  await shows(page, "result", /^✅/);
  await press(page, "check", "giveup");
  await shows(page, "result", /solved this one already/);
  await shows(page, "history-container", /^1\*2\*3\*4 = 24 ✅\s+Called it impossible ❌$/);
});

test("Show me gives the steps, or says that there are none", async () => {
  await solo("3,3,8,8");
  await press(page, "show");
  const steps = () => page.locator("[data-testid=shown] > *").allTextContents();
  await eventually(async () => (await steps()).map((step) => step.replace(/ /g, "")), ["8/3=83", "3-83=13", "8/13=24", "8/(3-8/3)"]);
  await solo("1,1,1,1");
  await press(page, "show");
  await shows(page, "#note", /^1, 1, 1, 1 was impossible/);
});

test("three hands win a level and lead to the next; one that was shown wins nothing", async () => {
  await solo();
  await dealBy("btn-path", "stop-classic.8");
  await shows(page, "warning", "");
  await press(page, "show");
  await shows(page, "shown", /=/);
  await solve();
  await shows(page, "#count", "☆☆☆");
  for (const stars of ["★☆☆", "★★☆", "★★★"]) {
    await dealBy("btn-next");
    await solve();
    await shows(page, "#count", stars);
  }
  await dealBy("btn-next");
  await shows(page, "btn-path", "⭐ Level 9");
  await press(page, "path");
  await page.getByTestId("btn-onward").waitFor();
  await page.evaluate(() => localStorage.removeItem("race24.sitting"));
  await page.reload();
  await shows(page, "btn-onward", /Level 9/);
  await dealBy("btn-onward");
  await dealBy("btn-path", "stop-krypto.1");
  assert.equal((await valuesOf(page)).length, 5);
});

test("the day's hand is the terminal's too, and solving it adds to a run of days", async () => {
  await page.evaluate(() => {
    const date = new Date();
    date.setDate(date.getDate() - 1);
    const day = date.getFullYear() * 10000 + (date.getMonth() + 1) * 100 + date.getDate();
    localStorage.setItem("race24.progress", JSON.stringify({ stars: "damaged", day, days: 4 }));
  });
  await dealBy("btn-path", "btn-daily");
  const printed = execFileSync(program("race24"), ["solo", "--daily", "--plain"], { input: "quit\n", encoding: "utf8" });
  assert.match(printed, new RegExp((await valuesOf(page)).join(" +")));
  await solve();
  await shows(page, "#note", /5 days in a row/);
  await press(page, "next");
  await shows(page, "btn-daily", /✅/);
});

test("a difficulty deals solvable hands with its dots, and is remembered", async () => {
  await page.getByTestId("difficulty").selectOption("hard");
  await page.evaluate(() => localStorage.removeItem("race24.sitting"));
  await solo();
  assert.equal(await page.locator("#dots .on").count(), 3);
  assert.ok(solutions(await valuesOf(page)).length > 0);
  await press(page, "path");
  assert.ok(await page.getByTestId("solvable-only").isChecked());
});

test("a language in the address follows the pupil into practice, and the picker changes it", async () => {
  await visit(page, server, "/?language=es");
  await page.getByRole("link", { name: /Practica/ }).click();
  await shows(page, "btn-check", "Revisar");
  const cards = await valuesOf(page);
  await page.getByTestId("language").selectOption("zh");
  await page.locator("html[lang=zh] #game").waitFor();
  assert.deepEqual(await valuesOf(page), cards);
  await solo();
  assert.equal(await page.locator("html").getAttribute("lang"), "zh");
  await page.evaluate(() => localStorage.clear());
});
