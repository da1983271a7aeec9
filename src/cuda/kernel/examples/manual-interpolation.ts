import type { KernelExample } from './example.ts';

export const manualInterpolation: KernelExample = {
  title: 'Manual against hardware interpolation',
  textures: [
    {
      name: 'samples',
      size: [4, 4],
      pattern: 'noise',
      sampler: { filterMode: 'linear', addressMode: ['clamp', 'clamp', null] },
    },
  ],
  width: 300,
  height: 300,
  range: [-0.003, 0.003],
  colourMap: 'blueRed',
  source: `// The texture unit's weights are whole 256ths. This shows what that costs.
float u = (x + 0.5f) * 4 / width, v = (y + 0.5f) * 4 / height;
float i = floorf(u - 0.5f) + 0.5f, j = floorf(v - 0.5f) + 0.5f;
float a = u - i, b = v - j;
float top = (1 - a) * tex2D<float>(samples, i, j) + a * tex2D<float>(samples, i + 1, j);
float bottom = (1 - a) * tex2D<float>(samples, i, j + 1) + a * tex2D<float>(samples, i + 1, j + 1);
return tex2D<float>(samples, u, v) - ((1 - b) * top + b * bottom);
`,
};
