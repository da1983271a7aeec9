import { countText } from './count-text.ts';
import { type TexelArray, type TexelType, texelBytes, texelCount } from './formats.ts';
import { floatFromHalfBits } from './words.ts';

/** Texels as a file or a table holds them: unlike a texture, a block may have 3 channels. */
export interface TexelBlock {
  type: TexelType;
  channels: 1 | 2 | 3 | 4;
  size: readonly number[];
  /** Channels interleaved, x fastest. */
  data: TexelArray;
}

/** The most that the playground and its file readers hold in one texture. */
export const MAX_TEXELS = 2 ** 28;
export const MAX_TEXEL_BYTES = 2 ** 30;

type BlockShape = Pick<TexelBlock, 'type' | 'size'> & { channels: number };

export const blockBytes = (shape: BlockShape): number => texelCount(shape.size) * texelBytes(shape);

/** Why that many texels can't be held, if they can't. Three channels count as the four they become. */
export function sizeProblem({ type, channels, size }: BlockShape): string | null {
  const bytes = blockBytes({ type, size, channels: channels === 3 ? 4 : channels });
  if (texelCount(size) <= MAX_TEXELS && bytes <= MAX_TEXEL_BYTES) return null;
  const limit = `${countText(MAX_TEXELS)} texels and ${MAX_TEXEL_BYTES / 2 ** 30} GiB`;
  return `${size.join(' × ')} is too large: the limit is ${limit}.`;
}

export function bytesOf({
  buffer,
  byteOffset,
  byteLength,
}: ArrayBufferView): Uint8Array<ArrayBuffer> {
  return new Uint8Array(buffer as ArrayBuffer, byteOffset, byteLength);
}

type Values = Pick<TexelBlock, 'type' | 'data'>;

let halfValues: Float32Array | undefined;

/** Fills `out` with the numbers from `start` on, widening halves. */
export function readValues({ type, data }: Values, start: number, out: Float64Array): void {
  if (type !== 'float16') {
    out.set(data.subarray(start, start + out.length));
    return;
  }
  halfValues ??= Float32Array.from({ length: 65536 }, (_, bits) => floatFromHalfBits(bits));
  for (let i = 0; i < out.length; i++) out[i] = halfValues[data[start + i]];
}

export interface Statistics {
  min: number;
  max: number;
  mean: number;
}

/** Over the finite values, of one channel or of all. They are NaN if there is no such value. */
export function statistics(
  block: Values & { channels: number },
  channel: number | null = null,
): Statistics {
  const step = channel === null ? 1 : block.channels;
  const scratch = new Float64Array(4096 * block.channels);
  let [min, max, sum, count] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, 0, 0];
  for (let start = 0; start < block.data.length; start += scratch.length) {
    const values = scratch.subarray(0, block.data.length - start);
    readValues(block, start, values);
    for (let i = channel ?? 0; i < values.length; i += step) {
      const value = values[i];
      if (!Number.isFinite(value)) continue;
      if (value < min) min = value;
      if (value > max) max = value;
      sum += value;
      count++;
    }
  }
  const mean = sum / count;
  return count ? { min, max, mean } : { min: mean, max: mean, mean };
}
