import fc from 'fast-check';
import { expect, test } from 'vitest';
import { identifiers } from '../../src/scene/identifiers.ts';
import { float32Text, rangeTexts } from '../../src/scene/number-text.ts';
import { coordinateAt, placeOf } from '../../src/scene/positions.ts';

const finiteFloat = fc.float({ noNaN: true, noDefaultInfinity: true });
const seeded = { seed: 7, numRuns: 3000 };

test('a typed coordinate is the one that is fetched, at any size', () => {
  fc.assert(
    fc.property(
      finiteFloat,
      fc.integer({ min: 1, max: 131072 }),
      fc.boolean(),
      (value, length, normalizedCoords) => {
        const written = { fetch: 'tex1D', extent: [length], normalizedCoords };
        const stored = JSON.parse(JSON.stringify(placeOf(written, 0, value)));
        expect(coordinateAt(written, 0, stored) + 0).toBe(value + 0);
      },
    ),
    seeded,
  );
});

test('a layer is a whole number, also under normalized coordinates', () => {
  const written = { fetch: 'tex1DLayered', extent: [8, 4], normalizedCoords: true };
  expect([-1, 0, 3].map((layer) => coordinateAt(written, 1, placeOf(written, 1, layer)))).toEqual([
    -1, 0, 3,
  ]);
});

test('a printed float reads back with the same bits', () => {
  expect(float32Text(1.03)).toBe('1.03');
  fc.assert(
    fc.property(fc.float(), (value) => Object.is(Math.fround(Number(float32Text(value))), value)),
    seeded,
  );
});

test('the ends of a narrow range are told apart', () => {
  expect(rangeTexts([0, 1])).toEqual(['0', '1']);
  expect(rangeTexts([0.318806, 0.318812])).toEqual(['0.318806', '0.318812']);
});

test('any names become distinct C identifiers', () => {
  const names = ['a b', 'a_b', 'float', '3d', '*/', 'Größe', 'x'];
  const made = identifiers({ textures: names.map((name, id) => ({ id, name })) });
  expect([...made.values()]).toEqual([
    'a_b',
    'a_b_2',
    'tex_float',
    'tex_3d',
    'tex',
    'Gro_e',
    'tex_x',
  ]);
});
