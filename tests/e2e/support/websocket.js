/* The client's side of RFC 6455, since Node 18 has none. It can also make illegal frames. */
import { createHash, randomBytes } from "node:crypto";

export const OPCODE = { continuation: 0, text: 1, binary: 2, close: 8, ping: 9, pong: 10 };

/** The opening request, and the answer that it must get. A null header is left out. */
export function handshake(address, headers = {}) {
  const key = randomBytes(16).toString("base64");
  const lines = Object.entries({
    Host: address,
    Upgrade: "websocket",
    Connection: "Upgrade",
    "Sec-WebSocket-Key": key,
    "Sec-WebSocket-Version": 13,
    ...headers,
  })
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `${name}: ${value}\r\n`);
  const proof = createHash("sha1").update(`${key}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`);
  return {
    request: `GET /ws HTTP/1.1\r\n${lines.join("")}\r\n`,
    accept: proof.digest("base64"),
  };
}

export function writeFrame(opcode, payload, { final = true, masked = true, length } = {}) {
  const size = length ?? payload.length;
  const extended = Buffer.alloc(size < 126 ? 0 : size < 65536 ? 2 : 8);
  if (extended.length === 2) extended.writeUInt16BE(size);
  if (extended.length === 8) extended.writeBigUInt64BE(BigInt(size));
  const short = { 0: size, 2: 126, 8: 127 }[extended.length];
  const mask = randomBytes(masked ? 4 : 0);
  const body = Buffer.from(payload).map((byte, i) => (masked ? byte ^ mask[i % 4] : byte));
  const head = Buffer.from([(final ? 0x80 : 0) | opcode, (masked ? 0x80 : 0) | short]);
  return Buffer.concat([head, extended, mask, body]);
}

/** Where the payload of the server's next frame starts and ends; null until that is known. */
export function measureFrame(bytes) {
  if (bytes.length < 2) return null;
  if (bytes[0] >> 4 !== 8 || bytes[1] > 127) throw new Error("a masked or unfinished frame");
  const start = { 126: 4, 127: 10 }[bytes[1]] ?? 2;
  if (bytes.length < start) return null;
  let size = bytes[1];
  if (start === 4) size = bytes.readUInt16BE(2);
  if (start === 10) size = Number(bytes.readBigUInt64BE(2));
  return { opcode: bytes[0] & 15, start, end: start + size };
}
