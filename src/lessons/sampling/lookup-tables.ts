import type { Step } from '../lesson.ts';
import { lone, NORMALIZED, typed, vary } from '../scenes.ts';

/** f(v) = 16 v², at evenly spaced v from 0 to 1. */
const squares = (count: number): ReturnType<typeof typed> =>
  typed(Array.from({ length: count }, (_, i) => 16 * (i / (count - 1)) ** 2));

const table = lone({ name: 'table' }, { texture: squares(5), zoom: 1.6 });

export default [
  {
    id: 'naive',
    scene: vary(table, NORMALIZED, { probe: [0.75 * 5] }),
    text: 'This table holds f(v) = 16v² at v = 0, 0.25, 0.5, 0.75 and 1. To look up f(0.75), the kernel passes v as a normalized coordinate.',
    code: ['float f = tex1D<float>(table, v);'],
    points: ['CPU reference', 'the probe misses the centre'],
    asks: 'value',
    rivals: [
      { when: 'at the centre of the entry for 0.75', probe: [3.5] },
      { when: 'a quarter texel before that entry', probe: [3.25] },
    ],
    why: ({ axes: [x], value }, entry) =>
      `It gives ${value}, although f(0.75) is ${entry.value}. The entries sit at texel centres, the first and last half a texel inside 0 and 1. So v lands at ${x.scaled} texels, past the centre of entry ${entry.texels[0].at}.`,
  },
  {
    id: 'mapped',
    scene: vary(table, { probe: [0.75 * 4 + 0.5] }),
    text: 'So map v from the first centre to the last. Again v is 0.75, and the coordinate is now in texels.',
    code: ['float x = v * (size - 1) + 0.5f;\nfloat f = tex1D<float>(table, x);'],
    points: ['Probe', 'try 0.5 and 4.5, for v = 0 and 1'],
    asks: 'value',
    rivals: [
      { when: 'with `v * size`', probe: [0.75 * 5] },
      { when: 'without the `+ 0.5f`', probe: [0.75 * 4] },
    ],
    why: ({ texels, value }) =>
      `The fetch lands on the centre of entry ${texels[0].at} and returns ${value}, as stored. For a normalized coordinate, divide that x by the size.`,
  },
  {
    id: 'between',
    scene: vary(table, { probe: [0.375 * 4 + 0.5] }),
    text: 'With the same mapping, look up v = 0.375, which is halfway between two entries.',
    points: ['CPU reference', 'the curve is made of straight pieces'],
    asks: 'value',
    rivals: [
      { when: 'from f itself, or a finer table', texture: squares(9), probe: [0.375 * 8 + 0.5] },
      { when: 'with point filtering', sampler: { filterMode: 'point' } },
    ],
    why: ({ sum, value }, finer) =>
      `The texture knows only straight lines: ${sum} = ${value}, where f gives ${finer.value}. The more a function bends, the more entries its table needs.`,
  },
] satisfies Step[];
