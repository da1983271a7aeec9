import { type TexelArray, TYPE_INFO } from '../../sampler/formats.ts';
import { InputError } from '../../sampler/input-error.ts';
import { bytesOf } from '../../sampler/texel-block.ts';
import { inflate } from '../bytes/inflate.ts';
import { damaged, Reader } from '../bytes/reader.ts';
import { type Chunks, type Source, streamedSource } from '../bytes/source.ts';
import { textOf, viewOf } from '../bytes/views.ts';
import type { OpenedFile } from '../format.ts';
import { channelCount } from '../limits.ts';
import { greyRamp, lookUp, PALETTE_NOTE, unpackSamples, widenedNote } from '../pixels.ts';
import { unfilter } from './png-filters.ts';

const PNG = 'PNG';
const INDEXED = 3;
/** Samples a pixel, and the bit depths allowed, by colour type. */
const COLOUR_TYPES: Record<number, [number, number[]]> = {
  0: [1, [1, 2, 4, 8, 16]],
  2: [3, [8, 16]],
  3: [1, [1, 2, 4, 8]],
  4: [2, [8, 16]],
  6: [4, [8, 16]],
};
/** Each pass's first column and row, and its steps. */
const ONE_PASS = [[0, 0, 1, 1]];
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** Turns a row's samples into texels. */
interface Expansion {
  channels: number;
  notes: string[];
  apply?(samples: TexelArray, out: TexelArray): void;
}

export async function open(source: Source): Promise<OpenedFile> {
  const { chunks, dataStart } = await readHeaderChunks(source);
  if (chunks.CgBI) throw new InputError("Apple's CgBI variant of PNG is not supported.");
  if (chunks.IHDR?.length !== 13) throw damaged(PNG, 'it has no header');
  const [width, height] = [0, 4].map((at) => viewOf(chunks.IHDR).getUint32(at));
  const [bits, colourType, , , interlace] = chunks.IHDR.subarray(8);
  const [samples, depths] = COLOUR_TYPES[colourType] ?? [0, []];
  if (!depths.includes(bits) || interlace > 1) throw damaged(PNG, 'its header is invalid');
  const { channels, notes, apply } =
    colourType === INDEXED ? byPalette(chunks) : byValue(samples, bits, chunks.tRNS);
  if (chunks.acTL) notes.push('Only the first frame of the animation was read.');
  const type = bits === 16 ? 'uint16' : 'uint8';

  async function fill(data: TexelArray): Promise<void> {
    const inflated = () => inflate(imageData(source, dataStart), PNG);
    const reader = new Reader(streamedSource(source.name, null, inflated), PNG);
    for (const [left, top, stepX, stepY] of interlace ? ADAM7 : ONE_PASS) {
      const columns = Math.ceil((width - left) / stepX);
      if (columns <= 0) continue;
      const rowBytes = Math.ceil((columns * samples * bits) / 8);
      let [row, above] = [new Uint8Array(rowBytes), new Uint8Array(rowBytes)];
      const values = new TYPE_INFO[type].Array(columns * samples);
      const texels = apply ? new TYPE_INFO[type].Array(columns * channels) : values;
      for (let y = top; y < height; y += stepY) {
        const filtered = await reader.take(1 + rowBytes);
        row.set(filtered.subarray(1));
        unfilter(filtered[0], row, above, Math.ceil((samples * bits) / 8));
        unpackSamples(row, bits, values);
        apply?.(values, texels);
        spread(texels, data, (y * width + left) * channels, channels, stepX);
        [row, above] = [above, row];
      }
    }
    await reader.finish();
  }
  return { type, channels: channelCount(channels), size: [width, height], notes, fill };
}

function spread(
  texels: TexelArray,
  data: TexelArray,
  start: number,
  channels: number,
  step: number,
): void {
  if (step === 1) {
    data.set(texels, start);
    return;
  }
  for (let i = 0, at = start; i < texels.length; at += step * channels) {
    for (let c = 0; c < channels; c++) data[at + c] = texels[i++];
  }
}

async function readChunkStart(reader: Reader): Promise<{ name: string; length: number }> {
  const bytes = await reader.take(8);
  return { length: viewOf(bytes).getUint32(0), name: textOf(bytes.subarray(4)) };
}

async function readHeaderChunks(
  source: Source,
): Promise<{ chunks: Record<string, Uint8Array>; dataStart: number }> {
  const reader = new Reader(source, PNG, 8);
  const chunks: Record<string, Uint8Array> = {};
  for (;;) {
    const { name, length } = await readChunkStart(reader);
    if (name === 'IDAT') return { chunks, dataStart: reader.position - 8 };
    if (!/^[a-z]{4}$/i.test(name) || name === 'IEND') throw damaged(PNG, 'it has no image data');
    const end = reader.position + length + 4;
    if (length <= 3 * 256) chunks[name] = bytesOf(await reader.view(length));
    await reader.seek(end);
  }
}

async function* imageData(source: Source, start: number): Chunks {
  const reader = new Reader(source, PNG, start);
  for (;;) {
    const { name, length } = await readChunkStart(reader);
    if (name !== 'IDAT') return;
    yield* reader.rest(length);
    await reader.take(4);
  }
}

function byPalette({ PLTE: colours, tRNS: alphas }: Record<string, Uint8Array>): Expansion {
  if (!colours) throw damaged(PNG, 'its palette is missing');
  const channels = alphas ? 4 : 3;
  const palette = Uint8Array.from({ length: Math.floor(colours.length / 3) * channels }, (_, i) => {
    const [entry, c] = [Math.floor(i / channels), i % channels];
    return c < 3 ? colours[3 * entry + c] : (alphas[entry] ?? 255);
  });
  return {
    channels,
    notes: [PALETTE_NOTE],
    apply: (row, out) => lookUp(row, palette, channels, out),
  };
}

function byValue(samples: number, bits: number, transparent?: Uint8Array): Expansion {
  const ramp = bits < 8 ? greyRamp(bits) : null;
  const notes = ramp ? [widenedNote(bits)] : [];
  if (samples % 2 === 0 || transparent?.length !== 2 * samples) {
    return {
      channels: samples,
      notes,
      apply: ramp ? (row, out) => lookUp(row, ramp, 1, out) : undefined,
    };
  }
  const key = Array.from({ length: samples }, (_, c) => viewOf(transparent).getUint16(2 * c));
  const opaque = bits === 16 ? 65535 : 255;
  function apply(row: TexelArray, out: TexelArray): void {
    for (let i = 0, at = 0; i < row.length; ) {
      let alpha = 0;
      for (let c = 0; c < samples; c++, i++) {
        if (row[i] !== key[c]) alpha = opaque;
        out[at++] = ramp ? ramp[row[i]] : row[i];
      }
      out[at++] = alpha;
    }
  }
  notes.push('The transparent colour became an alpha channel.');
  return { channels: samples + 1, notes, apply };
}
