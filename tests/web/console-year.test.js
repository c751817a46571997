/* A class through the year, at the console: one teacher, from September to the next. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { assertAccessible } from "./support/browser.js";
import { eventually, useDevices } from "./support/pupil.js";
import { chooseFile, click, control, noDialog, rowsOf, tab, useClassrooms } from "./support/teacher.js";

const classroom = useClassrooms(useDevices());

const column = async (page, selector, index) => String((await rowsOf(page, selector)).map((row) => row[index]));

async function downloadBy(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, button)]);
  return readFileSync(await file.path());
}

test("a year at the console", async (t) => {
  const { server, page, host } = await classroom(t);
  await host.must("save_roster", { title: "5A", pupils: [{ name: "Cy Young" }] });
  await host.must("save_roster", { title: "5B", pupils: [{ name: "Ana Lopez" }, { name: "Bo Chen" }] });

  await t.test("a preset keeps the teacher's settings, and never the later ones over the earlier", async () => {
    await server.player("Ana Lopez");
    await click(page, "Start: Race");
    await host.waitForState({ phase: "round", mode: "race" });
    await host.must("end");
    await host.must("configure", { rounds: 3, hands: "3 3 8 8" });
    await page.getByText("3 rounds").waitFor();
    await click(page, "Start: Your settings");
    await control(page, "Name").fill("Friday");
    await click(page, "Save and go on");
    await host.waitForState({ phase: "round", mode: "everyone" });
    await host.must("end");
    await click(page, "Start: Friday");
    assert.deepEqual((await host.waitForState({ phase: "round", rounds: 3 })).cards, [3, 3, 8, 8]);
    await host.must("end");
  });

  await t.test("single pupils, and their short names", async () => {
    await tab(page, "classes");
    await click(page, "Add a pupil");
    await control(page, "Name").fill("Ana Lee");
    await page.keyboard.press("Enter");
    await page.getByText("Ana Lee is on the list.").waitFor();
    await click(page, "Done", "Edit: Bo Chen");
    await control(page, "Class").selectOption("5A");
    await click(page, "Save");
    await noDialog(page);
    await control(page, "Show given name and initial only").check();
    await eventually(() => column(page, ".classes", 1), "Ana Lo.,Ana Le.");
    await assertAccessible(page);
    await click(page, "5A");
    await eventually(() => column(page, ".classes", 0), "Cy Young,Bo Chen");
  });

  let backup;
  await t.test("a new year, after a backup", async () => {
    await click(page, "Backups");
    backup = await downloadBy(page, "Download a backup");
    await tab(page, "classes");
    await click(page, "New year");
    await control(page, "Next year's name").fill("6B");
    await click(page, "Carry forward", "Ana Lopez");
    assert.match(String(await downloadBy(page, "Download all data")), /6B,2,3,Ana Lopez/);
    await tab(page, "reports");
    await control(page, "Class").selectOption("6B");
    await page.getByText("No match fits").waitFor();
    await control(page, "Class").selectOption("5B (archived)");
    await eventually(() => column(page, "#view", 1), "5B,5B,5B");
  });

  await t.test("a damaged backup is refused, and a good one undoes the new year", async () => {
    await tab(page, "classes");
    await click(page, "Backups");
    await chooseFile(page, "Restore from a file", { name: "b.db", buffer: backup.subarray(0, -20) });
    await page.getByText("This backup is damaged").waitFor();
    await chooseFile(page, "Restore from a file", { name: "b.db", buffer: backup });
    await eventually(() => rowsOf(page, "dialog").then(([classes]) => String(classes)), "Classes,3,2");
    await click(page, "Restore");
    await page.getByText("The backup has been restored.").waitFor();
    await page.getByText("As it was before a restore").waitFor();
    await assertAccessible(page);
    await tab(page, "classes");
    await eventually(() => page.locator(".classes h3").allTextContents().then(String), "5A,5B");
  });
});
