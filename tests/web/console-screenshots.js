/* Takes the pictures of the teacher's guide, in docs/images:
 *
 *   RACE24_BIN=build/bin node tests/web/console-screenshots.js
 *
 * Given a folder, and a language if not English, it fills that instead with every view of the
 * console, on a laptop in light and dark and on a phone, and with the reports as PDF. */
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { startServer } from "../e2e/support/index.js";
import { SIZES, launchBrowser, newDevice } from "./support/browser.js";
import { tourConsole } from "./support/console-tour.js";

const IMAGES = fileURLToPath(new URL("../../docs/images", import.meta.url));
const FOR_DOCS = {
  lobby: ["console-start", ".start", 470],
  round: ["console-round", ".now", 460],
  match: ["console-report", ".advice", 519],
};
const LOOKS = [["phone", "light"], ["chromebook", "dark"], ["chromebook", "light"]];

const [folder, locale = "en-GB"] = process.argv.slice(2);

async function keepForDocs(name, page) {
  if (!FOR_DOCS[name]) return;
  const [file, selector, height] = FOR_DOCS[name];
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  const { x, y, width } = await page.locator(selector).first().boundingBox();
  await page.screenshot({ path: `${IMAGES}/${file}.png`, clip: { x: x - 8, y: y - 8, width: width + 16, height } });
}

async function keepAll(name, page) {
  for (const [size, colorScheme] of LOOKS) {
    await page.setViewportSize(SIZES[size]);
    await page.emulateMedia({ colorScheme });
    const fullPage = !(await page.locator("dialog").count());
    await page.screenshot({ path: `${folder}/${size}-${colorScheme}-${name}.png`, fullPage });
  }
  if (name === "match" || name === "pupil") await page.pdf({ path: `${folder}/${name}.pdf`, format: "A4" });
}

/** The guide's report shows times, so its class takes as long as a real one. */
const think = (place, share) => setTimeout((5000 + 1200 * place) * (1.6 - share));

const server = await startServer();
const browser = await launchBrowser();
try {
  const page = await newDevice(browser, { locale, deviceScaleFactor: folder ? 1 : 0.75 });
  await tourConsole({ server, page, stop: (name) => (folder ? keepAll : keepForDocs)(name, page), think: folder ? undefined : think });
} finally {
  await browser.close();
  await server.stop();
}
