import { AFTER_RARE, AFTER_USUAL, EVEN_ODDS, SHARES, SWITCHING } from './arithmetic-states.ts';
import { ScanReader } from './scan-reader.ts';
import { type CodingTable, demand } from './scans.ts';

/** Each table has this many bins. A bin holds 2 × its state + its usual outcome. */
const BINS = 256;
const TABLES = 32;
const EVEN_BIN = BINS * TABLES;
/** Where the bins for a value's size start; those for its lower bits are 14 further on. */
const SIZE_BINS = { dc: 20, lowAc: 189, highAc: 217 };
const DEFAULT_CONDITIONING = { dc: 0x10, ac: 5 };

/** ITU-T T.81, D.2, F.2.4 and G.2. */
export class ArithmeticScan extends ScanReader {
  private readonly bins = new Uint8Array(EVEN_BIN + 1);
  /** For each part, the bins that its last DC difference selects. */
  private readonly dcBins = new Uint8Array(4);
  private interval = 0;
  private code = 0;

  protected startInterval(): void {
    this.bins.fill(0)[EVEN_BIN] = 2 * EVEN_ODDS;
    this.dcBins.fill(0);
    this.interval = 2 ** 16;
    this.code = this.bits(16);
  }

  endInterval(): void {
    this.refill();
    demand(this.padding);
  }

  readBlock(part: number, blocks: Int16Array, start: number): void {
    const { parts, first, last, lowestBit, isRefinement } = this.scan;
    if (!first && isRefinement) blocks[start] |= this.decide(EVEN_BIN) << lowestBit;
    else if (!first) {
      this.previousDc[part] += this.dcDifference(part, parts[part].dc);
      blocks[start] = this.previousDc[part] << lowestBit;
    }
    if (!last) return;
    if (isRefinement) this.refineBand(parts[part].ac, blocks, start);
    else this.readBand(parts[part].ac, blocks, start);
  }

  private dcDifference(part: number, { id, definition }: CodingTable): number {
    const bin = BINS * id + this.dcBins[part];
    this.dcBins[part] = 0;
    if (!this.decide(bin)) return 0;
    const sign = this.decide(bin + 1);
    const less = this.decide(bin + 2 + sign) && this.magnitude(1, BINS * id + SIZE_BINS.dc);
    const bounds = definition?.[0] ?? DEFAULT_CONDITIONING.dc;
    const size = 32 - Math.clz32(less);
    if (size >= (bounds & 15)) this.dcBins[part] = (size > bounds >> 4 ? 12 : 4) + 4 * sign;
    return sign ? -less - 1 : less + 1;
  }

  private readBand({ id, definition }: CodingTable, blocks: Int16Array, start: number): void {
    const { first, last, lowestBit } = this.scan;
    const lastLow = definition?.[0] ?? DEFAULT_CONDITIONING.ac;
    const binOf = BINS * id - 3;
    for (let k = first || 1; k <= last && !this.decide(binOf + 3 * k); k++) {
      while (!this.decide(binOf + 3 * k + 1)) demand(++k <= last);
      const sign = this.decide(EVEN_BIN);
      const sizeBin = BINS * id + (k <= lastLow ? SIZE_BINS.lowAc : SIZE_BINS.highAc);
      let less = this.decide(binOf + 3 * k + 2);
      if (less && this.decide(binOf + 3 * k + 2)) less = this.magnitude(2, sizeBin);
      blocks[start + k] = (sign ? -less - 1 : less + 1) << lowestBit;
    }
  }

  private refineBand({ id }: CodingTable, blocks: Int16Array, start: number): void {
    const { first, last, lowestBit } = this.scan;
    const step = 1 << lowestBit;
    const binOf = BINS * id - 3;
    let lastKnown = last;
    while (lastKnown >= first && !blocks[start + lastKnown]) lastKnown--;
    for (let k = first; k <= last && (k <= lastKnown || !this.decide(binOf + 3 * k)); k++) {
      while (!blocks[start + k] && !this.decide(binOf + 3 * k + 1)) demand(++k <= last);
      const known = blocks[start + k];
      if (!known) blocks[start + k] = this.decide(EVEN_BIN) ? -step : step;
      else if (this.decide(binOf + 3 * k + 2)) blocks[start + k] += known > 0 ? step : -step;
    }
  }

  /** A number of at least `least`: its highest bit is counted up, and the others follow. */
  private magnitude(least: number, firstBin: number): number {
    let highest = least;
    let bin = firstBin;
    for (; this.decide(bin); bin++) {
      highest *= 2;
      demand(highest < 2 ** 15);
    }
    let value = highest;
    for (let bit = highest >> 1; bit; bit >>= 1) if (this.decide(bin + 14)) value |= bit;
    return value;
  }

  private decide(bin: number): number {
    const state = this.bins[bin] >> 1;
    const usual = this.bins[bin] & 1;
    const share = SHARES[state];
    const rest = this.interval - share;
    const isUpper = this.code >= rest;
    this.interval = isUpper ? share : rest;
    if (this.interval >= 0x8000) return usual;
    if (isUpper) this.code -= rest;
    const shift = Math.clz32(this.interval) - 16;
    this.interval <<= shift;
    this.code = (this.code << shift) | this.bits(shift);
    // The usual outcome always has the larger of the two parts.
    if (isUpper === rest < share) {
      this.bins[bin] = 2 * AFTER_USUAL[state] + usual;
      return usual;
    }
    this.bins[bin] = 2 * AFTER_RARE[state] + (SWITCHING.has(state) ? 1 - usual : usual);
    return 1 - usual;
  }
}
