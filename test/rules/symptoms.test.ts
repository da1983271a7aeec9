import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULES } from '../../src/rules/all-rules.ts';
import { exampleScene } from '../../src/rules/show-finding.ts';
import { searchSymptoms } from '../../src/rules/symptoms/search.ts';
import { SURPRISES } from '../../src/rules/symptoms/surprises.ts';
import { CUDA_ERRORS } from '../../src/sampler/cuda-error.ts';
import { fetched, outcome, raised } from './support.ts';

const found = (query) => searchSymptoms(query).map(({ id }) => id);

test.each([
  ['invalid texture reference', 'wrong-architecture'],
  [
    'main.cu(41) : cudaSafeCall() Runtime API error 18: invalid texture reference.',
    'wrong-architecture',
  ],
  [
    'CUDA error at a.cu:9 code=18(cudaErrorInvalidTexture) "cudaGetTextureReference(&r, "t")"',
    'reference-looked-up-by-name',
  ],
  [
    'kernel.cu(7): error: texture is not a template\n  texture<float, 2> t;\n  ^\n1 error detected',
    'reference-removed',
  ],
  ['error: identifier "cudaBindTextureToArray" is undefined', 'reference-removed'],
  ['tex.h:3:1: error: ‘texture’ does not name a type', 'reference-in-host-file'],
  [
    'error: no instance of overloaded function "tex2D" matches the argument list',
    'normalized-read-of-wide-type',
  ],
  [
    'warning #20044-D: extern declaration of the entity t is treated as a static definition',
    'extern-reference',
  ],
  ['invalid argument', 'pitch-not-aligned'],
  ['cudaMallocArray: invalid argument', 'size-limit'],
  ['CUDA_ERROR_ILLEGAL_ADDRESS', 'host-pointer'],
  ['error 700', 'host-pointer'],
  ['26', 'linear-filter-on-integers'],
  ['cudaErrorInvalidTextureBinding', 'never-bound'],
  ['no kernel image is available for execution on the device', 'wrong-architecture'],
  ['all zeros', 'never-bound'],
  ['tex2D always returns 0', 'never-bound'],
  ['My output image is BLACK!', 'never-bound'],
  ['the last three quarters are zero', 'size-as-count'],
  ['shifted by half a pixel', 'texel-centres'],
  ['differs from my CPU code', 'coarse-weights'],
  ['I get half the value', 'border-halves-1d'],
  ['values like 7e-45', 'wrong-return-type'],
  ['the picture is skewed', 'wrong-pitch'],
  ["wrap doesn't work", 'wrap-needs-normalized-coords'],
  ['no interpolation', 'modes-set-after-create'],
  ['lod has no effect', 'mip-clamp-left-zero'],
  ['host pointer', 'host-pointer'],
  ['cudaMemcpy2DToArray: invalid argument', 'copy-larger-than-array'],
  ['invalid pitch argument', 'copy-pitch-too-small'],
  ['Segmentation fault (core dumped)', 'resource-type-left-zero'],
])('%j is most likely %s', (query, id) => {
  expect(found(query)[0]).toBe(id);
});

test('an invalid texture reference points at the architecture, then at a second file', () => {
  expect(found('invalid texture reference').slice(0, 2)).toEqual([
    'wrong-architecture',
    'reference-per-file',
  ]);
});

test('the text that a rule makes CUDA print finds that rule, as does the name of its error', () => {
  const failures = RULES.map((rule) => [rule.id, outcome(exampleScene(rule))]).filter(
    ([, { kind }]) => kind === 'fails',
  );
  expect(failures.length).toBeGreaterThan(10);
  for (const [id, { text, error }] of failures) {
    expect(found(text)).toContain(id);
    if (error) expect(found(error)).toEqual(expect.arrayContaining([id]));
    if (error) expect(found(`code=${CUDA_ERRORS[error].code}`)).toContain(id);
  }
});

test('an error at the end of a long log is found, and line numbers are not taken for codes', () => {
  const log = 'a.cu:18: note: step 700 of 26\n'.repeat(50_000);
  expect(found(log)).toEqual([]);
  expect(found(`${log}invalid channel descriptor`)[0]).toBe('invalid-channel-descriptor');
});

test('any text gives a list without repeats', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'binary' }),
      (text) => new Set(found(text)).size === found(text).length,
    ),
    { seed: 1 },
  );
  expect(found('')).toEqual([]);
});

test('a surprise opens a scene that shows it, with no warning', () => {
  const [centres, , border] = SURPRISES.map(exampleScene);
  expect(SURPRISES.map(exampleScene).flatMap(raised)).toEqual([]);
  const corners = [
    [0.5, 0.5],
    [1.5, 0.5],
    [0.5, 1.5],
    [1.5, 1.5],
  ].map((at) => fetched(centres, ...at)[0]);
  expect(fetched(centres, 1, 1)).toEqual([corners.reduce((sum, value) => sum + value) / 4]);
  expect(fetched(border, 0, 4.5)[0]).toBeCloseTo(fetched(border, 0.5, 4.5)[0] / 2);
});
