import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KERNEL_EXAMPLES } from '../../src/cuda/kernel/examples/all-examples.ts';
import { kernelScene, openExample } from '../../src/cuda/kernel/examples/example.ts';
import { KernelError } from '../../src/cuda/kernel/kernel-error.ts';
import { findingsOf } from '../../src/rules/findings.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { run } from './support.ts';

/** SHA-256 of the words that each example gave on an H200, from nvcc 13.0 with -fmad=false. */
const MEASURED = [
  '073331419ce7548aae7941ff',
  '3b9d89bd0e09ed010f2e9aa5',
  '1ca4e661dba4bd59e9af0eec',
  '34fbd87bc126210e3bfd49ea',
  '09ea8255b099866c0eed39cb',
  '53efb15493521b036ea2ecbd',
  'a62e39420b685660987a7e7f',
  'a01b4a0ed538520f3ca875e0',
  'cf21d27d8cd3471ad994d802',
];

test.each(KERNEL_EXAMPLES.map((example, index) => [example.title, example, MEASURED[index]]))(
  '%s gives the bits of a real GPU',
  async (title, example, hash) => {
    const scene = kernelScene(example);
    const { words, warnings } = await run(scene);
    expect(createHash('sha256').update(words).digest('hex').slice(0, 24)).toBe(hash);
    expect(warnings.map(({ rule }) => rule)).toEqual(
      title.includes('without') ? ['on-texel-edges'] : [],
    );
    expect(findingsOf(scene)).toEqual([]);
  },
);

test("an example leaves the user's textures alone, and adds its own only once", async () => {
  const scene = buildScene([{ name: 'tile', pattern: 'noise' }]);
  const own = structuredClone(scene.textures[0]);
  for (const example of KERNEL_EXAMPLES.slice(0, 3)) {
    openExample(scene, example);
    expect((await run(scene)).values).toEqual((await run(kernelScene(example))).values);
  }
  expect(scene.textures.map(({ name }) => name)).toEqual(['tile', 'tile2']);
  expect(scene.textures[0]).toEqual(own);
});

const TOKEN = /\w+|\s+|./g;
const SPARE = [
  ...KERNEL_EXAMPLES.flatMap(({ source }) => source.match(TOKEN)),
  ...'while(1) if else do switch case default: ? : ++ -- <=> -> :: ... auto " \' # \\ /* [] {} () 1e99 0x é \0 & % << sizeof void'.split(
    ' ',
  ),
];

test('a mangled kernel gives a picture or a located, one-line error', async () => {
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.array(fc.constantFrom(...SPARE), { maxLength: 2 }));
  const outcomes = { ran: 0, refused: 0 };
  const property = fc.asyncProperty(
    fc.constantFrom(...KERNEL_EXAMPLES.map(kernelScene)),
    fc.array(edit, { minLength: 1, maxLength: 3 }),
    async (scene, edits) => {
      const tokens = scene.kernel.source.replace(/\/\/.*/g, '').match(TOKEN);
      for (const [at, count, added] of edits) tokens.splice(at % tokens.length, count, ...added);
      const source = tokens.join('');
      try {
        await run({ ...scene, kernel: { ...scene.kernel, source, width: 3, height: 2 } });
        outcomes.ran++;
      } catch (error) {
        if (!(error instanceof KernelError)) throw new Error(source, { cause: error });
        expect(error.message).toMatch(/^.{10,200}$/);
        expect(error.span.from <= error.span.to && error.span.to <= source.length).toBe(true);
        outcomes.refused++;
      }
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 1500 });
  expect(Math.min(outcomes.ran, outcomes.refused)).toBeGreaterThan(30);
});
