/* MessagePack without its extension types. Binary is Uint8Array, and integers are numbers. */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * Keys whose value is undefined are left out.
 * @param {unknown} root
 */
export function encode(root) {
  /** @type {number[]} */
  const out = [];

  /** @type {(tag: number, number: number, bytes: number) => void} */
  const tagged = (tag, number, bytes) => {
    out.push(tag);
    while (bytes--) out.push(Math.floor(number / 256 ** bytes) & 255);
  };
  /** @type {(short: number, long: number, count: number) => void} */
  const counted = (short, long, count) => (count < 16 ? tagged(short + count, 0, 0) : tagged(long, count, 4));
  /** @type {(tag: number, bytes: Uint8Array) => void} */
  const blob = (tag, bytes) => {
    tagged(tag, bytes.length, 4);
    for (const byte of bytes) out.push(byte);
  };

  /** @param {any} value */
  function write(value) {
    if (value == null) out.push(0xc0);
    else if (typeof value === "boolean") out.push(value ? 0xc3 : 0xc2);
    else if (typeof value === "string") blob(0xdb, encoder.encode(value));
    else if (value instanceof Uint8Array) blob(0xc6, value);
    else if (Number.isSafeInteger(value)) {
      if (value >= -32 && value < 128) out.push(value & 255);
      else tagged(value < 0 ? 0xd3 : 0xcf, value, 8);
    } else if (typeof value === "number") {
      const view = new DataView(new ArrayBuffer(8));
      view.setFloat64(0, value);
      out.push(0xcb, ...new Uint8Array(view.buffer));
    } else if (Array.isArray(value)) {
      counted(0x90, 0xdd, value.length);
      value.forEach(write);
    } else {
      const entries = Object.entries(value).filter((entry) => entry[1] !== undefined);
      counted(0x80, 0xdf, entries.length);
      for (const entry of entries) entry.forEach(write);
    }
  }

  write(root);
  return Uint8Array.from(out);
}

/**
 * A key whose value is nil is left out. Throws unless the bytes are exactly one value.
 * @param {Uint8Array} bytes
 * @returns {any}
 */
export function decode(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;

  /** @type {(count: number) => number} */
  const skip = (count) => {
    if (at + count > bytes.length) throw new RangeError("MessagePack is cut short");
    return (at += count) - count;
  };
  /** @type {(count: number) => Uint8Array} */
  const take = (count) => bytes.subarray(skip(count), at);
  /** @type {(size: number, signed?: boolean) => number} */
  const integer = (size, signed) =>
    take(size).reduce((sum, byte, i) => sum * 256 + (signed && !i && byte > 127 ? byte - 256 : byte), 0);
  /** @type {(count: number, item: () => any) => any[]} */
  const list = (count, item) => {
    const items = [];
    while (count--) items.push(item());
    return items;
  };
  /** @type {(count: number) => object} */
  const map = (count) => Object.fromEntries(list(count, () => [read(), read()]).filter((entry) => entry[1] !== null));

  /** @returns {unknown} */
  function read() {
    const tag = bytes[skip(1)];
    /** Tags come in runs whose sizes double. @type {(first: number) => number} */
    const size = (first) => 2 ** (tag - first);
    if (tag < 0x80) return tag;
    if (tag < 0x90) return map(tag - 0x80);
    if (tag < 0xa0) return list(tag - 0x90, read);
    if (tag < 0xc0) return decoder.decode(take(tag - 0xa0));
    if (tag >= 0xe0) return tag - 256;
    if (tag >= 0xde) return map(integer(2 * size(0xde)));
    if (tag >= 0xdc) return list(integer(2 * size(0xdc)), read);
    if (tag >= 0xd9) return decoder.decode(take(integer(size(0xd9))));
    if (tag >= 0xd0 && tag <= 0xd3) return integer(size(0xd0), true);
    if (tag >= 0xcc && tag <= 0xcf) return integer(size(0xcc));
    if (tag >= 0xc4 && tag <= 0xc6) return take(integer(size(0xc4)));
    if (tag === 0xcb) return view.getFloat64(skip(8));
    if (tag === 0xca) return view.getFloat32(skip(4));
    if (tag === 0xc2 || tag === 0xc3) return tag === 0xc3;
    if (tag === 0xc0) return null;
    throw new TypeError(`MessagePack tag ${tag} is not supported`);
  }

  const value = read();
  if (at < bytes.length) throw new RangeError("MessagePack has trailing bytes");
  return value;
}
