/* The pages' MessagePack, against an independent library. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as peer from "@msgpack/msgpack";

import { decode, encode } from "../../client/web/shared/msgpack.js";
import { generated } from "../../scripts/web-types.js";

const sizes = [0, 1, 15, 16, 31, 32, 255, 256, 65535, 65536];
const edges = [5, 7, 8, 15, 16, 31, 32, 52].flatMap((bits) => [2 ** bits - 1, 2 ** bits, 2 ** bits + 1]);
const values = [
  ...[null, true, false, 0, -1, 0.5, -1e300, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER],
  ...["李明", "🙂", { type: "state", leaders: [{ name: "Zoë", score: -20 }] }],
  ...edges.flatMap((edge) => [edge, -edge]),
  ...sizes.flatMap((size) => [
    "x".repeat(size),
    new Uint8Array(size).fill(200),
    new Array(size).fill(7),
    Object.fromEntries(Array.from({ length: size }, (_, i) => [i, i])),
  ]),
];

test("values at the edge of every encoding cross both ways", () => {
  for (const value of values) {
    assert.deepEqual(peer.decode(encode(value)), value);
    assert.deepEqual(decode(peer.encode(value)), value);
  }
  assert.equal(decode(peer.encode(1.5, { forceFloat32: true })), 1.5);
});

test("nil and undefined mean absent", () => {
  assert.deepEqual(decode(peer.encode({ a: null, b: 1 })), { b: 1 });
  assert.deepEqual(peer.decode(encode({ a: undefined, b: 1 })), { b: 1 });
});

test("a byte order mark stays, since a CSV export begins with one", () => {
  assert.equal(decode(peer.encode("\ufeffname")), "\ufeffname");
});

test("cut, padded, oversized and extension values are refused", () => {
  const whole = peer.encode({ cards: [3, 300, 70000], name: "Ana" });
  for (let length = 0; length < whole.length; length++)
    assert.throws(() => decode(whole.subarray(0, length)), /cut short/);
  assert.throws(() => decode(Uint8Array.of(1, 2)), /trailing/);
  assert.throws(() => decode(Uint8Array.of(0xdd, 255, 255, 255, 255)), /cut short/);
  assert.throws(() => decode(peer.encode(new Date(0))), /not supported/);
});

test("the pages' types, modes and settings match the schema", () => {
  for (const [file, text] of generated())
    assert.ok(readFileSync(file, "utf8") === text, "run: node scripts/web-types.js");
});
