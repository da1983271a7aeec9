import { InputError } from '../sampler/input-error.ts';
import { sizeProblem } from '../sampler/texel-block.ts';
import type { Shape } from './format.ts';

/** Refuses a shape that is no texture's. */
export function checkShape(shape: Shape): void {
  const { size } = shape;
  if (!size.length || !size.every((length) => Number.isInteger(length) && length > 0)) {
    throw new InputError(`Its header gives no usable size (${size.join(' × ') || 'none'}).`);
  }
  const problem = sizeProblem(shape);
  if (problem) throw new InputError(problem);
}

export function channelCount(count: number): Shape['channels'] {
  if (count === 1 || count === 2 || count === 3 || count === 4) return count;
  throw new InputError(`It has ${count} channels, and a texture has 1 to 4.`);
}
