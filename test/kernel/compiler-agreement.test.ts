import { expect, test } from 'vitest';
import { runKernel } from '../../src/cuda/kernel/run/run.ts';
import { tracePixel } from '../../src/cuda/kernel/run/trace.ts';
import { typeName } from '../../src/cuda/kernel/types.ts';
import { dice } from '../capture/random-fetches.ts';
import { recordsIn } from '../support/files.ts';
import { corpus } from './recording/corpus.ts';
import { launchOf, sceneOf } from './support.ts';

const recorded = recordsIn('test/fixtures/h200-kernels.jsonl.gz');

/** C leaves the bits of a computed NaN open. */
const comparable = (words, type) =>
  Array.from(words, (word) =>
    /float|double/.test(type) && (word & 0x7fffffff) > 0x7f800000 ? 'NaN' : word,
  ).join();

test('the recording is of the present corpus', () => {
  expect(recorded.map(({ source }) => source)).toEqual(corpus(200, dice(1)));
});

test('every kernel gives the type and the bits that nvcc and an H200 gave, in batches of any size', async () => {
  for (const [index, { source, type, words }] of recorded.entries()) {
    const launch = launchOf(sceneOf(source, { width: 16, height: 16 }));
    expect(typeName(launch.program.returns), source).toBe(type);
    const output = await runKernel(launch, [256, 80, 16][index % 3]);
    expect(comparable(output.words, type), source).toBe(comparable(words, type));
    const [pixel, stride] = [(index * 37) % 256, output.channels];
    const alone = await tracePixel(launch, pixel % 16, pixel >> 4);
    expect(comparable(alone.words.subarray(0, stride), type), source).toBe(
      comparable(words.slice(pixel * stride, (pixel + 1) * stride), type),
    );
  }
});
