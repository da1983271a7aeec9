import type { Step } from '../lesson.ts';
import { fourTexels, LINEAR, POINT } from '../scenes.ts';

export default [
  {
    id: 'point',
    scene: fourTexels(POINT, { probe: [1.9] }),
    text: 'Point filtering returns one texel, unchanged. The probe is at 1.9, almost at 2.',
    points: ['CPU reference', 'drag the probe across 2'],
    asks: 'value',
    rivals: [
      { when: 'if 1.9 is rounded up to 2', probe: [2] },
      { when: 'with linear filtering', ...LINEAR },
    ],
    why: ({ axes, value }) =>
      `Point filtering takes the floor: index ${axes[0].indices[0]}, which holds ${value}. Each texel owns the whole stretch from its index up to the next, so the plot is a staircase.`,
  },
  {
    id: 'shape',
    scene: fourTexels({ probe: [2] }),
    text: 'The same four texels, now with linear filtering, and still with `clamp` at the ends.',
    points: ['filterMode', 'switch back and forth'],
    asks: 'picture',
    rivals: [
      { when: 'with point filtering', ...POINT },
      { when: 'with `border` at the ends', address: 'border' },
    ],
    why: () =>
      'Linear filtering draws straight lines from one texel centre to the next. Beyond the first and the last centre there is nothing to blend with, so clamp keeps the line flat.',
  },
  {
    id: 'weights',
    scene: fourTexels({ probe: [2.75] }),
    text: 'The nearer centre counts for more. The probe is a quarter of the way from the centre at 2.5 to the centre at 3.5.',
    points: ['Probe', 'follow the steps to the weights'],
    asks: 'value',
    rivals: [
      { when: 'with the weights swapped', probe: [3.25] },
      { when: 'with equal weights', probe: [3] },
      { when: 'with point filtering', ...POINT },
    ],
    why: ({ axes, sum, value }) =>
      `Subtract 0.5, and the fraction that is left, ${axes[0].fraction}/256, is the upper texel's weight: ${sum} = ${value}. Use linear for smooth quantities, and point for labels, which must not be averaged.`,
  },
] satisfies Step[];
