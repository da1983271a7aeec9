import { type KernelExample, TILE } from './example.ts';

export const copy: KernelExample = {
  title: 'Copy, with the half texel',
  textures: [TILE],
  width: 16,
  height: 16,
  probe: [2, 2],
  source: `// Texel (x, y) has its centre at (x + 0.5, y + 0.5): this is an exact copy.
return tex2D<float4>(tile, x + 0.5f, y + 0.5f);
`,
};
