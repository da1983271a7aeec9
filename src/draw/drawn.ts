import { type Paint, paintSamples, type Samples } from './paint.ts';

/** Samples with their colours. */
export interface Drawn {
  content: Samples;
  pixels: Uint8ClampedArray<ArrayBuffer>;
  /** The work alone, without any wait for a thread: it decides how coarse the next picture starts. */
  workMs: number;
}

export function drawSamples(paint: Paint, sample: () => Samples): Drawn {
  const start = performance.now();
  const content = sample();
  const pixels = paintSamples(content, paint);
  return { content, pixels, workMs: performance.now() - start };
}
