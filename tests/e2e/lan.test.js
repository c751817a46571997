/* Finding and reaching the server from other machines, on good and bad networks. */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { Waiters, connect } from "./support/index.js";
import {
  cable,
  lanTests,
  losePackets,
  newMachine,
  on,
  packetsLost,
  waitForRetries,
} from "./support/lan.js";
import { HOST_KEY, clockJumps, program, startServer, temporaryFolder } from "./support/server.js";

const PORT = 2424;

function serveOn(machine, options) {
  return startServer({ wrapper: machine, bind: null, port: PORT, ...options });
}

/** `race24 join` on our machine, line by line. */
function terminal(...args) {
  const env = { ...process.env, ...clockJumps(10) };
  const child = spawn(program("race24"), ["join", "--name", "Tess", ...args], { env });
  const waiters = new Waiters();
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      output += text;
      waiters.check();
    });
  }
  child.on("close", () => waiters.end("it exited"));
  return {
    type: (line) => child.stdin.write(`${line}\n`),
    skipTenSeconds: () => child.kill("SIGUSR2"),
    shows: (pattern) =>
      waiters
        .until(() => output.match(pattern), String(pattern))
        .catch((error) => assert.fail(`${error.message}\n${output}`)),
  };
}

async function enter(host, fields, transport) {
  const client = await connect({ host, port: PORT, transport });
  await client.hello(fields);
  return client;
}

function classroom() {
  const teacher = newMachine("teacher");
  cable(teacher, "eth0", ["10.24.0.2/24"], ["10.24.0.1/24"]);
  return teacher;
}

async function badNetwork() {
  const teacher = classroom();
  cable(teacher, "eth1", ["10.9.0.2/24"], ["10.9.0.1/24"]); // loses nothing
  const args = ["--seconds", 0, "--no-auto-next"];
  const server = await serveOn(teacher, { args, env: clockJumps(1) });
  const witness = await enter("10.9.0.1", { role: "host", key: HOST_KEY });
  const weather = (percent) => [[], teacher].forEach((machine) => losePackets(machine, percent));
  weather(5);
  const host = await enter("10.24.0.1", { role: "host", key: HOST_KEY });
  const pupils = await Promise.all(
    [...Array(12).keys()].map((i) => enter("10.24.0.1", { name: `P${i}` }, i % 2 ? "ws" : "tcp")),
  );
  const tess = terminal("10.24.0.1");
  await enter("10.9.0.1", { name: "Slow" }); // keeps each round open while others reconnect
  await host.waitForState({ players: 14 });
  const scores = pupils.map(() => 0);
  const answer = (round) => ({ id: 100 + round, round, expr: "1*2*3*4" });

  for (let round = 1; round <= 4; round++) {
    await host.must("deal", { cards: [1, 2, 3, 4] });
    await Promise.all(pupils.map((pupil) => pupil.waitForState({ phase: "round", round })));
    await tess.shows(new RegExp(`(Round \\d[^]*){${round}}`));
    if (round === 3) {
      assert.ok(packetsLost([]) + packetsLost(teacher) > 0);
      losePackets([], 100); // answers still arrive, but no verdict does
      pupils[0].send({ type: "submit", ...answer(round) });
      await witness.waitForState({ round, solved: 1 });
      weather(100);
    }
    tess.type("(1+2+3)*4");
    const verdicts = pupils.map((pupil) => pupil.must("submit", answer(round)));
    if (round === 3) {
      waitForRetries(13);
      tess.skipTenSeconds();
      // A second at a time, as the server would take one long gap for the machine's sleep.
      for (let second = 0; second < 10; second++) {
        server.child.kill("SIGUSR2");
        await witness.must("ping");
      }
      assert.deepEqual([witness.state.phase, witness.state.solved], ["round", 1]);
      weather(0); // TCP doubles its wait after each loss, so more losses would only be slow
      for (const i of [0, 1]) {
        verdicts[i].catch(() => {});
        pupils[i].close();
        pupils[i] = await enter("10.24.0.1", { token: pupils[i].welcome.token });
        verdicts[i] = pupils[i].must("submit", answer(round));
      }
    }
    for (const [i, verdict] of (await Promise.all(verdicts)).entries()) {
      assert.equal(verdict.result, "correct");
      scores[i] += verdict.points;
    }
    await host.waitForState({ round, solved: 13 });
    await host.must("reveal");
    if (round === 3) weather(5);
  }

  await host.must("end");
  const { leaders } = await host.waitForState({ phase: "over" });
  for (const [i, pupil] of pupils.entries()) {
    assert.deepEqual((await pupil.waitForState({ phase: "over" })).leaders, leaders);
    assert.equal(pupil.you.score, scores[i]);
  }
  assert.equal(host.history.filter(({ result }) => result === "correct").length, 4 * 13);
  await server.stop();
}

await lanTests("on a LAN", {
  "a match survives 5% loss and a ten-second partition": badNetwork,

  async "join finds the only server, on whichever interface it is"() {
    cable(newMachine("printer"), "eth1", ["10.9.0.2/24"], ["10.9.0.1/24"]);
    const teacher = classroom();
    cable(teacher, "eth2", ["fe80::2/64"], ["fe80::1/64"]); // the same server by another way
    const server = await serveOn(teacher);
    await terminal().shows(/Found 10\.24\.0\.1[^]*Joined as Tess/);
    await server.stop();
  },

  async "join finds a server over IPv6 alone"() {
    const teacher = newMachine("teacher");
    cable(teacher, "eth0", ["fe80::2/64"], ["fe80::1/64"]);
    await serveOn(teacher);
    await terminal().shows(/Found \[?fe80::1[^]*Joined as Tess/);
  },

  async "join lists several servers, each at the address that it is bound to"() {
    const other = newMachine("other");
    cable(other, "eth1", ["10.9.0.2/24"], ["10.9.0.1/24", "10.9.0.7/24"]);
    await serveOn(classroom());
    await serveOn(other, { bind: "10.9.0.7" });
    await terminal().shows(/1\. 10\.24\.0\.1.*\n.*2\. 10\.9\.0\.7[^]*several games/);
  },

  async "a server on loopback is not found, and sends nothing to the LAN"() {
    const teacher = classroom();
    const sent = () => JSON.parse(on(teacher, "ip -j -s link show eth0"))[0].stats64.tx.packets;
    const before = sent();
    const server = await serveOn(teacher, { bind: "127.0.0.1" });
    await terminal().shows(/No game was found.*race24 join ADDRESS/);
    await server.stop();
    assert.equal(sent(), before);
  },

  async "host names and IPv6 addresses work"() {
    const teacher = newMachine("teacher");
    cable(teacher, "eth0", ["10.24.0.2/24", "fd24::2/64"], ["10.24.0.1/24", "fd24::1/64"]);
    const hosts = join(temporaryFolder(), "hosts");
    writeFileSync(hosts, "10.24.0.1 four.test\nfd24::1 six.test\n");
    execFileSync("mount", ["--bind", hosts, "/etc/hosts"]);
    await serveOn(teacher);
    for (const address of ["four.test", "six.test:2424", "fd24::1", "[fd24::1]:2424"]) {
      await terminal(address).shows(/Joined as Tess/);
    }
    await enter("fd24::1", { name: "Six" }, "ws");
  },

  async "the address is the LAN one, follows a change, and shows who reached it"() {
    const pupil = newMachine("pupil");
    cable(newMachine("office"), "tun0", ["10.8.0.2/24"], ["10.8.0.1/24"]);
    cable(pupil, "wlan0", ["192.168.1.20/24"], ["192.168.1.99/24"]);
    const server = await serveOn([], { args: ["--link-timeout", 6] });
    await server.waitForOutput(/http:\/\/192\.168\.1\.20:2424\//);
    const host = await enter("192.168.1.20", { role: "host", key: HOST_KEY }, "ws");
    const first = await host.waitFor("console");
    assert.deepEqual([first.addresses, first.reached], [["192.168.1.20", "10.8.0.2"], undefined]);

    const local = await enter("127.0.0.1", { role: "host", key: HOST_KEY }, "ws");
    on([], "ip address delete 192.168.1.20/24 dev wlan0");
    on([], "ip address add 192.168.1.21/24 dev wlan0");
    await server.waitForOutput(/http:\/\/192\.168\.1\.21:2424\//);
    await local.waitForLatest("board", { url: "http://192.168.1.21:2424/" });
    on(pupil, "bash -c :</dev/tcp/192.168.1.21/2424");
    await local.waitForLatest("console", { reached: true });
  },
});
