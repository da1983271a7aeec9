import type { Step } from '../lesson.ts';
import { lone, POINT, typed, vary } from '../scenes.ts';

const pair = lone({}, { texture: typed([0, 1024]) });

export default [
  {
    id: 'staircase',
    scene: vary(pair, { probe: [1], zoom: 128, view: { range: [494, 530] } }),
    text: 'Linear filtering between two float texels looks like a straight line. These pictures zoom far in on the middle of it: each is 1/32 of a texel wide.',
    points: ['CPU reference', 'zoom out with the wheel, or with −'],
    asks: 'picture',
    rivals: [
      { when: 'with exact arithmetic', model: 'ideal' },
      { when: 'with point filtering', ...POINT },
    ],
    why: ({ axes: [x] }) =>
      `The texture unit keeps only 8 bits of the fraction; at the probe it is ${x.fraction}/256. So the line from one texel to the next is a staircase of 256 steps, even for float data.`,
  },
  {
    id: 'nudge',
    scene: vary(pair, {
      probe: [0.5 + 1 / 1024],
      view: { camera: { x: 0.253, y: 0.5, zoom: 160 }, range: [0, 20] },
    }),
    text: 'Start at the centre of the first texel, and move 1/1024 of the way to the second.',
    points: ['Probe', 'compare the result with Ideal'],
    asks: 'value',
    rivals: [
      { when: 'with exact arithmetic', model: 'ideal' },
      { when: 'one whole step further', probe: [0.5 + 1 / 256] },
    ],
    why: ({ axes: [x], value, ideal }, _, next) =>
      `The fraction rounds to ${x.fraction}/256, so the fetch still gives ${value}, not ${ideal}. The next value that it can give is ${next.value}. A finite difference over so small a distance is 0, or far too large.`,
  },
  {
    id: 'more-texels',
    scene: vary(pair, {
      texture: typed([0, 256, 512, 768, 1024]),
      probe: [0.5 + 1 / 256],
      view: { camera: { x: 0.104, y: 0.5, zoom: 180 }, range: [0, 12] },
    }),
    text: 'The same line, stored in five texels, so four times as finely. Again the probe is 1/1024 of the way along the whole line, which is now 1/256 of a texel.',
    points: ['Probe', 'now the result equals Ideal'],
    asks: 'value',
    rivals: [
      { when: 'with two texels', texture: typed([0, 1024]), probe: [0.5 + 1 / 1024] },
      { when: 'from one step between two texels', texture: typed([0, 1024]) },
    ],
    why: ({ value }) =>
      `There are 256 steps in each texel, so more texels make finer steps, and this fetch gives ${value}. If that isn't enough, fetch the neighbours with point filtering and blend them in the kernel.`,
  },
] satisfies Step[];
