import type { TexelArray } from '../../sampler/formats.ts';
import { InputError } from '../../sampler/input-error.ts';
import { damaged, Reader } from '../bytes/reader.ts';
import type { Source } from '../bytes/source.ts';
import type { OpenedFile } from '../format.ts';
import { channelCount, checkShape } from '../limits.ts';
import { greyRamp, lookUp, PALETTE_NOTE, unpackSamples } from '../pixels.ts';
import { decodeRuns } from './bmp-runs.ts';

const BMP = 'BMP';
const [RLE8, RLE4, BITFIELDS, ALPHA_BITFIELDS] = [1, 2, 3, 6];
const CORE_HEADER = 12;
const OS2_HEADER = 64;

interface Header {
  width: number;
  height: number;
  isTopDown: boolean;
  bits: number;
  hasRuns: boolean;
  dataStart: number;
  /** Blue, green, red for each index. */
  colours: number[][];
  /** Red, green, blue and perhaps alpha, if the file gives them. */
  masks: number[] | null;
}

interface RowDecoder {
  channels: number;
  notes: string[];
  decode(row: Uint8Array, out: TexelArray): void;
}

export async function open(source: Source): Promise<OpenedFile> {
  const header = await readHeader(new Reader(source, BMP));
  const { width, height, bits } = header;
  checkShape({ type: 'uint8', channels: 1, size: [width, height] });
  const { channels, notes, decode } =
    bits <= 8
      ? byPalette(header)
      : byMasks(header.masks ?? (await defaultMasks(source, header)), bits / 8);
  async function fill(data: TexelArray): Promise<void> {
    let stored = 0;
    for await (const row of rows(source, header)) {
      const y = header.isTopDown ? stored++ : height - ++stored;
      decode(row, data.subarray(y * width * channels, (y + 1) * width * channels));
    }
  }
  return { type: 'uint8', channels: channelCount(channels), size: [width, height], notes, fill };
}

async function readHeader(reader: Reader): Promise<Header> {
  const start = await reader.view(18);
  const [dataStart, length] = [start.getUint32(10, true), start.getUint32(14, true)];
  const isCore = length === CORE_HEADER;
  const info = await reader.view(isCore ? 8 : 36);
  const [width, height] = isCore
    ? [info.getUint16(0, true), info.getUint16(2, true)]
    : [info.getInt32(0, true), info.getInt32(4, true)];
  const bits = info.getUint16(isCore ? 6 : 10, true);
  const compression = isCore ? 0 : info.getUint32(12, true);
  const hasRuns = (compression === RLE8 && bits === 8) || (compression === RLE4 && bits === 4);
  const hasMasks = [BITFIELDS, ALPHA_BITFIELDS].includes(compression) && length !== OS2_HEADER;
  if (![1, 2, 4, 8, 16, 24, 32].includes(bits) || (compression && !hasRuns && !hasMasks)) {
    throw new InputError(
      `BMP with ${bits} bits a pixel and compression ${compression} is not supported.`,
    );
  }
  let masks: number[] | null = null;
  if (hasMasks) {
    const count = length >= 56 || compression === ALPHA_BITFIELDS ? 4 : 3;
    const fields = await reader.view(4 * count);
    masks = Array.from({ length: count }, (_, c) => fields.getUint32(4 * c, true));
    if (masks[3] === 0) masks.pop();
  }
  const colours: number[][] = [];
  if (bits <= 8) {
    await reader.seek(14 + length);
    const entryBytes = isCore ? 3 : 4;
    const stated = (isCore ? 0 : info.getUint32(28, true)) || 2 ** bits;
    const count = Math.min(
      stated,
      2 ** bits,
      Math.floor((dataStart - reader.position) / entryBytes),
    );
    while (colours.length < count) colours.push([...(await reader.take(entryBytes))].slice(0, 3));
  }
  return {
    width,
    height: Math.abs(height),
    isTopDown: height < 0,
    bits,
    hasRuns,
    dataStart,
    colours,
    masks,
  };
}

/** Rows in the file's order. Those of a run-length file come as one index a byte. */
async function* rows(source: Source, header: Header): AsyncGenerator<Uint8Array> {
  const { width, height, bits, dataStart } = header;
  if (header.hasRuns) return yield* decodeRuns(source, header);
  const reader = new Reader(source, BMP, dataStart);
  const length = Math.ceil((width * bits) / 8);
  for (let y = 0; y < height; y++) {
    if (y > 0) await reader.take(-length & 3);
    yield await reader.take(length);
  }
  await reader.finish();
}

/** BMP has no grey but a palette of greys. */
function byPalette({ colours, width, bits, hasRuns }: Header): RowDecoder {
  const isGrey = colours.every(([b, g, r]) => b === g && g === r);
  const channels = isGrey ? 1 : 3;
  const palette = Uint8Array.from(colours.flatMap(([b, g, r]) => (isGrey ? [g] : [r, g, b])));
  const indices = new Uint8Array(width);
  function decode(row: Uint8Array, out: TexelArray): void {
    unpackSamples(row, hasRuns ? 8 : bits, indices);
    lookUp(indices, palette, channels, out);
  }
  return { channels, notes: [PALETTE_NOTE], decode };
}

/** The fourth byte is officially unused, yet some writers keep alpha there. */
async function defaultMasks(source: Source, header: Header): Promise<number[]> {
  if (header.bits === 16) return [0x7c00, 0x3e0, 0x1f];
  const masks = [0xff0000, 0xff00, 0xff];
  if (header.bits === 24) return masks;
  for await (const row of rows(source, header)) {
    for (let i = 3; i < row.length; i += 4) if (row[i]) return [...masks, 0xff000000];
  }
  return masks;
}

function byMasks(masks: number[], step: number): RowDecoder {
  const fields = masks.map((mask) => {
    const shift = 31 - Math.clz32(mask & -mask);
    const bits = 32 - Math.clz32(mask) - shift;
    if (!mask || mask >>> shift !== 2 ** bits - 1) throw damaged(BMP, 'a colour mask is invalid');
    if (bits > 8) throw new InputError(`BMP with ${bits}-bit channels is not supported.`);
    return { shift, ramp: greyRamp(bits) };
  });
  function decode(row: Uint8Array, out: TexelArray): void {
    for (const [c, { shift, ramp }] of fields.entries()) {
      const [first, low, mask] = [shift >> 3, shift & 7, ramp.length - 1];
      const second = Math.min(first + 1, step - 1);
      for (let from = 0, to = c; to < out.length; from += step, to += masks.length) {
        out[to] = ramp[((row[from + first] | (row[from + second] << 8)) >> low) & mask];
      }
    }
  }
  const isWidened = fields.some(({ ramp }) => ramp.length < 256);
  return {
    channels: masks.length,
    notes: isWidened ? ['Channels of fewer than 8 bits scaled to 0..255.'] : [],
    decode,
  };
}
