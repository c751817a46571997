/* Takes docs/images/terminals.png: a teacher's, a projector's and a pupil's terminal in one lesson.
 * It needs aha, and the font DejaVu Sans Mono.
 *
 *   RACE24_BIN=build/bin node tests/web/terminal-screenshots.js */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

import { startServer } from "../e2e/support/index.js";
import { Account } from "../e2e/support/terminal.js";
import { launchBrowser, newDevice } from "./support/browser.js";
import { solutions } from "./support/pupil.js";

const IMAGE = fileURLToPath(new URL("../../docs/images/terminals.png", import.meta.url));
/* Invented pupils. */
const CLASS = "Leo Amara Kai Sofía Noah Zara Mateo Priya Finn Yuki Omar Chloé Ben Aisha Lucas Ines Theo Nia Hugo Mei Sam".split(" ");
const CARDS = [2, 3, 6, 9];
const STYLE = `body { display: grid; grid-template-columns: auto auto; gap: 12px; width: max-content; margin: 0; padding: 12px; background: #666; }
  pre { width: 80ch; height: 27.6em; margin: 0; padding: 6px; overflow: hidden; background: #000; color: #ddd; font: 13px/1.15 "DejaVu Sans Mono"; }`;

const cleanUps = [];
const server = await startServer();
const browser = await launchBrowser();
try {
  const account = new Account({ after: (cleanUp) => cleanUps.push(cleanUp) });
  const shots = [];
  const keep = async (pane) => shots.push(execFileSync("aha", ["--no-header", "--black"], { input: await pane.screen("-e", "-N") }));
  const [desk, screen] = [await account.terminal(["host", server.address]), await account.terminal(["screen", server.address])];
  const maya = await account.terminal(["join", server.address, "--name", "Maya"]);
  const bots = await Promise.all(CLASS.map((name) => server.player(name)));
  await desk.shows(`${CLASS.length + 1} players`);
  await desk.press("Down");
  await desk.shows("› 1");
  await keep(desk);

  await (await server.host()).must("deal", { cards: CARDS });
  const answers = solutions(CARDS);
  for (const [i, bot] of bots.entries()) {
    const { round } = await bot.waitForState({ phase: "round" });
    const tries = i % 7 === 3 ? ["9+6+3+2", "9*3-6+2", "9+6+3*2"] : i % 2 ? [] : [answers[i % 3]];
    for (const expr of tries) await bot.must("submit", { round, expr });
  }
  await maya.type("(9+3)");
  await Promise.all([maya.shows("= 12"), desk.shows(/!!.*!!/), screen.shows("10 of")]);
  for (const pane of [desk, screen, maya]) await keep(pane);

  const page = await newDevice(browser, { viewport: { width: 1400, height: 600 } });
  await page.setContent(`<style>${STYLE}</style>${shots.map((shot) => `<pre>${shot}</pre>`).join("")}`);
  await page.locator("body").screenshot({ path: IMAGE });
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
  await browser.close();
  await server.stop();
}
