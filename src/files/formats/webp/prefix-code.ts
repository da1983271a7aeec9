import type { InputError } from '../../../sampler/input-error.ts';
import { damaged } from '../../bytes/reader.ts';

export const WEBP = 'WebP';
export const undecodable = (): InputError => damaged(WEBP, 'its data does not decode');

/** Reads lowest bit first, and zeros past the end. */
export class Bits {
  private at = 0;
  private bit = 0;

  constructor(private readonly bytes: Uint8Array) {}

  /** At least the next 25 bits. */
  peek(): number {
    const { bytes, at } = this;
    return (
      (bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24)) >> this.bit
    );
  }

  skip(count: number): void {
    this.at += (this.bit + count) >> 3;
    this.bit = (this.bit + count) & 7;
  }

  read(count: number): number {
    const value = this.peek() & ((1 << count) - 1);
    this.skip(count);
    return value;
  }

  checkEnd(): void {
    if (this.at + Math.sign(this.bit) > this.bytes.length) throw undecodable();
  }
}

const LONGEST = 15;
const TABLE_BITS = 9;

/** A canonical Huffman code. */
export class PrefixCode {
  /** By the next bits: 16 × (symbol + 1) + length, or 0 if the code is longer. */
  private readonly table: Uint16Array;
  private readonly counts: number[] = new Array(LONGEST + 1).fill(0);
  private readonly sorted: number[] = [];

  constructor(lengths: Uint8Array) {
    const { counts, sorted } = this;
    for (let symbol = 0; symbol < lengths.length; symbol++) {
      if (!lengths[symbol]) continue;
      counts[lengths[symbol]]++;
      sorted.push(symbol);
    }
    // A lone symbol takes no bits.
    if (sorted.length === 1) {
      this.table = Uint16Array.of(16 * (sorted[0] + 1));
      return;
    }
    if (counts.reduce((sum, count, length) => sum + count / 2 ** length, 0) !== 1) {
      throw undecodable();
    }
    sorted.sort((a, b) => lengths[a] - lengths[b]);
    const table = new Uint16Array(1 << Math.min(TABLE_BITS, counts.findLastIndex(Boolean)));
    let reversed = 0;
    for (const symbol of sorted) {
      const length = lengths[symbol];
      if (length > TABLE_BITS) break;
      for (let i = reversed; i < table.length; i += 1 << length) {
        table[i] = 16 * (symbol + 1) + length;
      }
      // The next code: add 1, carrying from the highest bit down.
      let carry = 1 << (length - 1);
      for (; reversed & carry; carry >>= 1) reversed ^= carry;
      reversed |= carry;
    }
    this.table = table;
  }

  read(bits: Bits): number {
    const entry = this.table[bits.peek() & (this.table.length - 1)];
    bits.skip(entry & 15);
    return entry ? (entry >> 4) - 1 : this.readLong(bits);
  }

  private readLong(bits: Bits): number {
    for (let length = 1, rank = 0, shorter = 0; ; length++) {
      rank = 2 * rank + bits.read(1);
      if (rank < this.counts[length]) return this.sorted[shorter + rank];
      rank -= this.counts[length];
      shorter += this.counts[length];
    }
  }
}

const LENGTH_ORDER = [17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
/** The extra bits and the least count of the length codes 16, 17 and 18. */
const REPEATS = [
  [2, 3],
  [3, 3],
  [7, 11],
];

export function readPrefixCode(bits: Bits, symbols: number): PrefixCode {
  bits.checkEnd();
  const lengths = new Uint8Array(symbols);
  if (bits.read(1)) {
    const hasTwo = bits.read(1);
    lengths[bits.read(bits.read(1) ? 8 : 1)] = 1;
    if (hasTwo) lengths[bits.read(8)] = 1;
    return new PrefixCode(lengths);
  }
  const lengthLengths = new Uint8Array(LENGTH_ORDER.length);
  for (const code of LENGTH_ORDER.slice(0, 4 + bits.read(4))) lengthLengths[code] = bits.read(3);
  const lengthCode = new PrefixCode(lengthLengths);
  let left = bits.read(1) ? 2 + bits.read(2 + 2 * bits.read(3)) : symbols;
  if (left > symbols) throw undecodable();
  for (let at = 0, previous = 8; at < symbols && left > 0; left--) {
    const code = lengthCode.read(bits);
    if (code <= LONGEST) {
      lengths[at++] = code;
      previous = code || previous;
      continue;
    }
    const [extraBits, least] = REPEATS[code - 16];
    const end = at + least + bits.read(extraBits);
    if (end > symbols) throw undecodable();
    lengths.fill(code === 16 ? previous : 0, at, end);
    at = end;
  }
  return new PrefixCode(lengths);
}
