/* The oldest browsers that pupils may have. ESLint holds the scripts to them, and this the styles. */
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import DoIUse from "doiuse/lib/DoIUse.js";
import postcss from "postcss";

import { serverFor } from "../e2e/support/index.js";
import { SIZES } from "./support/browser.js";
import { deal, join, shows, useDevices, visit } from "./support/pupil.js";

const device = useDevices();
const WEB = new URL("../../client/web/", import.meta.url);

/* What is used although one of them lacks it, or some of it. */
const ALLOWED = {
  "old.css stands in": ["flexbox-gap", "css-math-functions"],
  "only decoration is lost": ["css-appearance", "css-conic-gradients", "css-focus-visible", "css-gradients", "css-color-adjust", "css-containment", "prefers-color-scheme", "pointer"],
  "the declaration before it stands in": ["viewport-unit-variants"],
  "the part that is used is there, with a prefix if need be": [
    ...["css-clip-path", "css-display-contents", "css-logical-props", "css-masks", "css-not-sel-list"],
    ...["css-overflow", "css-touch-action", "css-unicode-bidi", "user-select-none"],
  ],
};

test("the pupils' and the projector's styles use nothing else that those browsers lack", async () => {
  const lacking = [];
  const check = new DoIUse({
    browsers: JSON.parse(readFileSync(new URL("../../package.json", WEB), "utf8")).browserslist,
    onFeatureUsage: ({ feature }) => lacking.push(feature),
  });
  for (const folder of ["shared", "pad", "play", "solo", "screen"])
    for (const file of readdirSync(new URL(folder, WEB)).filter((name) => name.endsWith(".css")))
      await postcss([check]).process(readFileSync(new URL(`${folder}/${file}`, WEB), "utf8"), { from: undefined });
  assert.ok(lacking.includes("flexbox-gap"));
  assert.deepEqual([...new Set(lacking)].filter((feature) => !Object.values(ALLOWED).flat().includes(feature)), []);
});

test("without min() and flex gaps, the cards are still large and apart; an older browser is told so", async (t) => {
  const [server, page] = [await serverFor(t), await device(t, { viewport: SIZES.phone })];
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.route("**/*.css", async (route) => {
    const styles = await (await fetch(server.url + new URL(route.request().url()).pathname)).text();
    await route.fulfill({ contentType: "text/css", body: styles.replace(/\b(min|max)\(/g, "unknown(").replace(/\bgap:/g, "unknown:") });
  });
  await visit(page, server);
  await join(page, "Ana");
  await deal(await server.host(), [1, 2, 3, 4], page);
  const [first, second, last] = await Promise.all([0, 1, 3].map((place) => page.getByTestId(`card-${place}`).boundingBox()));
  assert.ok(first.width > 50 && second.x > first.x + first.width + 2 && last.x + last.width < SIZES.phone.width);

  await page.addInitScript(() => delete Object.fromEntries);
  await page.reload();
  await shows(page, ".panel", /^This browser is too old/);
  // What its scripts then do no longer matters.
  await page.goto("about:blank");
  page.faults.length = 0;
});
