import { texelBytes, texelCount } from '../sampler/formats.ts';
import { InputError } from '../sampler/input-error.ts';
import { MAX_TEXEL_BYTES, MAX_TEXELS } from '../sampler/texel-block.ts';
import type { Shape } from './format.ts';

/** Refuses a shape that is no texture's. Three channels count as the four that they become. */
export function checkShape({ type, channels, size }: Shape): void {
  if (!size.length || !size.every((length) => Number.isInteger(length) && length > 0)) {
    throw new InputError(`Its header gives no usable size (${size.join(' × ') || 'none'}).`);
  }
  const count = texelCount(size);
  const bytes = count * texelBytes({ type, channels: channels === 3 ? 4 : channels });
  if (count <= MAX_TEXELS && bytes <= MAX_TEXEL_BYTES) return;
  const limit = `${MAX_TEXELS.toLocaleString('en')} texels and ${MAX_TEXEL_BYTES / 2 ** 30} GiB`;
  throw new InputError(`${size.join(' × ')} is too large: the limit is ${limit}.`);
}

export function channelCount(count: number): Shape['channels'] {
  if (count === 1 || count === 2 || count === 3 || count === 4) return count;
  throw new InputError(`It has ${count} channels, and a texture has 1 to 4.`);
}
