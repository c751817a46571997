/* Choosing what to practise from the console, and following a match in it. */
import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible } from "./support/browser.js";
import { eventually, shows, useDevices } from "./support/pupil.js";
import { click, control, noDialog, submit, tab, tile, useClassrooms } from "./support/teacher.js";

const classroom = useClassrooms(useDevices());

const HANDS = "My own hands, dealt first";
const labelsOf = (page, selector) => page.locator(selector).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

test("a teacher chooses what to practise", async (t) => {
  const { server, page, host } = await classroom(t, { names: ["Old"] });
  const ada = await server.player("Ada", { faces: true });
  const settingsAre = (wanted) => host.waitForLatest("console", ({ settings }) => Object.entries(wanted).every(([name, value]) => settings[name] === value));
  const pick = (edition) => page.locator(`[data-edition=${edition}]`).click();
  const shown = (selector) => page.locator(`dialog ${selector}`).filter({ visible: true }).evaluateAll((all) => all.map(({ name, value }) => (name === "operators" ? value : name)));

  await t.test("a tile is chosen by keyboard, survives a reload, and every preset keeps it", async () => {
    await page.locator(".edition[tabindex='0']").focus();
    for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await settingsAre({ edition: "add_subtract" });
    await page.reload();
    await shows(page, ".edition[aria-pressed=true]", /^Add and subtract[^]*Ages 6–8$/);
    await shows(page, ".topic .rules", /^Make the target with \+ −\. .*never go below 0/);
    await click(page, "Start: Race");
    const { edition, target } = await host.waitForState({ phase: "round" });
    assert.equal(edition, "add_subtract");
    await shows(page, ".now h2 .target", String(target));
    await host.must("end");
  });

  await t.test("only the settings that apply are shown, and signs and tables are toggles", async () => {
    await click(page, "All settings");
    const CARDS = ":is([name=operators], [name=times_tables][value='7'], [name=target], [name=hand_size], [name=fractions])";
    assert.deepEqual(await shown(CARDS), ["+", "-"]);
    await page.locator("[name=edition]").selectOption("classic");
    assert.deepEqual(await shown(CARDS), ["+", "-", "*", "/", "times_tables", "target", "hand_size", "fractions"]);
    await page.locator("[name=edition]").selectOption("multiply_divide");
    for (const label of ["7", "8", "Dividing", "Multiplying"]) await control(page, label).click();
    await click(page, "Save");
    assert.deepEqual(await labelsOf(page, "dialog input:invalid"), ["Multiplying"]);
    await control(page, "Multiplying").check();
    await click(page, "Save");
    await settingsAre({ edition: "multiply_divide", operators: "+-*", times_tables: "7 8" });
    await shows(page, ".own", /Multiply and divide · numbers and target by level · only × · times tables: 7, 8/);
    await pick("add_subtract");
    await settingsAre({ edition: "add_subtract", times_tables: "" });
  });

  await t.test("settings that leave no hand are explained where they can be mended", async () => {
    await host.must("configure", { edition: "classic", operators: "+-*/", target: 99_999, difficulty: "mixed" });
    await tab(page, "print");
    await shows(page, ".refusal", /makes 99999/);
    await tab(page, "lesson");
    await click(page, "Start with these");
    await shows(page, ".complaint", /Change the target/);
    await control(page, "Number to make").fill("99998");
    await click(page, "Save");
    await shows(page, ".complaint", /^Saved, but nothing can be dealt.*99998/);
    await control(page, "Number to make").fill("24");
    await click(page, "Save and start");
    await host.waitForState({ phase: "round", mode: "race", target: 24 });
    await host.must("end");
  });

  await t.test("own hands take faces and a target, and are drawn as mathematics", async () => {
    await pick("fractions");
    await shows(page, ".outdated li", "Old");
    await click(page, "Adjust: Class match", "Go on without saving");
    await control(page, HANDS).fill("½ 3 4 5 = 10");
    await control(page, "Deal the next round without waiting for me").uncheck();
    await click(page, "Save and start");
    await ada.waitForState({ phase: "round", edition: "fractions" });
    await shows(page, ".now h2", /Make 10/);
    assert.equal(await page.locator(".now .card .fraction").count(), 1);
    assert.equal((await submit(ada, "3/(1/2)+4+5")).result, "wrong_value");
    await tile(page, "Ada").locator(".fraction").waitFor();
    await assertAccessible(page);
    await host.must("end");
    await click(page, "See the report");
    await shows(page, ".page-head + p", /^Fractions · /);
    await eventually(() => labelsOf(page, "td .puzzle > *"), ["one half, 3, 4, 5", "Make 10"]);
    await click(page, "Log of attempts");
    await eventually(async () => (await labelsOf(page, "td .faces, td .to-make")).slice(0, 2), ["one half, 3, 4, 5", "Make 10"]);
    await tab(page, "lesson");
  });

  await t.test("own hands that don't suit the next edition go only after a question", async () => {
    await pick("countdown");
    await shows(page, ".dialog-body", /can't be played in Countdown/);
    await click(page, "Cancel");
    await shows(page, ".edition[aria-pressed=true] > b", "Fractions");
    await pick("countdown");
    await click(page, "Drop them and switch");
    await noDialog(page);
    await settingsAre({ edition: "countdown", hands: "" });
    await shows(page, ".outdated", "");
  });

  await t.test("a near answer is not shown as a wrong one", async () => {
    await host.must("deal", { cards: [3, 6, 7, 8, 25, 100], target: 612 });
    await ada.waitForState({ target: 612 });
    assert.equal((await submit(ada, "6*100+8")).result, "near");
    await tile(page, "Ada").getByRole("img", { name: "Close" }).waitFor();
    await click(page, "Log of attempts");
    await shows(page, "#view td .status", "Close");
    await page.locator(".way-back").click();
    await shows(page, ".caveat", /only an exact one counts as solved/);
  });
});
