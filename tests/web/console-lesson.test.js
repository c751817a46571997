/* A lesson from the teacher's console. Tests named in sentences are faults that other classroom
 * games have had. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { HOST_KEY } from "../e2e/support/index.js";
import { SIZES } from "./support/browser.js";
import { answer, eventually, shows, solutions, useDevices, visit } from "./support/pupil.js";
import { THRIFTY, chooseFile, click, control, download, noDialog, rowsOf, solve, submit, tab, tile, tileShows, treat, useClassrooms } from "./support/teacher.js";

const device = useDevices();
const classroom = useClassrooms(device);

const roster = (name) => fileURLToPath(new URL(`../cases/rosters/${name}`, import.meta.url));
const tickedNames = (page) => page.locator(".list-table input[type=text]:enabled").evaluateAll((inputs) => inputs.map(({ value }) => value));

test("the whole lesson, from roster to export", async (t) => {
  const { server, page, host } = await classroom(t);
  await tab(page, "classes");
  await click(page, "Add a class list");
  await chooseFile(page, "Choose a file", roster("excel-german.csv"));
  await eventually(() => tickedNames(page), ["Zoë Müller", "Bo Li", "Siobhán O'Neil"]);
  assert.equal(await control(page, "Name of the class").inputValue(), "Klasse 5B");
  await click(page, "Save the list");
  await noDialog(page);

  await tab(page, "lesson");
  await shows(page, ".missing", /Missing: 3/);
  const phone = await device(t, { ...THRIFTY, viewport: SIZES.phone });
  await visit(phone, server);
  await phone.getByRole("button", { name: "Zoë Müller" }).click();
  const bo = await server.player("Bo Li");
  await shows(page, ".missing", /Missing: 1\s+Siobhán O'Neil$/);
  const [projector] = await Promise.all([page.context().waitForEvent("page"), click(page, "Open the projector")]);
  await projector.getByText("Bo Li").waitFor();
  await projector.close();

  await click(page, "Adjust: Class match");
  await control(page, "Rounds").fill("2");
  await control(page, "A hand to suit each pupil's level").uncheck();
  await control(page, "Seconds a round").fill("600");
  await control(page, "Deal the next round without waiting for me").uncheck();
  await chooseFile(page, "Read from a file", { name: "hands.txt", buffer: Buffer.from("\ufeff1\t5\t7\t9\r\n1\t2\t3\t4\r\n", "utf16le") });
  await eventually(() => control(page, "My own hands, dealt first").inputValue(), "1\t5\t7\t9\n1\t2\t3\t4");
  await click(page, "Save and start");
  await bo.waitForState({ phase: "round" });
  await shows(page, ".now h2", /Round 1 of 2/);
  for (const slip of ["9-5*7-1", "9+5+7+1", "7-1*9-5"]) await submit(bo, slip);
  await tileShows(page, "Bo Li", /Stuck.*7-1\*9-5/);

  await click(page, "Pause");
  await phone.getByText("Eyes on your teacher").waitFor();
  await click(page, "Resume", "+30 s");
  await bo.waitForState({ phase: "round", total_ms: 630_000 });
  await phone.getByText("Eyes on your teacher").waitFor({ state: "hidden" });
  await answer(phone, "(9-5)*(7-1)");
  await tileShows(page, "Zoë Müller", /130Solved/);
  await click(page, "Show answers");
  await shows(page, ".answers", /Found by 1/);
  await click(page, "Next round");
  await solve(bo, 1);
  await phone.goto("about:blank");
  await tileShows(page, "Zoë Müller", /Offline/);
  await click(page, "Finish", "See the report");
  await host.waitForState({ phase: "over" });

  await shows(page, ".slip", /1 pupil needed brackets/);
  assert.match(await page.locator(".plot").getAttribute("aria-label"), /1: 50%; 2: 50%$/);
  await click(page, "Download CSV");
  const results = (await download(page)).trim().split("\r\n");
  assert.equal(results.length, 3);
  assert.match(results.join("\n"), /Zoë Müller.*,130,/);
  await click(page, "Download CSV");
  await control(page, "What to download").selectOption("attempts");
  assert.equal((await download(page)).trim().split("\r\n").length, 6);

  await click(page, "Bo Li");
  await shows(page, ".figures", /Hands solved\s+50%[^]*Right answers\s+25%/);
});

test("the key is taken from the address, kept, and never shown", async (t) => {
  const { server, page } = await classroom(t);
  assert.equal(new URL(page.url()).hash, "");
  await page.reload();
  await page.locator("#bar").waitFor();
  assert.ok(!(await page.content()).includes(HOST_KEY));

  const other = await page.context().newPage();
  await visit(other, server, "/host#reports");
  await other.locator("#bar").waitFor();
  await click(page, "Sign out");
  await other.locator(".sign-in").waitFor();
  await other.close();
  await page.reload();
  await page.getByText("race24-server key").waitFor();
  await control(page, "Teacher's key").fill("a-wrong-key");
  await click(page, "Sign in");
  await shows(page, ".sign-in [role=alert]", /not the host key/);
  await control(page, "Teacher's key").fill(` ${HOST_KEY} `);
  await click(page, "Sign in");
  await page.locator("#bar").waitFor();

  await server.kill();
  await shows(page, "#offline", /can't be reached/);
  await click(page, "Start: Race");
  await shows(page, "#toast", /did not answer/);
  await server.start();
  await server.player("Ada");
  await tileShows(page, "Ada", /Ready/);
});

test("each preset starts its own game in one click, and keeps the teacher's cards", async (t) => {
  const { page, host } = await classroom(t, { names: ["A", "B", "C", "D"], args: ["--target", 12] });
  const presets = {
    "Warm-up": (state) => state.practice && state.own_hands,
    Knockout: (state) => state.stage === "qualifying",
    Tables: (state) => state.mode === "tables" && !state.stage,
    Teams: (state) => state.teams?.length === 2,
    Race: (state) => state.mode === "race" && !state.teams,
    "Class match": (state) => state.mode === "everyone" && state.hints,
  };
  for (const [name, isItsGame] of Object.entries(presets)) {
    await click(page, `Start: ${name}`);
    const state = await host.waitForState({ phase: "round" });
    assert.ok(isItsGame(state) && host.latest.console.settings.target === 12, `${name}: ${JSON.stringify(state)}`);
    await click(page, "End match", "End match");
    await host.waitForState({ phase: "over" });
    await noDialog(page);
  }

  await click(page, "Adjust: Teams");
  await page.locator("[name=teams]").selectOption("groups");
  await page.locator("[name=goal]").fill("900");
  await page.locator("[name=rounds]").fill("3");
  await click(page, "Save");
  await noDialog(page);
  await page.reload();
  await shows(page, ".preset[data-preset=teams] .pace", /^3 rounds/);
  await click(page, "Start: Teams");
  await host.waitForState({ phase: "round", goal: 900, rounds: 3 });
  assert.equal(host.latest.console.settings.teams, "groups");
  await host.must("end");
  await click(page, "Start: Sprint", "Go on without saving");
  await host.waitForState({ phase: "round", mode: "sprint" });
  await host.must("end");
  await shows(page, ".own", /Cards: numbers and target by level/);
  await click(page, "Start: Teams");
  await host.waitForState({ phase: "round", goal: 900, rounds: 8 });
  await host.must("end");

  await click(page, "All settings", "Save");
  await shows(page, "#toast", /press “Start with these”/);

  await click(page, "All settings");
  await control(page, "My own hands, dealt first").fill("1 2 3 4\n1 2 x 4");
  await click(page, "Save");
  await shows(page, ".complaint", /2.*x/);
  await chooseFile(page, "Read from a file", { name: "hands.xlsx", buffer: Buffer.from("PK\x03\x04\0\0") });
  await shows(page, ".complaint", /hands.xlsx is not a text file/);
  assert.equal(await control(page, "My own hands, dealt first").inputValue(), "1 2 3 4\n1 2 x 4");
});

test("one class's troubles", async (t) => {
  const { server, page, host, pupils } = await classroom(t, { names: ["Ada", "Ben", "Cy", "Di"], cards: [1, 2, 3, 4] });
  const [ada, ben, cy, di] = pupils;
  await solve(ada);
  await solve(ben);

  await t.test("the teacher removes the wrong pupil", async () => {
    await treat(page, "Ada", "Remove");
    await ada.closed();
    await tileShows(page, "Ada", /Removed/);
    await assert.rejects(server.enter({ token: ada.welcome.token }), { code: "removed" });
    await click(page, "Undo");
    await tileShows(page, "Ada", /Offline/);
    await treat(page, "Ada", "Remove");
    await tileShows(page, "Ada", /Removed/);
    await treat(page, "Ada", "Readmit");
    assert.equal((await server.enter({ token: ada.welcome.token })).you.score, 130);
  });

  await t.test("a pupil comes back on another device", async () => {
    await treat(page, "Ben", "Release seat");
    const again = await server.player("Ben");
    assert.deepEqual([again.welcome.player, again.you.score], [ben.welcome.player, 129]);
  });

  await t.test("a name filter catches a real name: the teacher can rename anyone", async () => {
    await treat(page, "Cy", "Rename", { Name: "<img src=x> Dick" });
    await cy.waitForLatest("you", { name: "<img src=x> Dick" });
    await tileShows(page, "<img src=x> Dick", /Working/);
    assert.equal(await page.locator("img").count(), 0);
  });

  await t.test("two pupils share a name; a name has two letters, or is in Chinese", async () => {
    for (const name of ["Di", "王芳"]) await tile(page, (await server.player(name)).welcome.name).waitFor();
    assert.equal(new Set(await page.locator(".seat bdi").allTextContents()).size, 6);
  });

  await t.test("a pupil gets more time, and a score is corrected and put back", async () => {
    await tile(page, "Di").click();
    await control(page, "More time in every round").selectOption("120");
    await click(page, "Set time");
    await di.waitForLatest("you", ({ remaining_ms }) => remaining_ms > 600_000);
    await noDialog(page);
    await treat(page, "Di", "Correct score", { "Points to add": "-15" });
    await di.waitForLatest("you", { score: -15 });
    await click(page, "Undo");
    await di.waitForLatest("you", { score: 0 });
    await treat(page, "Ben", "Correct score", { "Points to add": "1" });
  });

  await t.test("a pupil arrives in round 3: they play at once, unless the room is locked", async () => {
    await click(page, "Skip this hand");
    await shows(page, ".now h2", /Round 2/);
    await page.getByRole("button", { name: "Skip this hand" }).dblclick({ delay: 100 });
    await shows(page, ".now h2", /Round 3/);
    assert.equal((await solve(await server.player("Zed"))).result, "correct");
    await tileShows(page, "Zed", /Solved/);
    await control(page, "Lock the room").check();
    await host.waitForLatest("console", { locked: true });
    await assert.rejects(server.player("Fay"), { code: "locked" });
    assert.equal(host.state.round, 3, "a double click skips one hand");
  });

  await t.test("a projected console shows no name and no answer", async () => {
    const secrets = new RegExp(`Ada|Ben|Zed|王芳|${solutions(host.state.cards)[0].replace(/\W/g, "\\$&")}`);
    await click(page, "Hide names");
    await shows(page, "#toast", "");
    await page.reload();
    for (const [place, ready] of [["lesson", ".seat"], ["match/1", ".advice"], ["attempts/1", ".empty h1"], ["pupils", ".empty h1"]]) {
      await visit(page, server, `/host#${place}`);
      await page.locator(ready).first().waitFor();
      assert.doesNotMatch(await page.locator("body").textContent(), secrets, place);
    }
    await click(page, "Show names");
    await shows(page, "#view", /Zed/);
    await tab(page, "lesson");
  });

  await t.test("the next class picks up the same Chromebooks", async () => {
    await click(page, "New lesson", "New lesson");
    await eventually(() => page.locator(".seat").count(), 0);
    await assert.rejects(server.enter({ token: di.welcome.token }), { code: "bad_token" });
    await eventually(() => control(page, "Lock the room").isChecked(), false);
  });
});

test("a new lesson asks for its class, and a seat off that list is marked", async (t) => {
  const { server, page, host } = await classroom(t);
  await host.must("save_roster", { title: "5B", pupils: [{ name: "Bo" }] });
  await host.must("save_roster", { title: "5A", pupils: [{ name: "Ada" }] });
  await server.player("Ada");
  await shows(page, ".seat", /Ada/);
  await click(page, "New lesson");
  await control(page, "Class for the new lesson").selectOption({ label: "5B" });
  await click(page, "New lesson");
  await shows(page, ".missing", /Bo/);
  await server.player("Bo");
  await server.player("Ada");
  await eventually(() => page.locator(".seat").count(), 2);
  assert.match(await page.locator(".seat", { hasText: "Not on the list" }).innerText(), /^Ada/);
});

test("class lists", async (t) => {
  const { server, page } = await classroom(t);
  const paste = async (text) => {
    await control(page, "Paste the names").fill(text);
    await click(page, "Preview");
    await page.locator(".list-table table").waitFor();
  };
  const ticked = () => tickedNames(page);
  await tab(page, "classes");
  await click(page, "Add a class list");

  await t.test("a file that can't be read says why", async () => {
    await chooseFile(page, "Choose a file", { name: "5B.xlsx", buffer: Buffer.from("PK\x03\x04\0\0[Content_Types].xml") });
    await shows(page, ".complaint", /CSV/);
    await chooseFile(page, "Choose a file", { name: "school.csv", buffer: Buffer.alloc(2 << 20, "Ada\n") });
    await shows(page, ".complaint", /over 1 MB/);
  });

  await t.test("a list that can be read two ways is saved only after a choice", async () => {
    await paste("Lee\tMorgan\nJames\tTaylor");
    await control(page, "Name of the class").fill("5B");
    await click(page, "Save the list");
    assert.equal(await page.locator("dialog input:invalid").count(), await page.getByRole("radio").count());
    await control(page, "Morgan Lee").check();
    await eventually(ticked, ["Morgan Lee", "Taylor James"]);
    await click(page, "Save the list");
    await noDialog(page);
  });

  await t.test("a list is replaced, and its skipped rows are explained", async () => {
    await click(page, "Replace list: 5B");
    await paste("Name,ID\nMorgan Lee,1\n,2\nAda King,3");
    assert.match((await rowsOf(page, ".list-table")).join("\n"), /^it has no name,,2$/m);
    await click(page, "Save the list");
    await eventually(async () => (await rowsOf(page, "#view")).map((row) => row.slice(0, 2)), [["Morgan Lee", "1"], ["Ada King", "3"]]);
    await noDialog(page);
  });

  await t.test("a pupil picks a classmate's name from the roster", async () => {
    await tab(page, "lesson");
    const impostor = await server.player("Ada King");
    await assert.rejects(server.player("Ada King"), { code: "name_taken" });
    await treat(page, "Ada King", "Release seat");
    await impostor.closed();
    await shows(page, ".missing", /Missing: 2/);
    assert.equal((await server.player("Ada King")).welcome.name, "Ada King");
  });

  await t.test("a pupil and a class are deleted, after a question", async () => {
    await tab(page, "classes");
    await click(page, "Ada King", "Delete pupil");
    await page.locator("dialog[open]").waitFor();
    await page.keyboard.press("Enter");
    await noDialog(page);
    await click(page, "Delete pupil", "Delete for good");
    await eventually(async () => (await rowsOf(page, "#view")).map(([name]) => name), ["Morgan Lee", "Taylor James"]);
    await shows(page, "#view tbody", /5B · no longer on the list/);
    await tab(page, "classes");
    await click(page, "Delete class: 5B", "Delete for good");
    await shows(page, "#view", /No class lists yet/);
  });

  await t.test("the teacher puts right the encoding, the columns, a row and a name", async () => {
    await click(page, "Add a class list");
    const buffer = Buffer.from("Last name;First name;Status\nGerg\xF5;T\xF3th;\nBo;Li;\nCy;Old;Left\n", "latin1");
    await chooseFile(page, "Choose a file", { name: "5B.csv", buffer });
    await control(page, "Keep row 3").uncheck();
    await control(page, "Which is spelled right?").selectOption({ label: "Gergő, Tóth (windows-1250)" });
    await eventually(ticked, ["Tóth Gergő"]);
    await control(page, "Column 1").selectOption("Given name");
    await eventually(ticked, ["Gergő Tóth"]);
    await control(page, "Keep row 4").check();
    await control(page, "Name in row 4").fill("y".repeat(81));
    assert.match(await control(page, "Name in row 4").evaluate((input) => input.validationMessage), /80 characters/);
    await control(page, "Name in row 4").fill("Cy Young");
    await click(page, "Save the list");
    await noDialog(page);
    await eventually(async () => (await rowsOf(page, "#view")).map(([name]) => name), ["Gergő Tóth", "Cy Young"]);
  });
});

test("an appeal from the log changes a knockout's champion, and the match can be deleted", async (t) => {
  const { server, page, host, pupils } = await classroom(t, { names: ["Ada", "Ben"] });
  const [ada, ben] = pupils;
  await host.must("configure", { mode: "tables", knockout: true, rounds: 1, stage_rounds: 1, difficulty: "easy" });
  await click(page, "Start with these");
  await solve(ada);
  await shows(page, ".tile.won", /Ada/);
  await click(page, "Next round");
  await ben.waitForState({ stage: "final" });
  await submit(ben, "six times four");
  await solve(ada, 1);
  await host.waitForState({ phase: "reveal", stage: "final" });
  await shows(page, ".now", /Final[^]*1 of 1/);
  await click(page, "Next round");
  await shows(page, ".crowned", /Ada/);

  await click(page, "Log of attempts");
  await control(page, "Pupil").selectOption({ label: "Ben" });
  await eventually(async () => (await rowsOf(page, "#view")).map((row) => row[4]), ["six times four"]);
  await click(page, "Correct score: Ben");
  await control(page, "Points to add").fill("2");
  await click(page, "Correct score");
  await eventually(async () => (await rowsOf(page, "#view")).map((row) => row[6]), ["0", "+2"]);
  await tab(page, "lesson");
  await shows(page, ".crowned", /Ben/);

  await click(page, "See the report", "Delete match", "Delete for good");
  await shows(page, "#view", /No matches yet/);
  await visit(page, server, "/host#match/1");
  await shows(page, "#view h1", "This can't be shown");
});

test("each room has its own code, pupils and projector", async (t) => {
  const { server, page } = await classroom(t, { names: ["Ada"] });
  await tab(page, "rooms");
  await control(page, "Name of the room (optional)").fill("Library");
  await click(page, "Open a room");
  const code = await page.locator("#lesson .room-code").innerText();
  await server.player("Ben", { room: code });
  await page.reload();
  await shows(page, ".seat bdi", "Ben");
  assert.equal(await page.getByRole("link", { name: "Open the projector" }).getAttribute("href"), `/screen?room=${code}`);
  await tab(page, "rooms");
  await click(page, "Close room", "Close room");
  await noDialog(page);
  await tab(page, "lesson");
  await shows(page, ".seat bdi", "Ada");
  await visit(page, server, `/host?room=${code}`);
  await shows(page, "#toast", /No room has that code/);
  await shows(page, ".seat bdi", "Ada");
});

test("a hall of 320, by keyboard alone; a limit that refuses someone says so to the teacher", async (t) => {
  const { server, page } = await classroom(t, { args: ["--max-players", 320] });
  const pupils = [];
  while (pupils.length < 320) pupils.push(...(await Promise.all([...Array(40).keys()].map((i) => server.player(`P ${pupils.length + i + 1}`)))));
  await assert.rejects(server.player("Late"), { code: "full" });
  await shows(page, "#warnings", /turned away.*320/);
  await shows(page, ".filter", /All\s+320/);

  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  async function tabTo(pattern) {
    for (let stops = 0; !pattern.test(await focused()); stops++) {
      assert.ok(stops < 20, `Tab does not reach ${pattern}`);
      await page.keyboard.press("Tab");
    }
  }
  await tabTo(/^Start: Class match$/);
  await page.keyboard.press("Enter");
  await eventually(focused, "Pause");
  await page.locator(".seat[data-status=working]").first().waitFor();
  await tabTo(/^P 10.*Working/);
  await page.keyboard.press("ArrowRight");
  await solve(pupils[1]);
  await eventually(focused, /^P 2130Solved/);
  await page.keyboard.press("Enter");
  await tabTo(/^Remove$/);
  await page.keyboard.press("Enter");
  await eventually(focused, "Undo");
  await page.keyboard.press("Enter");
  await eventually(focused, /^P 2/);
  await page.keyboard.press("Tab");
  assert.equal(await focused(), "Show more (20 left)");

  await control(page, "Find a pupil").fill("p 32");
  await shows(page, ".seat bdi", "P 32\nP 320");
  await control(page, "Find a pupil").clear();
  await page.locator(".filter[data-status=offline]").click();
  await shows(page, ".seat bdi", "P 2");
});

test("the results file is opened in a French or German Excel", async (t) => {
  const { page, pupils } = await classroom(t, { names: ["Zoë", "=1+1"], cards: [1, 2, 3, 4], locale: "de-DE" });
  await submit(pupils[1], "2*4/3/1");
  await solve(pupils[0]);
  await tab(page, "reports");
  await click(page, "Download CSV");
  await control(page, "What to download").selectOption("attempts");
  const csv = await download(page);
  assert.match(csv, /^\ufeff[^,]+;[^]*Zoë/);
  assert.match(csv, /=1\+1.*8\/3/);
  assert.doesNotMatch(csv, /;"?(=1\+1|8\/3)"?[;\r]/);

  await click(page, "Download CSV");
  await control(page, "Between columns").selectOption("tab");
  await download(page);
  await click(page, "Download CSV");
  assert.match(await download(page), /^\ufeff[^,;]+\t/);
});

test("a full disk is shown until it mends", { skip: spawnSync("prlimit", ["--version"]).status !== 0 && "needs prlimit" }, async (t) => {
  const { server, page, pupils } = await classroom(t, { names: ["Ada"], cards: [1, 2, 3, 4] });
  const limitFiles = (bytes) => assert.equal(spawnSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]).status, 0);
  limitFiles(0);
  const { points } = await solve(pupils[0]);
  await shows(page, "#warnings .bad", /can't be saved/);
  await page.locator("#warnings .bad button").click();
  assert.match(await download(page), new RegExp(`Ada.*\\b${points}\\b`));
  limitFiles("unlimited");
  await shows(page, "#warnings .bad", "");
});
