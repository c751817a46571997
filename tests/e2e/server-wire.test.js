/* One port for frames, HTTP and WebSocket: what each gets, for good input and for bad. */
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { encode } from "@msgpack/msgpack";

import { serverFor, startServer, tcpFrame } from "./support/index.js";
import { exchange, rawLink } from "./support/raw.js";
import { OPCODE, writeFrame } from "./support/websocket.js";

const closeCode = (client) => client.controls.at(-1).payload.readUInt16BE();
const statuses = (text) => [...text.matchAll(/HTTP\/1\.1 (\d+) /g)].map((match) => match[1]);

describe("the port", () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  test("frames may come split or run together", async () => {
    const client = await server.connect();
    const hello = tcpFrame({ type: "hello", version: 1, name: "Ada" });
    for (const byte of hello) {
      await new Promise((sent) => client.socket.write(Buffer.of(byte), sent));
    }
    client.write(Buffer.concat([1, 2, 3].map((id) => tcpFrame({ type: "ping", id }))));
    await client.waitFor("ok", ({ id }) => id === 3);
    assert.equal(client.messages[0].type, "welcome");
    assert.equal(client.messages.filter(({ type }) => type === "ok").length, 3);
  });

  test("a peer that has stopped sending still gets its replies", async () => {
    const link = await rawLink(server, { allowHalfOpen: true });
    link.socket.end(tcpFrame({ type: "hello", version: 1, name: "Half" }));
    await link.until(() => link.ended);
    assert.match(link.text, /welcome/);
  });

  test("garbage and huge lengths get bad_frame, however much follows", async () => {
    const flood = Buffer.alloc(3_000_000, 0xff);
    for (const bytes of ["hello?\n", Buffer.of(0, 0, 0x10, 1), Buffer.of(0, 0, 0, 0), flood]) {
      const client = await server.connect();
      client.socket.pause();
      await new Promise((sent) => client.socket.write(bytes, sent));
      client.socket.resume();
      await client.closed();
      assert.deepEqual([client.latest.error?.code, client.socketError], ["bad_frame", undefined]);
    }
  });

  for (const transport of ["tcp", "ws"]) {
    test(`over ${transport}, only a host may send more than 4 KiB`, async () => {
      const host = await server.host({ transport });
      await host.must("ping", { padding: "x".repeat(1_000_000) });
      const ada = await server.player("Ada", { transport });
      await ada.must("ping", { padding: "x".repeat(4000) });
      for (const [client, size] of [[ada, 4096], [host, 1024 * 1024]]) {
        client.send({ type: "ping", id: 9, padding: "x".repeat(size) });
        await client.closed();
        assert.equal(client.latest.error.code, "bad_frame");
        if (transport === "ws") assert.equal(closeCode(client), 1009);
      }
    });
  }

  test("a TLS hello is turned away at once", async () => {
    assert.equal(await exchange(server, Buffer.of(0x16, 3, 1, 2, 0, 1)), "");
  });

  test("every page is served, guarded, and revalidated", async () => {
    for (const path of ["/", "/solo", "/screen?room=ABCD", "/host"]) {
      const response = await fetch(server.url + path);
      assert.match(await response.text(), /^<!doctype html>/i);
      assert.match(response.headers.get("content-security-policy"), /^default-src 'none'/);
      assert.equal(response.headers.get("x-content-type-options"), "nosniff");
      const headers = { "If-None-Match": response.headers.get("etag") };
      assert.equal((await fetch(server.url + path, { headers })).status, 304);
    }
  });

  test("a file is compressed only for a browser that takes it", async () => {
    const get = (encoding) =>
      fetch(`${server.url}/host/main.js`, { headers: { "Accept-Encoding": encoding } });
    const [small, plain] = await Promise.all([get("deflate, gzip"), get("gzip;q=0")]);
    const header = (name) => [small, plain].map(({ headers }) => headers.get(name));
    assert.deepEqual(header("content-encoding"), ["gzip", null]);
    assert.ok(Number(header("content-length")[0]) < header("content-length")[1] / 2);
    assert.notEqual(...header("etag"));
    assert.equal(await small.text(), await plain.text());
  });

  test("the pages' words come in the browser's language", async () => {
    const get = async (path) =>
      (await fetch(server.url + path, { headers: { "Accept-Language": "de, es;q=0.8" } })).json();
    const spanish = await get("/words/host.json");
    const chinese = await get("/words/host.json?language=zh-CN");
    assert.deepEqual([spanish.language, chinese.language], ["es", "zh"]);
    const keys = Object.keys(spanish.words);
    assert.ok(keys.length > 0 && keys.every((key) => /^(host|slip|level|language)\./.test(key)));
    assert.notDeepEqual(spanish.words, chinese.words);
  });

  test("pipelined requests are answered in order, up to the first bad one", async () => {
    const lines = ["HEAD /icon.svg", "GET /nothing", "POST /", "GET /"];
    const requests = lines.map((line) => `${line} HTTP/1.1\r\nHost: a\r\n\r\n`);
    const text = await exchange(server, requests.join(""));
    assert.deepEqual(statuses(text), ["200", "404", "405"]);
    assert.deepEqual(statuses(await exchange(server, `GET /${"a".repeat(99_000)}`)), ["431"]);
    const many = await exchange(server, requests[0].repeat(300));
    assert.equal(statuses(many).length, 200);
  });

  test("WebSocket takes this server's pages and no other's", async () => {
    await server.connect({ transport: "ws", headers: { Origin: server.url } });
    const foreign = { transport: "ws", headers: { Origin: "http://games.example" } };
    await assert.rejects(server.connect(foreign), /403/);
  });

  test("WebSocket joins fragments, answers pings, and echoes a close", async () => {
    const client = await server.connect({ transport: "ws" });
    const hello = encode({ type: "hello", version: 1, name: "Bits" });
    client.write(writeFrame(OPCODE.binary, hello.subarray(0, 9), { final: false }));
    client.write(writeFrame(OPCODE.ping, Buffer.from("there?")));
    client.write(writeFrame(OPCODE.continuation, hello.subarray(9)));
    assert.equal((await client.waitFor("welcome")).name, "Bits");
    assert.deepEqual(client.controls[0], { opcode: OPCODE.pong, payload: Buffer.from("there?") });
    client.write(writeFrame(OPCODE.close, Buffer.of(0x0f, 0xa1)));
    await client.closed();
    assert.equal(closeCode(client), 4001);
  });

  test("WebSocket text gets bad_frame, and a frame with no mask is closed on", async () => {
    const [text, bare] = await Promise.all([1, 2].map(() => server.connect({ transport: "ws" })));
    text.write(writeFrame(OPCODE.text, Buffer.from('{"type":"hello"}')));
    bare.write(writeFrame(OPCODE.binary, Buffer.of(0x80), { masked: false }));
    await Promise.all([text.closed(), bare.closed()]);
    assert.deepEqual([text.latest.error.code, closeCode(text)], ["bad_frame", 1003]);
    assert.equal(closeCode(bare), 1002);
  });
});

describe("limits", { concurrency: 4 }, () => {
  test("silence ends a link, and pongs keep one alive", async (t) => {
    const server = await serverFor(t, { args: ["--link-timeout", 12] });
    const browser = await server.player("Hidden tab", { transport: "ws" });
    const silent = await server.player("Silent");
    const [mute, slow] = await Promise.all([exchange(server, ""), exchange(server, "GET / HT")]);
    assert.deepEqual([mute, statuses(slow)], ["", ["408"]]);
    assert.ok(!silent.isClosed);
    await silent.closed();
    await browser.waitForState({ players: 1 });
    await browser.must("ping");
  });

  test("at the limit a newcomer gets full, and a seated pupil gets back in", async (t) => {
    const server = await serverFor(t, { args: ["--max-connections", 3] });
    const host = await server.host();
    const ada = await server.player("Ada");
    await server.player("Bo");
    for (const transport of ["tcp", "ws"]) {
      await assert.rejects(server.player("Late", { transport }), { code: "full" });
    }
    await host.waitForLatest("console", ({ warnings }) => warnings.length > 0);
    const again = await server.enter({ token: ada.welcome.token });
    assert.equal(again.welcome.player, ada.welcome.player);
  });

  test("short of descriptors, idle strangers make way and the rest are told", async (t) => {
    const server = await serverFor(t, { wrapper: ["sh", "-c", 'ulimit -n 80; exec "$@"', "sh"] });
    const usual = Number((await server.waitForOutput(/allows only (\d+) connections/))[1]);
    const pupils = [];
    for (let i = 0; i < usual; i++) pupils.push(await server.player(`Pupil ${i}`));
    const idle = [];
    for (let i = 0; i < 100; i++) idle.push(await rawLink(server));
    await idle[0].until(() => idle[0].ended);
    assert.match(idle[0].text, /full/);

    await assert.rejects(server.player("Late"), { code: "full" });
    assert.equal((await fetch(`${server.url}/icon.svg`)).status, 200);
    await server.enter({ token: pupils[0].welcome.token, transport: "ws" });
    const returns = await Promise.allSettled(
      pupils.slice(1, 6).map(({ welcome }) => server.enter({ token: welcome.token })),
    );
    assert.ok(returns.some(({ reason }) => reason?.code === "full"));
    for (const pupil of pupils) await pupil.must("ping");
  });
});
