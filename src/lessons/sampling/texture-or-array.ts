import type { Step } from '../lesson.ts';
import { fourTexels, NORMALIZED, POINT, typed } from '../scenes.ts';

const bytes = { ...typed([0, 51, 204, 255]), type: 'uint8' } as const;

export default [
  {
    id: 'between',
    scene: fourTexels({ probe: [3] }),
    text: 'An array has values only at whole indices. A texture takes a float coordinate, and can blend the values around it. Here the probe is halfway between the last two of four stored values, or texels.',
    points: ['Probe', 'see the two texels and their weights'],
    asks: 'value',
    rivals: [
      { when: 'from the array element `a[3]`', probe: [3.5] },
      { when: 'from the array element `a[2]`', probe: [2.5] },
    ],
    why: ({ sum, value }) =>
      `The texture unit reads both texels and blends them: ${sum} = ${value}. With an array you would write the two loads and the arithmetic yourself.`,
  },
  {
    id: 'outside',
    scene: fourTexels({ probe: [5.5] }),
    text: 'Reading past the end of an array is a bug. A texture has a rule for it, the address mode. This one is `clamp`, and the probe is well past the last texel.',
    points: ['addressMode[0]', 'try border'],
    asks: 'value',
    rivals: [
      { when: 'with `border`', address: 'border' },
      { when: 'with `wrap`', address: 'wrap', ...NORMALIZED },
    ],
    why: ({ texels, value }) =>
      `Clamp holds the coordinate at the edge, so it reads texel ${texels[0].at}, which is ${value}. A stencil needs no \`if\` at the image's edges.`,
  },
  {
    id: 'convert',
    scene: fourTexels(POINT, {
      texture: bytes,
      sampler: { readMode: 'normalizedFloat' },
      probe: [1.5],
    }),
    text: 'A texture can also convert as it reads. These texels are bytes, and the read mode `normalizedFloat` maps their whole range to floats from 0 to 1.',
    points: ['readMode', 'try elementType'],
    asks: 'value',
    rivals: [
      { when: 'with `elementType`', sampler: { readMode: 'elementType' } },
      { when: 'from the next texel', probe: [2.5] },
    ],
    why: ({ texels, value }) =>
      `The byte ${texels[0].value} comes back as ${texels[0].value} / 255 = ${value}. So a texture gives three things that an array doesn't: blending, a rule for the edges, and conversion.`,
  },
] satisfies Step[];
