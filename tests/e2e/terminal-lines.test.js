/* race24 join, host and solo between pipes, as scripts use them. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { createConnection, createServer } from "node:net";
import test from "node:test";

import { serverFor } from "./support/index.js";
import { Account } from "./support/terminal.js";

function assertInOrder(text, parts) {
  let from = 0;
  for (const part of parts) {
    from = text.indexOf(part, from);
    assert.ok(from >= 0, `no ${part} in its place in:\n${text}`);
  }
}

test("lines that come before the deal are answered in order, and then it exits", async (t) => {
  const server = await serverFor(t);
  const client = new Account(t).piped(["join", server.address, "--name", "Ana"]);
  const long = "1+".repeat(20_000);
  client.stdin.end(`1+\r\n\n${long}\n1+2+3+4\nhint\nGive Up\n1*2*3*4\nwait\n8/(3-8/3)`);
  await client.prints("Waiting for the match");
  const host = await server.host();
  await host.must("deal", { cards: [1, 2, 3, 4] });
  await client.prints("Methods for 1 2 3 4");
  await host.must("deal", { cards: [3, 3, 8, 8] });
  const { code, stdout } = await client.done;
  assertInOrder(stdout, [
    "Joined as Ana",
    "Cards: 1 2 3 4. Make 24.",
    "Invalid Expression ❌",
    "Invalid Expression ❌ That answer is too long\n1+2+3+4 = 10 ❌",
    "Hint (-10): ",
    "Keep trying",
    "1*2*3*4 = 24 ✅ +130",
    "1. Ana 120",
    "Cards: 3 3 8 8",
    "8/(3-8/3) = 24 ✅",
  ]);
  assert.equal(code, 0);
});

test("two scripts with no name are two players, and each run takes a free seat back", async (t) => {
  const server = await serverFor(t);
  const account = new Account(t);
  const name = ({ stdout }) => stdout.match(/Joined as (.*), in/)[1];
  const first = account.piped(["join", `localhost:${server.port}`]);
  await first.prints("Joined");
  const second = name(await account.run(["join", `localhost:${server.port}`]));
  assert.equal(name(await account.run(["join", `localhost:${server.port}`])), second);
  first.stdin.end();
  assert.notEqual(name(await first.done), second);

  await (await server.host()).must("new_lesson");
  const fresh = await account.run(["join", `localhost:${server.port}`, "--name", second]);
  assert.equal(name(fresh), second);
});

test("every live control works from race24 host", async (t) => {
  const server = await serverFor(t);
  const account = new Account(t);
  const [ana, ben] = [await server.player("Ana"), await server.player("Ben Lee")];
  const host = async (...lines) => {
    const { code, stdout } = await account.run(["host", server.address], lines.join("\n"));
    assert.equal(code, 0, stdout);
    return stdout;
  };
  await host("set mode race", "set auto-next off", "deal 3 3 8 8", "time 100", "pause");
  await ana.waitForState({ phase: "paused", mode: "race", total_ms: 160_000 });
  const listed = await host(
    ...["", "rename ben lee Benjamin", "correct Ana -5", "more Ana 30", "remove Benjamin"],
    ...["players", "readmit Benjamin", "release Benjamin", "lock", "status", "reveal", "grid"],
  );
  assert.match(listed, /Ana +-5 +working +\+?30 s\n.*Benjamin +0 +removed/);
  assertInOrder(listed, ["locked", "One answer: 8/(3-8/3)", "released"]);
  assert.equal(ben.latest.error.code, "removed");
  await assert.rejects(server.player("Cy"), { code: "locked" });

  const opened = await host("unlock", "next", "end", "start", "new lesson", "open Year 5", "rooms");
  assertInOrder(opened, ["Round 2", "The match is over", "Round 1", "Year 5"]);
  await ana.closed();
  const [, code] = opened.match(/Room (\w+) is open/);
  const moved = await host(`room ${code.toLowerCase()}`, "close", "rooms");
  assertInOrder(moved, [`Room ${code} · Year 5`, "closed", `› ${ana.welcome.room}`]);

  const refused = await account.run(["host", server.address], "deal 1 1 1 1\n");
  assert.match(refused.stdout, /❌ 1 1 1 1 can't make 24/);
  assert.equal(refused.code, 1);
});

test("what stops a client is said at once", async (t) => {
  const server = await serverFor(t);
  const stranger = createServer((socket) => socket.resume().end("HTTP/1.1 400 No\r\n\r\n"));
  await once(stranger.listen(0, "127.0.0.1"), "listening");
  const address = `127.0.0.1:${stranger.address().port}`;
  const account = new Account(t);
  const fails = async (args, status, pattern, env) => {
    const { code, stderr } = await account.run(args, "", env);
    assert.match(stderr, pattern);
    assert.equal(code, status);
  };
  await fails(["join", address], 1, /No Race24 server answers/);
  await once(stranger.close(), "close");
  await fails(["join", address], 1, /Cannot connect to .* \(connection refused\)/);
  await fails(["join", server.address, "--room", "NOPE"], 1, /No room has that code/);
  await fails(["join", "host:port"], 2, /is no address/);
  await fails(["join", server.address, "--name", "\x1b"], 2, /Type your name/);
  await fails(["host", server.address, "--host-key", "wrong"], 1, /not the host key/);
  await fails(["host", server.address], 2, /--host-key/, { RACE24_HOST_KEY: "" });
  await fails(["solo", "--cards", "1 2"], 2, /3 to 6 cards/);
  await fails(["solo", "--solvable", "--target", 99_999], 2, /make this target/);
});

test("solo speaks the language of the locale, in the characters that it has", async (t) => {
  const account = new Account(t);
  const play = async (LC_ALL, input) =>
    (await account.run(["solo", "--cards", "1 1 1 1"], input, { LC_ALL })).stdout;
  assertInOrder(await play("zh_CN.UTF-8", "1+\n放弃\n"), ["算式无效 ❌", "无解", "第 2 轮"]);
  assertInOrder(await play("es_ES.ISO-8859-1", "1+\n"), ["Expresion no valida X"]);
  assertInOrder(await play("zh_CN.GBK", "1+\n"), ["Invalid Expression X"]);
});

test("a lost welcome costs no second seat, in the same run or the next", async (t) => {
  const server = await serverFor(t);
  const host = await server.host();
  await host.must("save_roster", { title: "5B", pupils: [{ name: "Ana" }] });
  let toLose = 4;
  const relay = createServer((near) => {
    const far = createConnection(server.port, "127.0.0.1");
    for (const socket of [near, far]) socket.on("error", () => {}).on("close", () => [near, far].forEach((each) => each.destroy()));
    near.pipe(far);
    if (toLose-- > 0) far.once("data", () => near.destroy());
    else far.pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  t.after(() => relay.close());
  const account = new Account(t);
  const join = () => account.run(["join", `127.0.0.1:${relay.address().port}`, "--name", "Ana"]);
  assert.deepEqual([(await join()).code, toLose], [1, 1]);
  assert.match((await join()).stdout, /Joined as Ana,/);
  assert.match((await join()).stdout, /Joined as Ana,/);
  assert.deepEqual(new Set(host.messages.flatMap(({ rows = [] }) => rows.map(({ player }) => player))), new Set([1]));
});
