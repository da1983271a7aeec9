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
  const length = lengthOf(varies, memory.tile);
  const stride = words.length / length;
  const channels = outs.map((out) => {
    const cell = memory.cell(out);
    cell.reshape(varies, memory.tile);
    return cell.bits as Int32Array;
  });
  if (stride === 4 && channels.length === 4) {
    splitFours(from, channels, length);
    return;
  }
  channels.forEach((to, channel) => {
    if (channel >= stride) to.fill(0, 0, length);
    else for (let i = 0, at = channel; i < length; i++, at += stride) to[i] = from[at];
  });
}

/** Colours are the usual case, and one pass is faster than four. */
function splitFours(from: Int32Array, [x, y, z, w]: Int32Array[], length: number): void {
  for (let i = 0, at = 0; i < length; i++, at += 4) {
    x[i] = from[at];
    y[i] = from[at + 1];
    z[i] = from[at + 2];
    w[i] = from[at + 3];
  }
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
    putChannel(from as Int32Array, to.subarray(channel), stride, size, running);
  });
}

function putChannel(
  from: Int32Array,
  to: Int32Array,
  stride: number,
  size: number,
  running: Mask['bits'],
): void {
  if (!running) for (let i = 0; i < size; i++) to[i * stride] = from[i];
  else for (let i = 0; i < size; i++) if (running[i]) to[i * stride] = from[i];
}
