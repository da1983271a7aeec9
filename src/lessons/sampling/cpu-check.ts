import type { Step } from '../lesson.ts';
import { lone, typed } from '../scenes.ts';

export default [
  {
    id: 'fraction',
    scene: lone({}, { texture: typed([0, 256]), probe: [0.6], zoom: 1.6 }),
    text: 'You test a kernel against linear interpolation on the CPU. The probe is a tenth of the way from 0 to 256, and the GPU counts that fraction in whole 256ths.',
    points: ['Probe', 'compare the result with Ideal'],
    asks: 'value',
    rivals: [
      { when: 'on the CPU', model: 'ideal' },
      { when: 'if the fraction is rounded down', probe: [0.5 + 25 / 256] },
    ],
    why: ({ axes: [x], value, ideal }) =>
      `The fraction is rounded to the nearest 256th, ${x.fraction}/256. So the GPU says ${value} where the CPU says ${ideal}: far more than float rounding, and no bug.`,
  },
  {
    id: 'weights',
    scene: lone({}, { texture: typed([0, 0, 0, 256], [2, 2]), probe: [0.6, 0.6], zoom: 1.6 }),
    text: "So you round both fractions to 256ths, as the Programming Guide's formula does, and multiply them. The probe is a tenth of the way to the bright texel on each axis.",
    points: ['Probe', 'three models, three results'],
    asks: 'value',
    rivals: [
      { when: "from the Guide's formula", model: 'guide' },
      { when: 'with nothing rounded', model: 'ideal' },
    ],
    why: ({ axes: [x, y], texels, value, guide }) =>
      `The hardware also rounds each texel's weight to a whole 256th: ${x.fraction}/256 × ${y.fraction}/256 becomes ${texels.at(-1)?.weight}/256. So it gives ${value}, and even the Guide's formula, with ${guide}, doesn't match.`,
  },
  {
    id: 'tolerance',
    scene: lone({ pattern: 'noise' }, { probe: [3.8, 4.1], zoom: 1.8, model: 'ideal' }),
    text: 'Random texels. The GPU view does what CUDA does, and the CPU reference is set to Ideal, like your test.',
    points: ['Difference', 'then set the CPU reference to H100'],
    why: ({ value, ideal }) =>
      `At the probe the GPU gives ${value}, and the CPU ${ideal}. The gap grows with the difference between neighbouring texels, so scale your tolerance by that, or compare with a bit-exact model.`,
  },
] satisfies Step[];
