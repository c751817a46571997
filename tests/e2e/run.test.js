/* ./run on pretend machines, whose PATH holds only basic tools and stand-ins for the rest. */
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { temporaryFolder } from "./support/index.js";

const TOOLS = "awk cat cut dirname env getconf grep mkdir rm sort tr xargs echo";
const toolPaths = execFileSync("sh", ["-c", `for t in ${TOOLS}; do which $t; done`], { encoding: "utf8" });

/** A machine that lacks libuv and cmocka, until a package manager is asked to install anything. */
function machine({ uid = 0, has = [] }) {
  const home = realpathSync(temporaryFolder());
  const [bin, checkout, calls] = ["bin", "my chéckout", "calls"].map((name) => join(home, name));
  const script = (path, body) => writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  mkdirSync(bin);
  mkdirSync(join(checkout, "build/bin"), { recursive: true });
  writeFileSync(calls, "");
  for (const name of ["run", "scripts"]) {
    cpSync(new URL(`../../${name}`, import.meta.url), join(checkout, name), { recursive: true });
  }
  for (const path of toolPaths.trim().split("\n")) symlinkSync(path, join(bin, path.split("/").at(-1)));
  const manager = "echo \"${0##*/} $*\" >>\"$HOME/calls\"; case \" $* \" in *\" install \"*) : >\"$HOME/done\" ;; esac";
  const standIns = {
    cc: "cat >/dev/null",
    make: "",
    esbuild: "",
    cmake: "echo chatter",
    uname: "echo Linux",
    id: `echo ${uid}`,
    "pkg-config": 'case $2 in libuv | cmocka) [ -f "$HOME/done" ] ;; esac',
    ...Object.fromEntries(has.map((name) => [name, name === "sudo" ? 'echo sudo >>"$HOME/calls"; exec "$@"' : manager])),
  };
  for (const [name, body] of Object.entries(standIns)) script(join(bin, name), body);
  script(join(checkout, "build/bin/race24-server"), 'printf "%s\\n" $$ "$PWD" "$@"; cat; exit 7');
  return {
    home,
    calls: () => readFileSync(calls, "utf8"),
    run: (...args) =>
      spawnSync(join(checkout, "run"), args, { cwd: home, env: { PATH: bin, HOME: home }, input: "typed", encoding: "utf8" }),
  };
}

test("the server takes over the process, with its arguments, folder, input and output", () => {
  const { run, home } = machine({ has: ["apt-get"] });
  const { stdout, status, pid } = run("--data", "a b");
  assert.equal(stdout, `${pid}\n${home}\n--data\na b\ntyped`);
  assert.equal(status, 7);
});

for (const [manager, name] of [["apt-get", "libuv1-dev"], ["dnf", "libuv-devel"], ["brew", "libuv"]]) {
  test(`${manager} installs only what playing lacks, announced, and only once`, () => {
    const { run, calls } = machine({ has: [manager, "sudo"] });
    assert.equal(run().stderr, `run: installing with ${manager}: ${name}\n`);
    const first = calls();
    assert.match(first, new RegExp(`^${manager} install .*${name}$`, "m"));
    assert.doesNotMatch(first, /sudo|cmocka/);
    assert.equal(run().stderr, "");
    assert.equal(calls(), first);
  });
}

test("an ordinary user goes through sudo, but never for Homebrew", () => {
  for (const [manager, expected] of [["apt-get", /^sudo\napt-get install/m], ["brew", /^brew install libuv\n$/]]) {
    const { run, calls } = machine({ uid: 1000, has: [manager, "sudo"] });
    assert.equal(run().status, 7);
    assert.match(calls(), expected);
  }
});

test("with no way to install, it says what to install and stops", () => {
  for (const [has, advice] of [[["apt-get"], /As root, run: apt-get install libuv1-dev\n$/], [[], /try again: libuv1-dev\n$/]]) {
    const { run, calls } = machine({ uid: 1000, has });
    const { status, stdout, stderr } = run();
    assert.match(stderr, advice);
    assert.deepEqual([status, stdout, calls()], [1, "", ""]);
  }
});

test("bad usage installs nothing", () => {
  const { run, calls } = machine({ has: ["apt-get"] });
  for (const args of [["build", "now"], ["package"], ["package", "rpm"]]) assert.equal(run(...args).status, 2);
  assert.equal(calls(), "");
});
