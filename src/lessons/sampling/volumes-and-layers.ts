import type { Step } from '../lesson.ts';
import { type Change, lone, POINT, vary } from '../scenes.ts';

const cube = lone(
  { size: [2, 2, 2], pattern: 'index' },
  { zoom: 1.6, view: { colourMap: 'viridis' } },
);
const LAYERED: Change = { binding: { storage: 'layered' } };
const VOLUME: Change = { binding: { storage: 'array' } };

export default [
  {
    id: 'depth',
    scene: vary(cube, { probe: [0.5, 0.5, 0.75] }),
    text: 'A volume of two slices, whose centres are at z = 0.5 and z = 1.5. The probe is on the top left texel, a quarter of the way from the first slice to the second.',
    points: ['Probe', 'change z'],
    asks: 'value',
    rivals: [
      { when: 'if slices are not blended', ...POINT },
      { when: 'if z has no half texel', probe: [0.5, 0.5, 1.25] },
    ],
    why: ({ sum, value }) =>
      `z works like x and y, half texel included, so the two slices blend: ${sum} = ${value}.`,
  },
  {
    id: 'trilinear',
    scene: vary(cube, { probe: [1, 1, 1] }),
    text: 'Now the probe is in the very middle of the cube, as far from one texel as from any other.',
    points: ['Probe', 'see the weights in both slices'],
    asks: 'value',
    rivals: [
      { when: 'from the first slice alone', probe: [1, 1, 0.5] },
      { when: 'from the second slice alone', probe: [1, 1, 1.5] },
      { when: 'with point filtering', ...POINT },
    ],
    why: ({ texels, value }) =>
      `Trilinear filtering blends ${texels.length} texels, four from each slice. Here each has a weight of ${texels[0].weight}/256, so the result is their mean, ${value}.`,
  },
  {
    id: 'layered',
    scene: vary(cube, LAYERED, { probe: [1, 1, 1] }),
    text: 'The same texels and the same three numbers, but stored as a layered 2D texture: a stack of separate images.',
    points: ['storage', 'switch to array, which is 3D'],
    asks: 'value',
    rivals: [
      { when: 'from a 3D texture', ...VOLUME },
      { when: 'from layer 0', probe: [1, 1, 0.5] },
    ],
    why: ({ layer, texels, value }, volume) =>
      `The layer is an integer index, with no half texel, and layers never blend. So ${texels.length} texels of layer ${layer} give ${value}, where the volume gave ${volume.value}.`,
  },
  {
    id: 'before-first',
    scene: vary(cube, LAYERED, { texture: { size: [2, 2, 3] }, probe: [1.5, 0.5, -0.5] }),
    text: 'Three layers, with `clamp` everywhere. A kernel that works on layer 0 asks for the layer before it.',
    points: ['Probe', 'it names the layer that is read'],
    asks: 'value',
    rivals: [
      { when: 'from a 3D texture with `clamp`', ...VOLUME },
      { when: 'from a 3D texture with `border`', ...VOLUME, address: 'border' },
    ],
    why: ({ layer, value }) =>
      `Address modes don't apply to layers. The index is read as unsigned and then limited, so −1 is the last layer, ${layer}, and the fetch gives ${value}. Limit the layer yourself.`,
  },
] satisfies Step[];
