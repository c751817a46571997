/* Progress at the console, from typed steps and practice to the sheet for parents. */
import assert from "node:assert/strict";
import { test } from "node:test";

import { exportRows, parseCsv, runServer } from "../e2e/support/records.js";
import { assertAccessible } from "./support/browser.js";
import { eventually, shows, solutions, useDevices } from "./support/pupil.js";
import { click, control, download, rowsOf, tab, useClassrooms } from "./support/teacher.js";

const classroom = useClassrooms(useDevices());

test("a sprint with sums becomes a class's progress", async (t) => {
  const { server, page, host } = await classroom(t, { args: ["--mode", "sprint", "--sums"] });
  await host.must("save_roster", { title: "5B", pupils: [{ name: "Ana" }, { name: "<b>Bo" }] });
  const ana = await server.player("Ana");
  await host.must("start");
  for (let hand = 0, before = 0; hand < 8; hand++) {
    const { round, cards, target } = await ana.waitForState((state) => state.phase === "round" && state.round > before);
    before = round;
    await ana.request("step", { round, expr: "8*7", value: hand < 3 ? "54" : "56", ms: 1 });
    await ana.request(...(hand < 2 ? ["submit", { round, expr: solutions(cards, target)[0] }] : ["skip", { round }]));
  }
  await ana.waitForState({ turn: 9 });
  await host.must("end");
  const { hands, target } = await ana.must("solo_deal", { at_level: true });
  await ana.request("solo_submit", { cards: hands[0].cards, target, expr: solutions(hands[0].cards, target)[0] });
  await tab(page, "reports");

  await t.test("the sprint's report says what became of each hand", async () => {
    await page.locator('#view a[href="#match/1"]').click();
    await shows(page, ".caveat", /On 6 hands the solution was taken.*One hand was left unfinished.*Typed sums: 8, with 63% right/);
    await click(page, "Matches");
  });

  await t.test("Progress agrees with it, and says where there is too little to tell", async () => {
    await click(page, "Progress");
    await shows(page, ".weakest", /7 × 8.*5 of 8 right/s);
    const rows = await rowsOf(page, ".over-time > .stack > section:last-child");
    assert.deepEqual(rows.map((row) => [row[0], ...row.slice(2, 6)]), [
      ["Ana", "Too little to tell", "2 of 9", "22%", "1 of 1 · 1 minute"],
      ["<b>Bo", "Too little to tell", "0 of 0", "Too little to tell", "–"],
    ]);
    assert.equal(await page.locator('.fact-grid [data-state="weak"] svg').count(), 2);
    await assertAccessible(page);
  });

  await t.test("the console and the command give the same files", async () => {
    for (const table of ["progress", "facts", "practice"]) {
      await click(page, "Download CSV");
      await control(page, "What to download").selectOption(table);
      const rows = parseCsv(await download(page));
      assert.deepEqual(rows.map(({ name }) => name), ["Ana"]);
      assert.deepEqual(rows, exportRows(server.dataDir, `--${table}`));
    }
    assert.match(runServer(["export", "--data", server.dataDir, "--facts", "--match", 1]).stderr, /go by pupil/);
  });

  await t.test("parents get one page each, with no classmate on it", async () => {
    await click(page, "Sheets for parents");
    await eventually(() => page.locator(".parents h2").allTextContents().then(String), "Ana,<b>Bo");
    assert.match(await page.locator(".parents").first().textContent(), /2 of 9 in class.*7 × 8 = 56/);
    const pdf = await page.pdf({ format: "Letter" });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 2);
    await click(page, "Progress");
  });

  await t.test("one button starts a sprint on the weakest facts", async () => {
    await click(page, "Start a sprint on these");
    await ana.waitForState({ phase: "round", edition: "multiply_divide" });
    await host.must("ping");
    const { times_tables, sums, mode } = host.latest.console.settings;
    assert.deepEqual([times_tables, sums, mode], ["8", true, "sprint"]);
    await page.locator("#lesson").waitFor();
  });
});
