import { Reader } from '../../bytes/reader.ts';
import type { Source } from '../../bytes/source.ts';
import { JPEG } from './markers.ts';
import { demand, type Scan } from './scans.ts';

const WINDOW = 2 ** 16;
/** More than a unit of 10 blocks takes. */
const MARGIN = 2 ** 13;

/** Reads a scan's bits through a small window. Its decoders leave coefficients in zigzag order. */
export abstract class ScanReader {
  protected held = 0;
  protected heldBits = 0;
  /** How many of the held bits were made up, on reaching a marker. */
  protected padding = 0;
  protected readonly previousDc = new Int32Array(4);
  private readonly reader: Reader;
  private readonly data = new Uint8Array(WINDOW);
  private at = 0;
  private end = 0;
  private unread: number;
  private units = 0;

  constructor(
    source: Source,
    readonly scan: Scan,
  ) {
    this.reader = new Reader(source, JPEG, scan.start);
    this.unread = scan.length;
  }

  /** Adds this scan's share to the block at `start`. */
  abstract readBlock(part: number, blocks: Int16Array, start: number): void;

  /** Checks that the data up to the next marker is used up. */
  abstract endInterval(): void;

  protected abstract startInterval(): void;

  /** The next unit must wait for `load`. */
  get isLow(): boolean {
    return this.unread > 0 && this.end - this.at < MARGIN;
  }

  async load(): Promise<void> {
    const kept = this.end - this.at;
    const length = Math.min(WINDOW - kept, this.unread);
    this.data.copyWithin(0, this.at, this.end);
    await this.reader.fill(this.data.subarray(kept, kept + length));
    this.at = 0;
    this.end = kept + length;
    this.unread -= length;
  }

  startUnit(): void {
    const { restartInterval } = this.scan;
    const done = this.units++;
    if (done && (!restartInterval || done % restartInterval)) return;
    if (done) {
      this.endInterval();
      const marker = 0xd0 + ((done / restartInterval - 1) & 7);
      demand(this.at + 1 < this.end && this.data[this.at + 1] === marker);
      this.at += 2;
    }
    this.heldBits = this.padding = 0;
    this.previousDc.fill(0);
    this.startInterval();
  }

  protected bits(count: number): number {
    if (this.heldBits < count) this.refill();
    this.heldBits -= count;
    return (this.held >> this.heldBits) & ((1 << count) - 1);
  }

  protected refill(): void {
    const { data, end } = this;
    demand(this.at + 8 < end || !this.unread);
    for (; this.heldBits < 24; this.heldBits += 8) {
      const byte = this.at < end ? data[this.at] : -1;
      this.held <<= 8;
      if (byte < 0 || (byte === 0xff && data[this.at + 1])) this.padding += 8;
      else {
        this.held |= byte;
        this.at += byte === 0xff ? 2 : 1;
      }
    }
  }
}
