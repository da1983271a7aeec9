import type { ResultType } from '../sampler/descriptor.ts';
import type { KernelSpec } from '../scene/kernel-spec.ts';
import { paintedChannels, type Range, spanIn } from './display-range.ts';
import type { Paint } from './paint.ts';

type Output = { type: ResultType; channels: number; extremes: readonly Range[] };
type Display = Pick<KernelSpec, 'channel' | 'range' | 'colourMap'>;

/** Colours keep their full range, so that they look right and hold still in an animation. */
function fittedRange({ type, extremes }: Output, channel: number | null): Range {
  const [low, high] = spanIn(extremes, paintedChannels(channel));
  const full = type === 'float32' ? 1 : 255;
  const isColour = channel === null && low >= 0 && high > full / 4 && high < full * 1.001;
  return isColour ? [0, full] : [low, high];
}

/** How a kernel's output becomes colours. */
export function kernelPaint(output: Output, { channel: wanted, range, colourMap }: Display): Paint {
  const { type, channels } = output;
  const channel = channels === 1 ? 0 : wanted !== null && wanted < channels ? wanted : null;
  return { type, channel, colourMap, range: range ?? fittedRange(output, channel) };
}
