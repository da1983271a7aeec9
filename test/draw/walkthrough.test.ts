import { expect, test } from 'vitest';
import { callText } from '../../src/draw/walkthrough.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { writtenFetch } from '../../src/scene/reading.ts';

test.each([
  ['object', 'tex2D<float4>(tex, 0.5, 2)'],
  ['highLevel', 'tex2D(tex, 0.5, 2)'],
  ['lowLevel', 'tex2D(tex, 0.5, 2)'],
])('a fetch through the %s API is written %s', (api, text) => {
  const sampler = { readMode: 'normalizedFloat' };
  const scene = buildScene([{ type: 'uint8', channels: 4, sampler, binding: { api } }]);
  expect(callText(writtenFetch(scene, scene.textures[0]), 'tex', [0.5, 2])).toBe(text);
});
