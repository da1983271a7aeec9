import { type KernelExample, PHOTO } from './example.ts';

export const advection: KernelExample = {
  title: 'Advection through a 3D flow field',
  textures: [
    PHOTO,
    {
      name: 'flow',
      channels: 4,
      size: [16, 16, 16],
      pattern: 'flow',
      sampler: {
        filterMode: 'linear',
        normalizedCoords: true,
        addressMode: ['clamp', 'clamp', 'wrap'],
      },
    },
  ],
  sliders: [
    { name: 't', value: 0.2 },
    { name: 'dt', max: 0.1, value: 0.03 },
  ],
  source: `// Follow the wind backwards for three steps. The field's z axis is time: play t.
float u = (x + 0.5f) / width, v = (y + 0.5f) / height;
for (int step = 0; step < 3; step++) {
  float4 wind = tex3D<float4>(flow, u, v, t);
  u -= dt * wind.x;
  v -= dt * wind.y;
}
return tex2D<float4>(photo, u, v);
`,
};
