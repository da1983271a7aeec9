import { clamp } from '../sampler/clamp.ts';
import { padSize, TYPE_INFO, texelCount } from '../sampler/formats.ts';
import { blockBytes, type TexelBlock } from '../sampler/texel-block.ts';
import { probeOf } from './positions.ts';
import type { TextureSpec } from './texture-spec.ts';

export interface Box {
  origin: number[];
  size: number[];
}

/** Little enough that forums and chat programs still take the link. */
const CROPPED_BYTES = 4096;

/** The texels around the probe, as many as suit a link. */
export function cropBox(texture: TextureSpec): Box {
  let side = CROPPED_BYTES;
  const sizeAt = (): number[] => texture.size.map((length) => Math.min(length, side));
  while (blockBytes({ ...texture, size: sizeAt() }) > CROPPED_BYTES) side /= 2;
  const size = sizeAt();
  const probe = probeOf(texture);
  const origin = size.map((length, axis) =>
    clamp(Math.round(probe[axis] - length / 2), 0, texture.size[axis] - length),
  );
  return { origin, size };
}

export function crop(block: TexelBlock, { origin, size }: Box): TexelBlock {
  const { type, channels } = block;
  const [width, height] = padSize(block.size);
  const [left, top = 0, front = 0] = origin;
  const [columns, rows, slices] = padSize(size);
  const data = new TYPE_INFO[type].Array(texelCount(size) * channels);
  for (let row = 0; row < rows * slices; row++) {
    const start = left + width * (top + (row % rows) + height * (front + Math.floor(row / rows)));
    data.set(
      block.data.subarray(start * channels, (start + columns) * channels),
      row * columns * channels,
    );
  }
  return { type, channels, size, data };
}
