import { demand, type HuffmanTable, type Scan } from './scans.ts';

/** Decodes a scan block by block (ITU-T T.81, annexes F and G). Coefficients stay in zigzag order. */
export class ScanReader {
  private at = 0;
  private held = 0;
  private heldBits = 0;
  /** How many of the held bits were made up, on reaching a marker. */
  private padding = 0;
  private units = 0;
  /** The number of blocks that have no further new coefficient. */
  private endedBlocks = 0;
  private readonly previousDc = new Int32Array(4);

  constructor(readonly scan: Scan) {}

  startUnit(): void {
    const { restartInterval, data } = this.scan;
    const done = this.units++;
    demand(this.heldBits >= this.padding);
    if (!restartInterval || !done || done % restartInterval) return;
    this.endInterval();
    demand(data[this.at + 1] === 0xd0 + ((done / restartInterval - 1) & 7));
    this.at += 2;
    this.heldBits = this.padding = this.endedBlocks = 0;
    this.previousDc.fill(0);
  }

  /** Only the rest of a byte may be left. */
  endInterval(): void {
    this.refill();
    demand(this.heldBits >= this.padding && this.heldBits < this.padding + 8);
  }

  /** Adds this scan's share to the block at `start`. */
  readBlock(part: number, blocks: Int16Array, start: number): void {
    const { parts, first, last, lowestBit, isRefinement } = this.scan;
    if (!first && isRefinement) blocks[start] |= this.bits(1) << lowestBit;
    else if (!first) {
      this.previousDc[part] += this.signed(this.symbol(parts[part].dc));
      blocks[start] = this.previousDc[part] << lowestBit;
    }
    if (!last) return;
    if (isRefinement) this.refineBand(parts[part].ac, blocks, start + first, start + last);
    else this.readBand(parts[part].ac, blocks, start + (first || 1), start + last);
  }

  private readBand(table: HuffmanTable, blocks: Int16Array, first: number, last: number): void {
    for (let at = first; at <= last && !this.endedBlocks; at++) {
      const symbol = this.runAndSize(table);
      at += symbol >> 4;
      if (!(symbol & 15)) continue;
      demand(at <= last);
      blocks[at] = this.signed(symbol & 15) << this.scan.lowestBit;
    }
    if (this.endedBlocks) this.endedBlocks--;
  }

  /** Runs count only zeros; each other coefficient on the way gets one more bit. */
  private refineBand(table: HuffmanTable, blocks: Int16Array, first: number, last: number): void {
    const step = 1 << this.scan.lowestBit;
    for (let at = first; at <= last; at++) {
      const symbol = this.endedBlocks ? 0 : this.runAndSize(table);
      const value = symbol & 15 && (this.bits(1) ? step : -step);
      for (let zeros = this.endedBlocks ? 64 : symbol >> 4; at <= last; at++) {
        const known = blocks[at];
        if (known) blocks[at] += this.bits(1) * (known > 0 ? step : -step);
        else if (zeros-- === 0) break;
      }
      if (!value) continue;
      demand(at <= last && (symbol & 15) === 1);
      blocks[at] = value;
    }
    if (this.endedBlocks) this.endedBlocks--;
  }

  /** A size of 0 ends some blocks, unless it comes with the longest run. */
  private runAndSize(table: HuffmanTable): number {
    const symbol = this.symbol(table);
    const run = symbol >> 4;
    if (symbol & 15 || run === 15) return symbol;
    demand(this.scan.first || !run);
    this.endedBlocks = (1 << run) + this.bits(run);
    return symbol;
  }

  private symbol(table: HuffmanTable): number {
    if (this.heldBits < 16) this.refill();
    const entry = table[(this.held >> (this.heldBits - 16)) & 0xffff];
    demand(entry);
    this.heldBits -= entry >> 8;
    return entry & 255;
  }

  private signed(size: number): number {
    demand(size < 16);
    const value = this.bits(size);
    return 2 * value < 1 << size ? value + 1 - (1 << size) : value;
  }

  private bits(count: number): number {
    if (this.heldBits < count) this.refill();
    this.heldBits -= count;
    return (this.held >> this.heldBits) & ((1 << count) - 1);
  }

  private refill(): void {
    const { data } = this.scan;
    for (; this.heldBits < 24; this.heldBits += 8) {
      const byte = this.at < data.length ? data[this.at] : -1;
      this.held <<= 8;
      if (byte < 0 || (byte === 0xff && data[this.at + 1])) this.padding += 8;
      else {
        this.held |= byte;
        this.at += byte === 0xff ? 2 : 1;
      }
    }
  }
}
