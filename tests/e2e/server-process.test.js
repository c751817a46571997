/* race24-server as a process: its command line, terminal, signals and surroundings. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, test } from "node:test";

import jsQR from "jsqr";

import { program, serverFor, temporaryFolder } from "./support/index.js";
import { clockJumps } from "./support/server.js";

const env = { ...process.env, LC_ALL: "C.UTF-8" };
const skip = process.platform !== "linux" && "needs LD_PRELOAD and util-linux's script";
const ON_TERMINAL = {
  wrapper: ["bash", "-c", 'exec script -qefc "echo pid \\$\\$; exec ${*@Q}" /dev/null', "bash"],
  env: { NO_COLOR: "", SHELL: "/bin/sh" },
};

function run(...args) {
  return spawnSync(program("race24-server"), args, { encoding: "utf8", env, timeout: 30_000 });
}

function runLocally(...args) {
  return run("--bind", "127.0.0.1", "--no-browser", "--data", temporaryFolder(), ...args);
}

/** An environment whose only browser is this shell script. */
function withBrowser(script) {
  const folder = temporaryFolder();
  for (const name of ["xdg-open", "open"]) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  return { PATH: folder, FOLDER: folder };
}

/** Reads the QR code that is drawn in half blocks, dark on light. */
function scan(output) {
  const lines = output.split("\n").flatMap((line) => line.match(/107m([ ▀▄█]+)/)?.[1] ?? []);
  const zoom = 4;
  const [width, height] = [lines[0].length * zoom, lines.length * 2 * zoom];
  const pixels = new Uint8ClampedArray(4 * width * height).map((_, i) => {
    const [x, y] = [(i >> 2) % width, (i >> 2) / width].map((at) => Math.floor(at / zoom));
    return (y % 2 ? "▄█" : "▀█").includes(lines[y >> 1][x]) ? 0 : 255;
  });
  return jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data;
}

describe("the server process", { concurrency: 4 }, () => {
  test("a stopped process pauses the round, loses no time, drops nobody", { skip }, async (t) => {
    const server = await serverFor(t, { args: ["--seconds", 600], env: clockJumps(3600) });
    const [host, ada] = [await server.host(), await server.player("Ada")];
    await host.must("start");
    await ada.waitForState({ phase: "round" });
    for (const signal of ["SIGSTOP", "SIGUSR2", "SIGCONT"]) server.child.kill(signal);
    const paused = await ada.waitForState({ phase: "paused" });
    assert.ok(paused.remaining_ms > 500_000);
    await ada.must("ping");
  });

  test("--help and --version answer, and bad usage exits with 2", () => {
    const help = run("--help");
    assert.equal(help.status, 0);
    assert.match(help.stdout, /^ {2}--reveal-seconds N +How long/m);
    assert.match(run("--version").stdout, /^race24-server \d+\.\d+\.\d+\n$/);
    const bad = runLocally("--port", "0", "--rounds", "many");
    assert.deepEqual([bad.status, bad.stdout], [2, ""]);
    assert.match(bad.stderr, /rounds/);
  });

  test("settings that give no hand stop it at the start", () => {
    const result = runLocally("--port", "0", "--card-max", "1");
    assert.deepEqual([result.status, result.stdout], [2, ""]);
    assert.match(result.stderr, /hand/i);
  });

  test("a busy port gets advice", async (t) => {
    const server = await serverFor(t);
    const second = runLocally("--port", String(server.port));
    assert.equal(second.status, 2);
    assert.match(second.stderr, new RegExp(`${server.port} is already in use.*--port \\d+`));
  });

  test("the terminal shows who joins, and Enter starts the match with its settings", async (t) => {
    const server = await serverFor(t, { args: ["--mode=race", "--rounds", 3, "--no-hints"] });
    const ada = await server.player("Ada");
    await server.waitForOutput(/Ada/);
    assert.ok(server.stdout.includes(`http://${server.address}/ `));
    server.pressEnter();
    const { mode, rounds, hints } = await ada.waitForState({ phase: "round" });
    assert.deepEqual([mode, rounds, hints], ["race", 3, undefined]);
  });

  test("on a terminal it draws the QR code, and takes Enter and Ctrl-C", { skip }, async (t) => {
    const server = await serverFor(t, ON_TERMINAL);
    await server.waitForOutput(/Press Enter/);
    assert.equal(scan(server.stdout), `${server.url}/`);
    const ada = await server.player("Ada");
    server.child.stdin.write("\r");
    await ada.waitForState({ phase: "round" });
    server.child.stdin.write("\x03");
    assert.equal((await server.exited).code, 0);
  });

  test("it needs neither standard input nor output", async (t) => {
    const wrapper = ["sh", "-c", 'exec "$@" <&-', "sh"];
    const server = await serverFor(t, { wrapper, args: ["--auto-start", 2] });
    server.child.stdout.destroy();
    const ada = await server.player("Ada");
    await server.player("Bo");
    await ada.waitForState({ phase: "round" });
  });

  test("a terminal paused with Ctrl-S stalls neither play nor the exit", { skip }, async (t) => {
    const server = await serverFor(t, ON_TERMINAL);
    const ada = await server.player("Ada");
    server.child.stdin.write("\x13\r");
    await ada.waitForState({ phase: "round" });
    await (await server.player("Unseen")).must("ping");
    process.kill(Number(server.stdout.match(/^pid (\d+)/)[1]), "SIGTERM");
    assert.equal((await server.exited).code, 0);
    assert.doesNotMatch(server.stdout, /Unseen/);
  });

  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    test(`${signal} tells the clients and exits cleanly`, async (t) => {
      const server = await serverFor(t);
      const ada = await server.player("Ada");
      const bo = await server.player("Bo", { transport: "ws" });
      await server.connect();
      await server.stop(signal);
      assert.deepEqual([ada.latest.error.code, bo.latest.error.code], ["shutdown", "shutdown"]);
      assert.equal(bo.controls.at(-1).payload.readUInt16BE(), 1001);
      assert.equal(server.stderr, "");
    });
  }

  test("the browser gets a link that works once, and neither it nor the terminal the key", async (t) => {
    const browser = withBrowser('printf %s "$1" >"$FOLDER/url"; exit 1');
    const server = await serverFor(t, { hostKey: null, browser: true, env: browser });
    await server.waitForOutput(/No browser could be opened/);
    const key = run("key", "--data", server.dataDir).stdout.trim();
    assert.match(key, /^[0-9a-f]{32}$/);
    const [page, ticket] = readFileSync(join(browser.FOLDER, "url"), "utf8").split("#key=");
    assert.equal(page, `${server.url}/host`);
    const pass = (await server.host({ key: ticket })).welcome.key;
    assert.equal(new Set([key, ticket, pass]).size, 3);
    await assert.rejects(server.host({ key: ticket }), /not the host key/);
    assert.ok(!server.stdout.includes(key));
    await server.restart();
    await Promise.all([server.host({ key }), server.host({ key: pass })]);
    await server.restart(["--host-key", "teacher"]);
    await server.waitForOutput(/--host-key is weak/);
    await assert.rejects(server.host({ key: pass }), /not the host key/);
  });

  test("Enter works again after Ctrl-Z, bg, a keystroke and fg", { skip }, async (t) => {
    // The shell reads nothing while `cat` waits, so the server is the one to find the keystroke.
    const gate = join(temporaryFolder(), "gate");
    const script = `mkfifo ${gate}; set -m; "$@"; bg; echo behind; cat ${gate}; read -r _; echo ahead; fg`;
    const wrapper = [...ON_TERMINAL.wrapper, "bash", "-c", script, "bash"];
    const server = await serverFor(t, { ...ON_TERMINAL, wrapper });
    await server.waitForOutput(/Press Enter/);
    server.child.stdin.write("\x1a");
    await server.waitForOutput(/^behind/m);
    server.child.stdin.write("typed\r");
    await server.waitForOutput(/typed/);
    const ada = await server.player("Ada");
    await writeFile(gate, "");
    await server.waitForOutput(/^ahead[^]*race24|^ahead[^]*"\$@"/m);
    server.child.stdin.write("\r");
    await ada.waitForState({ phase: "round" });
    server.child.stdin.write("\x03");
    assert.equal((await server.exited).code, 0);
  });

  test("it leaves a pipe on standard input as it found it", { skip }, async (t) => {
    const flags = "grep flags /proc/self/fdinfo/0";
    const wrapper = ["bash", "-c", `exec < <(:); ${flags}; "$@" <&0 & echo "pid $!"; wait; ${flags}`, "bash"];
    const server = await serverFor(t, { wrapper });
    await server.waitForOutput(/Press Enter/);
    process.kill(Number(server.stdout.match(/^pid (\d+)/m)[1]), "SIGTERM");
    await server.exited;
    const [before, after] = server.stdout.match(/^flags.*/gm);
    assert.equal(after, before);
  });

  test("discovery answers a whole query with fewer bytes, and ignores the rest", async (t) => {
    const server = await serverFor(t);
    const socket = createSocket("udp4").bind(0, "127.0.0.1");
    t.after(() => socket.close());
    const query = (nonce, size) => Buffer.from(`RACE24?\x01${nonce}`.padEnd(size, "\0"));
    for (const datagram of [query("tooshort", 127), Buffer.alloc(128), query("12345678", 128)]) {
      socket.send(datagram, server.port, "127.0.0.1");
    }
    const [reply] = await once(socket, "message");
    assert.equal(reply.toString("latin1", 0, 16), "RACE24!\x0112345678");
    assert.equal(reply.readUInt16BE(24), server.port);
    assert.ok(reply.length <= 128);
  });
});
