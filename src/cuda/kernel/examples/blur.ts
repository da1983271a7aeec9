import { type KernelExample, PHOTO } from './example.ts';

export const blur: KernelExample = {
  title: 'Blur',
  textures: [PHOTO],
  sliders: [{ name: 'spread', max: 0.06, value: 0.02 }],
  source: `// A 3 × 3 binomial blur. Probe a pixel to see its nine fetches.
const float weight[3] = {0.25f, 0.5f, 0.25f};
float u = (x + 0.5f) / width, v = (y + 0.5f) / height;
float4 sum = make_float4(0, 0, 0, 0);
for (int j = -1; j <= 1; j++)
  for (int i = -1; i <= 1; i++)
    sum += weight[i + 1] * weight[j + 1] * tex2D<float4>(photo, u + i * spread, v + j * spread);
return sum;
`,
};
