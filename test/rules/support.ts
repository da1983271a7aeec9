import { findingsOf } from '../../src/rules/findings.ts';
import { outcomeOf } from '../../src/rules/outcome.ts';
import { createTexture, fetchBatch } from '../../src/sampler/index.ts';
import { valuesOf } from '../../src/sampler/words.ts';
import { boundTexels } from '../../src/scene/bound-texels.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { callArguments } from '../../src/scene/positions.ts';
import { makeTexels } from '../../src/scene/texels.ts';

/** One texture, on the last toolkit that has both APIs. */
export const sceneOf = (sketch, platform = {}) =>
  buildScene([sketch], { platform: { cuda: '11.8', ...platform } });

export const outcome = (scene) => outcomeOf(scene, scene.textures[0]);

export const raised = (scene) => findingsOf(scene).map(({ rule }) => rule);

/** Runs the first texture's fetch as the views do, giving four words for each list of arguments. */
export function fetchWords(scene, calls) {
  const { reading } = outcome(scene);
  const texture = createTexture({
    ...reading.setup,
    data: boundTexels(reading, makeTexels(scene.textures[0])),
  });
  return calls.map((args) => {
    const { buffer } = fetchBatch(texture, reading.call, callArguments(reading, args));
    return [...new Uint32Array(buffer), 0, 0, 0].slice(0, 4);
  });
}

/** What the kernel gets from one fetch. */
export function fetched(scene, ...args) {
  const { type, channels } = outcome(scene).reading.written.returns;
  const [words] = fetchWords(scene, [args]);
  return Array.from(valuesOf(Uint32Array.from(words), type)).slice(0, channels);
}
