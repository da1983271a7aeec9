import { type KernelExample, PHOTO } from './example.ts';

export const rotate: KernelExample = {
  title: 'Rotate',
  textures: [PHOTO],
  sliders: [{ name: 'angle', max: 6.28, value: 0.5 }],
  source: `// Each pixel looks up where it came from. The address mode fills the corners.
float u = (x + 0.5f) / width - 0.5f, v = (y + 0.5f) / height - 0.5f;
float c = cosf(angle), s = sinf(angle);
return tex2D<float4>(photo, u * c - v * s + 0.5f, v * c + u * s + 0.5f);
`,
};
