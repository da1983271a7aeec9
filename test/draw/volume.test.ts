import { expect, test } from 'vitest';
import { cellPlaces, paintSlices, regionOf } from '../../src/draw/volume/cells.ts';
import { facesOf } from '../../src/draw/volume/cuboids.ts';
import { eyeOf, HOME_ORBIT } from '../../src/gpu/volume/orbit.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { readingOf } from '../../src/scene/reading.ts';

const SIZE = { width: 300, height: 200 };

test('the cells around a texture are filled as each address mode fills them', () => {
  const sampler = { addressMode: ['wrap', 'mirror', 'border'], normalizedCoords: true };
  const scene = buildScene([{ type: 'uint8', size: [4, 8, 2], sampler }]);
  const reading = readingOf(scene, scene.textures[0]);
  const texture = { ...reading.setup, data: Uint8Array.from({ length: 64 }, (_, i) => i + 1) };
  const region = regionOf([4, 8, 2]);
  const paint = { type: 'uint8', channel: 0, range: [0, 255], colourMap: 'viridis' };
  const places = cellPlaces(region);
  const pixels = paintSlices(texture, reading, { places, sliceAxis: 2, lod: 0, paint });
  const valueAt = (x, y, z) => pixels[4 * (x + 1 + 6 * (y + 2 + 12 * (z + 1))) + 3];

  expect(region.cells).toEqual([6, 12, 4]);
  expect(valueAt(1, 2, 1)).toBe(42);
  expect([valueAt(-1, 0, 0), valueAt(0, -2, 0), valueAt(0, 0, 2)]).toEqual([4, 5, 0]);
});

test('a long axis is reduced to cells that each lie on a texel centre', () => {
  const [xs] = cellPlaces(regionOf([512, 3, 1]));
  expect(xs).toHaveLength(144);
  expect(xs.filter((x) => x > 0 && x < 512)).toHaveLength(96);
  expect(xs.every((x) => Math.abs(x % 1) === 0.5)).toBe(true);
});

test('seen along z, x runs right and y down, at the lengths that the spacing gives', () => {
  const eye = eyeOf({ yaw: 0, pitch: 0, zoom: 1 }, regionOf([8, 8, 8]), [1, 3, 1], SIZE);
  const [from, to] = [eye.project([0, 0, 4]), eye.project([8, 8, 4])];
  expect(to.x).toBeGreaterThan(from.x);
  expect((to.y - from.y) / (to.x - from.x)).toBeCloseTo(3);
  const front = facesOf({ low: [0, 0, 0], high: [8, 8, 8] }, eye.project).map((f) => f.isFront);
  expect(front).toEqual([false, false, false, false, true, false]);
});

test.each([0, 1, 2])('a point on the screen leads back to its place on plane %i', (axis) => {
  const eye = eyeOf(HOME_ORBIT, regionOf([100, 30, 7]), [1, 2, 9], SIZE);
  const position = [81, -3, 2.5];
  const found = eye.onPlane(eye.project(position), axis, position[axis]);
  expect(found).toEqual(position.map((place) => expect.closeTo(place)));
});
