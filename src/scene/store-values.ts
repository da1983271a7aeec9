import { setFloat16 } from '@petamoriken/float16';
import { clamp } from '../sampler/clamp.ts';
import { type TexelType, TYPE_INFO } from '../sampler/formats.ts';
import type { TexelBlock } from '../sampler/texel-block.ts';

/** Writes numbers from `start` on. Integers are rounded and saturated, which changes `values`. */
export function storeValues(
  { type, data }: Pick<TexelBlock, 'type' | 'data'>,
  start: number,
  values: Float64Array,
): void {
  if (type === 'float16') {
    const halves = new DataView(data.buffer, data.byteOffset + 2 * start);
    for (let i = 0; i < values.length; i++) setFloat16(halves, 2 * i, values[i], true);
    return;
  }
  const { kind, min, max } = TYPE_INFO[type];
  if (kind !== 'float') {
    for (let i = 0; i < values.length; i++) {
      const value = Math.floor(values[i] + 0.5);
      values[i] = clamp(value, min, max);
    }
  }
  data.set(values, start);
}

/** The value that stands for 1. */
export function fullScale(type: TexelType): number {
  return TYPE_INFO[type].kind === 'float' ? 1 : TYPE_INFO[type].max;
}
