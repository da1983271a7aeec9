import type { TexelArray } from '../sampler/formats.ts';
import { mipChain } from './mip-chain.ts';
import type { Reading } from './reading.ts';

/** The data of `reading.setup`, from the texture's own texels: that same array, where it can be. */
export function boundTexels({ setup }: Reading, texels: TexelArray): TexelArray {
  return setup.levels > 1 ? mipChain({ ...setup, data: texels }, setup.levels) : texels;
}

/** Empty if `boundTexels` returns its input; otherwise equal for readings that rearrange it alike. */
export function layoutKey({ setup }: Reading): string {
  return setup.levels > 1 ? `${setup.levels} levels` : '';
}
