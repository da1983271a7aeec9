import type { Argument, Coordinates } from '../../../sampler/fetches.ts';
import { callCoordinates } from '../../../scene/positions.ts';
import type { FetchSite, Register } from '../program.ts';
import { partCount, SCALARS, type Type } from '../types.ts';
import { columnsOf, lengthOf, PER, rowsOf } from './cell.ts';
import type { Mask } from './masks.ts';
import type { Memory } from './memory.ts';

/** The arguments that the hardware gets, for waiting lanes too: a fetch has no effect to undo. */
export function coordinatesOf(memory: Memory, site: FetchSite, args: Register[]): Coordinates {
  const { tile } = memory;
  const shape = memory.variation(args);
  const argument = (register: Register): Argument => {
    const { varies, values } = memory.cell(register);
    const used = values.subarray(0, lengthOf(varies, tile));
    return { per: PER[varies], values: used as Argument['values'] };
  };
  const [width, height] = [columnsOf(shape, tile), rowsOf(shape, tile)];
  return callCoordinates(site.reading, { width, height, args: args.map(argument) });
}

/** Deals the fetched words out to one register a channel. A channel that they lack reads 0. */
export function takeWords(
  memory: Memory,
  words: Uint32Array,
  args: Register[],
  outs: Register[],
): void {
  const varies = memory.variation(args);
  const from = new Int32Array(words.buffer, words.byteOffset, words.length);
  outs.forEach((out, channel) => {
    const cell = memory.cell(out);
    const length = cell.reshape(varies, memory.tile);
    const stride = words.length / length;
    const to = cell.bits as Int32Array;
    if (channel >= stride) to.fill(0, 0, length);
    else for (let i = 0, at = channel; i < length; i++, at += stride) to[i] = from[at];
  });
}

/** Words in the output for each pixel: a vector of three is padded. */
export const strideOf = (type: Type): number => (type.members === 3 ? 4 : partCount(type));

/** Writes what the running lanes return into `words`, which holds this batch's pixels. */
export function putWords(
  memory: Memory,
  words: Uint32Array,
  type: Type,
  values: Register[],
  { bits: running }: Mask,
): void {
  const { size } = memory;
  const stride = strideOf(type);
  const Stored = type.scalar === 'double' ? Float32Array : SCALARS[type.scalar].Array;
  const to = new Int32Array(words.buffer, words.byteOffset, words.length);
  values.forEach((value, channel) => {
    const cell = memory.spread(value);
    let from = cell.bits;
    if (cell.values.constructor !== Stored) {
      const converted = new Stored(size);
      converted.set(cell.values.subarray(0, size));
      from = new Int32Array(converted.buffer);
    }
    for (let i = 0, at = channel; i < size; i++, at += stride) {
      if (!running || running[i]) to[at] = from[i];
    }
  });
}
