import type { Step } from '../lesson.ts';
import { lone, POINT, vary } from '../scenes.ts';

const grid = lone(
  { size: [4, 4], pattern: 'index' },
  { zoom: 1.7, view: { colourMap: 'viridis' } },
);

export default [
  {
    id: 'corner',
    scene: vary(grid, { probe: [1, 1] }),
    text: 'Texel (1, 1) is the square from 1 to 2, with its value at the centre. The yellow probe, at (1, 1), is on its corner, where four texels meet.',
    points: ['Probe', 'type 1.5 and 1.5'],
    rivals: [{ when: "at the texel's centre", probe: [1.5, 1.5] }],
    why: ({ texels, value }, centre) =>
      `So \`tex2D(t, 1, 1)\` is ${value}, the mean of ${texels.map((texel) => texel.value).join(', ')}. Texel (1, 1) holds ${centre.value}: to read it, fetch \`${centre.call}\`.`,
  },
  {
    id: 'centre',
    scene: vary(grid, { probe: [2.5, 1.5] }),
    text: 'A kernel that wants texel (x, y) adds half a texel to each index. This thread has x = 2 and y = 1.',
    code: ['out[y * width + x] =\n  tex2D<float>(t, x + 0.5f, y + 0.5f);'],
    points: ['Probe', 'one texel has all the weight'],
    asks: 'value',
    rivals: [
      { when: 'without the half texel', probe: [2, 1] },
      { when: 'half a texel further on', probe: [3, 2] },
      { when: 'with x and y swapped', probe: [1.5, 2.5] },
    ],
    why: ({ axes, texels, value }) =>
      `Linear filtering first subtracts 0.5. That leaves a fraction of ${axes[0].fraction}, so texel ${texels[0].at} gets ${texels[0].weight}/256 of the weight, and ${value} comes back unblended.`,
  },
  {
    id: 'hidden',
    scene: vary(grid, POINT, { probe: [1, 1] }),
    text: 'Back to the corner (1, 1), without the half texel, but now with point filtering.',
    points: ['filterMode', 'switch to linear'],
    asks: 'value',
    rivals: [
      { when: 'with linear filtering', sampler: { filterMode: 'linear' } },
      { when: 'just before the corner', probe: [0.9, 0.9] },
    ],
    why: ({ texels, value }, linear) =>
      `Point filtering rounds down, so it reads texel ${texels[0].at}: ${value}. The missing half texel goes unnoticed until someone turns on linear filtering and gets ${linear.value}: a blurred, shifted image.`,
  },
] satisfies Step[];
