import { expect, test } from 'vitest';
import { normalizeSum, widenByteSums } from '../../src/sampler/filter-integers.ts';

const upTo = (most) => Array.from({ length: most + 1 }, (_, i) => i);
const widened = (sum) => (257 * sum + 128) >> 8;

test('every sum of bytes widens alike in either half of a word', () => {
  const wrong = upTo(255 * 256).find((low) => {
    const high = 255 * 256 - low;
    return widenByteSums((high << 16) | low) !== ((widened(high) << 16) | widened(low));
  });
  expect(wrong).toBeUndefined();
});

test('every 16-bit result is the float32 nearest to its quotient by 65535', () => {
  const wrong = upTo(65535).find(
    (kept) => Math.fround(normalizeSum(256 * kept, 65535)) !== Math.fround(kept / 65535),
  );
  expect(wrong).toBeUndefined();
});
