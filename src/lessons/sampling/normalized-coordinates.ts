import type { Step } from '../lesson.ts';
import { colourF, fourTexels, NORMALIZED, POINT } from '../scenes.ts';

export default [
  {
    id: 'scale',
    scene: fourTexels(POINT, NORMALIZED, { probe: [2.5] }),
    text: 'With `normalizedCoords`, the texture runs from 0 to 1 whatever its size. This one has four texels, and point filtering.',
    points: ['normalizedCoords', 'turn it off, and watch the ruler'],
    asks: 'value',
    rivals: [
      { when: 'if the coordinate is taken in texels', probe: [0.625] },
      { when: 'if it is multiplied by size − 1', probe: [0.625 * 3] },
      { when: 'if the product is rounded up', probe: [3] },
    ],
    why: ({ axes: [x], value }) =>
      `The coordinate is multiplied by the size: ${x.coordinate} × ${x.length} = ${x.scaled}, which is in texel ${x.addressed[0]}: ${value}. The centre of texel i is at (i + 0.5) / size.`,
  },
  {
    id: 'one',
    scene: fourTexels(NORMALIZED, { address: 'wrap', probe: [4] }),
    text: 'Now with linear filtering and `wrap`, at the coordinate 1.',
    points: ['addressMode[0]', 'try clamp, then border'],
    asks: 'value',
    rivals: [
      { when: "at the last texel's centre", probe: [3.5] },
      { when: "at the first texel's centre", probe: [0.5] },
      { when: 'with `border`', address: 'border' },
    ],
    why: ({ sum, value }) =>
      `0 and 1 are the texture's outer edges, not its first and last centres. So 1 lies halfway between the last texel and, with wrap, the first: ${sum} = ${value}.`,
  },
  {
    id: 'wrap',
    scene: colourF({ address: 'wrap', probe: [10.5, 2.5] }),
    text: 'This sampler asks for `wrap` on both axes, but `normalizedCoords` is off, so coordinates are in texels.',
    points: ['normalizedCoords', 'turn it on'],
    asks: 'picture',
    rivals: [
      { when: 'with normalized coordinates', ...NORMALIZED },
      { when: 'with `border`', address: 'border' },
    ],
    why: ({ axes: [x] }, wrapped) =>
      `Wrap and mirror need normalized coordinates. Without them they act as ${x.addressMode}, and CUDA reports no error: the probe reads column ${x.addressed[0]}, where wrap would read column ${wrapped.axes[0].addressed[0]}.`,
    warnings: ['wrap-needs-normalized-coords'],
  },
] satisfies Step[];
