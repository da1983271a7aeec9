import { clamp } from '../sampler/clamp.ts';
import { pixelsRect } from './kernel-view.ts';
import type { Samples } from './paint.ts';
import type { Rect } from './shapes.ts';
import { type Viewport, visibleSpan } from './viewport.ts';

/** The part of a kernel's output that is in view, and where it shows. */
export interface OutputWindow {
  rect: Rect;
  /** Copies the pixels, unless the window is the whole output. */
  read(): Samples;
}

/** At least one pixel, even if none is in view. */
function pixelsIn([from, to]: readonly number[], length: number): [number, number] {
  const start = clamp(Math.floor(from), 0, length - 1);
  return [start, clamp(Math.ceil(to), start + 1, length)];
}

/** If more than `most` pixels are in view, it skips rows and columns. */
export function outputWindow(output: Samples, viewport: Viewport, most: number): OutputWindow {
  const span = visibleSpan(viewport);
  const [x, y] = [pixelsIn(span.x, output.width), pixelsIn(span.y, output.height)];
  const skip = Math.ceil(Math.sqrt(((x[1] - x[0]) * (y[1] - y[0])) / most));
  // A pan then keeps the same pixels, and doesn't shimmer.
  const [left, top] = [x[0], y[0]].map((start) => start - (start % skip));
  const size = { width: x[1] - left, height: y[1] - top };
  const [width, height] = [Math.ceil(size.width / skip), Math.ceil(size.height / skip)];

  function read(): Samples {
    if (width === output.width && height === output.height) return output;
    const from = output.words;
    const stride = from.length / (output.width * output.height);
    const words = new Uint32Array(width * height * stride);
    for (let row = 0, to = 0; row < height; row++) {
      let at = ((top + row * skip) * output.width + left) * stride;
      for (let column = 0; column < width; column++, at += skip * stride) {
        for (let word = 0; word < stride; word++) words[to++] = from[at + word];
      }
    }
    return { width, height, words };
  }
  return { rect: pixelsRect(viewport, left, top, size), read };
}
