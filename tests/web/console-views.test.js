/* Every view of the console, on a laptop, on a phone and on paper. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { FIELDS } from "../../client/web/host/lesson/fields.js";
import { EDITIONS } from "../../client/web/shared/editions.js";
import { checkExpression } from "../e2e/support/arithmetic.js";
import { THOROUGH, serverFor, temporaryFolder } from "../e2e/support/index.js";
import { SIZES, assertAccessible } from "./support/browser.js";
import { tourConsole } from "./support/console-tour.js";
import { eventually, useDevices } from "./support/pupil.js";
import { relayFor } from "./support/relay.js";
import { THRIFTY, click, control, openConsole, tab } from "./support/teacher.js";

const device = useDevices();

/** Runs in the page. */
function misfits() {
  const faults = [];
  for (const box of [document.documentElement, ...document.querySelectorAll(".dialog-body, button, .button:not(.option), .sheet, .cut-out, .key li")])
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`${box.tagName} "${box.textContent.slice(0, 30)}" overflows`);
  const missing = document.body.textContent.match(/(host|ui)\.[a-z_.]+|undefined|NaN|\{\d\}/);
  if (missing) faults.push(`it shows ${missing[0]}`);
  return faults;
}

/* Spanish has the longest words. axe-core is slow, so the sizes, themes and views take turns. */
test("every view fits, and passes axe-core", async (t) => {
  const server = await serverFor(t);
  const page = await device(t, { ...THRIFTY, locale: "es" });
  const faults = [];
  let stops = 0;
  async function stop(name) {
    for (const size of stops++ % 3 ? ["phone", "chromebook"] : ["chromebook", "phone"]) {
      await page.setViewportSize(SIZES[size]);
      faults.push(...(await page.evaluate(misfits)).map((fault) => `${name} on a ${size}: ${fault}`));
    }
    if (!THOROUGH && stops % 5) return;
    await page.emulateMedia({ colorScheme: stops % 2 ? "dark" : "light" });
    await assertAccessible(page).catch((error) => faults.push(`${name}: ${error.actual ?? error}`));
  }
  await tourConsole({ server, page, stop });
  assert.deepEqual(faults, []);
});

test("every word that the console names is there in each language", async (t) => {
  const server = await serverFor(t);
  const folder = new URL("../../client/web/host/", import.meta.url);
  const read = (at) =>
    readdirSync(at, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? read(new URL(`${entry.name}/`, at)) : readFileSync(new URL(entry.name, at), "utf8")));
  const named = [...read(folder).join("").matchAll(/\bt\("((?:host|ui)\.[\w.]+)"/g)].map(([, key]) => key);
  const wordsOf = async (set, language) => (await (await fetch(`${server.url}/words/${set}.json?language=${language}`)).json()).words;
  const english = { ...(await wordsOf("host", "en")), ...(await wordsOf("ui", "en")) };
  assert.ok(named.length > 200);
  for (const { name, group, choices = [] } of FIELDS)
    named.push(`host.group.${group}`, `host.set.${name}`, ...choices.map((choice) => (name === "edition" ? `ui.edition.${choice}` : `host.set.${name}.${choice}`)));
  assert.deepEqual(named.filter((key) => !english[key]), []);
  // The server fills a gap with English, so a gap shows as a sentence that has not changed.
  for (const language of ["es", "zh"]) {
    const untranslated = Object.entries(await wordsOf("host", language)).filter(([key, text]) => !key.startsWith("language.") && text === english[key] && /[a-z]{2}/.test(text));
    assert.deepEqual(untranslated, []);
  }
});

/** The text of each page that `page` prints. RACE24_PDFS names a folder that keeps the files. */
async function printed(page, format, name) {
  const file = join(process.env.RACE24_PDFS ?? temporaryFolder(), `${name}-${format}.pdf`);
  writeFileSync(file, await page.pdf({ format }));
  return execFileSync("pdftotext", ["-layout", file, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
}

test("cards, worksheets and their keys take the same pages on A4 and Letter", async (t) => {
  const server = await serverFor(t);
  const page = await openConsole(await device(t, { ...THRIFTY, colorScheme: "dark" }), server);
  const host = await server.host();

  /** Presses a button, and checks that each sheet is one whole page, which ends with its foot. */
  async function assertPages(button, count, name) {
    // Letter is the shorter.
    for (const format of THOROUGH ? ["A4", "Letter"] : ["Letter"]) {
      await click(page, button);
      const pages = await printed(page, format, name);
      const feet = pages.map((text) => text.match(/Page (\d+ of \d+)\s*$/)?.[1]);
      assert.deepEqual(feet, Array.from({ length: count }, (_, i) => `${i + 1} of ${count}`), `${name} on ${format}`);
      assert.ok(pages.every((text) => text.includes("Answer key") === name.startsWith("key")));
    }
    assert.deepEqual(await page.evaluate(misfits), []);
  }

  async function order(count) {
    await control(page, "How many hands").fill(String(count));
    await page.keyboard.press("Tab");
    await eventually(() => page.locator(".key li").count(), count);
  }

  await page.evaluate(() => (window.print = () => {}));
  await tab(page, "print");
  await eventually(() => page.locator(".key li").count(), 40);
  await order(41);
  await assertPages("Print the answer key", 2, "key");
  await order(21);
  await assertPages("Print", 3, "deck");
  await control(page, "What to print").selectOption("worksheet");
  await assertPages("Print", 3, "worksheet");

  const labelsOf = (selector) => page.locator(selector).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const [hands, levels] = [await labelsOf(".worksheet .hand"), await labelsOf(".worksheet .dots")];
  const answers = await page.locator(".key .answer > span").allTextContents();
  hands.forEach((hand, i) => checkExpression(answers[i], 24, hand.split(", ").map(Number)));
  assert.match(levels.join(""), /^(Easy)+(Medium)+(Hard)+$/);

  await page.reload();
  await page.evaluate(() => (window.print = () => {}));
  await eventually(() => labelsOf(".worksheet .hand"), hands);

  await t.test("a printed set outlasts other counts and targets, and its number brings it back", async () => {
    const [, code] = (await page.locator(".sheet-foot").first().textContent()).match(/Set (\d+)/);
    for (let count = 1; count <= 11; count++) await order(count);
    await page.getByText(`Set ${code} and its key are kept`).waitFor();
    await host.must("configure", { target: 10 });
    await page.locator(".to-make", { hasText: "= 10" }).first().waitFor();
    await page.reload();
    await control(page, "Set number").selectOption(code);
    assert.deepEqual(await labelsOf(".worksheet .hand"), hands);
    assert.deepEqual(await page.locator(".key .answer > span").allTextContents(), answers);
    assert.match(await control(page, "Set number").locator(":checked").textContent(), /^\d{4} · printed .* · 21 hands · .* make 24$/);
    await host.must("configure", { target: 24 });
    await page.evaluate(() => (window.print = () => {}));
  });

  await order(3);
  await host.must("configure", { hand_size: 6, card_min: 10, card_max: 13 });
  await page.locator(".worksheet[data-cards='6']").waitFor();
  await assertPages("Print", 1, "worksheet-6");
  await assertPages("Print the answer key", 1, "key-6");
  await control(page, "What to print").selectOption("deck");
  await assertPages("Print", 1, "deck-6");

  await t.test("a pack that the first release kept still prints, with its code", async () => {
    await host.must("configure", { hand_size: 4, card_min: 1, card_max: 9 });
    await page.locator(".deck[data-cards='4']").waitFor();
    const pack = { hands: [{ cards: [1, 2, 3, 4], dots: 1, solution: "1*2*3*4", place: 1 }], target: 24, code: "4321" };
    const kept = { kind: "deck", count: 1, difficulty: "mixed", cards: "4 cards from 1 to 9, to make 24", pack };
    await page.evaluate((text) => localStorage.setItem("race24.host.print", text), JSON.stringify(kept));
    await page.reload();
    await eventually(() => page.locator(".key .answer").allTextContents(), ["1*2*3*4 = 24"]);
    assert.match(await page.locator(".cut-out").textContent(), /^Make 24.*4321-1$/);
  });

  await t.test("each edition's sheets carry its rules and each hand's target, and its key is kept", async () => {
    await page.evaluate(() => (window.print = () => {}));
    await order(8);
    const texts = (selector) => page.locator(selector).allTextContents();
    const keys = {};
    for (const edition of Object.keys(EDITIONS).slice(1)) {
      const name = await control(page, "What to practise").locator(`[value=${edition}]`).textContent();
      await control(page, "What to practise").selectOption(edition);
      await eventually(async () => (await texts(".deck .sheet-foot"))[0], new RegExp(name));
      const { hands } = JSON.parse(await page.evaluate(() => localStorage.getItem("race24.host.print"))).pack;
      assert.deepEqual(await texts(".cut-out p:first-child b"), hands.map(({ target }) => `Make ${target}`));
      (await texts(".cut-out .rules")).forEach((rules, i) => assert.ok(rules.startsWith(`Make ${hands[i].target}`), rules));
      keys[edition] = await texts(".key .answer");
      keys[edition].forEach((answer, i) => assert.ok(answer.endsWith(` = ${hands[i].target}`), answer));
      assert.deepEqual(await page.evaluate(misfits), [], edition);
    }
    await control(page, "What to print").selectOption("worksheet");
    await click(page, "Print");
    const [sheet, ...more] = await printed(page, "Letter", "countdown");
    assert.match(sheet, /Make the target, or get close[^]*(= \d{3}\b[^]*){8}/);
    assert.deepEqual(more, []);

    await control(page, "What to practise").selectOption("fractions");
    await eventually(() => texts(".key .answer"), keys.fractions);
  });
});

test("a change of the room's settings brings back their set, unless the teacher is asking for another", async (t) => {
  const server = await serverFor(t);
  const [host, relay] = [await server.host(), await relayFor(t, server)];
  const page = await openConsole(await device(t, THRIFTY), relay);
  const [count, difficulty] = [control(page, "How many hands"), control(page, "Difficulty")];
  const answers = () => page.locator(".key .answer").allTextContents();
  const assertKey = (hands, target) => eventually(async () => (await answers()).map((answer) => answer.split(" = ")[1]), Array(hands).fill(`${target}`));

  /** The page hears of the new target only after `act`. */
  async function changeDuring(target, act) {
    relay.hold();
    await host.must("configure", { target });
    await act();
    relay.pass(Infinity);
    relay.mend();
  }

  await tab(page, "print");
  await assertKey(40, 24);
  const first = await answers();
  await host.must("configure", { target: 10 });
  await assertKey(40, 10);
  await host.must("configure", { target: 24 });
  await eventually(answers, first);

  await changeDuring(10, () => count.fill("3"));
  await assertKey(3, 10);
  // The hands arrive with the news of the change, before the page has redrawn.
  await changeDuring(24, async () => {
    const news = await eventually(() => relay.heldBytes() > 0, true).then(relay.heldBytes);
    await count.fill("5");
    await page.keyboard.press("Tab");
    await eventually(() => relay.heldBytes() > news, true);
  });
  await assertKey(5, 24);
  assert.deepEqual((await control(page, "Set number").textContent()).match(/ 5 hands · [^·]* make \d\d/g), [" 5 hands · 4 cards from 1 to 9, to make 24"]);
  await changeDuring(10, () => difficulty.selectOption("easy"));
  await assertKey(5, 10);
  assert.equal(await difficulty.inputValue(), "easy");
});
