/* A key that has no text shows as itself, and no compiler sees that. */
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

function textOf(folder, ending) {
  const at = new URL(`../../${folder}/`, import.meta.url);
  return readdirSync(at, { withFileTypes: true })
    .map((entry) => (entry.isDirectory() ? textOf(`${folder}/${entry.name}`, ending) : ending.test(entry.name) ? readFileSync(new URL(entry.name, at), "utf8") : ""))
    .join("\n");
}

test("every key that the sources name has an English text", () => {
  const keys = new Set(textOf("lang/en", /\.txt$/).match(/^[\w.]+(?= = )/gm));
  const families = new Set([...keys].map((key) => key.split(".")[0]));
  const sources = ["client", "common", "program", "protocol", "server"].map((folder) => textOf(folder, /\.(c|def|js|html)$/)).join("");
  const named = [...sources.matchAll(/(?<!recall\(|remember\()"(([a-z]+)(?:\.\w+)+)"/g)].filter(([, key, family]) => families.has(family) && !/\.(h|js|csv|json|html)$/.test(key));
  assert.ok(named.length > 1000);
  const isKnown = (key) => keys.has(key) || [...keys].some((longer) => longer.startsWith(`${key}.`));
  assert.deepEqual(named.map(([, key]) => key).filter((key) => !isKnown(key)), []);
});
