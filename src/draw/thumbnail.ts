import { padSize } from '../sampler/formats.ts';
import type { TexelBlock } from '../sampler/texel-block.ts';
import { readWindow } from '../scene/texel-window.ts';
import { type Range, storedRange } from './display-range.ts';
import { paintSamples } from './paint.ts';

export const THUMBNAIL_SIDE = 32;

/** The texels of the middle slice, as RGBA pixels. */
export function thumbnail(
  block: TexelBlock,
  ranges: readonly Range[],
  side = THUMBNAIL_SIDE,
): Uint8ClampedArray<ArrayBuffer> {
  const [width, height, depth] = padSize(block.size);
  const step = [width / side, height / side] as const;
  const values = readWindow(block, {
    extent: block.size,
    origin: [step[0] / 2, step[1] / 2, depth >> 1],
    across: 0,
    down: 1,
    columns: side,
    rows: side,
    step,
  });
  const words = new Uint32Array(Float32Array.from(values).buffer);
  const channel = block.channels === 1 ? 0 : null;
  const range = storedRange(block, ranges, channel);
  return paintSamples(
    { width: side, height: side, words },
    { type: 'float32', channel, range, colourMap: 'grey' },
  );
}
