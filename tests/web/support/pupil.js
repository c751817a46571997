/* What a pupil does on the play and solo pages, and ways to wait for what they show. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before } from "node:test";
import { setTimeout } from "node:timers/promises";

import { PATIENCE_MS, program } from "../../e2e/support/index.js";
import { LAN_HOST, closeDevice, launchBrowser, newDevice } from "./browser.js";

const KEYS = { "+": "add", "-": "sub", "*": "mul", "/": "div", "(": "lp", ")": "rp" };

/**
 * Gives a test file one browser. The result lends a device until test `t` ends. Opening one is
 * slow, so they are wiped and lent again, unless the test gives `options` and so gets its own.
 */
export function useDevices() {
  let browser;
  const spare = [];
  async function takeBack(page) {
    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    spare.push(page);
    assert.deepEqual(page.faults.splice(0), []);
  }
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());
  return async (t, options) => {
    const page = (!options && spare.pop()) || (await newDevice(browser, options));
    t.after(() => (options ? closeDevice(page) : takeBack(page)));
    return page;
  };
}

export const visit = (page, { port }, path = "/") => page.goto(`http://${LAN_HOST}:${port}${path}`);

/** Fills in the join form that the page is showing. */
export async function join(page, name) {
  await page.getByTestId("name-input").fill(name);
  await page.getByTestId("btn-join").click();
  await shows(page, "score", /\d/);
}

/** Waits until `read` gives `expected`: an equal value, or text that a pattern matches. */
export async function eventually(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  const deadline = Date.now() + PATIENCE_MS;
  for (let pause = 15; ; pause = Math.min(1.5 * pause, 300)) {
    try {
      return check(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await setTimeout(pause);
  }
}

/* The next two run most often, so they do without Playwright's locators, which cost far more. */

/** Waits for the visible text of a test id, or of a selector that starts with # or a dot. */
export function shows(page, what, expected) {
  const read = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((element) => element.checkVisibility({ visibilityProperty: true }) && element.offsetHeight > 0)
      .map((element) => element.innerText)
      .join("\n");
  return eventually(() => page.evaluate(read, /^[#.]/.test(what) ? what : `[data-testid=${what}]`), expected);
}

/** The cards in their places, as `{value, disabled}`. */
export const cardsOf = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("[data-testid^=card-]")].map(({ textContent, disabled }) => ({
      value: textContent,
      disabled,
    })),
  );

export const valuesOf = async (page) => (await cardsOf(page)).map(({ value }) => Number(value));
export const disabledOf = async (page) => (await cardsOf(page)).map(({ disabled }) => disabled);

/** Clicks buttons by name: "undo", "card-2". */
export async function press(page, ...names) {
  for (const name of names) await page.getByTestId(name.startsWith("card-") ? name : `btn-${name}`).click();
}

/** Clicks out an expression, taking for each number the first free card that shows it. */
export async function tap(page, expression) {
  for (const token of expression.match(/\d+|\S/g)) {
    if (KEYS[token]) await press(page, KEYS[token]);
    else
      await page
        .locator("[data-testid^=card-]:enabled")
        .filter({ hasText: new RegExp(`^${token}$`) })
        .first()
        .click();
  }
}

/** Types an answer afresh, and checks it. */
export async function answer(page, expression) {
  await shows(page, "btn-check", /\S/);
  await page.keyboard.press("Escape");
  await page.keyboard.type(`${expression}\n`);
}

/** Deals, and resolves to the round once every page shows it. */
export async function deal(host, cards, ...pages) {
  const before = host.state.round;
  await host.must("deal", { cards });
  const state = await host.waitForState(({ round }) => round > before);
  for (const page of pages) await eventually(() => valuesOf(page), state.cards);
  return state.round;
}

/** Deals faces such as "1/2 3 4 5" in an edition, and resolves to the round once every page shows it. */
export async function dealIn(host, edition, faces, target, ...pages) {
  await host.must("configure", { edition });
  const before = host.state.round;
  await host.must("deal", { faces: faces.split(" "), target });
  const { round } = await host.waitForState((state) => state.round > before);
  // The page keeps its work under a name that holds the round.
  const keptAs = () => JSON.parse(localStorage.getItem("race24.work"))?.keptAs.split(",")[2];
  for (const page of pages) await eventually(() => page.evaluate(keptAs), `${round}`);
  return round;
}

/** One answer for each distinct method. */
export function solutions(cards, target = 24) {
  const output = execFileSync(program("race24"), ["solve", "--all", "--json", "--target", `${target}`], {
    input: `${cards.join(" ")}\n`,
  });
  return JSON.parse(output).solutions;
}
