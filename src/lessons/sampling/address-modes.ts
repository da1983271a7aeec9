import type { Rival, Step } from '../lesson.ts';
import { colourF, fourTexels, LINEAR, NORMALIZED, POINT } from '../scenes.ts';

const others: Rival[] = [
  { when: 'with `wrap`', address: 'wrap' },
  { when: 'with `border`', address: 'border' },
];

export default [
  {
    id: 'clamp',
    scene: colourF(NORMALIZED, { probe: [10, 2.5] }),
    text: 'The address mode says what lies outside the texture. Here it is `clamp` on both axes.',
    points: ['addressMode[0]', 'try the other three'],
    asks: 'picture',
    rivals: [...others, { when: 'with `mirror`', address: 'mirror' }],
    why: ({ axes: [x] }) =>
      `Clamp limits each index to the texture: at the probe, column ${x.indices[0]} becomes column ${x.addressed[0]}. So the edge texels are drawn out for ever.`,
  },
  {
    id: 'mirror',
    scene: fourTexels(POINT, NORMALIZED, { address: 'mirror', probe: [4.5] }),
    text: '`mirror` reflects the texture at its edges. The probe is in the first texel past the end.',
    points: ['CPU reference', 'see the reflection at 1'],
    asks: 'value',
    rivals: [...others, { when: 'one texel further out', probe: [5.5] }],
    why: ({ axes: [x], value }) =>
      `The mirror stands on the texture's edge, not on the last texel's centre, so that texel shows twice: index ${x.indices[0]} reads texel ${x.addressed[0]}, which is ${value}.`,
  },
  {
    id: 'per-axis',
    scene: colourF(NORMALIZED, {
      sampler: { addressMode: ['wrap', 'border', 'clamp'] },
      probe: [4.5, 9.5],
    }),
    text: 'Each axis has a mode of its own. Here `addressMode[0]` is `wrap`, and `addressMode[1]` is `border`.',
    points: ['borderColor', 'set the first number to 1'],
    asks: 'picture',
    rivals: [
      { when: 'with the axes swapped', sampler: { addressMode: ['border', 'wrap', 'clamp'] } },
      { when: 'with `wrap` on both axes', address: 'wrap' },
      { when: 'with `border` on both axes', address: 'border' },
    ],
    why: ({ value }) =>
      `Axis 0 is x, so the picture repeats sideways. Above and below it, every fetch gives \`borderColor\`: ${value}.`,
  },
  {
    id: 'all',
    scene: colourF(NORMALIZED, LINEAR, { address: 'wrap', probe: [8, 2.5], mode: 'allModes' }),
    text: 'All four modes, with point and with linear filtering. The probe is exactly on the right edge.',
    points: ['CPU reference', 'click a picture to choose its modes'],
    why: ({ texels }) =>
      `Linear filtering reaches across the edge, so the mode also matters within half a texel inside it. With wrap, the probe blends texel ${texels[0].at} with texel ${texels[1].at} from the far side.`,
  },
] satisfies Step[];
