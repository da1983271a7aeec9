import type { CodeRule } from './code-rule.ts';

export const tooManyReferences: CodeRule = {
  id: 'too-many-references',
  title: 'More references in one kernel than the GPU takes',
  summary: 'A kernel can fetch 256 references, or 128 before compute capability 3.0.',
  evidence: 'measured',
  symptoms: {},
  example: `#define X4(F, n) F(n##0) F(n##1) F(n##2) F(n##3)
#define X16(F, n) X4(F, n##0) X4(F, n##1) X4(F, n##2) X4(F, n##3)
#define X64(F, n) X16(F, n##0) X16(F, n##1) X16(F, n##2) X16(F, n##3)
#define ALL(F) X64(F, a) X64(F, b) X64(F, c) X64(F, d) F(oneMore)
#define DECLARE(t) texture<float, 1> t;
#define FETCH(t) *sum += tex1Dfetch(t, 0);
ALL(DECLARE)
__global__ void k(float* sum) { ALL(FETCH) }`,
  mend: [' F(oneMore)', ''],
  check: ({ kernels, arch = 90 }) => {
    const limit = arch < 30 ? 128 : 256;
    return kernels
      .filter(({ references }) => references > limit)
      .map(({ name, at, references }) => ({
        severity: 'error',
        name,
        at,
        headline: `it fetches ${references} references`,
        why: `A kernel can fetch at most ${limit} texture references on this GPU.`,
        reports: '`ptxas` refuses it.',
        fix: { label: 'use a layered texture, or texture objects' },
      }));
  },
};
