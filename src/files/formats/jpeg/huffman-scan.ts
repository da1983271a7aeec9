import { ScanReader } from './scan-reader.ts';
import { demand } from './scans.ts';

/** The next 16 bits give 256 × length + symbol. */
type HuffmanTable = Uint16Array;

/** From the number of codes of each length, and then their symbols. A missing table has no codes. */
function huffmanTable(definition: Uint8Array = new Uint8Array(16)): HuffmanTable {
  const table = new Uint16Array(2 ** 16);
  for (let length = 1, at = 16, start = 0; length <= 16; length++) {
    for (let i = 0; i < definition[length - 1]; i++) {
      const end = start + ((2 ** 16) >> length);
      table.fill(256 * length + definition[at++], start, end);
      start = end;
    }
  }
  return table;
}

/** ITU-T T.81, F.2.2 and G.2. */
export class HuffmanScan extends ScanReader {
  private readonly tables = this.scan.parts.map(({ dc, ac }) => ({
    dc: huffmanTable(dc.definition),
    ac: huffmanTable(ac.definition),
  }));
  /** The number of blocks that have no further new coefficient. */
  private endedBlocks = 0;

  protected startInterval(): void {
    this.endedBlocks = 0;
  }

  /** Only the rest of a byte may be left. */
  endInterval(): void {
    this.refill();
    demand(this.heldBits >= this.padding && this.heldBits < this.padding + 8);
  }

  readBlock(part: number, blocks: Int16Array, start: number): void {
    const { first, last, lowestBit, isRefinement } = this.scan;
    const { dc, ac } = this.tables[part];
    demand(this.heldBits >= this.padding);
    if (!first && isRefinement) blocks[start] |= this.bits(1) << lowestBit;
    else if (!first) {
      this.previousDc[part] += this.signed(this.symbol(dc));
      blocks[start] = this.previousDc[part] << lowestBit;
    }
    if (!last) return;
    if (isRefinement) this.refineBand(ac, blocks, start + first, start + last);
    else this.readBand(ac, blocks, start + (first || 1), start + last);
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
}
