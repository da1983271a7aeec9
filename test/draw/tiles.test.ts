import { describe, expect, test } from 'vitest';
import { NAN_COLOURS, paintSamples } from '../../src/draw/paint.ts';
import { pictureCoordinates, roundedSpotAt, spotAt } from '../../src/draw/picture.ts';
import { planTiles } from '../../src/draw/tiles.ts';
import { zoomed } from '../../src/draw/viewport.ts';
import { outcomeOf } from '../../src/rules/outcome.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { writtenArguments } from '../../src/scene/positions.ts';
import { HOME_CAMERA } from '../../src/scene/view-spec.ts';

const AREA = { x: 0, y: 0, width: 436, height: 418 };
const sourceOf = (scene, texture) => ({
  reading: outcomeOf(scene, texture).reading,
  ranges: [[0, 1]],
});
const tilesOf = (sketches, view = {}) => planTiles(buildScene(sketches, { view }), AREA, sourceOf);
const wordsOf = (...values) => ({
  width: values.length,
  height: 1,
  words: new Uint32Array(Float32Array.from(values).buffer),
});

describe('coordinates', () => {
  test('at home, span two periods around the texture, at pixel centres', () => {
    const [{ content }] = tilesOf([{ sampler: { normalizedCoords: true } }]);
    const { width, height, args } = pictureCoordinates(content, 1);
    expect([width, height, args[0].per, args[1].per]).toEqual([400, 400, 'column', 'row']);
    expect([args[0].values[0], args[1].values[399]]).toEqual([-0.4975, 1.4975].map(Math.fround));
  });

  test('follow the slice axis', () => {
    const [{ content }] = tilesOf([{ size: [4, 4, 4], view: { sliceAxis: 0, probe: [-7, 1, 1] } }]);
    const { args } = pictureCoordinates(content, 1);
    expect(args.map(({ per }) => per)).toEqual(['grid', 'column', 'row']);
    expect([...args[0].values]).toEqual([-7]);
  });

  test('visit the centre of each slice on a contact sheet', () => {
    const [{ content }] = tilesOf([{ size: [4, 4, 5] }], { mode: 'slices' });
    expect([...new Set(pictureCoordinates(content, 1).args[2].values)]).toEqual([
      0.5, 1.5, 2.5, 3.5, 4.5,
    ]);
  });

  test('of a click are short', () => {
    const [{ content }] = tilesOf([{ sampler: { normalizedCoords: true } }]);
    const { position } = roundedSpotAt(content, { x: 342.3, y: 188.1 });
    expect(writtenArguments(content.reading.written, position, 0)).toEqual(
      [1.03, 0.35].map(Math.fround),
    );
  });
});

test('zooming keeps the place under the pointer', () => {
  const point = { x: 90, y: 300 };
  const [{ content: before }] = tilesOf([{}]);
  const [{ content: after }] = tilesOf([
    { view: { camera: zoomed(HOME_CAMERA, before.viewport, 37, point) } },
  ]);
  expect(after.viewport.scale.x).toBeCloseTo(37 * before.viewport.scale.x);
  for (const axis of [0, 1]) {
    expect(spotAt(after, point).position[axis]).toBeCloseTo(
      spotAt(before, point).position[axis],
      9,
    );
  }
});

test('all modes are eight different samplers, and leave axis 1 of a 1D texture alone', () => {
  const sampler = { normalizedCoords: true, addressMode: ['mirror', 'clamp', null] };
  const tiles = tilesOf([{ size: [8], sampler }], { mode: 'allModes' });
  const setups = tiles.map(({ content }) => content.reading.setup);
  expect(new Set(setups.map((setup) => setup.addressMode[0] + setup.filterMode)).size).toBe(8);
  expect(setups.some((setup) => setup.addressMode[1] === 'border')).toBe(false);
  expect(tiles.filter(({ isCurrent }) => isCurrent).map(({ caption }) => caption)).toEqual([
    'mirror · point',
  ]);
});

test('colours span the range, and NaN has its own', () => {
  const paint = { type: 'float32', channel: 0, range: [2, 4], colourMap: 'grey' };
  const pixels = paintSamples(wordsOf(-Infinity, 3, 9, Number.NaN), paint);
  expect([pixels[0], pixels[4], pixels[8]]).toEqual([0, 128, 255]);
  expect(new Uint32Array(pixels.buffer)[3]).toBe(NAN_COLOURS[0]);
});
