/* Takes the pictures in docs/images, on a network of their own that gives them a classroom's address:
 *
 *   RACE24_BIN=build/bin node tests/web/screenshots.js
 *
 * Given a folder, and a language if not English, it fills that instead with every view of the
 * pages, light and dark, at each size or at RACE24_SIZE. */
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { startServer } from "../e2e/support/index.js";
import { cable, lanTests, newMachine } from "../e2e/support/lan.js";
import { SIZES, launchBrowser, newDevice } from "./support/browser.js";
import { solve } from "./support/teacher.js";
import { tour } from "./support/tour.js";

const IMAGES = fileURLToPath(new URL("../../docs/images", import.meta.url));
const FOR_DOCS = { round: "play", "screen-lobby": "lobby", "screen-wall": "wall", "screen-podium": "podium" };

const [folder, locale = "en"] = process.argv.slice(2);

async function keepForDocs(name, page) {
  // Half a class does not solve a hand in its first second.
  if (name === "round") await setTimeout(25_000);
  if (FOR_DOCS[name]) await page.screenshot({ path: `${IMAGES}/${FOR_DOCS[name]}.jpg`, quality: 75 });
}

async function keepAll(name, page) {
  for (const [size, viewport] of Object.entries(SIZES).filter(([size]) => (process.env.RACE24_SIZE ?? size) === size)) {
    await page.setViewportSize(viewport);
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: `${folder}/${size}-${colorScheme}-${name}.png` });
    }
  }
}

async function take(serverOptions, lesson) {
  const server = await startServer(serverOptions);
  const browser = await launchBrowser();
  try {
    const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: folder ? 1 : 1.5 };
    const play = await newDevice(browser, { locale, ...phone });
    const screen = await newDevice(browser, { locale, viewport: { width: 1280, height: 720 } });
    await tour({ server, play, screen, ...lesson });
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** The other nine rounds, so that the podium has a whole match's scores. */
async function playOn(host, bots) {
  for (let turn = 1; turn < 10; turn++) {
    const before = bots[0].state.round;
    await host.must("next");
    for (const bot of bots.filter((_, i) => (i * 7 + turn * 5) % 23 > i / 2)) await solve(bot, before);
    await host.must("reveal");
  }
}

function takeForDocs() {
  cable(newMachine("router"), "wlan0", ["192.168.1.20/24"], ["192.168.1.1/24"]);
  return take({ bind: "0.0.0.0", port: 2424 }, { stop: keepForDocs, seconds: 60, playOn, brief: true });
}

if (folder) await take({}, { stop: keepAll });
else await lanTests("the README's pictures", { takeForDocs });
