/* The build leaves comments and indentation out of the scripts and styles, and must change nothing else. */
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import ts from "typescript";

import { serverFor } from "../e2e/support/index.js";

const WEB = new URL("../../client/web/", import.meta.url);

const filesIn = (folder) =>
  readdirSync(new URL(folder, WEB), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}${entry.name}/`) : folder + entry.name,
  );

/** Every node of a script's syntax tree, with the text of its names, strings and templates. */
function treeOf(script) {
  const nodes = [];
  function visit(node) {
    nodes.push(`${node.kind} ${node.text ?? node.operator ?? ""}`);
    ts.forEachChild(node, visit);
    nodes.push("end");
  }
  ts.forEachChild(ts.createSourceFile("page.js", script, ts.ScriptTarget.Latest), visit);
  return nodes;
}

const wordsOf = (styles) =>
  styles.match(/"(?:\\[^]|[^"])*"|\/\*[^]*?\*\/|[^\s"]+/g).filter((word) => !word.startsWith("/*"));

test("every script and style sheet is served smaller, with the same syntax and strings", async (t) => {
  const server = await serverFor(t);
  const files = filesIn("").filter((file) => /\.(js|css)$/.test(file));
  assert.ok(files.length > 50);
  for (const file of files) {
    const source = readFileSync(new URL(file, WEB), "utf8");
    const served = await (await fetch(`http://${server.address}/${file}`)).text();
    const read = file.endsWith(".js") ? treeOf : wordsOf;
    assert.deepEqual(read(served), read(source), file);
    if (source.startsWith("/*")) assert.ok(served.length < source.length, file);
  }
});
