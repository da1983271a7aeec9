import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkCode, openCode } from '../../src/cuda/report.ts';
import { fileText } from '../../src/export/cuda/lines.ts';
import { listingOf } from '../../src/export/cuda/listing.ts';
import { provingProgram } from '../../src/export/cuda/proof/program.ts';
import { outcomeOf } from '../../src/rules/outcome.ts';
import { bindingOf } from '../../src/scene/binding-fields.ts';
import { correctScenes, texelsOf } from './scenes.ts';

const listed = (scene) =>
  listingOf(scene).files.map((file) => ({ name: file.name, text: fileText(file) }));
const proved = async (scene) => [
  { name: 'texelscope.cu', text: (await provingProgram(scene, texelsOf)).source },
];

function setupOf(scene) {
  const byName = scene.textures.toSorted((a, b) => a.name.localeCompare(b.name));
  return byName.map((texture) => {
    const { setup, written } = outcomeOf(scene, texture).reading ?? {};
    const sharers = byName.filter(({ samplerId }) => samplerId === texture.samplerId);
    return {
      name: texture.name,
      api: bindingOf(texture).api,
      sharesWith: sharers.map(({ name }) => name),
      setup,
      written,
    };
  });
}

test.each([
  ['code', listed, 70],
  ['program', proved, 12],
])(
  'the %s of a correct scene checks clean, and opens as the same setup',
  async (_, filesOf, numRuns) => {
    const roundTrip = async (scene) => {
      const code = { files: await filesOf(scene), cuda: '11.8', arch: 'sm_90' };
      const { findings } = await checkCode(code);
      expect(findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
      expect(setupOf((await openCode(code)).scene)).toEqual(setupOf(scene));
    };
    await fc.assert(fc.asyncProperty(correctScenes, roundTrip), {
      seed: 6,
      numRuns,
      endOnFailure: true,
    });
  },
);
