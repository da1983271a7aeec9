import { compileFails } from '../failures.ts';
import type { CodeRule } from './code-rule.ts';

export const referencePointerIsConst: CodeRule = {
  id: 'reference-pointer-is-const',
  title: 'cudaGetTextureReference gives a const pointer',
  summary:
    'The pointer must be declared `const textureReference*`, and no mode can be set through it.',
  evidence: 'measured',
  symptoms: {},
  example: `texture<float, 1> tex;
void find() {
  textureReference* pointer;
  cudaGetTextureReference(&pointer, &tex);
}`,
  mend: ['  textureReference*', '  const textureReference*'],
  check: ({ constSlips }) =>
    constSlips.map(({ name, at, slip }) => ({
      severity: 'error',
      name,
      at,
      headline: 'cudaGetTextureReference gives a const pointer',
      why:
        slip === 'written'
          ? "A mode is set through a `const textureReference*`, which can't be written to."
          : "It fills in a `const textureReference*`, and this pointer isn't const. Nor could a mode be set through a const one.",
      effect: compileFails(
        slip === 'written'
          ? 'expression must be a modifiable lvalue'
          : 'argument of type "textureReference **" is incompatible with parameter of type "const textureReference **"',
      ),
      fix: { label: 'pass the texture itself by C++ reference, or use a texture object' },
    })),
};
