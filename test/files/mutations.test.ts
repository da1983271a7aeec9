import fc from 'fast-check';
import { expect, test } from 'vitest';
import { texelCount } from '../../src/sampler/formats.ts';
import { casesIn } from './cases.ts';
import { summary, upload } from './support.ts';

const cases = [...casesIn('samples'), ...casesIn('writers')].filter(({ refuse }) => !refuse);
const anyCase = fc.nat(cases.length - 1).map((index) => cases[index]);
const settings = { seed: 3, numRuns: 1500, endOnFailure: true };

const place = fc.oneof(fc.nat(64), fc.nat(400), fc.nat(50_000));
const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 255, 127, 128, ...Buffer.from('09-, \n')));
const edit = fc.record({
  at: place,
  byte,
  kind: fc.constantFrom('set', 'set', 'set', 'insert', 'drop'),
});

function mutate(bytes, edits) {
  const list = [...bytes];
  for (const { at, byte, kind } of edits) {
    list.splice(at % list.length, kind === 'insert' ? 0 : 1, ...(kind === 'drop' ? [] : [byte]));
  }
  return Uint8Array.from(list);
}

/** A refusal with a cause is a decoder's own exception, which the reader only caught. */
function expectClearRefusal(error) {
  expect(error.name).toBe('InputError');
  expect(error.message).toMatch(/^.{10,400}$/);
  expect(error.cause).toBeUndefined();
}

test('a changed file gives whole texels or a clear refusal', async () => {
  const property = fc.asyncProperty(
    anyCase,
    fc.array(edit, { minLength: 1, maxLength: 4 }),
    async ({ files: [name], contents }, edits) => {
      await upload({ ...contents, [name]: mutate(contents[name], edits) }).then(({ block }) => {
        expect(block.data.length).toBe(texelCount(block.size) * block.channels);
      }, expectClearRefusal);
    },
  );
  await fc.assert(property, settings);
});

test('a binary file that is cut off never gives other texels', async () => {
  const isBinary = ({ about }) =>
    !/csv|tsv|savetxt|initializer|ascii|plain|-bs -1|P[23]/i.test(about);
  const property = fc.asyncProperty(
    anyCase.filter(isBinary),
    fc.nat(),
    async ({ files, contents, sha256 }, cut) => {
      const name = files.at(-1);
      // A few bytes alone could pass for a number.
      const length = 12 + (cut % (contents[name].length - 12));
      await upload({ ...contents, [name]: contents[name].subarray(0, length) }).then((result) => {
        expect(summary(result).sha256, `${name} at ${length}`).toBe(sha256);
      }, expectClearRefusal);
    },
  );
  await fc.assert(property, { ...settings, numRuns: settings.numRuns / 2 });
});
