import { type TexelArray, type TexelType, TYPE_INFO } from '../sampler/formats.ts';
import { InputError } from '../sampler/input-error.ts';
import { bytesOf } from '../sampler/texel-block.ts';
import type { Reader } from './bytes/reader.ts';
import { swapBytes } from './bytes/views.ts';

const NARROWED = { float64: 'float32', int64: 'int32', uint64: 'uint32' } as const;
type WideType = keyof typeof NARROWED;
export const WIDE_TYPES = Object.keys(NARROWED) as WideType[];

/** Files also hold 64-bit numbers, which no texture does. */
export type StoredType = TexelType | WideType;

const isWide = (type: StoredType): type is WideType => type in NARROWED;

export function texelTypeOf(type: StoredType): TexelType {
  return isWide(type) ? NARROWED[type] : type;
}

export function storedBytes(type: StoredType): number {
  return isWide(type) ? 8 : TYPE_INFO[type].bytes;
}

export function narrowingNotes(type: StoredType): string[] {
  return isWide(type) ? [`${type} stored as ${NARROWED[type]}: CUDA has no 64-bit texels.`] : [];
}

/** Converts little-endian 64-bit numbers, which must be aligned. */
export function narrow(bytes: Uint8Array, type: StoredType, out: TexelArray): void {
  if (type === 'float64') {
    out.set(new Float64Array(bytes.buffer, bytes.byteOffset, out.length));
    return;
  }
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, 2 * out.length);
  for (let i = 0; i < out.length; i++) {
    out[i] = words[2 * i];
    if (words[2 * i + 1] !== (out[i] < 0 ? -1 : 0)) {
      const wide = new BigInt64Array(bytes.buffer, bytes.byteOffset + 8 * i, 1)[0];
      const value = type === 'int64' ? wide : BigInt.asUintN(64, wide);
      throw new InputError(
        `The ${type} value ${value} doesn't fit ${texelTypeOf(type)}, the widest texel.`,
      );
    }
  }
}

/** Fills each array that it is given with the next values. */
export type ValueStream = (out: TexelArray) => Promise<void>;

const BATCH = 2 ** 16;

export function binaryValues(reader: Reader, type: StoredType, isBigEndian: boolean): ValueStream {
  const width = storedBytes(type);
  const scratch = new Uint8Array(width === 8 ? 8 * BATCH : 0);
  return async (out) => {
    for (let start = 0; start < out.length; start += BATCH) {
      const batch = out.subarray(start, start + BATCH);
      const bytes = width === 8 ? scratch.subarray(0, 8 * batch.length) : bytesOf(batch);
      await reader.fill(bytes);
      if (isBigEndian) swapBytes(bytes, width);
      if (width === 8) narrow(bytes, type, batch);
    }
  };
}
