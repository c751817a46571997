/* Runs race24-server for a test: on loopback, on a free port, with a data folder of its own. */
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve as absolute } from "node:path";

import { connect } from "./client.js";
import { Waiters } from "./waiters.js";

export const HOST_KEY = "test-key-0123456789";

/** The path of one of the built programs. */
export function program(name) {
  if (!process.env.RACE24_BIN) throw new Error("Set RACE24_BIN to the folder of the programs");
  return absolute(process.env.RACE24_BIN, name);
}

/** An environment in which each SIGUSR2 puts a program's clocks forward. Linux only. */
export function clockJumps(seconds) {
  return {
    LD_PRELOAD: program("libclock_jump.so"),
    CLOCK_JUMP_SECONDS: String(seconds),
    ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ""}:verify_asan_link_order=0`,
  };
}

const running = new Set();
const folders = [];
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** A new folder that is removed when the tests end. */
export function temporaryFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "race24-")));
  return folders.at(-1);
}

class Server {
  #options;
  #waiters = new Waiters();
  #clients = [];

  constructor(options) {
    this.#options = options;
    this.dataDir = options.dataDir === undefined ? temporaryFolder() : options.dataDir;
    this.port = options.port ?? 0;
    this.hostKey = options.hostKey === undefined ? HOST_KEY : options.hostKey;
    this.bind = options.bind === undefined ? "127.0.0.1" : options.bind;
  }

  /** Such as `127.0.0.1:40000`. */
  get address() {
    return `${this.bind?.includes(":") ? `[${this.bind}]` : this.bind}:${this.port}`;
  }

  get url() {
    return `http://${this.address}`;
  }

  get pid() {
    return this.child.pid;
  }

  async start(args = this.#options.args ?? []) {
    const { wrapper = [], env = {}, browser = false, stdin = "pipe" } = this.#options;
    const [command, ...rest] = [
      ...wrapper,
      program("race24-server"),
      ...["--port", this.port],
      ...(this.dataDir === null ? [] : ["--data", this.dataDir]),
      ...(this.bind === null ? [] : ["--bind", this.bind]),
      ...(this.hostKey === null ? [] : ["--host-key", this.hostKey]),
      ...(browser ? [] : ["--no-browser"]),
      ...args,
    ].map(String);
    const child = spawn(command, rest, {
      env: { ...process.env, LANGUAGE: "", LC_ALL: "C.UTF-8", ...env },
      stdio: [stdin, "pipe", "pipe"],
    });
    Object.assign(this, { child, stdout: "", stderr: "" });
    const waiters = (this.#waiters = new Waiters());
    running.add(child);
    child.stdin?.on("error", () => {}); // it may have exited
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        this[stream] += text;
        waiters.check();
      });
    }
    /** Resolves to `{code, signal}`. */
    this.exited = new Promise((resolve, reject) => {
      child.on("error", reject).on("close", (code, signal) => {
        running.delete(child);
        waiters.end(`the server exited with ${code ?? signal}: ${this.stderr}`);
        resolve({ code, signal });
      });
    });
    this.port = Number((await this.waitForOutput(/^Listening on \S+:(\d+)\r?\n/m))[1]);
    return this;
  }

  /** Resolves to the match, once standard output has one. */
  waitForOutput(pattern, timeout) {
    return this.#waiters.until(() => this.stdout.match(pattern), `output ${pattern}`, timeout);
  }

  pressEnter() {
    this.child.stdin.write("\n");
  }

  /** A link that has not said hello. It is closed when the server is stopped. */
  async connect(options) {
    const client = await connect({ host: this.bind, port: this.port, ...options });
    this.#clients.push(client);
    return client;
  }

  /** A link that has been welcomed. `fields` go into its `hello`; `transport` is tcp or ws. */
  async enter({ transport, localAddress, ...fields }) {
    const client = await this.connect({ transport, localAddress });
    await client.hello(fields);
    return client;
  }

  player(name, fields) {
    return this.enter({ name, ...fields });
  }

  host(fields) {
    return this.enter({ role: "host", key: this.hostKey, ...fields });
  }

  screen(fields) {
    return this.enter({ role: "screen", ...fields });
  }

  /** Asks it to stop, and fails unless it exits cleanly, as it does not after a leak. */
  async stop(signal = "SIGTERM") {
    if (this.killed === this.child) return;
    this.child.kill(signal);
    const timer = setTimeout(() => this.child.kill("SIGKILL"), 30_000);
    const result = await this.exited;
    clearTimeout(timer);
    await Promise.all(this.#clients.splice(0).map((client) => client.drain()));
    if (result.code !== 0) {
      throw new Error(`the server exited with ${result.code ?? result.signal}: ${this.stderr}`);
    }
  }

  /** kill -9. */
  async kill() {
    this.killed = this.child;
    this.child.kill("SIGKILL");
    await this.exited;
  }

  /** Starts it again on the same port and data, after killing it if it still runs. */
  async restart(args) {
    await this.kill();
    return this.start(args);
  }
}

/**
 * Resolves once the server listens. Options: `args`, `dataDir`, `port`, `env`, `stdin`; `hostKey`
 * and `bind`, which null leaves out; `browser`; and `wrapper`, a command to run it under.
 */
export function startServer(options = {}) {
  return new Server(options).start();
}

/** A server that is stopped when test `t` ends. */
export async function serverFor(t, options) {
  const server = await startServer(options);
  t.after(() => server.stop());
  return server;
}
