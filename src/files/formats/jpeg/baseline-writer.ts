import { demand, type Frame } from './scans.ts';

/** 64 codes with their values, if every byte needs an escape. */
const LONGEST_BLOCK = 64 * 3 * 2;
const [END_OF_BLOCK, SIXTEEN_ZEROS] = [0, 0xf0];
const [DC_BITS, AC_BITS] = [4, 8];

const word = (value: number): number[] => [value >> 8, value & 255];
const segment = (marker: number, body: number[]): number[] => [
  0xff,
  marker,
  ...word(body.length + 2),
  ...body,
];

/** A table in which each symbol is its own code. */
function plainTable(id: number, bits: number): number[] {
  const symbols = [...Array(2 ** bits - 1).keys()];
  const counts = Array.from({ length: 16 }, (_, i) => (i + 1 === bits ? symbols.length : 0));
  return [id, ...counts, ...symbols];
}

/** Writes coefficients, unchanged, as a JPEG of one scan. */
export class BaselineWriter {
  private readonly bytes: Uint8Array;
  private length = 0;
  private held = 0;
  private heldBits = 0;
  private readonly previousDc = new Int32Array(4);

  constructor(
    private readonly frame: Frame,
    mostBlocks: number,
  ) {
    const headerLength = frame.kept.reduce((sum, { body }) => sum + body.length + 4, 1024);
    this.bytes = new Uint8Array(headerLength + mostBlocks * LONGEST_BLOCK);
  }

  start(height: number): void {
    const { width, components, kept } = this.frame;
    const shapes = components.flatMap((c) => [c.id, 16 * c.across + c.down, c.quantizer]);
    this.length = this.heldBits = 0;
    this.previousDc.fill(0);
    for (const part of [
      [0xff, 0xd8],
      ...kept.map(({ marker, body }) => segment(marker, [...body])),
      segment(0xc1, [8, ...word(height), ...word(width), components.length, ...shapes]),
      segment(0xc4, [...plainTable(0, DC_BITS), ...plainTable(16, AC_BITS)]),
      segment(0xda, [components.length, ...components.flatMap(({ id }) => [id, 0]), 0, 63, 0]),
    ]) {
      this.append(part);
    }
  }

  writeBlock(channel: number, blocks: Int16Array, start: number): void {
    this.coefficient(0, blocks[start] - this.previousDc[channel], DC_BITS);
    this.previousDc[channel] = blocks[start];
    let zeros = 0;
    for (let at = start + 1; at < start + 64; at++) {
      if (!blocks[at]) zeros++;
      else {
        for (; zeros > 15; zeros -= 16) this.put(SIXTEEN_ZEROS, AC_BITS);
        this.coefficient(zeros, blocks[at], AC_BITS);
        zeros = 0;
      }
    }
    if (zeros) this.put(END_OF_BLOCK, AC_BITS);
  }

  /** Valid until the next start. */
  finish(): Uint8Array {
    this.put(0x7f, 7);
    this.append([0xff, 0xd9]);
    return this.bytes.subarray(0, this.length);
  }

  private append(part: ArrayLike<number>): void {
    this.bytes.set(part, this.length);
    this.length += part.length;
  }

  private coefficient(zeros: number, value: number, codeBits: number): void {
    const size = 32 - Math.clz32(Math.abs(value));
    demand(size < 15);
    const stored = (value + (value >> 31)) & ((1 << size) - 1);
    this.put(((16 * zeros + size) << size) | stored, codeBits + size);
  }

  private put(value: number, count: number): void {
    this.held = (this.held << count) | value;
    for (this.heldBits += count; this.heldBits >= 8; this.heldBits -= 8) {
      const byte = (this.held >> (this.heldBits - 8)) & 255;
      this.bytes[this.length++] = byte;
      if (byte === 0xff) this.bytes[this.length++] = 0;
    }
  }
}
