import type { Step } from '../lesson.ts';
import { type Change, colourF, fourTexels, POINT, vary } from '../scenes.ts';

const MIPMAPPED: Change = {
  binding: { storage: 'mipmapped' },
  sampler: { normalizedCoords: true },
};
const line = fourTexels(POINT, MIPMAPPED, { probe: [0.5], zoom: 1.6 });
const image = colourF(MIPMAPPED, { texture: { size: [16, 16] }, probe: [5, 5] });

export default [
  {
    id: 'levels',
    scene: vary(image, { mode: 'levels' }),
    text: 'A mipmapped array holds an image several times. Each level has half the width and height of the one before, down to a single texel.',
    points: ['CPU reference', 'click in a level to probe it'],
    why: () =>
      "Read a coarser level when you shrink an image, or the fetches skip texels and the result aliases. CUDA doesn't fill the levels for you: here, each texel is the mean of those that it covers.",
  },
  {
    id: 'lod',
    scene: vary(line, { view: { lod: 1 } }),
    text: 'The last argument, `lod`, picks the level. These are the texels of level 0; level 1 holds the mean of each pair. The filter is point.',
    points: ['lod', 'slide it from 0 to 2'],
    asks: 'value',
    rivals: [
      { when: 'from level 0', view: { lod: 0 } },
      { when: 'from level 2', view: { lod: 2 } },
    ],
    why: ({ axes: [x], value }) =>
      `Level 1 has ${x.length} texels, and the first is ${value}. Coordinates are normalized, so the same one means the same place in every level.`,
  },
  {
    id: 'blend',
    scene: vary(line, { sampler: { mipmapFilterMode: 'linear' }, view: { lod: 0.25 } }),
    text: 'Now `mipmapFilterMode` is `linear`, and `lod` is a quarter of the way from level 0 to level 1.',
    points: ['mipmapFilterMode', 'switch to point'],
    asks: 'value',
    rivals: [
      { when: 'with a point mip filter', sampler: { mipmapFilterMode: 'point' } },
      { when: 'from level 1 alone', view: { lod: 1 } },
      { when: 'with the shares swapped', view: { lod: 0.75 } },
    ],
    why: ({ sum, value }) =>
      `Both levels are read and blended: ${sum} = ${value}. \`filterMode\` works within a level, and \`mipmapFilterMode\` between levels.`,
  },
  {
    id: 'clamp',
    scene: vary(image, { binding: { maxMipmapLevelClamp: 0 }, view: { lod: 2 }, zoom: 1.6 }),
    text: 'The kernel asks for `lod` 2. The texture descriptor was zeroed, and nobody set `maxMipmapLevelClamp`.',
    points: ['maxMipmapLevelClamp', 'reset it'],
    asks: 'picture',
    rivals: [
      { when: 'with the clamp at the last level', binding: { maxMipmapLevelClamp: null } },
      { when: 'from the last level', binding: { maxMipmapLevelClamp: null }, view: { lod: 4 } },
    ],
    why: () =>
      '`lod` is limited to `maxMipmapLevelClamp`, and that is still 0. So every fetch reads level 0, with no error. Set it to the number of levels minus one.',
    warnings: ['mip-clamp-left-zero'],
  },
] satisfies Step[];
