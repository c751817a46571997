/* Every mode, on the projector's page and in its terminal: each card, target, name and figure is held to
 * what the pupils were sent. */
import assert from "node:assert/strict";
import { test } from "node:test";

import { serverFor } from "../e2e/support/index.js";
import { Account } from "../e2e/support/terminal.js";
import { eventually, useDevices, visit } from "./support/pupil.js";
import { THRIFTY, solve } from "./support/teacher.js";

const device = useDevices();

const USUAL = { mode: "everyone", rounds: 1, seconds: 0, auto_next: false, levels: false, difficulty: "mixed", knockout: false, leaderboard: true, teams: "off" };
const GAMES = {
  everyone: {},
  teams: { teams: "auto", team_count: 2 },
  levels: { levels: true },
  sprint: { mode: "sprint", rounds: 2 },
  race: { mode: "race", difficulty: "adaptive" },
  tables: { mode: "tables", table_size: 2, difficulty: "adaptive" },
  "tables with no leaderboard": { mode: "tables", table_size: 2, leaderboard: false },
  knockout: { mode: "tables", table_size: 2, knockout: true, stage_rounds: 1 },
};

const cardsPattern = (faces) => new RegExp(`(?<!\\d)${faces.join("[^\\w\\n]+")}(?!\\d)`);

/** What a projector must show, and must not, going by one pupil's own snapshot. */
function truthsOf({ state, you }) {
  const { phase, faces, own_hands, leaders, seated = [], teams = [], scores_hidden, champion } = state;
  const [due, barred] = [[], []];
  const score = ({ name, score: points }) => new RegExp(`${name}\\D{0,60}${points}\\b|\\b${points}\\D{0,60}${name}`);
  if (phase === "over") return { due: champion ? [new RegExp(champion)] : teams.length ? teams.map(({ name }) => new RegExp(name)) : leaders.map(score), barred };
  if (you.watching) return { due, barred };
  if (state.mode === "sprint") return { due: [new RegExp(`\\b${state.hands_solved ?? 0}\\s+hand`)], barred: [cardsPattern(faces)] };
  if (own_hands && phase === "round") barred.push(cardsPattern(faces));
  else due.push(cardsPattern(faces));
  if (phase === "round" && !own_hands) due.push(new RegExp(`(Make|=)\\s+${state.target}\\b`));
  if (state.mode === "everyone") due.push(new RegExp(`${state.solved} of ${state.players} solved`));
  due.push(...seated.map((seat) => (scores_hidden ? new RegExp(seat.name) : score(seat))));
  if (scores_hidden) barred.push(...seated.map(({ name }) => new RegExp(`${name}[ \\n]+0\\b`)));
  if (!seated.length) due.push(...leaders.map(score), ...teams.map(({ name, mean_tenths }) => score({ name, score: mean_tenths / 10 })));
  return { due, barred };
}

test("both projectors show what the pupils were sent", async (t) => {
  const [server, page] = [await serverFor(t), await device(t, THRIFTY)];
  const [host, terminal] = [await server.host(), await new Account(t).terminal(["screen", server.address])];
  await terminal.resize(120, 40);
  const pupils = [];
  for (const name of ["Ada", "Ben", "Cyd", "Dot"]) pupils.push(await server.player(name));
  await host.must("set_level", { player: pupils[0].welcome.player, level: 9 });
  await visit(page, server, "/screen");
  const projectors = { page: () => page.evaluate(() => document.body.innerText.replace(/\s+/g, " ")), terminal: () => terminal.screen() };

  // The pupils play faster than the server allows, so a request may have to be made again.
  async function compare() {
    await eventually(() => Promise.all(pupils.map((pupil) => pupil.must("ping"))).then(() => true), true);
    for (const [which, read] of Object.entries(projectors))
      await eventually(async () => {
        const [text, truths] = [await read(), pupils.map(truthsOf)];
        const wrong = truths.flatMap(({ due, barred }) => [...due.filter((one) => !one.test(text)), ...barred.filter((one) => one.test(text))]);
        return wrong.length ? `${wrong.join(" ")} on the ${which}:\n${text}` : "";
      }, "");
  }

  for (const [name, settings] of Object.entries(GAMES))
    await t.test(name, async () => {
      let before = Math.max(...pupils.map(({ state }) => state.round));
      await host.must("configure", { ...USUAL, ...settings });
      await host.must("start");
      let compared = 0;
      do {
        await Promise.all(pupils.map((pupil) => pupil.waitForState(({ round, phase }) => round > before && phase === "round")));
        await compare();
        const playing = pupils.filter(({ you }) => !you.watching);
        const firsts = playing.filter((pupil) => playing.find(({ state }) => state.table === pupil.state.table) === pupil);
        for (const pupil of firsts) await eventually(async () => (await solve(pupil)).result, "correct");
        await compare();
        before = host.state.round;
        await host.must("reveal");
        if (settings.mode !== "sprint") await compare().then(() => host.must("next"));
        await host.waitForState(({ round, phase }) => round > before || phase === "over");
        compared++;
      } while (host.state.phase !== "over");
      await compare();
      assert.equal(compared > 1, !!settings.knockout);
    });

  for (const name of ["levels", "sprint"])
    await t.test(`${name}, with an edition's rule`, async () => {
      await host.must("configure", { ...USUAL, ...GAMES[name], edition: "powers" });
      await host.must("start");
      for (const read of Object.values(projectors)) await eventually(read, new RegExp(`${name === "sprint" ? "Sprint" : "Round 1"}[^]*Make the target with .* exactly one`));
      await host.must("end");
    });
});
