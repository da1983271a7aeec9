import type { KernelExample } from './example.ts';

export const lookupTable: KernelExample = {
  title: 'Lookup table',
  textures: [
    {
      name: 'density',
      size: [64, 64],
      pattern: 'phantom',
      sampler: { filterMode: 'linear', normalizedCoords: true },
    },
    {
      name: 'palette',
      channels: 4,
      size: [6],
      pattern: 'noise',
      sampler: { filterMode: 'linear', addressMode: ['clamp', null, null] },
    },
  ],
  sliders: [{ name: 'gain', max: 2, value: 1 }],
  source: `float value = gain * tex2D<float>(density, (x + 0.5f) / width, (y + 0.5f) / height);
// 0 must land on the first texel's centre, and 1 on the last one's.
const int entries = 6;
return tex1D<float4>(palette, value * (entries - 1) + 0.5f);
`,
};
