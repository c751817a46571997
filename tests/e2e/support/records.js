/* For tests of what the server keeps: its subcommands, its CSV, and players who can solve. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

import { program } from "./server.js";

/** Runs race24-server to its end. */
export function runServer(args, options) {
  const settings = { encoding: "utf8", timeout: 60_000, ...options };
  return spawnSync(program("race24-server"), args.map(String), settings);
}

/** The rows as objects. Fails on a missing byte order mark, or a row that does not end in CRLF. */
export function parseCsv(text, separator = ",") {
  assert.equal(text[0], "\ufeff");
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^"\\r\\n${separator}]*))(${separator}|\\r\\n)`, "y");
  const rows = [[]];
  for (cell.lastIndex = 1; cell.lastIndex < text.length; ) {
    const [, quoted, plain, end] = cell.exec(text);
    rows.at(-1).push(plain ?? quoted.replaceAll('""', '"'));
    if (end !== separator) rows.push([]);
  }
  const [headings, ...body] = rows.slice(0, -1);
  for (const row of body) assert.equal(row.length, headings.length);
  return body.map((row) => Object.fromEntries(headings.map((name, i) => [name, row[i]])));
}

export function exportRows(dataDir, ...args) {
  const { status, stdout, stderr } = runServer(["export", "--data", dataDir, ...args]);
  assert.equal(status, 0, stderr);
  return parseCsv(stdout);
}

/** An expression that makes 24 from the cards, or null. */
export function solve(cards) {
  const search = (terms) => {
    if (terms.length === 1) return Math.abs(terms[0][0] - 24) < 1e-9 ? terms[0][1] : null;
    for (const [i, [a, left]] of terms.entries()) {
      for (const [j, [b, right]] of terms.entries()) {
        if (i === j) continue;
        const rest = terms.filter((_, k) => k !== i && k !== j);
        for (const [sign, value] of Object.entries({ "+": a + b, "-": a - b, "*": a * b, "/": a / b })) {
          const found = Number.isFinite(value) && search([...rest, [value, `(${left}${sign}${right})`]]);
          if (found) return found;
        }
      }
    }
    return null;
  };
  return search(cards.map((card) => [card, String(card)]));
}

/** Sends a host's command that opens a round, and resolves to its number once all have it. */
export async function openRound(host, players, type, fields) {
  const before = host.state.round;
  await host.must(type, fields);
  const { round } = await host.waitForState((state) => state.round > before);
  await Promise.all(players.map((player) => player.waitForState({ round })));
  return round;
}
