import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { fetchWords, outcome, sceneOf } from './support.ts';

// Random setups, right and wrong, as an H200 ran them: objects on CUDA 13.0, references on 11.8.
const runs = gunzipSync(readFileSync('test/fixtures/h200-bindings.jsonl.gz'))
  .toString()
  .split('\n')
  .map((line) => JSON.parse(line));

test('every setup fails where the GPU failed, and otherwise reads the same bits', () => {
  const counts = { fails: 0, reads: 0, undefined: 0 };
  for (const { texture, stage, error, coords, words } of runs) {
    const scene = sceneOf(texture);
    const result = outcome(scene);
    const label = JSON.stringify(texture);
    counts[result.kind]++;
    expect([result.stage, result.error], label).toEqual([stage, error]);
    if (result.kind === 'reads' && coords.length)
      expect(fetchWords(scene, coords), label).toEqual(words);
  }
  expect(counts).toEqual({ fails: 990, reads: 3734, undefined: 156 });
}, 30_000);
