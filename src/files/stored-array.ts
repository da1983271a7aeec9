import { counted, countText } from '../sampler/count-text.ts';
import { type TexelArray, TYPE_INFO, texelCount } from '../sampler/formats.ts';
import { InputError } from '../sampler/input-error.ts';
import { Reader } from './bytes/reader.ts';
import type { Source } from './bytes/source.ts';
import type { OpenedFile } from './format.ts';
import { channelCount, checkShape } from './limits.ts';
import { fillReordered } from './reorder.ts';
import {
  binaryValues,
  narrowingNotes,
  type StoredType,
  storedBytes,
  texelTypeOf,
} from './stored-values.ts';
import { textValues } from './text-values.ts';

/** An array of plain numbers that a header describes. */
export interface StoredArray {
  type: StoredType;
  encoding: 'little' | 'big' | 'text';
  size: number[];
  channels: number;
  /** The file's axes, fastest first: 0 is the channel, 1 to 3 are x, y and z. By default, in order. */
  order?: number[];
}

/** The array at byte `start` of a source. */
export function openStoredArray(array: StoredArray, source: Source, start: number): OpenedFile {
  const { size, encoding } = array;
  const shape = { type: texelTypeOf(array.type), channels: channelCount(array.channels), size };
  checkShape(shape);
  const notes = narrowingNotes(array.type);
  if (source.size !== null && encoding !== 'text') {
    const [found, needed] = [Math.max(0, source.size - start), byteLength(array)];
    if (found < needed) {
      throw new InputError(
        `The array data is cut off (incomplete): it has ${counted(found, 'byte')}, and its shape needs ${countText(needed)}.`,
      );
    }
    if (found > needed + 2)
      notes.push(`${counted(found - needed, 'byte')} after the texels left out.`);
  }
  async function fill(data: TexelArray): Promise<void> {
    const reader = new Reader(source, 'array data', start);
    const values =
      encoding === 'text'
        ? textValues(reader, array.type)
        : binaryValues(reader, array.type, encoding === 'big');
    const lengths = [array.channels, ...size];
    const order = array.order ?? [...lengths.keys()];
    await fillReordered(data, lengths, order, values, TYPE_INFO[shape.type].Array);
    await reader.finish();
  }
  return { ...shape, notes, fill };
}

export function byteLength({ type, size, channels }: Omit<StoredArray, 'encoding'>): number {
  return texelCount(size) * channels * storedBytes(type);
}

/** Drops axes of length 1 beyond the third, and refuses any that are left. */
export function spatialSize(lengths: number[]): number[] {
  const size = [...lengths];
  while (size.length > 3 && size.includes(1)) size.splice(size.lastIndexOf(1), 1);
  if (size.length <= 3) return size;
  throw new InputError(
    `It has ${size.length} dimensions (${size.join(' × ')}), and a texture has at most 3. Save one volume of the series.`,
  );
}
