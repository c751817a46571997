/* Keeping results true from the console: class lists that change, pupils in the wrong place, and
 * what the reports say of ties, removals and races. */
import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually, shows, useDevices, visit } from "./support/pupil.js";
import { click, control, noDialog, rowsOf, solve, submit, tab, tile, tileShows, treat, useClassrooms } from "./support/teacher.js";

const classroom = useClassrooms(useDevices());

async function paste(page, opener, names) {
  await click(page, opener);
  await control(page, "Paste the names").fill(names.join("\n"));
  await click(page, "Preview");
  await page.locator(".list-table table").waitFor();
}

async function addClass(page, title, names) {
  await paste(page, "Add a class list", names);
  await control(page, "Name of the class").fill(title);
  await page.getByRole("button", { name: "Save the list" }).dblclick();
  await noDialog(page);
}

const column = async (page, selector, index) => (await rowsOf(page, selector)).map((row) => row[index]);
const RESULTS = ".report > section:last-child";

test("two classes share a console", async (t) => {
  const { server, page, host } = await classroom(t);
  const lists = async () => (await host.must("ping")) && host.latest.console;
  const pupilsByName = async () => Object.fromEntries((await lists()).pupils.map(({ name, pupil }) => [name, pupil]));
  await tab(page, "classes");

  await t.test("the first class is ready at once, and the second leaves the room alone", async () => {
    await addClass(page, "5A", ["Zoe Adams", "Jon Smyth", "Sam Lee", "Ada King", "Bo Li"]);
    await addClass(page, "5B", ["Cy Young"]);
    await shows(page, "#toast", /5B is saved. This room carries on as it was/);
    const { rosters, roster } = await lists();
    assert.deepEqual(rosters.map((row) => [row.title, row.roster === roster]), [["5A", true], ["5B", false]]);
  });

  await t.test("a name that is taken is not saved, unless that class is replaced", async () => {
    await paste(page, "Add a class list", ["Cy Young", "Di Ross"]);
    await control(page, "Name of the class").fill(" 5b");
    await click(page, "Save the list");
    await shows(page, ".taken p", /already have a class called 5B/);
    await click(page, "Replace the list of 5B");
    await shows(page, ".changes", "1 stays · 1 joins · 0 leave");
    await control(page, "Name of the class").fill("5C");
    await shows(page, ".changes", "");
    await control(page, "Name of the class").fill("5B");
    await click(page, "Replace the list of 5B", "Save the list");
    await noDialog(page);
    const { rosters, roster } = await lists();
    assert.deepEqual(rosters.map((row) => [row.title, row.pupils, row.roster === roster]), [["5A", 5, true], ["5B", 2, false]]);
  });

  await t.test("the teacher says who is who in a new list", async () => {
    const before = await pupilsByName();
    await paste(page, "Replace list: 5A", ["Zoe Adams", "Sam Lee", "John Smith", "Sam Lee", "Ada King", "Bo Li"]);
    await shows(page, ".changes .chips", "Jon Smyth");
    await click(page, "Save the list");
    assert.equal(await page.locator("dialog select:invalid").count(), 2);
    await control(page, "Who is this? Sam Lee 2").selectOption({ label: "Same pupil: Sam Lee" });
    await control(page, "Who is this? John Smith").selectOption({ label: "Same pupil: Jon Smyth" });
    await control(page, "Who is this? Bo Li").selectOption({ label: "Someone new" });
    await shows(page, ".changes h3", "4 stay · 2 join · 1 leaves");
    await click(page, "Save the list");
    await noDialog(page);
    const after = await pupilsByName();
    assert.deepEqual([after["John Smith"], after["Sam Lee"], after["Zoe Adams"]], [before["Jon Smyth"], before["Sam Lee"], before["Zoe Adams"]]);
    for (const name of ["Sam Lee 2", "Bo Li"]) assert.ok(after[name] > before["Bo Li"], name);
  });

  await t.test("a pupil in another room is not missing", async () => {
    const other = await server.host({ room: (await host.must("open_room")).room });
    await other.must("use_roster", { roster: (await lists()).roster });
    const { room } = (await server.player("Ada King", { room: other.welcome.room })).welcome;
    await eventually(async () => (await rowsOf(page, "#view")).find(([name]) => name === "Ada King")?.at(-2), `In room ${room}`);
    await tab(page, "lesson");
    await shows(page, ".missing", new RegExp(`^Missing: 5[^]*In room ${room}: 1\\s+Ada King$`));
  });

  const [stray, nick] = [await server.player("zozo"), await server.player("Johnny")];
  await host.must("deal", { cards: [1, 2, 3, 4] });
  await solve(stray);
  await solve(nick);

  await t.test("a stray seat is offered the free names, and its extra time is then the pupil's", async () => {
    await tile(page, "zozo").click();
    const menu = control(page, "Not on the class list. Who is this?");
    assert.deepEqual((await menu.locator("option").allTextContents()).slice(1).sort(), ["Bo Li", "John Smith", "Sam Lee", "Sam Lee 2", "Zoe Adams"]);
    await menu.selectOption("Zoe Adams");
    await click(page, "That's them");
    await tileShows(page, "Zoe Adams", /130Solved/);
    await tile(page, "Zoe Adams").click();
    await page.getByText("It stays with the pupil in later lessons.").waitFor();
    assert.equal(await menu.count(), 0);
    await click(page, "Close");
  });

  await t.test("a seat off the list is merged into a pupil, and that pupil into another", async () => {
    await tile(page, "Johnny").click();
    await click(page, "Report");
    for (const name of ["Bo Li", "John Smith"]) {
      await click(page, "Merge");
      await control(page, "This is the same child as").selectOption(String((await pupilsByName())[name]));
      await click(page, "Merge for good");
      await shows(page, "#view h1", name);
      await shows(page, ".figures", /1 of 1 hands/);
    }
  });

  await t.test("deleting says what goes, and a match that is moved does not", async () => {
    await click(page, "Delete pupil");
    await shows(page, ".dialog-body", /in 1 match that is otherwise kept\s+A match is being played now/);
    await click(page, "Cancel");
    await tab(page, "classes");
    await click(page, "Delete class: 5A");
    await shows(page, ".dialog-body", /6 pupils\s+1 match, with every score and answer\s+A match that is being played now will stop/);
    await click(page, "Cancel");
    await visit(page, server, "/host#match/1");
    await click(page, "Move to a class");
    await control(page, "Class").selectOption({ label: "5B" });
    await click(page, "Move");
    await shows(page, "#view h1", /^5B · /);
    await tab(page, "classes");
    await click(page, "Delete class: 5B");
    await shows(page, ".losses", /^2 pupils\s+1 match.*\s+The results there of 2 players from outside this class$/);
    await click(page, "Delete for good");
    await noDialog(page);
    await tab(page, "lesson");
    await shows(page, ".cancelled", "The match that was running has been deleted.");
  });
});

test("ties, a removed leader, an appeal and a race", async (t) => {
  const names = [..."NMLKJIHGFEDCB"];
  const { page, host, pupils } = await classroom(t, { names: ["Ada", ...names], cards: [1, 2, 3, 4] });
  const [ada, late] = pupils;
  await solve(ada);

  await t.test("nobody is working outside a round", async () => {
    await host.must("reveal");
    await shows(page, ".filter", /^All\s+14\s+Solved\s+1\s+Not solved\s+13$/);
  });

  await t.test("a late answer is in the log, and its correction goes under the round appealed", async () => {
    await host.must("deal", { cards: [2, 4, 6, 8] });
    assert.equal((await late.request("submit", { round: 1, expr: "1*2*3*4" })).result, "too_late");
    await click(page, "Log of attempts", "Correct score: N");
    await control(page, "Points to add").fill("5");
    await click(page, "Correct score");
    await eventually(async () => (await rowsOf(page, "#view")).slice(1).map((row) => [row[0], row[4], row[5].slice(0, 8)]), [
      ["1", "1*2*3*4", "Too late"],
      ["1", "Your correction", ""],
    ]);
    await tab(page, "lesson");
  });

  await t.test("the result and the report agree on who shares a place, and leave out the removed", async () => {
    for (const { welcome } of pupils.slice(2)) await host.must("correct", { player: welcome.player, points: 5 });
    await treat(page, "Ada", "Remove");
    await host.must("end");
    const { leaders, tied } = await host.waitForState({ phase: "over" });
    const order = [...leaders, ...tied].map(({ name }) => name);
    await shows(page, ".result p", `Place 1 (shared): ${order.join(", ")} and 1 more, with 5\nClass total ${host.state.total}`);
    await shows(page, ".filter", /^All\s+14\s+Ready\s+13\s+Removed\s+1$/);
    await click(page, "See the report");
    await eventually(() => column(page, RESULTS, 0), [...names.map(() => "1 (shared)"), "Removed"]);
    assert.deepEqual((await column(page, RESULTS, 1)).slice(0, 12), order);
  });

  await t.test("a race's report says what was solved by anyone, with a skipped hand among the rest", async () => {
    await host.must("configure", { mode: "race" });
    await host.must("deal", { cards: [1, 2, 3, 4] });
    await late.waitForState({ round: 3 });
    await submit(late, "1*2*3*4");
    await host.must("deal", { cards: [2, 4, 6, 8] });
    await Promise.all(pupils.slice(1).map((pupil) => pupil.request("skip", { round: 4 })));
    await host.waitForState({ round: 5 });
    await host.must("end");
    await tab(page, "lesson");
    await page.locator(`.result a[href="#match/${late.state.match}"]`).click();
    await shows(page, ".figures li:first-child", /^Solved by someone\s+33%\s+1 of 3 hands$/);
    assert.deepEqual(await column(page, ".report > section:nth-last-child(2)", 2), ["SolvedFirst: N", "Not solvedSkipped", "Not solved"]);
    assert.deepEqual((await column(page, RESULTS, 3)).slice(0, 2), ["1", "0"]);
  });
});
