import { type KernelExample, TILE } from './example.ts';

export const resize: KernelExample = {
  title: 'Resize',
  textures: [TILE],
  width: 200,
  height: 120,
  source: `// Scale the pixel's centre, not its index, and the outer edges line up.
float scaleX = 16.0f / width, scaleY = 16.0f / height;
return tex2D<float4>(tile, (x + 0.5f) * scaleX, (y + 0.5f) * scaleY);
`,
};
