import * as z from 'zod/mini';
import type { TexelBlock } from '../sampler/texel-block.ts';
import { blockSource } from './data-source.ts';
import { whole, withDefault } from './fields.ts';

/** A texture's table of fetches: each row has the arguments, then any values that a GPU gave. */
export const probeListSchema = z.object({
  /** Stored like an upload's texels: see `tableBlock`. */
  table: blockSource,
  argumentCount: whole(1, 4),
  /** The GPU's values are the 32-bit words that it returned, not the numbers that they stand for. */
  valuesAreBits: withDefault(z.boolean(), false),
});

export type ProbeList = z.output<typeof probeListSchema>;

/** A block of columns × rows, with each double as two words, so that any number stays exact. */
export function tableBlock(numbers: Float64Array, columns: number): TexelBlock {
  const size = [columns, numbers.length / columns];
  return { type: 'uint32', channels: 2, size, data: new Uint32Array(numbers.buffer) };
}

export function tableNumbers({ data }: TexelBlock): Float64Array {
  return new Float64Array(data.buffer, data.byteOffset, data.byteLength >> 3);
}
