import { levelSize } from '../sampler/descriptor.ts';
import { padSize, type TexelArray, TYPE_INFO, texelCount } from '../sampler/formats.ts';
import { readValues, type TexelBlock } from '../sampler/texel-block.ts';
import { storeValues } from './store-values.ts';

/** Level 0 and the levels below it, one after another. Each texel is the mean of up to 2 × 2 × 2. */
export function mipChain(block: TexelBlock, levels: number): TexelArray {
  const sizes = Array.from({ length: levels }, (_, level) => levelSize(block.size, level));
  const lengths = sizes.map((size) => texelCount(size) * block.channels);
  const data = new TYPE_INFO[block.type].Array(lengths.reduce((sum, length) => sum + length));
  data.set(block.data);
  for (let level = 1, start = 0; level < levels; start += lengths[level - 1], level++) {
    const finer = { ...block, size: sizes[level - 1], data: data.subarray(start) };
    halve(finer, { ...block, size: sizes[level], data: finer.data.subarray(lengths[level - 1]) });
  }
  return data;
}

function halve(finer: TexelBlock, coarser: TexelBlock): void {
  const { channels } = finer;
  const [fineWidth, fineHeight] = padSize(finer.size);
  const [width, height, depth] = padSize(coarser.size);
  const [spanX, spanY, spanZ] = padSize(finer.size).map((length) => Math.min(length, 2));
  const share = 1 / (spanX * spanY * spanZ);
  const row = new Float64Array(fineWidth * channels);
  const means = new Float64Array(width * channels);
  for (let z = 0; z < depth; z++) {
    for (let y = 0; y < height; y++) {
      means.fill(0);
      for (let part = 0; part < spanY * spanZ; part++) {
        const fineRow = 2 * y + (part % spanY) + fineHeight * (2 * z + Math.floor(part / spanY));
        readValues(finer, fineRow * row.length, row);
        for (let i = 0; i < width * spanX * channels; i++) {
          means[Math.floor(i / (spanX * channels)) * channels + (i % channels)] += share * row[i];
        }
      }
      storeValues(coarser, (y + height * z) * means.length, means);
    }
  }
}
