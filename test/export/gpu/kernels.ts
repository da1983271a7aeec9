import { kernelResult } from '../../../src/cli/kernel-result.ts';
import { KERNEL_EXAMPLES } from '../../../src/cuda/kernel/examples/all-examples.ts';
import { kernelScene } from '../../../src/cuda/kernel/examples/example.ts';
import { cType } from '../../../src/export/cuda/c-types.ts';
import { fileText } from '../../../src/export/cuda/lines.ts';
import { listingOf } from '../../../src/export/cuda/listing.ts';
import { fetchedTextures } from '../../../src/export/kernel-run.ts';
import { toBase64 } from '../../../src/files/captures.ts';
import { bytesOf } from '../../../src/sampler/texel-block.ts';
import { makeTexels } from '../../../src/scene/texels.ts';
import { sceneOf, texelsOf } from '../scenes.ts';

/** Texts that the playground takes, but nvcc would not as they stand. */
const LOOSE_KERNELS = [
  `int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
if (x > 200) return;
uchar level = y;
if (y < 100) return tex2D(index, x * 0.03f, level * 0.03f) * 2.0f; // """ \\ */`,
  `float2 p = make_float2(x, y) / 32.0f;
p -= 0.25f;
float4 a = -tex2D(index, p.x, p.y);
return lerp(a.x, dot(a, a), clamp(length(p) / 9, 0.1f, 0.9f));`,
];

const texture = { name: 'index', channels: 4, pattern: 'noise', sampler: { filterMode: 'linear' } };

/** The last bits of sinf differ on a GPU, so such kernels can't be compared. */
const scenes = [
  ...KERNEL_EXAMPLES.filter(({ source }) => !source.includes('sinf')).map(kernelScene),
  ...LOOSE_KERNELS.map((source) => sceneOf([texture], { kernel: { source } })),
];

const bytesLiteral = (name, data) =>
  `alignas(16) const unsigned char ${name}[] = {${bytesOf(data).join()}};`;

/** The code tab's text for each kernel, with a caller that compares its output with the playground's. */
export async function writeKernels(write) {
  for (const [index, scene] of scenes.entries()) {
    const { output } = await kernelResult(scene, texelsOf);
    const [textures, pixel] = [fetchedTextures(scene), cType(output)];
    const args = textures.map((each, at) => `(const ${cType(each)}*)texels${at}`);
    write(
      `objects-kernel${index}.cu`,
      `${fileText(listingOf(scene).files[0])}
#include <cstring>
${textures.map((each, at) => bytesLiteral(`texels${at}`, makeTexels(each))).join('\n')}
${bytesLiteral('expected', output.words)}
int main() {
  const int count = ${output.width * output.height};
  static ${pixel} pixels[count];
  ${pixel}* out;
  CHECK(cudaMalloc(&out, sizeof pixels));
  render(${[...args, 'out'].join(', ')});
  CHECK(cudaMemcpy(pixels, out, sizeof pixels, cudaMemcpyDeviceToHost));
  int same = 0;
  for (int i = 0; i < count; i++) same += !memcmp(pixels + i, expected + i * sizeof *out, sizeof *out);
  printf("%s: %d of %d pixels agree.\\n", same == count ? "PASS" : "FAIL", same, count);
}
`,
    );
    write(`kernel-${index}.py`, fileText(listingOf(scene, 'cupy').files[0]));
    const texels = textures.map((each) => [toBase64(makeTexels(each)), each.type]);
    const returned = [pixel, output.type, output.channels];
    write(
      `kernel-${index}.json`,
      JSON.stringify({ texels, returned, expected: toBase64(output.words) }),
    );
  }
}
