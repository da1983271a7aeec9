import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KERNEL_EXAMPLES } from '../../src/cuda/kernel/examples/all-examples.ts';
import { exampleScene, openExample } from '../../src/cuda/kernel/examples/example.ts';
import { KernelError } from '../../src/cuda/kernel/kernel-error.ts';
import { findingsOf } from '../../src/rules/findings.ts';
import { hashOf } from '../../src/scene/block-source.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { run } from './support.ts';

/** `hashOf` the words that each example gave on an H200, built with nvcc 13.0 and -fmad=false. */
const MEASURED = [
  '8be5ca9409893e534fc0a74e',
  '48d2c719a1774fe6988ea493',
  '9f3acade44c00e40f7185f71',
  '5ce5c683dea37abba1ebfbb0',
  '5838e972291604231ab7a19f',
  '8ce788f259cdbab3eeb39470',
  '6434fec0491b1e89af381413',
  'f2aa98d6275ff33d1a56e144',
  '49e8aa411ac83fb0aebe93e8',
];

test.each(KERNEL_EXAMPLES.map((example, index) => [example.title, example, MEASURED[index]]))(
  '%s gives the bits of a real GPU',
  async (title, example, hash) => {
    const scene = exampleScene(example);
    const { words, warnings } = await run(scene);
    expect(await hashOf(new Uint8Array(words.buffer))).toBe(hash);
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
    expect((await run(scene)).values).toEqual((await run(exampleScene(example))).values);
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
    fc.constantFrom(...KERNEL_EXAMPLES.map(exampleScene)),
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
