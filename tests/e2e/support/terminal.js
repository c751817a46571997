/* Runs race24 on real terminals, through a tmux server of the test's own, or between pipes. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

import { HOST_KEY, program, temporaryFolder } from "./server.js";
import { PATIENCE_MS, Waiters } from "./waiters.js";

const POLL_MS = 25;

const quote = (word) => `'${String(word).replaceAll("'", "'\\''")}'`;

class Pane {
  constructor(tmux, name) {
    this.tmux = (command, ...args) => tmux(command, "-t", `${name}:`, ...args);
  }

  screen(...flags) {
    return this.tmux("capture-pane", "-p", ...flags);
  }

  /** Resolves to the screen once it holds a text or pattern. */
  async shows(wanted) {
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(POLL_MS)) {
      const screen = await this.screen();
      if (wanted instanceof RegExp ? wanted.test(screen) : screen.includes(wanted)) return screen;
      if (Date.now() > deadline) throw new Error(`no ${wanted} on the screen:\n${screen}`);
    }
  }

  /** A line break is the Enter key. */
  type(text) {
    return this.tmux("send-keys", "-l", "--", text.replaceAll("\n", "\r"));
  }

  /** Clicks where an ASCII text last stands on the screen. */
  async click(text) {
    const rows = (await this.shows(text)).split("\n");
    const y = rows.map((row) => row.includes(text)).lastIndexOf(true);
    const place = `${rows[y].indexOf(text) + 1};${y + 1}`;
    await this.type(`\x1b[<0;${place}M\x1b[<0;${place}m`);
  }

  /** Presses keys by tmux's names for them, such as "Down" or "C-z". */
  press(...keys) {
    return this.tmux("send-keys", ...keys);
  }

  resize(columns, rows) {
    return this.tmux("resize-window", "-x", columns, "-y", rows);
  }

  /** tmux's own view of the terminal, such as `#{alternate_on}`. */
  async format(text) {
    return (await this.tmux("display-message", "-p", text)).trim();
  }

  async kill(signal) {
    process.kill(Number(await this.format("#{pane_title}")), signal);
  }
}

/** One user's account on one computer: its clients share their remembered seats. */
export class Account {
  #socket = join(temporaryFolder(), "tmux");
  #panes = 0;
  #children = [];

  constructor(t) {
    this.stateFolder = temporaryFolder();
    this.env = {
      ...process.env,
      ...{ LC_ALL: "C.UTF-8", NO_COLOR: "", TMUX: "", SHELL: "/bin/sh" },
      ...{ XDG_STATE_HOME: this.stateFolder, RACE24_HOST_KEY: HOST_KEY },
    };
    t.after(async () => {
      for (const child of this.#children) child.kill("SIGKILL");
      if (this.#panes > 0) await this.#tmux("kill-server");
    });
  }

  async #tmux(...args) {
    const all = ["-u", "-S", this.#socket, "-f", "/dev/null", ...args].map(String);
    return (await promisify(execFile)("tmux", all, { env: this.env })).stdout;
  }

  /**
   * Starts race24 at 80x24, with its process id as the pane's title. When it ends, the pane shows
   * `exit STATUS`, and `modes kept` if the tty's settings are as they were.
   */
  async terminal(args, env = {}) {
    const name = `pane${this.#panes++}`;
    const variables = Object.entries(env).map((pair) => pair.join("="));
    const command = ["env", ...variables, program("race24"), ...args].map(quote).join(" ");
    const titled = `printf '\\033]2;%s\\007' $$; exec ${command}`;
    const script =
      `ulimit -c 0; modes=$(stty -g); sh -c ${quote(titled)}; status=$?; ` +
      '[ "$modes" = "$(stty -g)" ] && echo modes kept; echo exit $status; exec cat';
    await this.#tmux("new-session", "-d", "-s", name, "-x", 80, "-y", 24, script);
    return new Pane((...rest) => this.#tmux(...rest), name);
  }

  /** Starts an interactive shell at 80x24, whose PATH has race24. */
  async shell() {
    const name = `pane${this.#panes++}`;
    const command = ["env", `PATH=${dirname(program("race24"))}:${process.env.PATH}`, "PS1=$ ", "sh", "-i"];
    await this.#tmux("new-session", "-d", "-s", name, "-x", 80, "-y", 24, command.map(quote).join(" "));
    return new Pane((...rest) => this.#tmux(...rest), name);
  }

  /** Starts race24 between pipes. `done` resolves to `{code, stdout, stderr}`. */
  piped(args, env = {}) {
    const child = spawn(program("race24"), args.map(String), { env: { ...this.env, ...env } });
    this.#children.push(child);
    const waiters = new Waiters();
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        output[stream] += text;
        waiters.check();
      });
    }
    child.stdin.on("error", () => {}); // it may have exited
    return {
      stdin: child.stdin,
      prints: (text) => waiters.until(() => output.stdout.includes(text), `the output ${text}`),
      done: once(child, "close").then(([code]) => ({ code, ...output })),
    };
  }

  /** Runs race24 on all of its input. */
  run(args, input = "", env = {}) {
    const client = this.piped(args, env);
    client.stdin.end(input);
    return client.done;
  }
}
