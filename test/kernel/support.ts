import { compileKernel } from '../../src/cuda/kernel/compile/compile.ts';
import { cpuFetch, launchFor } from '../../src/cuda/kernel/launch.ts';
import { observe } from '../../src/cuda/kernel/run/observations.ts';
import { BATCH_SIZES, runKernel } from '../../src/cuda/kernel/run/run.ts';
import { kernelSource } from '../../src/cuda/kernel/source.ts';
import { kernelWarnings } from '../../src/cuda/kernel/warnings.ts';
import { loadParser } from '../../src/cuda/parser.ts';
import { valuesOf } from '../../src/sampler/words.ts';
import { boundTexels } from '../../src/scene/bound-texels.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { makeTexels } from '../../src/scene/texels.ts';

const parse = await loadParser();

export const sceneOf = (source, kernel = {}, textures = []) =>
  buildScene(textures, { kernel: { source, width: 1, height: 1, ...kernel } });

export function launchOf(scene, texelsOf = makeTexels) {
  const program = compileKernel(parse, scene, kernelSource(scene));
  const textureOf = ({ reading, texture }) => ({
    ...reading.setup,
    data: boundTexels(reading, texelsOf(texture)),
  });
  return launchFor(scene, program, cpuFetch(textureOf, 'hardware'));
}

export async function run(scene, batchSize = BATCH_SIZES.cpu) {
  const seen = observe();
  const output = await runKernel(launchOf(scene), batchSize, seen.observer);
  const values = Array.from(valuesOf(output.words, output.type));
  return { ...output, values, warnings: kernelWarnings(kernelSource(scene), seen) };
}
