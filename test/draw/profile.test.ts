import { expect, test } from 'vitest';
import { plottedChannel } from '../../src/draw/profile.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { readingOf } from '../../src/scene/reading.ts';

test('a profile plots the picked channel, or the first if the fetch lacks that one', () => {
  const scene = buildScene([{ channels: 2 }]);
  const reading = readingOf(scene, scene.textures[0]);
  expect([null, 0, 1, 2, 3].map((picked) => plottedChannel(picked, reading))).toEqual([
    0, 0, 1, 0, 0,
  ]);
});
