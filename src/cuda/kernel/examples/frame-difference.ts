import type { KernelExample } from './example.ts';

const sampler = { filterMode: 'linear', normalizedCoords: true } as const;

export const frameDifference: KernelExample = {
  title: 'Difference of two frames',
  textures: [
    { name: 'before', size: [64, 64], pattern: 'phantom', sampler },
    { name: 'after', size: [128, 128], pattern: 'phantom', sampler },
  ],
  sliders: [{ name: 'shift', min: -0.1, max: 0.1, value: 0.03 }],
  range: [-1, 1],
  colourMap: 'blueRed',
  source: `// Normalized coordinates line up two frames of different sizes.
float u = (x + 0.5f) / width, v = (y + 0.5f) / height;
return tex2D<float>(after, u + shift, v) - tex2D<float>(before, u, v);
`,
};
