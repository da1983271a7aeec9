import type { Source } from '../../bytes/source.ts';
import { ArithmeticScan } from './arithmetic-scan.ts';
import { BaselineWriter } from './baseline-writer.ts';
import { HuffmanScan } from './huffman-scan.ts';
import { decodeJpeg } from './libjpeg.ts';
import type { ScanReader } from './scan-reader.ts';
import { type Component, demand, type Frame } from './scans.ts';

// libjpeg's builds for WebAssembly hold a whole image, and a progressive one three times over. So
// all scans are read side by side, and libjpeg gets each band of rows as a small JPEG of its own.

/** In rows of units. Chroma is interpolated, so a colour band also has a row above it and below. */
const BANDS = { grey: { band: 4, margin: 0 }, colour: { band: 16, margin: 1 } };

/** A channel's coefficients for the latest rows of units. */
class Plane {
  readonly blocks: Int16Array;
  readonly blocksInUnit: number;
  private readonly blocksAcross: number;

  constructor(
    readonly component: Component,
    unitsAcross: number,
    private readonly unitRows: number,
  ) {
    this.blocksInUnit = component.across * component.down;
    this.blocksAcross = unitsAcross * component.across;
    this.blocks = new Int16Array(64 * this.blocksAcross * unitRows * component.down);
  }

  startOf(x: number, y: number): number {
    return 64 * ((y % (this.unitRows * this.component.down)) * this.blocksAcross + x);
  }

  clear(row: number): void {
    const start = this.startOf(0, row * this.component.down);
    this.blocks.fill(0, start, start + this.blocks.length / this.unitRows);
  }

  startInUnit(column: number, row: number, block: number): number {
    const { across, down } = this.component;
    return this.startOf(
      column * across + (block % across),
      row * down + Math.floor(block / across),
    );
  }
}

/** Gives the same pixels as `decodeJpeg`, or throws. */
export async function decodeInBands(source: Source, frame: Frame, out: Uint8Array): Promise<void> {
  const { width, height, components } = frame;
  demand(out.length === width * height * components.length);
  const unitWidth = 8 * Math.max(...components.map(({ across }) => across));
  const unitHeight = 8 * Math.max(...components.map(({ down }) => down));
  const [columns, rows] = [Math.ceil(width / unitWidth), Math.ceil(height / unitHeight)];
  const { band, margin } = components.length > 1 ? BANDS.colour : BANDS.grey;
  const planes = components.map((c) => new Plane(c, columns, Math.min(rows, band + 2 * margin)));
  const readers = frame.scans.map(
    (scan) => new (frame.isArithmetic ? ArithmeticScan : HuffmanScan)(source, scan),
  );
  const writer = new BaselineWriter(
    frame,
    planes.reduce((sum, { blocks }) => sum + blocks.length / 64, 0),
  );

  async function readUnits(reader: ScanReader, row: number): Promise<void> {
    for (let column = 0; column < columns; column++) {
      if (reader.isLow) await reader.load();
      reader.startUnit();
      for (let part = 0; part < reader.scan.parts.length; part++) {
        const plane = planes[reader.scan.parts[part].channel];
        for (let block = 0; block < plane.blocksInUnit; block++) {
          reader.readBlock(part, plane.blocks, plane.startInUnit(column, row, block));
        }
      }
    }
  }

  /** A scan of one channel goes line by line, and leaves out the blocks that only fill units. */
  async function readLines(reader: ScanReader, row: number): Promise<void> {
    const plane = planes[reader.scan.parts[0].channel];
    const { across, down } = plane.component;
    for (let y = row * down; y < Math.min((row + 1) * down, (height * down) / unitHeight); y++) {
      for (let x = 0; x * unitWidth < width * across; x++) {
        if (reader.isLow) await reader.load();
        reader.startUnit();
        reader.readBlock(0, plane.blocks, plane.startOf(x, y));
      }
    }
  }

  function writeUnits(row: number): void {
    for (let column = 0; column < columns; column++) {
      for (let channel = 0; channel < planes.length; channel++) {
        const plane = planes[channel];
        for (let block = 0; block < plane.blocksInUnit; block++) {
          writer.writeBlock(channel, plane.blocks, plane.startInUnit(column, row, block));
        }
      }
    }
  }

  const rowBytes = unitHeight * width * components.length;
  for (let top = 0, read = 0; top < rows; top += band) {
    const [first, end] = [Math.max(0, top - margin), Math.min(rows, top + band + margin)];
    for (; read < end; read++) {
      for (const plane of planes) plane.clear(read);
      for (const reader of readers)
        await (reader.scan.parts.length > 1 ? readUnits : readLines)(reader, read);
    }
    writer.start(Math.min(height, end * unitHeight) - first * unitHeight);
    for (let row = first; row < end; row++) writeUnits(row);
    const pixels = out.subarray(top * rowBytes, (top + band) * rowBytes);
    await decodeJpeg(writer.finish(), pixels, (top - first) * rowBytes);
  }
  for (const reader of readers) reader.endInterval();
}
