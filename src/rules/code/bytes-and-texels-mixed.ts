import { POINTER_ALIGNMENT } from '../../scene/memory-layout.ts';
import type { Topic } from '../facts.ts';
import { bytesPerTexel } from '../memory-facts.ts';
import type { CodeTexture } from './code-facts.ts';
import type { CodeProblem, CodeRule } from './code-rule.ts';
import { quantityText, ratio, scale } from './quantity.ts';

type Slip = [topic: Topic, headline: string, why: string, fix: string];

/** What is known as numbers is left to the rules that scenes have too. */
function findSlip(
  { facts, memory = {}, size = [], fetches }: CodeTexture,
  bytes: number,
): Slip | undefined {
  const { sizeInBytes, pitch, allocated } = memory;
  const [width] = size;
  if (sizeInBytes && bytes > 1 && !sizeInBytes.isBytes && !(facts.sizeInBytes && facts.dataBytes)) {
    const isCount =
      ratio(allocated?.bytes, sizeInBytes) === bytes ||
      fetches.some(({ limit }) => ratio(limit, sizeInBytes) === 1);
    const why = `The size is ${quantityText(sizeInBytes)}, which counts texels. It is taken as bytes, and the rest reads 0.`;
    if (isCount)
      return [
        'sizeInBytes',
        `only 1/${bytes} of the data is in the texture`,
        why,
        `multiply the size by ${bytes}`,
      ];
  }
  if (!pitch || !width || (facts.pitch !== undefined && facts.size?.[0] !== undefined))
    return undefined;
  const row = allocated?.rowBytes ?? (width.isBytes ? pitch : undefined);
  if (bytes > 1 && (ratio(width, row) === 1 || ratio(width, allocated?.pitch) === 1)) {
    const why = `The width is ${quantityText(width)}, the bytes of a row. It counts texels.`;
    return ['size', 'the width is given in bytes', why, `divide the width by ${bytes}`];
  }
  if ((ratio(pitch, width) ?? bytes) < bytes) {
    const why = `The pitch is ${quantityText(pitch)}, and a row has ${quantityText(scale(width, bytes))} bytes.`;
    return ['pitch', 'the pitch counts texels', why, 'give the pitch in bytes'];
  }
  const isAligned = pitch.terms.every(({ factor }) => factor % POINTER_ALIGNMENT === 0);
  if (allocated?.pitch && !isAligned && ratio(pitch, allocated.rowBytes) === 1) {
    const why =
      "The rows were padded when they were allocated, and the texture is told a row's own bytes as its pitch.";
    return [
      'pitch',
      'each row starts in the wrong place',
      why,
      'use the pitch that the allocation returned',
    ];
  }
  return undefined;
}

export const bytesAndTexelsMixed: CodeRule = {
  id: 'bytes-and-texels-mixed',
  title: 'Bytes for texels, or texels for bytes, in sizes that vary',
  summary:
    "`sizeInBytes` and a pitch are in bytes, and a width is in texels. This rule compares expressions, where the sizes aren't constants.",
  evidence: 'measured',
  symptoms: { someZeros: 6, sheared: 5 },
  example: `void run(int n) {
  float* data;
  cudaMalloc(&data, n * sizeof(float));
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = data;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = n;
  cudaTextureDesc modes = {};
  cudaTextureObject_t tex;
  cudaCreateTextureObject(&tex, &res, &modes, NULL);
  cudaDestroyTextureObject(tex);
}`,
  mend: ['sizeInBytes = n', 'sizeInBytes = n * sizeof(float)'],
  check: ({ textures }) =>
    textures.flatMap((texture): CodeProblem[] => {
      const { facts, places, at } = texture;
      const bytes = bytesPerTexel(facts);
      const slip = bytes && findSlip(texture, bytes);
      if (!slip) return [];
      const [topic, headline, why, label] = slip;
      return [
        {
          severity: 'error',
          name: facts.name,
          at: places[topic] ?? at,
          headline,
          why,
          fix: { label },
        },
      ];
    }),
};
