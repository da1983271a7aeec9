// The plainest files of the formats that no installed library writes.
import { deflateSync } from 'node:zlib';

export const joined = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const shorts = (...values) => Uint16Array.from(values).buffer;
const longs = (...values) => Uint32Array.from(values).buffer;

export const zlibOf = (bytes) => deflateSync(bytes, { level: 1 });

/** Rows must be a multiple of 4 bytes long. */
export function bmpOf(rgb, [width, height]) {
  const header = longs(54 + rgb.length, 0, 54, 40, width, height, 1 + (24 << 16), 0, 0, 0, 0, 0, 0);
  return joined('BM', header, rgb);
}

export function textOf(bytes, width, wordOf, separator) {
  const words = Array.from({ length: 256 }, (_, value) => wordOf(value));
  const lines = Array.from({ length: bytes.length / width }, (_, y) =>
    Array.from(bytes.subarray(y * width, (y + 1) * width), (value) => words[value]).join(separator),
  );
  return `${lines.join('\n')}\n`;
}

export function lzwOf(bytes) {
  const [CLEAR, END, FIRST_FREE, FULL] = [256, 257, 258, 4094];
  const out = new Uint8Array(2 * bytes.length + 8);
  const table = new Uint16Array(2 ** 20);
  const keys = [];
  let [length, held, heldBits, code] = [0, 0, 0, bytes[0]];
  function put(value) {
    const width = 32 - Math.clz32(FIRST_FREE + keys.length);
    held = (held << width) | value;
    for (heldBits += width; heldBits >= 8; heldBits -= 8) out[length++] = held >> (heldBits - 8);
  }
  put(CLEAR);
  for (let i = 1; i < bytes.length; i++) {
    const key = 256 * code + bytes[i];
    if (!table[key]) {
      put(code);
      table[key] = FIRST_FREE + keys.length;
      code = bytes[i];
      if (FIRST_FREE + keys.push(key) < FULL) continue;
      put(CLEAR);
      for (const used of keys.splice(0)) table[used] = 0;
    } else code = table[key];
  }
  for (const last of [code, END, 0]) put(last);
  return out.subarray(0, length);
}

/** Pieces of 100 bytes, each as a run if it is one. */
export function packBitsOf(bytes) {
  const parts = [];
  for (let at = 0; at < bytes.length; at += 100) {
    const piece = bytes.subarray(at, at + 100);
    const isRun = piece.length > 1 && piece.every((byte) => byte === piece[0]);
    parts.push(
      isRun ? Buffer.of(257 - piece.length, piece[0]) : Buffer.of(piece.length - 1, ...piece),
    );
  }
  return Buffer.concat(parts);
}

/** Every page is the same one strip. */
export function tiffOf(strip, [width, height, pages = 1], { channels, bits, compression }) {
  const tags = (start) => ({
    256: width,
    257: height,
    258: bits,
    259: compression,
    262: channels > 1 ? 2 : 1,
    273: start,
    277: channels,
    278: height,
    279: strip.length,
  });
  const count = Object.keys(tags(0)).length;
  const directoryLength = 6 + 12 * count;
  const parts = Array.from({ length: pages }, (_, page) => {
    const start = 8 + page * (directoryLength + strip.length) + directoryLength;
    const entries = Object.entries(tags(start)).map(([tag, value]) =>
      joined(shorts(tag, 4), longs(1, value)),
    );
    const next = page + 1 < pages ? start + strip.length : 0;
    return joined(shorts(count), ...entries, longs(next), strip);
  });
  return Buffer.concat([joined('II*\0', longs(8)), ...parts]);
}

export function niftiOf(bytes, size) {
  const header = Buffer.alloc(352);
  header.writeInt32LE(348);
  header.set(Buffer.from(shorts(3, ...size, 1, 1, 1, 1)), 40);
  header.set(Buffer.from(shorts(512, 16)), 70);
  header.writeFloatLE(header.length, 108);
  header.write('n+1', 344);
  return Buffer.concat([header, bytes]);
}

/** Implicit little-endian, of 16-bit texels. */
export function dicomOf(bytes, [width, height], number) {
  const element = (group, id, value) =>
    joined(shorts(group, id), longs(Buffer.byteLength(value)), value);
  const syntax = '1.2.840.10008.1.2\0';
  return joined(
    Buffer.alloc(128),
    'DICM',
    joined(shorts(2, 0x10), 'UI', shorts(syntax.length), syntax),
    element(0x20, 0x13, String(number).padEnd(4)),
    element(0x28, 2, shorts(1)),
    element(0x28, 4, 'MONOCHROME2 '),
    element(0x28, 0x10, shorts(height)),
    element(0x28, 0x11, shorts(width)),
    element(0x28, 0x100, shorts(16)),
    element(0x28, 0x101, shorts(16)),
    element(0x28, 0x102, shorts(15)),
    element(0x28, 0x103, shorts(0)),
    element(0x7fe0, 0x10, bytes),
  );
}
