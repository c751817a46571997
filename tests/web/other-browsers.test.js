/* The main paths in Firefox, and in WebKit, which is what an iPad has. RACE24_SHOTS names a folder that
 * keeps pictures of them. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { HOST_KEY, THOROUGH, serverFor } from "../e2e/support/index.js";
import { openFirefox, openWebKit } from "./support/other-browsers.js";
import { eventually } from "./support/pupil.js";
import { relayFor } from "./support/relay.js";

const select = (what) => (/^[#.[]/.test(what) ? what : `[data-testid=${what}]`);

function using(browser, name) {
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.offsetHeight && !one.disabled).map((one) => one.textContent);
  const shows = (what, pattern) => eventually(async () => (await browser.run(visible, select(what))).map((text) => text || " ").join("\n"), pattern);
  return {
    shows,
    async press(...all) {
      for (const what of all) await shows(what, /./).then(() => browser.click(select(what)));
    },
    keep: async (view) => process.env.RACE24_SHOTS && writeFileSync(join(process.env.RACE24_SHOTS, `${name}-${view}.png`), await browser.screenshot()),
  };
}

async function mainPaths(t, browser, name) {
  const { shows, press, keep } = using(browser, name);
  const server = await serverFor(t, { args: ["--no-auto-next", "--seconds", 0] });
  const [host, relay] = [await server.host(), await relayFor(t, server)];
  await server.player("Ben");

  await t.test("a pupil joins, taps an answer, types one while offline, and reloads", async () => {
    await browser.visit(`http://127.0.0.1:${relay.port}/`);
    await press("name-input");
    await browser.type("Ana\n");
    await shows("guide", /Make 6/);
    await host.must("deal", { cards: [1, 2, 3, 4] });
    await press("card-0", "btn-mul", "card-1", "btn-mul", "card-2", "btn-mul", "card-3");
    await shows("result", /= 24/);
    await keep("round");
    await press("btn-check");
    await shows("score", "130 pts");
    await press("btn-clear");
    relay.cut();
    await shows("#offline", /Offline/);
    await browser.type("(1+2+3)*4\n");
    relay.mend();
    await shows("score", "140 pts");
    await host.must("reveal");
    await browser.visit(`http://127.0.0.1:${relay.port}/`);
    await shows(".wall", /Found by 1/);
  });

  await t.test("the projector shows the wall, and practice has fractions", async () => {
    await browser.visit(`${server.url}/screen`);
    await shows(".wall", /Found by 1/);
    await browser.visit(`${server.url}/solo?edition=fractions&cards=1/2,3,4,4`);
    await press("card-0", "btn-mul", "card-1", "btn-mul", "card-2", "btn-mul", "card-3", "btn-check");
    await shows("result", /^✅/);
    await keep("solo");
  });

  await t.test("the console starts a sprint, and reports a match", async () => {
    await host.must("end");
    await browser.visit(`${server.url}/host#key=${HOST_KEY}`);
    await press("[data-preset=sprint] .primary");
    await host.waitForState({ mode: "sprint", phase: "round" });
    await shows(".now", /Sprint/);
    await keep("console");
    await browser.visit(`${server.url}/host#match/1`);
    await shows("#view table", /Ana[^]*140/);
  });

  await t.test("cards are printed on whole pages", { skip: !browser.pdf && "its driver cannot print" }, async () => {
    await browser.run(() => void (window.print = () => {}));
    await press("#bar a[href='#print']");
    await shows(".key li", /./);
    for (const format of ["a4", "letter"]) {
      await press("#view .primary");
      const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input: await browser.pdf(format), encoding: "utf8" });
      const feet = text.split("\f").slice(0, -1).map((page) => page.match(/Page (\d+ of \d+)\s*$/)?.[1]);
      assert.ok(feet.length > 1);
      assert.deepEqual(feet, feet.map((_, i) => `${i + 1} of ${feet.length}`), format);
    }
  });
}

const skip = !THOROUGH && "./run test thorough runs it";

test("in Firefox", { skip }, async (t) => mainPaths(t, await openFirefox(t), "firefox"));
test("in WebKit", { skip: skip || (process.platform !== "linux" && "it needs WebKitGTK") }, async (t) => mainPaths(t, await openWebKit(t), "webkit"));
