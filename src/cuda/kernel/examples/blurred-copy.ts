import { type KernelExample, TILE } from './example.ts';

export const blurredCopy: KernelExample = {
  title: 'Copy, without the half texel',
  textures: [TILE],
  width: 16,
  height: 16,
  probe: [2, 2],
  source: `// (x, y) is the corner where four texels meet, so each pixel is their mean.
return tex2D<float4>(tile, x, y);
`,
};
