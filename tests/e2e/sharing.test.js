/* What the shell does about several addresses, silent links and slow ones. Linux has all of 127/8. */
import assert from "node:assert/strict";
import { test } from "node:test";

import { encode } from "@msgpack/msgpack";

import { serverFor } from "./support/index.js";
import { exchange, rawLink } from "./support/raw.js";
import { clockJumps } from "./support/server.js";
import { OPCODE, writeFrame } from "./support/websocket.js";

const skip = process.platform !== "linux" && "needs several loopback addresses, and LD_PRELOAD";
const [PRANKSTER, PUPIL] = [{ localAddress: "127.0.0.2" }, { localAddress: "127.0.0.3" }];

test("one device that takes every kind of connection keeps nobody out", { skip }, async (t) => {
  const server = await serverFor(t, { args: ["--max-connections", 4], wrapper: ["prlimit", "--nofile=72"] });
  const slow = await server.connect(PUPIL);
  const tokens = [];
  for (let i = 0; i < 4; i++) tokens.push((await server.player("Max", PRANKSTER)).welcome.token);
  await assert.rejects(server.player("Max", PRANKSTER), { code: "full" });
  // A token gets in past the usual number, until the shell's own limit.
  await assert.rejects(async () => {
    for (let i = 0; i < 40; i++) await server.enter({ token: tokens[i % 4], ...PRANKSTER });
  }, { code: "full" });
  const idle = [];
  for (let i = 0; i < 40; i++) idle.push(await rawLink(server, PRANKSTER));
  await idle[0].until(() => idle[0].ended);

  await slow.hello({ name: "Ada" });
  await (await server.host(PUPIL)).must("ping");
  await slow.must("ping");
});

test("a player who promised a heartbeat is missed after 12 s, and any other is not", { skip }, async (t) => {
  const server = await serverFor(t, { env: clockJumps(2) });
  const host = await server.host();
  const hidden = await server.player("Hidden tab", { transport: "ws", heartbeat: true });
  const [gone, plain] = [await server.player("Gone", { heartbeat: true }), await server.player("Plain")];
  let jumps = 0;
  for (; !gone.isClosed; jumps++) {
    assert.ok(jumps < 10);
    server.child.kill("SIGUSR2");
    for (let turn = 0; turn < 3; turn++) await host.must("ping");
  }
  assert.ok(jumps >= 5);
  assert.ok(hidden.controls.some(({ opcode }) => opcode === OPCODE.ping));
  await Promise.all([hidden.must("ping"), plain.must("ping")]);
});

test("a page whose long message is still arriving is told so", { skip }, async (t) => {
  const server = await serverFor(t, { env: clockJumps(1) });
  const [page, other] = [await server.host({ transport: "ws", pieces: true }), await server.host()];
  const frame = writeFrame(OPCODE.binary, encode({ type: "ping", id: 7, padding: "x".repeat(9000) }));
  server.child.kill("SIGUSR2");
  await other.must("ping");
  page.write(frame.subarray(0, 1008));
  assert.equal((await page.waitFor("receipt")).size, 1000);
  page.write(frame.subarray(1008));
  assert.equal((await page.waitFor("ok")).id, 7);
});

test("the console warns of a name until a teacher has used it", async (t) => {
  const server = await serverFor(t);
  const host = await server.host();
  const get = (name) => exchange(server, `GET / HTTP/1.1\r\nHost: ${name}:${server.port}\r\nConnection: close\r\n\r\n`);
  for (const name of ["localhost", "127.0.0.1", "Maths.test"]) assert.match(await get(name), /^HTTP\/1.1 200/);
  await host.waitForLatest("console", ({ warnings }) => /"maths\.test".*--host-name/.test(warnings));
  const address = `maths.test:${server.port}`;
  const named = await server.connect({ transport: "ws", headers: { Host: address, Origin: `http://${address}` } });
  await named.hello({ role: "host", key: server.hostKey });
  await host.waitForLatest("console", ({ warnings }) => warnings.length === 0);
  assert.equal(host.latest.board.url, `${server.url}/`);
});
