import { expect, test, vi } from 'vitest';
import { slicesAhead } from '../../src/ui/views/slices-ahead.ts';

function visit(places) {
  const ahead = slicesAhead();
  const made = [];
  const given = places.map(([key, place]) =>
    ahead(key, place, async (slice) => {
      made.push(`${key}${slice}`);
      return `${key}${slice}`;
    }),
  );
  return { made, given: Promise.all(given) };
}

test('each step makes the next slice, and a step back needs none', async () => {
  const { made, given } = visit([0.1, 1.1, 2.1, 3.1, 2.1].map((place) => ['a', place]));
  expect(await given).toEqual(['a0.1', 'a1.1', 'a2.1', 'a3.1', 'a2.1']);
  expect(made).toEqual(['a0.1', 'a1.1', 'a2.1', 'a3.1', 'a4.1', 'a1.1']);
});

test('a jump makes nothing ahead, and other settings use nothing that was made', async () => {
  const { made, given } = visit([
    ['a', 0],
    ['a', 9],
    ['a', 10],
    ['b', 11],
  ]);
  expect(await given).toEqual(['a0', 'a9', 'a10', 'b11']);
  expect(made).toEqual(['a0', 'a9', 'a10', 'a11', 'b11']);
});

test('a failure is not kept', async () => {
  const ahead = slicesAhead();
  const make = vi.fn().mockRejectedValueOnce(new Error('no texels')).mockResolvedValue('picture');
  await expect(ahead('a', 0, make)).rejects.toThrow('no texels');
  expect(await ahead('a', 0, make)).toBe('picture');
});
