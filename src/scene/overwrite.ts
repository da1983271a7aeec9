import { formatName, padSize, type TexelType, TYPE_INFO, texelCount } from '../sampler/formats.ts';
import { InputError } from '../sampler/input-error.ts';
import type { TexelBlock } from '../sampler/texel-block.ts';
import { sizeProblem } from '../sampler/texel-block.ts';
import { storeValues } from './store-values.ts';
import type { Position } from './view-spec.ts';

/** Pasted numbers, and where they go. */
export interface Patch {
  origin: Position;
  /** The first channel that they fill. */
  channel: number;
  size: readonly number[];
  channels: number;
  values: Float64Array;
}

/** Why a texel can't hold a number, if it can't. Rounding a float is what C does too. */
export function valueProblem(value: number, type: TexelType): string | null {
  const { kind, min, max } = TYPE_INFO[type];
  const name = formatName({ type, channels: 1 });
  if (kind === 'float') {
    const overflows = Number.isFinite(value) && Math.abs(value) > max * (1 + 2 ** -25);
    return overflows ? `${value} is too large for ${name}.` : null;
  }
  if (Number.isInteger(value) && value >= min && value <= max) return null;
  return `${name} holds whole numbers from ${min} to ${max}, not ${value}. Change the texel type first.`;
}

/** A copy of the block with the patch in it, grown as far as the patch reaches. */
export function overwrite(block: TexelBlock, patch: Patch): TexelBlock {
  const { type, channels } = block;
  const [old, reach] = [padSize(block.size), padSize(patch.size)];
  const grown = old.map((length, axis) => Math.max(length, patch.origin[axis] + reach[axis]));
  const size = grown.slice(
    0,
    Math.max(block.size.length, grown.findLastIndex((length) => length > 1) + 1),
  );
  const problem =
    patch.channel + patch.channels > channels
      ? `These values have ${patch.channels} channels, and ${formatName(block)} has ${channels}.`
      : sizeProblem({ type, channels, size });
  if (problem) throw new InputError(problem);
  const misfit = patch.values.find((value) => valueProblem(value, type) !== null);
  if (misfit !== undefined) throw new InputError(valueProblem(misfit, type) as string);

  const result = {
    type,
    channels,
    size,
    data: new TYPE_INFO[type].Array(texelCount(size) * channels),
  };
  const offset = (x: number, y: number, z: number): number =>
    (x + grown[0] * (y + grown[1] * z)) * channels;
  const rowLength = old[0] * channels;
  for (let row = 0; row < old[1] * old[2]; row++) {
    const values = block.data.subarray(row * rowLength, (row + 1) * rowLength);
    result.data.set(values, offset(0, row % old[1], Math.floor(row / old[1])));
  }
  const stored = { type, data: new TYPE_INFO[type].Array(patch.values.length) };
  storeValues(stored, 0, patch.values);
  const [left, top, front] = patch.origin;
  for (let row = 0, from = 0; row < reach[1] * reach[2]; row++) {
    const start =
      offset(left, top + (row % reach[1]), front + Math.floor(row / reach[1])) + patch.channel;
    for (let x = 0; x < reach[0]; x++) {
      for (let c = 0; c < patch.channels; c++)
        result.data[start + x * channels + c] = stored.data[from++];
    }
  }
  return result;
}
