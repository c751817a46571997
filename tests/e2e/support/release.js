/* What is pinned of a release, in tests/cases/release-N: its database, and its commands' output.
 * A transcript of commands is made of blank lines, # comments and
 *
 *   $ race24 solve --json     a command for sh, run in tests/cases
 *   < 3 3 8 8                 a line of its input
 *   > {"cards":[3,3,8,8],…}   a line of its output
 *   ! race24: …               a line of its errors
 *   exit 0                    its status
 *
 * $DATA is a folder with the release's database. $SERVER is the address of a new server, whose key
 * is $KEY and whose room is $ROOM. Of --help, only the commands and flags are kept. */
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

import { difference } from "./conversation.js";
import { program, temporaryFolder } from "./server.js";

export const CASES = fileURLToPath(new URL("../../cases/", import.meta.url));
export const DATABASE = "race24.db";

/** A new data folder, made from a dump. */
export function restore(dump) {
  const folder = temporaryFolder();
  execFileSync("sqlite3", ["-bail", join(folder, DATABASE)], { input: readFileSync(dump) });
  return folder;
}

export const linesOf = (text) => (text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/));

/** A transcript's commands, as `{before, command, input, output, errors, status}`. */
export function parseTranscript(text) {
  const lists = { "<": "input", ">": "output", "!": "errors" };
  const commands = [];
  let before = [];
  for (const line of linesOf(text)) {
    if (line.startsWith("$ ")) {
      commands.push({ before, command: line.slice(2), input: [], output: [], errors: [] });
      before = [];
    } else if (/^(#|$)/.test(line)) before.push(line);
    else if (line.startsWith("exit ")) commands.at(-1).status = Number(line.slice(5));
    else commands.at(-1)[lists[line[0]]].push(line.slice(2));
  }
  return commands;
}

export function printCommand({ before, command, input, output, errors, status }) {
  const mark = (sign, lines) => lines.map((line) => (line ? `${sign} ${line}` : sign));
  const body = [...mark("<", input), ...mark(">", output), ...mark("!", errors)];
  return [...before, `$ ${command}`, ...body, `exit ${status}`].join("\n");
}

/** Runs commands with a home of their own, and resolves to `{output, errors, status}`. */
export function shell(dataDir, server) {
  const env = {
    PATH: program("") + delimiter + process.env.PATH,
    HOME: temporaryFolder(),
    LC_ALL: "C.UTF-8",
    TZ: "UTC",
    DATA: dataDir,
    SERVER: server?.address,
    KEY: server?.hostKey,
  };
  const tidy = (text) => {
    const general = text.replaceAll(dataDir, "$DATA").replace(/(?<=[Rr]oom )[A-Z]{4}\b/g, "$ROOM");
    return linesOf(server ? general.replaceAll(server.address, "$SERVER") : general);
  };
  return ({ command, input = [] }) =>
    new Promise((resolve) => {
      const options = { env, cwd: CASES, timeout: 60_000 };
      const child = execFile("sh", ["-c", command], options, (_, stdout, stderr) => {
        const output = command.endsWith("--help") ? namesIn(stdout) : tidy(stdout);
        resolve({ output, errors: tidy(stderr), status: child.exitCode });
      });
      child.stdin.on("error", () => {}); // it may have exited
      child.stdin.end(input.map((line) => `${line}\n`).join(""));
    });
}

function namesIn(help) {
  const commands = help.match(/^Commands:\n(.+\n)+/m)?.[0].match(/(?<=^ {2})\w+/gm) ?? [];
  return [...commands, ...(help.match(/(?<=^ {2})--[\w-]+/gm) ?? [])];
}

/** Whether a line keeps a recorded one's promise: JSON may gain fields, and CSV last columns. */
function keeps(recorded, actual, separator) {
  if (actual === recorded) return true;
  if (separator) return actual.startsWith(recorded + separator);
  if (!recorded?.startsWith("{") || !actual.startsWith("{")) return false;
  return difference(JSON.parse(recorded), JSON.parse(actual), new Map()) === null;
}

/** Fails unless there are as many lines, and each keeps its promise. CSV is known by its BOM. */
export function assertKept(recorded, actual) {
  const separator = recorded[0]?.match(/^\ufeff\w+(.)/)?.[1];
  const kept = actual.map((line, i) => (keeps(recorded[i], line, separator) ? recorded[i] : line));
  assert.deepEqual(kept, recorded);
}

/** Fails unless a command did as recorded. Help may list more. */
export function assertSameRun(recorded, { output, errors, status }) {
  if (recorded.command.endsWith("--help")) {
    assert.deepEqual(recorded.output.filter((name) => !output.includes(name)), [], "names are gone");
  } else {
    assertKept(recorded.output, output);
  }
  assert.deepEqual({ errors, status }, { errors: recorded.errors, status: recorded.status });
}
