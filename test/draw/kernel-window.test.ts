import { expect, test } from 'vitest';
import { extremesOf } from '../../src/draw/display-range.ts';
import { kernelPaint } from '../../src/draw/kernel-paint.ts';
import { outputViewport } from '../../src/draw/kernel-view.ts';
import { outputWindow } from '../../src/draw/kernel-window.ts';
import { placeX, placeY } from '../../src/draw/viewport.ts';
import { HOME_CAMERA } from '../../src/scene/view-spec.ts';

/** Pixel (x, y) holds x and y. */
const [width, height] = [301, 200];
const words = new Uint32Array(2 * width * height).map((_, at) =>
  at % 2 ? Math.floor(at / 2 / width) : (at / 2) % width,
);
const output = { width, height, words };
const viewportAt = (camera) => outputViewport(output, { width: 400, height: 300 }, camera);

test('an output that fits is not copied', () => {
  expect(outputWindow(output, viewportAt(HOME_CAMERA), 1e6).read()).toBe(output);
});

test.each([
  [HOME_CAMERA, 1000],
  [{ x: 0.9, y: 0.2, zoom: 3 }, 2000],
  [{ x: 0.41, y: 0.77, zoom: 20 }, 1e6],
  [{ x: 9, y: -9, zoom: 1 }, 1e6],
])('each sample is drawn over the pixel that it holds, for %o and at most %i', (camera, most) => {
  const viewport = viewportAt(camera);
  const { rect, read } = outputWindow(output, viewport, most);
  const part = read();
  expect(part.width * part.height).toBeGreaterThan(0);
  expect(part.width * part.height).toBeLessThan(1.1 * most);
  const [across, down] = [rect.width / part.width, rect.height / part.height];
  const misses = Array.from({ length: part.width * part.height }, (_, at) => {
    const x = placeX(viewport, rect.x + (at % part.width) * across);
    const y = placeY(viewport, rect.y + Math.floor(at / part.width) * down);
    return Math.max(Math.abs(part.words[2 * at] - x), Math.abs(part.words[2 * at + 1] - y));
  });
  const skip = Math.round(across / viewport.scale.x);
  expect(Math.max(...misses)).toBeLessThan(skip - 1 + 1e-6);
});

test('the fitted range leaves out alpha, and whatever is not finite', () => {
  const values = Float32Array.of(2, NaN, -Infinity, 99, 5, NaN, 3, 99);
  const samples = { width: 2, height: 1, words: new Uint32Array(values.buffer) };
  const floats = { type: 'float32', channels: 4, extremes: extremesOf(samples, 'float32') };
  const rangeOf = (channel) => kernelPaint(floats, { channel, range: null }).range;
  expect([null, 0, 1, 3].map(rangeOf)).toEqual([
    [2, 5],
    [2, 5],
    [0, 1],
    [0, 99],
  ]);
});
