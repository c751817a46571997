/* Every pupil at their own level, as the teacher sees it. */
import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible } from "./support/browser.js";
import { eventually, shows, useDevices } from "./support/pupil.js";
import { click, control, noDialog, solve, submit, tab, tile, tileShows, useClassrooms } from "./support/teacher.js";

const classroom = useClassrooms(useDevices());

test("a class at several levels", async (t) => {
  const { server, page, host } = await classroom(t);
  await host.must("save_roster", { title: "5A", pupils: ["Ada", "Ben", "Cy"].map((name) => ({ name })) });
  const [ada, ben] = [await server.player("Ada"), await server.player("Ben")];

  await t.test("a level is set from a tile, and fixed from the class list for an absent pupil", async () => {
    await tile(page, "Ada").click();
    await control(page, "Level").selectOption("9");
    await click(page, "Set level");
    await ada.waitForLatest("you", { level: 9 });
    await tileShows(page, "Ada", /Level 9/);
    await tab(page, "classes");
    await page.getByRole("button", { name: /^Level.*: Cy$/ }).click();
    await control(page, "Level").selectOption("2");
    await control(page, "Keep them at this level").check();
    await click(page, "Set level");
    await host.waitForLatest("console", ({ pupils }) => pupils[2].level === 2 && pupils[2].fixed);
    await noDialog(page);
    await tab(page, "lesson");
  });

  await t.test("choosing a sprint in the settings changes what the rounds and seconds mean", async () => {
    await click(page, "Adjust: Race");
    await control(page, "Who scores").selectOption("sprint");
    assert.deepEqual([await control(page, "Hands for each pupil").inputValue(), await control(page, "Seconds in all").inputValue()], ["0", "600"]);
    await click(page, "Cancel");
  });

  await t.test("a sprint is the first game: each tile has its own hand, and the stuck come first", async () => {
    await page.locator(".preset .primary").first().click();
    const { round } = await ada.waitForState({ phase: "round", mode: "sprint" });
    await solve(ada);
    const { cards, target } = await ada.waitForState((state) => state.round > round && state.phase === "round");
    await tileShows(page, "Ada", new RegExp(`${cards.join(", ")}→ ${target}1$`));
    await shows(page, ".now .count", "1 hand solved");
    assert.equal(await page.locator(".now .card").count(), 0);
    for (const wrong of ["0", "0+0", "0*0"]) await submit(ben, wrong);
    await shows(page, ".seat bdi", "Ben\nAda");
    await assertAccessible(page);
  });

  await t.test("its first hint is free, and one button silences the room in mid-game", async () => {
    assert.equal((await ada.must("hint", { round: ada.state.round })).hint.points ?? 0, 0);
    await page.getByRole("button", { name: "Silence the room", pressed: false }).dblclick();
    await ada.waitForState({ phase: "round", quiet: true });
    await page.getByRole("button", { name: "Silence the room", pressed: true }).click();
    await ada.waitForState(({ quiet }) => !quiet);
  });

  await t.test("with names hidden, a tile shows neither level nor hand", async () => {
    await click(page, "Hide names");
    await eventually(() => page.locator(".seat").allTextContents(), ["Working", "Stuck"]);
    await click(page, "Hide names", "End match", "End match");
    await noDialog(page);
  });

  await t.test("a class match deals a hand for each band, and shows an answer to each", async () => {
    await host.must("set_level", { player: ben.welcome.player, level: 1 });
    await click(page, "Start: Class match");
    const states = await Promise.all([ada, ben].map((pupil) => pupil.waitForState({ phase: "round", mode: "everyone" })));
    await click(page, "Show answers");
    await eventually(async () => (await page.locator(".answers .faces").allTextContents()).sort(), states.map(({ cards }) => cards.join(", ")).sort());
  });
});
