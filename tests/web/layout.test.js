/* Every view of the pupils' and the projector's pages, on each kind of screen. */
import assert from "node:assert/strict";
import { test } from "node:test";

import { THOROUGH, serverFor } from "../e2e/support/index.js";
import { SIZES, assertAccessible } from "./support/browser.js";
import { answer, dealIn, join, shows, useDevices, visit } from "./support/pupil.js";
import { tour } from "./support/tour.js";

const device = useDevices();

/** Runs in the page. A class list scrolls within its own box, so only its buttons' size counts. */
function misfits(mayScroll) {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth) faults.push("it scrolls sideways");
  if (!mayScroll && root.scrollHeight > innerHeight) faults.push("it scrolls");
  for (const control of document.querySelectorAll("button, a, select, input[type=text], .check")) {
    const { width, height, bottom } = control.getBoundingClientRect();
    const name = control.dataset.testid ?? control.textContent;
    if (!width || control.disabled) continue;
    if (Math.min(width, height) < 43.9) faults.push(`${name} is ${width} by ${height}`);
    // A phone's first screen is the pad. What lies below it is a scroll away.
    if (bottom + scrollY > innerHeight && !control.closest(".names, #map, .side, #stage")) faults.push(`${name} is out of sight`);
    if (!control.matches(".card") && control.scrollWidth > width + 1) faults.push(`${name} overflows`);
  }
  for (const box of document.querySelectorAll(".task, .hand, .card, .method, .news"))
    if (box.scrollWidth > box.clientWidth + 1 && !box.closest("#banner")) faults.push(`${box.textContent} is too wide`);
  for (const box of document.querySelectorAll(".fit"))
    if (box.firstElementChild.offsetHeight > box.clientHeight) faults.push(`${box.textContent} is cut off`);
  for (const name of mayScroll ? [] : document.querySelectorAll(".name"))
    if (name.textContent.length < 10 && name.scrollWidth > name.clientWidth) faults.push(`${name.textContent} is cut short`);
  const history = document.querySelector(".history");
  if (history?.offsetHeight && history.offsetHeight < 100) faults.push("the history is a strip");
  if (/\b(ui|rules|maths)\.[a-z]|undefined|NaN/.test(document.body.innerText)) faults.push("a word is missing");
  return faults;
}

const locale = process.env.RACE24_LANGUAGE ?? "fr";

/* French has the longest words. axe-core is slow, so the themes take turns, and so do the views. */
const AUDIT_EVERY = THOROUGH ? 1 : 5;

test("every view fits, has 44 px targets, and passes axe-core", async (t) => {
  const server = await serverFor(t);
  const [play, screen] = [await device(t, { locale }), await device(t, { locale })];
  const faults = [];
  let stops = 0;
  async function stop(name, page) {
    // The two large sizes have one layout at two scales, so they take turns.
    const large = stops % 4 < 3 ? "chromebook" : "projector";
    const sizes = page === screen ? [large] : stops % 2 ? ["phone", large] : [large, "phone"];
    for (const size of sizes) {
      await page.setViewportSize(SIZES[size]);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      faults.push(...(await page.evaluate(misfits, page === play)).map((fault) => `${name} on a ${size}: ${fault}`));
    }
    if (stops++ % AUDIT_EVERY) return;
    await page.emulateMedia({ colorScheme: stops % 2 ? "dark" : "light" });
    await assertAccessible(page).catch((error) => faults.push(`${name}: ${error.actual ?? error}`));
  }
  await tour({ server, play, screen, stop });
  assert.deepEqual(faults, []);
});

test("in every language a small phone's round is whole, and its mathematics runs from left to right", async (t) => {
  const [server, page] = [await serverFor(t), await device(t, { viewport: SIZES.phone })];
  const [host] = await Promise.all([server.host(), server.player("Ben")]);
  const { languages } = await (await fetch(`${server.url}/words/browser.json`)).json();
  await host.must("configure", { teams: "auto", seconds: 600 });
  await visit(page, server);
  await join(page, "Ana");
  await dealIn(host, "add_subtract", "9 12 7", 14, page);
  const lefts = (selector) => [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect().left);
  for (const language of Object.keys(languages)) {
    await visit(page, server, `/?language=${language}`);
    await answer(page, "12-9+7");
    await shows(page, "result", /❌/);
    // The longest thing that the clock says, while another pupil has more time.
    const { words } = await (await fetch(`${server.url}/words/ui.json?language=${language}`)).json();
    await page.evaluate((text) => (document.getElementById("clock").outerHTML = `<span id="clock" hidden></span><span class="clock">${text}</span>`), words["ui.finishing"]);
    assert.deepEqual(await page.evaluate(misfits, true), [], language);
    assert.equal(await page.locator("html").getAttribute("dir"), language === "ar" ? "rtl" : "ltr");
    for (const selector of ["#cards .card", "#expression .sign"]) {
      const places = await page.evaluate(lefts, selector);
      assert.deepEqual(places, [...places].sort((a, b) => a - b), `${selector} in ${language}`);
    }
  }
});

test("a wide phone on its side shows every button of a round", async (t) => {
  const [server, page] = [await serverFor(t), await device(t, { viewport: { width: 844, height: 360 } })];
  await visit(page, server);
  await join(page, "Ana");
  await dealIn(await server.host(), "classic", "1 2 3 4", 24, page);
  const { y, height } = await page.locator("#tools").boundingBox();
  assert.ok(y + height <= 360, `they end at ${y + height}`);
});
