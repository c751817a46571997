/* One bad client never spoils the lesson. */
import assert from "node:assert/strict";
import { test } from "node:test";

import { serverFor, tcpFrame } from "./support/index.js";
import { exchange, processStatus, rawLink } from "./support/raw.js";
import { OPCODE, writeFrame } from "./support/websocket.js";

const MB = 1024 * 1024;
const skip = process.platform !== "linux" && "reads memory from /proc";
// A sanitizer would otherwise keep all that is freed.
const env = { ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ""}:quarantine_size_mb=1` };

/** Writes until the server hangs up, and fails if it takes `most` bytes without doing so. */
async function pump(socket, bytes, most) {
  for (let sent = 0; sent < most; sent += bytes.length) {
    if (await new Promise((written) => socket.write(bytes, written))) return;
  }
  assert.fail(`the server took ${most} bytes`);
}

async function drip(server, bytes) {
  const link = await rawLink(server);
  let sent = 0;
  const timer = setInterval(() => link.socket.write(bytes.subarray(sent, ++sent)), 1000);
  await link.until(() => link.ended).finally(() => clearInterval(timer));
  assert.ok(sent < bytes.length);
}

/* Each resolves once the server has got rid of it. */
const VANDALS = {
  async saysNothing(server) {
    assert.equal(await exchange(server, ""), "");
  },

  dripsFrame: (server) => drip(server, tcpFrame({ type: "hello", version: 1, name: "Slow" })),
  dripsRequest: (server) => drip(server, Buffer.from("GET / HTTP/1.1\r\nHost: slow\r\n\r\n")),

  async claimsHugeFrame(server) {
    assert.match(await exchange(server, Buffer.of(0x7f, 0xff, 0xff, 0xff)), /bad_frame/);
  },

  async claimsHugeMap(server) {
    const frame = Buffer.of(0, 0, 0, 5, 0xdf, 0xff, 0xff, 0xff, 0xff);
    assert.match(await exchange(server, frame), /bad_frame/);
  },

  async claimsHugeMessage(server) {
    const client = await server.screen({ transport: "ws" });
    client.write(writeFrame(OPCODE.binary, Buffer.alloc(0), { length: 2 ** 40 }));
    await client.closed();
    assert.equal(client.latest.error.code, "bad_frame");
  },

  async floodsRequests(server) {
    const client = await server.screen();
    client.write(Buffer.concat(Array(5000).fill(tcpFrame({ type: "ping", id: 1 }))));
    await client.closed();
    assert.equal(client.latest.error.code, "slow_down");
  },

  async asksForPagesAndNeverReads(server) {
    const { socket } = await rawLink(server);
    socket.pause();
    const request = "GET /words/host.json HTTP/1.1\r\nHost: a\r\n\r\n";
    await pump(socket, Buffer.from(request.repeat(999)), 500 * MB);
  },
};

async function playRound(host, pupils, round) {
  await host.must("deal", { cards: [1, 2, 3, 4] });
  const verdicts = pupils.map(async (pupil) => {
    await pupil.waitForState({ phase: "round", round });
    return (await pupil.must("submit", { round, expr: "1*2*3*4" })).result;
  });
  assert.deepEqual(new Set(await Promise.all(verdicts)), new Set(["correct"]));
  await host.waitForState({ phase: "reveal", round, solved: pupils.length });
}

test("thirty play on while others misbehave, and memory stays bounded", { skip }, async (t) => {
  const server = await serverFor(t, { env, args: ["--link-timeout", 18, "--no-auto-next"] });
  const host = await server.host({ transport: "ws" });
  const pupils = [];
  for (let i = 0; i < 30; i++) pupils.push(await server.player(`P${i}`, { transport: "ws" }));
  await playRound(host, pupils, 1);
  const before = processStatus(server.pid, "VmHWM");

  // It never reads, and each of its pings earns an answer, until its backlog is full.
  const staller = await server.screen({ transport: "ws" });
  staller.socket.pause();
  const pings = Buffer.concat(Array(500).fill(writeFrame(OPCODE.ping, Buffer.alloc(125))));
  const stalled = pump(staller.socket, pings, 64 * MB);
  const vandals = Object.values(VANDALS).flatMap((vandal) => [1, 2, 3].map(() => vandal(server)));
  const lesson = async () => {
    for (let round = 2; round <= 9; round++) await playRound(host, pupils, round);
  };
  await Promise.all([lesson(), stalled, ...vandals]);

  await playRound(host, pupils, 10);
  assert.equal(host.state.players, 30);
  assert.ok(pupils.every((pupil) => !pupil.latest.error));
  const grown = (processStatus(server.pid, "VmHWM") - before) * 1024;
  t.diagnostic(`the peak of memory grew by ${(grown / MB).toFixed(1)} MiB`);
  assert.ok(grown < 40 * MB);
});

test("a host that reads late gets every byte of long replies, in order", async (t) => {
  const server = await serverFor(t);
  const host = await server.host();
  const { player } = (await server.player("Ada Augusta of Lovelace")).welcome;
  await host.must("start");
  await Promise.all([...Array(900)].map(() => host.must("correct", { player, points: 1 })));
  const ask = () => host.must("export", { table: "attempts" });
  const first = await ask();
  const count = Math.ceil((2 * MB) / tcpFrame(first).length); // twice a player's backlog

  host.socket.pause();
  const replies = [...Array(count)].map(ask);
  await (await server.host()).must("list_matches"); // the store answers in order
  host.socket.resume();
  for (const reply of await Promise.all(replies)) assert.deepEqual(reply.records, first.records);
});

test("in a crowd, slow readers get the same bytes as quick ones", async (t) => {
  const server = await serverFor(t);
  const host = await server.host();
  const pupils = [...Array(1000).keys()].map((i) => ({ name: `Pupil with a long name ${i}` }));
  await host.must("save_roster", { title: "School", pupils });
  const guests = await Promise.all([...Array(130)].map(() => rawLink(server)));
  for (const guest of guests) {
    guest.socket.write(tcpFrame({ type: "hello", version: 1, role: "guest" }));
    await guest.until(() => guest.text.includes("door"));
  }
  const slow = guests.filter((_, i) => i % 16 === 1);
  for (const { socket } of slow) socket.pause();
  // Each sends every guest the whole list, until the kernel takes only a part of it.
  for (let i = 0; i < 20; i++) await host.must("lock", { locked: i % 2 === 0 });
  for (const { socket } of slow) socket.resume();
  for (const guest of guests) guest.socket.end();
  for (const guest of guests) await guest.until(() => guest.ended);
  assert.ok(guests[0].text.length > 600_000);
  assert.ok(guests.every(({ text }) => text === guests[0].text));
});

test("a horde that hoards memory is cut short, and a pupil plays on", { skip }, async (t) => {
  const server = await serverFor(t, { env, args: ["--link-timeout", 600] });
  const [host, ada] = [await server.host(), await server.player("Ada")];
  const before = processStatus(server.pid, "VmHWM");
  const horde = [];
  t.after(() => horde.forEach(({ socket }) => socket.destroy()));
  for (let i = 0; i < 1200; i++) horde.push(await rawLink(server, { allowHalfOpen: true }));

  const last = horde.at(-1);
  last.socket.write(`GET /${"a".repeat(5000)}`);
  await last.until(() => last.ended);
  assert.match(last.text, /^HTTP\/1\.1 431/);

  // Each asks for just under its own limit and never reads: together, far more than all may hold.
  const path = "/words/host.json";
  const size = (await (await fetch(server.url + path)).arrayBuffer()).byteLength + 600;
  const requests = `GET ${path} HTTP/1.1\r\nHost: a\r\n\r\n`.repeat(Math.floor(MB / size));
  const stallers = horde.slice(0, 200).map(({ socket }) => socket.pause());
  await Promise.all(stallers.map((socket) => new Promise((sent) => socket.write(requests, sent))));
  await playRound(host, [ada], 1);
  const grown = (processStatus(server.pid, "VmHWM") - before) * 1024;
  t.diagnostic(`the peak of memory grew by ${(grown / MB).toFixed(1)} MiB`);
  assert.ok(grown < 100 * MB);
});

test("each list that is too long is refused with its limit", async (t) => {
  const host = await (await serverFor(t)).host();
  const many = (count, item) => Array(count).fill(item);
  for (const [type, fields, limit] of [
    ["save_roster", { title: "All", pupils: many(2001, { name: "Ana" }) }, /to 2,?000 pupils.*2,?001/],
    ["deal", { cards: many(7, 1) }, /\b6\b/],
    ["deal", { faces: many(7, "1") }, /\b6\b/],
    ["configure", { hands: many(201, "1 2 3 4").join(";") }, /at most 200 hands/],
    ["progress_report", { weeks: many(531, 0).map((_, i) => i) }, /530/],
    ["read_roster", { file: Buffer.from("a,b,c,d,e,f\n"), columns: [1, 2, 3, 4, 5, 6] }, /at most 5 columns/],
  ]) {
    assert.match((await host.request(type, fields)).message, limit);
  }
});
