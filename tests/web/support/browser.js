/* The system's Chromium, for tests of the pages. RACE24_CHROMIUM names another. */
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

import { PATIENCE_MS } from "../../e2e/support/index.js";

/* Browsers treat loopback as a secure context, and a school's LAN address as none. Under this
 * name, which leads to loopback, the pages get no more than they would in a classroom. */
export const LAN_HOST = "classroom.test";

export const SIZES = {
  phone: { width: 320, height: 568 },
  chromebook: { width: 1366, height: 768 },
  projector: { width: 1920, height: 1080 },
};

/* The first three start processes for each window, at a cost to every device that is opened.
 * This list replaces Playwright's own, so the rest repeat what matters of that. */
const UNWANTED_FEATURES = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"],
  ...[
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "MediaRouter",
    "OptimizationHints",
    "PaintHolding",
    "RenderDocument",
    "Translate",
  ],
];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The headless shell has no windows to draw, so it is the cheapest.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser"];
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.RACE24_CHROMIUM ?? onPath.find((path) => existsSync(path));
  assert.ok(found, "Chromium is not on PATH: install it, or set RACE24_CHROMIUM");
  return found;
}

export function launchBrowser() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      // These spare the work of processes, toolbars and compilers that no test looks at.
      ...["--in-process-gpu", "--enable-features=NetworkServiceInProcess2", "--force-prefers-reduced-motion"],
      "--js-flags=--max-optimized-bytecode-size=0",
      "--no-proxy-server",
      `--disable-features=${UNWANTED_FEATURES}`,
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
    ],
  });
}

/** Runs in the page. What a WebSocket hears comes `ms` late, in its order, unless the page has stopped listening. */
function hearLate(ms) {
  const later = setTimeout.bind(window);
  for (const name of ["onmessage", "onclose"]) {
    const { get, set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, name);
    Object.defineProperty(WebSocket.prototype, name, {
      set(handler) {
        set.call(this, handler && ((event) => later(() => get.call(this) && handler(event), ms)));
      },
    });
  }
}

/**
 * A page on a device of its own, with its own storage. `options` are Playwright's, for a context.
 * `page.faults` collects uncaught errors and breaches of the Content-Security-Policy.
 */
export async function newDevice(browser, options = {}) {
  const context = await browser.newContext({
    viewport: SIZES.chromebook,
    locale: "en-GB",
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  if (process.env.RACE24_LAG_MS) await context.addInitScript(hearLate, Number(process.env.RACE24_LAG_MS));
  const page = await context.newPage();
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.stack));
  page.on("console", (line) => line.text().includes("Content Security Policy") && page.faults.push(line.text()));
  return page;
}

/** Closes a device, and fails if its page had a fault. */
export async function closeDevice(page) {
  await page.context().close();
  assert.deepEqual(page.faults, []);
}

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Fails on any finding of axe-core that is serious or critical. */
export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  const findings = await page.evaluate(async () => {
    // A rule has one impact, so the lesser ones need not run. axe-core lists impacts nowhere else.
    const runOnly = window.axe._audit.rules
      .filter(({ impact, enabled, tags }) => enabled && !tags.includes("experimental") && /serious|critical/.test(impact))
      .map(({ id }) => id);
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
  });
  assert.deepEqual(findings, []);
}
