import type { CodeRule } from './code-rule.ts';

export const referenceNotAValue: CodeRule = {
  id: 'reference-not-a-value',
  title: 'An array of references, or one as a kernel argument',
  summary:
    "Each fetch must name one reference at compile time, so references can't be put in an array or passed to a kernel.",
  evidence: 'measured',
  symptoms: { noMatchingFetch: 3 },
  example: `texture<float, 1> bank[4];`,
  mend: ['texture<float, 1> bank', 'cudaTextureObject_t bank'],
  check: ({ misplacedReferences }) =>
    misplacedReferences.map(({ name, at, place }) => ({
      severity: 'error',
      name,
      at,
      headline:
        place === 'array'
          ? "references can't form an array"
          : "a reference can't be a kernel argument",
      why: "Each fetch must name one file-scope reference at compile time, so this doesn't compile.",
      reports: 'nvcc refuses it.',
      fix: {
        label:
          place === 'array'
            ? 'use a layered texture, or an array of texture objects'
            : 'fetch the file-scope reference, or pass a texture object',
      },
    })),
};
