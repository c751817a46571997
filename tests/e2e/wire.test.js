/* The promises of docs/protocol.md that only real sockets can test, as an outside program sees
 * them: crowds on both transports, pipelining, foreign encodings and links that share a seat. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";

import { startServer } from "./support/index.js";
import { openRound, solve } from "./support/records.js";
import { OPCODE, writeFrame } from "./support/websocket.js";

const TRANSPORTS = ["tcp", "ws"];
const HAND = { cards: [1, 2, 3, 4] };
const RIGHT = "1*2*3*4";

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const ofType = (client, type) => client.messages.filter((message) => message.type === type);

let server;

/** A room of the test's own, with its host and `count` players on alternate transports. */
async function newRoom(t, count, settings) {
  const opener = await server.host();
  const { room } = await opener.must("open_room");
  const host = await server.host({ room });
  await host.must("configure", { seconds: 0, auto_next: false, ...settings });
  const join = (i) => server.player(`Pupil ${i}`, { room, transport: TRANSPORTS[i % 2] });
  const players = await Promise.all(times(count, join));
  t.after(() => [opener, host, ...players].forEach((client) => client.close()));
  return { room, host, players };
}

function sendBody(client, body) {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(body.length);
  const isTcp = client.transport === "tcp";
  client.write(isTcp ? Buffer.concat([length, body]) : writeFrame(OPCODE.binary, body));
}

/** MessagePack in its widest forms, which libraries accept and never write. */
function encodeWide(value) {
  const head = (tag, length) => Buffer.of(tag, 0, 0, 0, length);
  if (value === null) return Buffer.of(0xc0);
  if (typeof value === "number") return Buffer.of(0xd3, 0, 0, 0, 0, 0, 0, 0, value);
  if (typeof value === "string") {
    return Buffer.concat([head(0xdb, Buffer.byteLength(value)), Buffer.from(value)]);
  }
  const isList = Array.isArray(value);
  const parts = isList ? value : Object.entries(value).flat();
  const start = isList ? head(0xdd, parts.length) : head(0xdf, parts.length / 2);
  return Buffer.concat([start, ...parts.map(encodeWide)]);
}

describe("the wire", () => {
  before(async () => (server = await startServer()));
  after(() => server.stop());

  test("thirty players get the same cards and the same history", async (t) => {
    const { host, players } = await newRoom(t, 30);
    const round = await openRound(host, players, "start");
    const { cards } = host.state;
    for (const player of players) assert.deepEqual(player.state.cards, cards);

    const wrong = cards.join("-"); // at most 6
    const play = async (player) => [
      (await player.must("submit", { round, expr: wrong })).result,
      (await player.must("submit", { round, expr: solve(cards) })).result,
    ];
    const results = await Promise.all(players.map(play));
    assert.deepEqual(results, times(30, () => ["wrong_value", "correct"]));

    const revealed = ({ history }) => history.filter(({ expr }) => expr).length === 60;
    await Promise.all([host, ...players].map((client) => client.until(revealed)));
    assert.equal(host.history.filter(({ name }) => name).length, 60);
    for (const player of players) {
      const expected = host.history.map(({ name, ...entry }) => {
        if (name === player.welcome.name) return { ...entry, name, mine: true };
        return entry.result === "correct" ? { ...entry, name } : entry;
      });
      assert.deepEqual(player.history, expected);

      const closing = player.messages.findIndex(({ phase }) => phase === "reveal");
      const early = player.messages.slice(0, closing).flatMap(({ entries }) => entries ?? []);
      assert.deepEqual(early.filter(({ mine, expr, value }) => !mine && (expr || value)), []);
    }
  });

  test("thirty right answers at once give a race one winner", async (t) => {
    const { host, players } = await newRoom(t, 30, { mode: "race" });
    const scores = times(30, () => 0);
    for (let i = 0; i < 3; i++) {
      const round = await openRound(host, players, "deal", HAND);
      const submit = (player) => player.must("submit", { round, expr: RIGHT });
      const verdicts = await Promise.all(players.map(submit));
      const results = verdicts.map(({ result }) => result);
      assert.deepEqual([...results].sort(), ["correct", ...times(29, () => "too_late")]);

      const winner = players[results.indexOf("correct")].welcome.name;
      for (const [j, player] of players.entries()) {
        const state = await player.waitForState({ round, phase: "reveal" });
        assert.deepEqual([state.winner, state.solved], [winner, 1]);
        await player.waitForLatest("you", { score: (scores[j] += verdicts[j].points) });
      }
    }
    assert.equal(scores.reduce((a, b) => a + b), 300);
  });

  test("a host may pipeline 1,000 commands, and they take effect in order", async (t) => {
    const { host, players } = await newRoom(t, 2);
    // Each hand can make only the target set just before it, so any swap gives `unsolvable`.
    const deals = times(20, (i) => ({ target: 200 + i, cards: [99, 99, 2 + i] }));
    const commands = deals.flatMap(({ target, cards }, i) => [
      ["configure", { target }],
      ["list_matches"], // the store answers this one, in its own time
      ["deal", { cards, round: i }],
      ["deal", { cards, round: i }],
      ["reveal", { round: i + 1 }],
      ...times(45, () => ["ping"]),
    ]);
    const answered = ofType(host, "ok").length;
    await Promise.all(commands.map(([type, fields]) => host.must(type, fields)));
    await host.must("end");
    assert.equal(ofType(host, "ok").length - answered, 1001);

    for (const client of [host, ...players]) {
      await client.waitForState({ phase: "over" });
      const states = ofType(client, "state");
      const rounds = states.map(({ round }) => round);
      assert.deepEqual(rounds, [...rounds].sort((a, b) => a - b));
      for (const [i, deal] of deals.entries()) {
        const { target, cards } = states[rounds.indexOf(i + 1)];
        assert.deepEqual({ target, cards }, deal);
      }
    }
  });

  test("a resend on every link of a seat at once scores once", async (t) => {
    const { host, players } = await newRoom(t, 2);
    const { token } = players[0].welcome;
    const enter = (transport) => server.enter({ token, transport });
    const links = [players[0], ...(await Promise.all(TRANSPORTS.map(enter)))];
    const round = await openRound(host, links, "deal", HAND);
    const submit = (link) => link.must("submit", { id: 2 ** 53 - 1, round, expr: RIGHT });
    const [first, ...resent] = await Promise.all(links.map(submit));
    assert.deepEqual([first.result, resent], ["correct", [first, first]]);

    await host.must("end");
    for (const link of links) {
      await link.waitForState({ phase: "over", players: 2, solved: 1 });
      assert.deepEqual(await submit(link), first);
      assert.deepEqual([link.you.score, link.history.length], [first.points, 1]);
    }
  });

  test("the server judges the shared cases as `race24 check` must", async (t) => {
    const { room, host } = await newRoom(t, 0, { decoys: true });
    const text = readFileSync(new URL("../cases/answers.tsv", import.meta.url), "utf8");
    const rows = text.split("\n").filter((line) => line && !line.startsWith("#"));
    assert.ok(rows.length > 20);
    for (const [i, row] of rows.entries()) {
      const [cards, expr, result, value] = row.split("\t");
      await host.must("deal", { cards: cards.split(" ").map(Number) });
      const player = await server.player(`Case ${i}`, { room, transport: TRANSPORTS[i % 2] });
      const verdict = await player.must("submit", { round: player.state.round, expr });
      assert.deepEqual([verdict.result, value && verdict.value], [result, value], row);
      player.close();
    }
  });

  for (const transport of TRANSPORTS) {
    test(`over ${transport}, wide encodings, nil and unknown keys change nothing`, async (t) => {
      const { room, host } = await newRoom(t, 0);
      const unknown = { later: { versions: [1, null, "add"] } };
      sendBody(host, encodeWide({ ...HAND, round: null, ...unknown, id: 99, type: "deal" }));
      const { round } = await host.waitForState({ phase: "round" });

      // The answer does not wait for `welcome`, and `type` comes last.
      const ada = await server.connect({ transport });
      const hello = { version: 1, name: "Ada", room, role: null, token: null, key: null };
      sendBody(ada, encodeWide({ ...hello, ...unknown, type: "hello" }));
      sendBody(ada, encodeWide({ expr: RIGHT, round, ...unknown, id: 0, type: "submit" }));
      const { id, result } = await ada.waitFor("verdict");
      assert.deepEqual([id, result], [0, "correct"]);
      const opening = ada.messages.slice(0, 4).map(({ type }) => type);
      assert.deepEqual(opening, ["welcome", "state", "you", "history"]);
    });

    test(`over ${transport}, a refused hello is explained before the link closes`, async () => {
      const refusals = {
        version: { version: 2 },
        bad_message: { role: "umpire" },
        forbidden: { role: "host", key: "wrong" },
        bad_name: { name: "\u200b" },
        bad_token: { token: "0".repeat(32) },
        no_room: { room: "nowhere" },
      };
      for (const [code, fields] of Object.entries(refusals)) {
        const client = await server.connect({ transport });
        client.send({ type: "hello", version: 1, name: "Ada", ...fields });
        client.send({ type: "hello", version: 1, name: "Ada" });
        await client.closed();
        assert.deepEqual(client.messages.map((message) => message.code), [code]);
      }
    });

    test(`over ${transport}, a frame of exactly 4 KiB is taken, and no more`, async (t) => {
      const { room } = await newRoom(t, 0);
      const ada = await server.player("Ada", { room, transport });
      const ping = (id, size) => {
        const start = encodeWide({ type: "ping", id, padding: "" });
        start.writeUInt32BE(size - start.length, start.length - 4);
        return Buffer.concat([start, Buffer.alloc(size - start.length, "x")]);
      };
      sendBody(ada, ping(1, 4096));
      sendBody(ada, ping(2, 4097));
      await ada.closed();
      assert.deepEqual(ofType(ada, "ok"), [{ type: "ok", id: 1 }]);
      assert.equal(ada.latest.error.code, "bad_frame");
    });

    test(`over ${transport}, every request of a flood gets exactly one reply`, async (t) => {
      const { room, host } = await newRoom(t, 0);
      const ada = await server.player("Ada", { room, transport });
      const round = await openRound(host, [ada], "deal", HAND);
      const kinds = [
        ["submit", { round, expr: "1+2+3+4" }, "wrong_value"],
        ["give_up", { round }, "keep_trying"],
        ["ping", {}, "ok"],
        ["deal", {}, "forbidden"],
        ["submit", { round }, "bad_message"],
      ];
      const requests = times(200, (i) => kinds[i % kinds.length]);
      const replies = await Promise.all(requests.map(([type, body]) => ada.request(type, body)));
      const outcomes = replies.map(({ type, result, code }) => result ?? code ?? type);
      const burst = requests.slice(0, 20).map(([, , outcome]) => outcome);
      assert.deepEqual(outcomes.slice(0, 20), burst);
      assert.ok(outcomes.includes("slow_down"));

      await host.must("end");
      await ada.waitForState({ phase: "over" });
      assert.equal(ada.messages.filter(({ id }) => id !== undefined).length, requests.length);
    });
  }
});
