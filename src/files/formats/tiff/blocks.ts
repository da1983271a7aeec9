import { type TexelArray, TYPE_INFO } from '../../../sampler/formats.ts';
import { bytesOf } from '../../../sampler/texel-block.ts';
import { Reader } from '../../bytes/reader.ts';
import { swapBytes } from '../../bytes/views.ts';
import { lookUp, unpackSamples } from '../../pixels.ts';
import { narrow, texelTypeOf } from '../../stored-values.ts';
import type { Unpacker } from './codecs.ts';
import type { Page } from './page.ts';

/** Writes the page's channels into texels of `stride` values, starting at `data[0]`. */
export async function decodePage(
  unpacker: Unpacker,
  page: Page,
  little: boolean,
  data: TexelArray,
  stride: number,
): Promise<void> {
  const { blockWidth, blockHeight, isPlanar, codec, jpegTables } = page;
  const [width, height] = page.size;
  const samples = isPlanar ? 1 : page.samples;
  const channels = isPlanar ? 1 : page.channels;
  const rowBytes = Math.ceil((blockWidth * samples * page.bits) / 8);
  const decodeRow = rowDecoder(page, samples, channels, little);
  const fitsInPlace =
    blockWidth === width &&
    channels === stride &&
    rowBytes === width * stride * data.BYTES_PER_ELEMENT;
  let index = 0;
  for (let plane = 0; plane < (isPlanar ? page.samples : 1); plane++) {
    for (let top = 0; top < height; top += blockHeight) {
      for (let left = 0; left < width; left += blockWidth, index++) {
        // A sparse file leaves out blocks of zeros.
        if (page.offsets[index] === 0 && !page.byteCounts[index]) continue;
        const rows = Math.min(blockHeight, height - top);
        const length = Math.min(blockWidth, width - left) * channels;
        const block = await unpacker.unpack({
          codec,
          jpegTables,
          offset: page.offsets[index],
          packedLength: page.byteCounts[index],
          length: rows * rowBytes,
          home: fitsInPlace ? bytesOf(data).subarray(top * rowBytes) : null,
        });
        for (let y = 0; y < rows; y++) {
          const bytes =
            block instanceof Reader
              ? await block.take(rowBytes)
              : block.subarray(y * rowBytes, (y + 1) * rowBytes);
          const start = ((top + y) * width + left) * stride + plane;
          place(decodeRow(bytes), length, channels, data, start, stride);
        }
        if (block instanceof Reader) await block.finish();
      }
    }
  }
}

function place(
  row: TexelArray,
  length: number,
  channels: number,
  data: TexelArray,
  start: number,
  stride: number,
): void {
  if (channels === stride) data.set(length < row.length ? row.subarray(0, length) : row, start);
  else for (let i = 0; i < length; i++) data[start + i * stride] = row[i];
}

/** From a row's bytes to its texels, which are valid until the next call. */
function rowDecoder(
  page: Page,
  samples: number,
  channels: number,
  little: boolean,
): (bytes: Uint8Array) => TexelArray {
  const { bits, palette, predictor, stored } = page;
  const values = new TYPE_INFO[texelTypeOf(stored)].Array(page.blockWidth * samples);
  const texels = palette ? new TYPE_INFO[page.type].Array(page.blockWidth * channels) : values;
  const width = bits / 8;
  const own = width === 8 ? new Uint8Array(8 * values.length) : bytesOf(values);
  const words =
    width === 8
      ? new BigUint64Array(own.buffer)
      : width === 4
        ? new Uint32Array(own.buffer)
        : values;
  return (bytes) => {
    if (bits % 8) unpackSamples(bytes, bits, values);
    else if (predictor === 3) undoFloatPredictor(bytes, own, width, samples);
    else {
      own.set(bytes);
      if (!little) swapBytes(own, width);
      if (predictor === 2) accumulate(words as Uint32Array, samples);
    }
    if (width === 8) narrow(own, stored, values);
    if (palette) lookUp(values, palette, channels / samples, texels);
    return texels;
  };
}

function accumulate(values: TexelArray, step: number): void {
  for (let i = step; i < values.length; i++) values[i] += values[i - step];
}

/** The row holds the highest byte of every value, then the next, each as a difference. */
function undoFloatPredictor(
  bytes: Uint8Array,
  out: Uint8Array,
  width: number,
  samples: number,
): void {
  accumulate(bytes, samples);
  for (let byte = width - 1, from = 0; byte >= 0; byte--) {
    for (let to = byte; to < out.length; to += width) out[to] = bytes[from++];
  }
}
