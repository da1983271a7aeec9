import { Bits, type PrefixCode, readPrefixCode, undecodable } from './prefix-code.ts';
import {
  addGreen,
  type OnRow,
  shrunk,
  type Tiles,
  undoColourTransform,
  undoIndexing,
  undoPrediction,
} from './transforms.ts';

// The VP8L format of RFC 9649. A copy reaches back at most 2²⁰ pixels, so only those are kept.

const WINDOW = 2 ** 21;
const [LITERALS, LENGTH_CODES, DISTANCE_CODES] = [256, 24, 40];
const [PREDICTOR, COLOUR, SUBTRACT_GREEN] = [0, 1, 2];

/** The first 120 distances stand for pixels to the left and above, nearest first. */
const NEIGHBOURS = Array.from({ length: 128 }, (_, i) => ({ left: 8 - (i % 16), up: i >> 4 }))
  .filter(({ left, up }) => up > 0 || left > 0)
  .sort((a, b) => a.left ** 2 + a.up ** 2 - b.left ** 2 - b.up ** 2 || a.left ** 2 - b.left ** 2);

/** Hands over each row, from the stream that follows the header. */
export function decodeLossless(bytes: Uint8Array, [width, height]: number[], onRow: OnRow): void {
  const bits = new Bits(bytes);
  const seen = new Set<number>();
  let [across, next] = [width, onRow];
  while (bits.read(1)) {
    const kind = bits.read(2);
    if (seen.has(kind)) throw undecodable();
    seen.add(kind);
    if (kind === PREDICTOR) next = undoPrediction(readTiles(bits, across, height), across, next);
    else if (kind === COLOUR) next = undoColourTransform(readTiles(bits, across, height), next);
    else if (kind === SUBTRACT_GREEN) next = addGreen(next);
    else {
      const count = bits.read(8) + 1;
      const shift = [16, 4, 2].filter((most) => count <= most).length;
      next = undoIndexing(readImage(bits, count, 1), shift, across, next);
      across = shrunk(across, shift);
    }
  }
  readRows(bits, across, height, next, true);
}

function readImage(bits: Bits, width: number, height: number): Int32Array {
  const pixels = new Int32Array(width * height);
  readRows(bits, width, height, (row, y) => pixels.set(row, y * width), false);
  return pixels;
}

function readTiles(bits: Bits, width: number, height: number): Tiles {
  const shift = bits.read(3) + 2;
  const across = shrunk(width, shift);
  return { shift, across, values: readImage(bits, across, shrunk(height, shift)) };
}

/** Each group's codes for green, red, blue, alpha and distance. Unused groups aren't kept. */
function readGroups(bits: Bits, ids: Int32Array, cacheSize: number): PrefixCode[][] {
  const isUsed: boolean[] = [];
  for (let i = 0; i < ids.length; i++) {
    ids[i] = (ids[i] >> 8) & 0xffff;
    isUsed[ids[i]] = true;
  }
  const sizes = [LITERALS + LENGTH_CODES + cacheSize, LITERALS, LITERALS, LITERALS, DISTANCE_CODES];
  return Array.from(isUsed, (isKept) => {
    const codes = sizes.map((size) => readPrefixCode(bits, size));
    return isKept ? codes : [];
  });
}

function readCount(bits: Bits, code: number): number {
  if (code < 4) return code + 1;
  const extraBits = (code - 2) >> 1;
  return ((2 + (code & 1)) << extraBits) + bits.read(extraBits) + 1;
}

function readDistance(bits: Bits, code: PrefixCode, width: number): number {
  const count = readCount(bits, code.read(bits));
  if (count > NEIGHBOURS.length) return count - NEIGHBOURS.length;
  const { left, up } = NEIGHBOURS[count - 1];
  return Math.max(1, left + up * width);
}

function readRows(bits: Bits, width: number, height: number, onRow: OnRow, isMain: boolean): void {
  const hasCache = bits.read(1);
  const cacheBits = hasCache && bits.read(4);
  if (hasCache && (cacheBits < 1 || cacheBits > 11)) throw undecodable();
  const cache = new Int32Array(hasCache << cacheBits);
  const { shift, across, values } =
    isMain && bits.read(1)
      ? readTiles(bits, width, height)
      : { shift: 30, across: 1, values: Int32Array.of(0) };
  const groups = readGroups(bits, values, cache.length);
  const recent = new Int32Array(Math.min(WINDOW, width * height));
  const row = new Int32Array(width);
  let [at, toCopy, distance] = [0, 0, 0];
  for (let y = 0; y < height; y++) {
    const firstTile = (y >> shift) * across;
    for (let x = 0; x < width; x++, at++) {
      let pixel = 0;
      if (!toCopy) {
        const codes = groups[values[firstTile + (x >> shift)]];
        const green = codes[0].read(bits);
        if (green < LITERALS) {
          const colour = (codes[1].read(bits) << 16) | (green << 8) | codes[2].read(bits);
          pixel = colour | (codes[3].read(bits) << 24);
        } else if (green < LITERALS + LENGTH_CODES) {
          toCopy = readCount(bits, green - LITERALS);
          distance = readDistance(bits, codes[4], width);
          if (distance > at || at + toCopy > width * height) throw undecodable();
        } else pixel = cache[green - LITERALS - LENGTH_CODES];
      }
      if (toCopy) {
        pixel = recent[(at - distance) & (WINDOW - 1)];
        toCopy--;
      }
      if (hasCache) cache[Math.imul(pixel, 0x1e35a7bd) >>> (32 - cacheBits)] = pixel;
      recent[at & (WINDOW - 1)] = pixel;
      row[x] = pixel;
    }
    bits.checkEnd();
    onRow(row, y);
  }
}
