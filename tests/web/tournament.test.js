/* Tournaments, as the teacher rules on them and the room sees them. */
import assert from "node:assert/strict";
import { test } from "node:test";

import { serverFor } from "../e2e/support/index.js";
import { eventually, shows, useDevices, visit } from "./support/pupil.js";
import { click, control, noDialog, solve, THRIFTY, tile, tileShows, useClassrooms } from "./support/teacher.js";

const device = useDevices();
const classroom = useClassrooms(device);
const PROJECTOR = { ...THRIFTY, viewport: { width: 1920, height: 1080 } };

test("a knockout with a sudden death and an appeal", async (t) => {
  const { server, page, host } = await classroom(t);
  const screen = await device(t, PROJECTOR);
  await visit(screen, server, "/screen");
  const pupils = [];
  for (const name of ["Ada", "Ben", "Cy", "Dot"]) pupils.push(await server.player(name));
  const at = (table) => pupils.filter(({ state, you }) => state.table === table && !you.watching);
  const nameOf = (pupil) => pupil.you.name;
  async function next() {
    const round = host.state.round + 1;
    await host.must("deal");
    await Promise.all([host, ...pupils].map((client) => client.waitForState({ round })));
    await Promise.all(pupils.map((pupil) => pupil.waitForLatest("you", { round })));
  }
  await host.must("configure", { mode: "tables", knockout: true, table_size: 2, rounds: 2, stage_rounds: 2, auto_next: false, leaderboard: false });
  await next();

  await t.test("with the leaderboard off, the tables have names and no numbers", async () => {
    await eventually(() => screen.locator(".tables .standings li").count(), 4);
    assert.equal(await screen.locator(".standings b").count(), 0);
  });

  await t.test("two pupils swap tables at the next hand", async () => {
    const [[mover], [other]] = [at(1), at(2)];
    await tile(page, nameOf(mover)).click();
    await control(page, "Sits at table 1. Move to").selectOption({ label: `Swap with ${nameOf(other)}` });
    await click(page, "Move");
    await tileShows(page, nameOf(mover), /Next: table 2/);
    await next();
    assert.deepEqual([mover.state.table, other.state.table], [2, 1]);
  });

  await t.test("the End dialog says that there would be no champion", async () => {
    await click(page, "End match");
    await eventually(() => page.locator("dialog").textContent(), /no champion/);
    await click(page, "Cancel");
    await noDialog(page);
  });

  await t.test("the projector shows a sudden death's own cards and players", async () => {
    await next();
    await solve(at(1)[0]);
    await next();
    await next();
    const tied = pupils.filter(({ you }) => !you.watching);
    assert.deepEqual(tied.map(({ state }) => [state.table, state.sudden_death]), [[2, true], [2, true]]);
    await eventually(() => screen.locator("#stage .card").allTextContents(), tied[0].state.faces);
    for (const pupil of tied) await shows(screen, "#side", new RegExp(nameOf(pupil)));
  });

  await t.test("a pupil who is put through reaches the final without a point", async () => {
    const [rival, chosen] = at(2);
    await solve(rival);
    await tile(page, nameOf(chosen)).click();
    await click(page, "Put through");
    await tileShows(page, nameOf(chosen), /Put through/);
    await next();
    await rival.waitForLatest("you", { watching: true });
    assert.deepEqual([chosen.state.stage, chosen.you.watching], ["final", undefined]);
  });
});

test("the back row can read a crowded projector", async (t) => {
  const long = ["Maximiliane Featherstonehaugh-Browne", "Maximiliane Featherstonehaugh-Greene"];
  const server = await serverFor(t, { args: ["--no-auto-next", "--seconds", 600] });
  const [host, screen] = await Promise.all([server.host(), device(t, PROJECTOR)]);
  await visit(screen, server, "/screen");
  const pupils = [];
  for (const name of [...long, "Ada", "Ben", "Cy", "Dot", "Eli", "Flo"]) pupils.push(await server.player(name));
  async function play(settings) {
    await host.must("configure", settings);
    await host.must("deal", { cards: [1, 2, 3, 4] });
    await Promise.all(pupils.map((pupil) => pupil.waitForState({ phase: "round" })));
    for (const pupil of pupils.slice(0, 7)) await host.must("correct", { player: pupil.welcome.player, points: 100 });
  }
  /** The texts that are cut short, or under 24 pixels high. */
  const unreadable = () =>
    screen.locator("main :is(bdi, b, h2, span, p)").evaluateAll((nodes) =>
      nodes
        .filter((node) => node.textContent && node.offsetWidth > 1)
        .filter((node) => parseFloat(getComputedStyle(node).fontSize) < 24 || node.scrollWidth > node.offsetWidth + 1)
        .map((node) => node.textContent),
    );

  await t.test("eight teams and a goal", async () => {
    await play({ teams: "auto", team_count: 8, goal: 2000 });
    await shows(screen, "#side", /700 of 2,000/);
    assert.equal(await screen.locator("#side .standings li").count(), 8);
    assert.deepEqual(await unreadable(), []);
    await host.must("end");
  });

  await t.test("seven who finish level all have a crown, and their whole names", async () => {
    await play({ teams: "off", goal: 0 });
    await host.must("end");
    await eventually(() => screen.locator('#stage [data-place="1"]:has(svg) bdi').allTextContents().then((names) => names.sort()), pupils.slice(0, 7).map(({ you }) => you.name).sort());
    assert.deepEqual(await unreadable(), []);
  });
});
