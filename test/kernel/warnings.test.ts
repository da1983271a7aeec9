import { expect, test } from 'vitest';
import { run, sceneOf } from './support.ts';

const TEXTURES = [
  { name: 'texels', size: [32, 32], sampler: { filterMode: 'linear' } },
  { name: 'unit', size: [32, 32], sampler: { filterMode: 'linear', normalizedCoords: true } },
  { name: 'nearest', size: [32, 32] },
];
const warningsOf = async (source) =>
  (await run(sceneOf(source, { width: 32, height: 32 }, TEXTURES), 256)).warnings;

test.each([
  ['return x / width;', 'integer-division', 'return (float)x / width;'],
  ['return 1 / 2 * 1.f;', 'integer-division', 'return (float)1 / 2 * 1.f;'],
  [
    'float u = x * 3 / (width - 1); return u;',
    'integer-division',
    'float u = (float)(x * 3) / (width - 1); return u;',
  ],
  [
    'return tex2D<float>(texels, x, y);',
    'on-texel-edges',
    'return tex2D<float>(texels, x + 0.5f, y + 0.5f);',
  ],
  [
    'return tex2D(texels, x + 0.5f, y & 7);',
    'on-texel-edges',
    'return tex2D(texels, x + 0.5f, (y & 7) + 0.5f);',
  ],
  [
    'return tex2D(unit, x / 32.f, 0.3f);',
    'on-texel-edges',
    'return tex2D(unit, x / 32.f + 0.5f / 32, 0.3f);',
  ],
])('%s raises %s, and its fix clears it', async (source, rule, mended) => {
  expect(await warningsOf(source)).toMatchObject([{ rule, fix: { source: mended } }]);
  expect(await warningsOf(mended)).toEqual([]);
});

test.each([
  [
    'return tex2D<float>(unit, x + 0.5f, y + 0.5f);',
    'far-out-of-range',
    '`x` runs from 0.5 to 31.5, and 71% of',
  ],
  ['return tex2D<float>(nearest, x, y * width);', 'far-out-of-range', '`y` runs from 0 to 992'],
  ['return tex2D<float>(texels, (x + 0.5f) / width, 3.5f);', 'within-one-texel', 'spans 0 to 32'],
])('%s raises %s', async (source, rule, why) => {
  const warnings = await warningsOf(source);
  expect(warnings).toMatchObject([{ rule, why: expect.stringContaining(why) }]);
  expect(source.slice(warnings[0].span.from, warnings[0].span.to)).toBe(source.slice(7, -1));
});

test.each([
  'return tex2D<float>(nearest, x, y);',
  'return tex2D<float>(texels, x * 0.5f, y + 0.5f);',
  'return tex2D<float>(unit, (x + 0.3f) / 8, 0.5f);',
  'return tex2Dgather<float4>(texels, x, y);',
  'return x < 1 && y < 1 ? tex2D<float>(nearest, x * 999, y * 999) : 0;',
  'return x / 8 % 2 * 1.f;',
  'int cell = x / 8; const int row = y / 8; return cell * 0.5f + row;',
  'return x - width / 2 + 0.5f + width / 4;',
])('%s raises nothing', async (source) => {
  expect(await warningsOf(source)).toEqual([]);
});
