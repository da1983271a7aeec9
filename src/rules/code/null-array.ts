import { bindFails } from '../failures.ts';
import type { CodeRule } from './code-rule.ts';
import { objectOfArray } from './example-programs.ts';

export const nullArray: CodeRule = {
  id: 'null-array',
  title: 'A texture over an array that was never allocated',
  summary: 'The array handle is still null when the texture is made.',
  evidence: 'measured',
  symptoms: { cudaErrorInvalidResourceHandle: 10 },
  example: `void run(cudaArray_t loaded) {
  cudaArray_t array = NULL;
${objectOfArray()}
  cudaDestroyTextureObject(tex);
}`,
  mend: ['array = NULL', 'array = loaded'],
  check: ({ textures }) =>
    textures
      .filter(({ hasNullArray }) => hasNullArray)
      .map(({ facts, at }) => ({
        severity: 'error',
        name: facts.name,
        at,
        headline: 'its array is null',
        why: 'No array has been stored in the handle that this call is given.',
        effect: bindFails({ ...facts, storage: 'array' }, 'cudaErrorInvalidResourceHandle'),
        fix: { label: 'allocate the array first' },
      })),
};
