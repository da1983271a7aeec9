import type { ResultType } from '../sampler/descriptor.ts';
import type { KernelSpec } from '../scene/kernel-spec.ts';
import { type Range, sampledRange } from './display-range.ts';
import type { Paint, Samples } from './paint.ts';
import { type Viewport, visibleSpan } from './viewport.ts';

type Output = Samples & { type: ResultType; channels: number };
type Display = Pick<KernelSpec, 'channel' | 'range' | 'colourMap'>;

const rangeOf = (output: Output, channel: number | null): Range =>
  sampledRange(output, output, channel === null ? [0, 1, 2] : [channel]);

/** Colours keep their full range, so that they look right and hold still in an animation. */
function fittedRange(output: Output, channel: number | null): Range {
  const [low, high] = rangeOf(output, channel);
  const full = output.type === 'float32' ? 1 : 255;
  const isColour = channel === null && low >= 0 && high > full / 4 && high < full * 1.001;
  return isColour ? [0, full] : [low, high];
}

/** How a kernel's output becomes colours. */
export function kernelPaint(output: Output, { channel: wanted, range, colourMap }: Display): Paint {
  const { type, channels } = output;
  const channel = channels === 1 ? 0 : wanted !== null && wanted < channels ? wanted : null;
  return { type, channel, colourMap, range: range ?? fittedRange(output, channel) };
}

export function rangeInView(
  output: Output,
  channel: number | null,
  viewport: Viewport,
): Range | null {
  const span = visibleSpan(viewport);
  const [left, top] = [span.x[0], span.y[0]].map((start) => Math.max(Math.floor(start), 0));
  const width = Math.min(Math.ceil(span.x[1]), output.width) - left;
  const height = Math.min(Math.ceil(span.y[1]), output.height) - top;
  if (width <= 0 || height <= 0) return null;
  const stride = output.words.length / (output.width * output.height);
  const words = new Uint32Array(width * height * stride);
  for (let row = 0; row < height; row++) {
    const start = ((top + row) * output.width + left) * stride;
    words.set(output.words.subarray(start, start + width * stride), row * width * stride);
  }
  return rangeOf({ ...output, width, height, words }, channel);
}
