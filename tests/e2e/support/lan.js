/* Tests on networks of their own. Each runs in a new process, in new user, network, mount and
 * process namespaces, so that nothing it sends or changes can reach the machine's. */
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readlinkSync, writeFileSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";

import { temporaryFolder } from "./server.js";
import { PATIENCE_MS } from "./waiters.js";

const UNSHARE = ["--map-root-user", "--net", "--mount-proc", "--pid", "--kill-child"];
const PATH = `${process.env.PATH}:/usr/sbin:/sbin`;

/** Runs a command, which is split at its spaces, on a machine: a wrapper, or [] for our own. */
export function on(machine, command) {
  const [file, ...args] = [...machine, ...command.split(" ")];
  return execFileSync(file, args, { encoding: "utf8" });
}

/** Waits for a state of the kernel, which sends us no event. */
function pollUntil(probe, what) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!probe()) {
    assert.ok(Date.now() < deadline, `waiting for ${what}`);
    on([], "sleep 0.05");
  }
}

/** A new machine with no cable. It is a `wrapper` for startServer. */
export function newMachine(name) {
  const file = join(tmpdir(), name);
  writeFileSync(file, "");
  execFileSync("unshare", [`--net=${file}`, "ip", "link", "set", "lo", "up"]);
  return Object.assign(["nsenter", `--net=${file}`], { file });
}

/** Joins `machine` to ours. Both ends get the name, and each its list of addresses. */
export function cable(machine, name, ours, theirs) {
  const peer = ["peer", "name", name, "netns", machine.file];
  execFileSync("ip", ["link", "add", "name", name, "type", "veth", ...peer]);
  for (const [end, addresses] of [[[], ours], [machine, theirs]]) {
    on(end, `ip link set ${name} addrgenmode none`);
    for (const address of addresses) {
      on(end, `ip address add ${address} dev ${name}${address.includes(":") ? " nodad" : ""}`);
    }
    on(end, `ip link set ${name} up`);
  }
  // The kernel notices the carrier a little later, and until then no program lists the addresses.
  for (const end of [[], machine]) {
    pollUntil(() => on(end, `ip link show ${name}`).includes("state UP"), `${name} to come up`);
  }
}

/** Loses this share of the packets that arrive at a machine by its eth0. */
export function losePackets(machine, percent) {
  const chance = percent < 100 ? `numgen random mod 100 < ${percent}` : "";
  const rules = `flush ruleset
    table inet weather {
      chain in { type filter hook input priority 0; iifname eth0 ${chance} counter drop; }
    }`;
  const file = join(tmpdir(), "rules");
  writeFileSync(file, `${rules}\n`);
  execFileSync("env", [...machine, "nft", "-f", file]);
}

export function packetsLost(machine) {
  return Number(on(machine, "nft list ruleset").match(/packets (\d+)/)[1]);
}

/** Waits until this many of our TCP connections have had to send their data again. One that lost
 * its first packet takes 3 s over that, so waiting for a second try would leave the others far backed off. */
export function waitForRetries(count) {
  const retrying = () => on([], "ss --tcp --info --numeric").match(/backoff:/g) ?? [];
  pollUntil(() => retrying().length >= count, `${count} connections to retry`);
}

function whyNot() {
  const probe = "ip link add v0 type veth peer name v1 && nft add table inet t && nsenter -V";
  const result = spawnSync("unshare", [...UNSHARE, "sh", "-c", probe], { env: { PATH } });
  const cause = result.error?.message ?? String(result.stderr).trim();
  return result.status === 0 ? false : `needs network namespaces, ip and nft: ${cause}`;
}

async function runInside(scenario) {
  assert.notEqual(readlinkSync("/proc/self/ns/net"), process.env.RACE24_LAN_OUTSIDE);
  assert.deepEqual(Object.keys(networkInterfaces()), [], "the namespace is not new");
  on([], "ip link set lo up");
  await scenario();
  process.exit(0); // the namespace's other processes end with it
}

async function runOutside(name) {
  const folder = temporaryFolder();
  const env = {
    PATH,
    ...{ HOME: folder, TMPDIR: folder, LC_ALL: "C.UTF-8", RACE24_BIN: process.env.RACE24_BIN },
    ...{ RACE24_LAN_TEST: name, RACE24_LAN_OUTSIDE: readlinkSync("/proc/self/ns/net") },
  };
  const child = spawn("unshare", [...UNSHARE, process.execPath, process.argv[1]], {
    env,
    timeout: 120_000,
    killSignal: "SIGKILL",
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const [status] = await once(child, "close");
  assert.equal(status, 0, output);
}

/** Makes a test of each function in `scenarios`. */
export async function lanTests(title, scenarios) {
  const inside = process.env.RACE24_LAN_TEST;
  if (inside) return runInside(scenarios[inside]);
  const skip = whyNot();
  return describe(title, { concurrency: 3 }, () => {
    for (const name of Object.keys(scenarios)) test(name, { skip }, () => runOutside(name));
  });
}
