/* What `cmake --install` gives, from the build folder that holds RACE24_BIN. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { before, describe, test } from "node:test";

import { program, temporaryFolder } from "./support/index.js";

const build = dirname(dirname(program("race24")));
const prefix = temporaryFolder();
const run = (file, ...args) => execFileSync(file, args, { encoding: "utf8", cwd: prefix });
const shared = (path) => readFileSync(join(prefix, "share", path), "utf8");

const COMMANDS = {
  "race24-server": ["roster", "export"],
  race24: ["join", "host", "solo", "solve", "rate", "check"],
  TwentyFour: [],
};

/** What bash offers for the last word. */
function complete(...words) {
  const script = `source "share/bash-completion/completions/$1"
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
    read -r _ _ handler _ < <(complete -p "$1")
    "$handler" "$1" "\${COMP_WORDS[COMP_CWORD]}" "\${COMP_WORDS[COMP_CWORD - 1]}"
    printf '%s\\n' "\${COMPREPLY[@]}"`;
  return run("bash", "-c", script, "bash", ...words).split("\n").filter(Boolean).sort();
}

const skip = !existsSync(join(build, "cmake_install.cmake")) && "RACE24_BIN is not in a build folder";

describe("an installation", { skip }, () => {
  before(() => run("cmake", "--install", build, "--prefix", prefix));

  for (const [name, commands] of Object.entries(COMMANDS)) {
    test(`has every option of ${name} in its manual page and completions`, () => {
      const page = shared(`man/man1/${name}.1`).replaceAll("\\-", "-");
      const zsh = shared(`zsh/site-functions/_${name}`);
      const fish = shared(`fish/vendor_completions.d/${name}.fish`);
      assert.match(page, new RegExp(`^\\.TH ${name.toUpperCase()} `, "m"));
      assert.match(page, /^\.SH EXAMPLES$/m);
      assert.match(run(join(prefix, "bin", name), "--version"), new RegExp(`^${name} \\d+\\.\\d+\\.\\d+\n$`));
      for (const words of [[], ...commands.map((command) => [command])]) {
        const help = run(join(prefix, "bin", name), ...words, "--help");
        for (const example of help.match(/(?<=^Examples:\n)( .*\n)+/m)[0].trim().split(/\n +/)) {
          assert.ok(page.replaceAll("\\e", "\\").includes(`$ ${example}\\fR\n`), `no line of its own for: ${example}`);
        }
        const options = help.match(/(?<=^ {2})--[a-z-]+/gm);
        const offered = complete(name, ...words, "--");
        for (const option of options) {
          assert.match(page, new RegExp(`^\\\\fB${option}\\\\fR`, "m"));
          assert.ok(zsh.includes(`'${option}[`), `zsh lacks ${option}`);
          assert.ok(fish.includes(` -l ${option.slice(2)} `), `fish lacks ${option}`);
          assert.ok(offered.includes(option), `bash lacks ${option}`);
        }
      }
    });
  }

  test("completes commands, choices, switches and paths", () => {
    mkdirSync(join(prefix, "class 5b"));
    writeFileSync(join(prefix, "class 5b.csv"), "");
    assert.deepEqual(complete("race24", "sol"), ["solo", "solve"]);
    assert.deepEqual(complete("race24", "solve", "--nam"), []);
    assert.deepEqual(complete("race24-server", "--mode", ""), ["everyone", "race", "sprint", "tables"]);
    assert.deepEqual(complete("race24-server", "--no-h"), ["--no-hints"]);
    assert.deepEqual(complete("race24-server", "--data", "cl"), ["class 5b"]);
    assert.deepEqual(complete("race24-server", "roster", "cl"), ["class 5b", "class 5b.csv"]);
  });

  test("has the licences, and a systemd unit whose options exist", () => {
    assert.match(shared("doc/race24/licences/race24.txt"), /^MIT License/);
    assert.match(shared("doc/race24/licences/third-party.txt"), /libqrencode +GNU LGPL/);
    const start = shared("doc/race24/examples/race24.service").match(/^ExecStart=(.*)$/m)[1];
    const offered = complete("race24-server", "--");
    for (const option of start.match(/--\S+/g)) assert.ok(offered.includes(option), option);
  });
});
