import { InputError } from '../sampler/input-error.ts';
import { MAX_TEXEL_BYTES } from '../sampler/texel-block.ts';
import { damaged, measure, Reader } from './bytes/reader.ts';
import { type Chunks, type Source, streamedSource } from './bytes/source.ts';
import { MAX_FILES } from './bytes/zip.ts';
import type { OpenedFile } from './format.ts';
import { checkShape } from './limits.ts';
import { byteLength, openStoredArray, type StoredArray } from './stored-array.ts';
import { texelTypeOf } from './stored-values.ts';

/** A header's lines are limited, so that a file that is all header is refused quickly. */
export async function* headerLines(reader: Reader): AsyncGenerator<string> {
  for (let line = await reader.line(); line !== null; line = await reader.line()) {
    if (reader.position > 2 ** 23)
      throw new InputError('Its header is too long: the limit is 8 MiB.');
    yield line;
  }
}

/** The names that a header's data file field stands for: a list, `s%03d.raw 1 9 1`, or one name. */
export async function dataFileNames(field: string, reader: Reader): Promise<string[]> {
  if (/^LIST\b(?!\.)/.test(field)) {
    const names: string[] = [];
    for await (const line of headerLines(reader)) if (line.trim()) names.push(line.trim());
    return names;
  }
  const pattern = /^(\S*)%(\d{0,2})d(\S*)\s+(\d+)\s+(\d+)(?:\s+(-?\d+))?/.exec(field);
  if (!pattern) return [field];
  const [, before, width, after, first, last, step = '1'] = pattern;
  const length = Math.floor((Number(last) - Number(first)) / Number(step)) + 1;
  if (!(length >= 1 && length <= MAX_FILES))
    throw damaged('header', 'its range of data files is invalid');
  return Array.from({ length }, (_, i) => {
    const number = String(Number(first) + i * Number(step));
    return before + number.padStart(Number(width), width.startsWith('0') ? '0' : ' ') + after;
  });
}

/** A file that holds an equal share of an array, from `start` on. */
export interface DataPart {
  source: Source;
  /** -1 says that the data ends with the file. */
  start: number;
}

export async function openDataParts(array: StoredArray, parts: DataPart[]): Promise<OpenedFile> {
  checkShape({ type: texelTypeOf(array.type), channels: 1, size: array.size });
  const share = byteLength(array) / parts.length;
  if (!Number.isInteger(share))
    throw damaged('header', `its size doesn't divide into ${parts.length} data files`);
  async function startOf({ source, start }: DataPart): Promise<number> {
    if (start === -1) return Math.max(0, (await measure(source, 2 * MAX_TEXEL_BYTES)) - share);
    if (!Number.isInteger(start) || start < 0)
      throw damaged('header', 'its data offset is invalid');
    return start;
  }
  if (parts.length === 1) return openStoredArray(array, parts[0].source, await startOf(parts[0]));
  async function* joined(): Chunks {
    for (const part of parts) {
      const reader = new Reader(part.source, `data file ${part.source.name}`, await startOf(part));
      yield* reader.rest(array.encoding === 'text' ? undefined : share);
      if (array.encoding === 'text') yield Uint8Array.of(10);
      await reader.finish();
    }
  }
  return openStoredArray(array, streamedSource(parts[0].source.name, null, joined), 0);
}

export function numbersIn(field = ''): number[] {
  return (field.match(/\S+/g) ?? []).map(Number);
}
