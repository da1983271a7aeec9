import type { CodeRule } from './code-rule.ts';

export const pointerUsedAsArray: CodeRule = {
  id: 'pointer-used-as-array',
  title: 'Device memory used as a cudaArray',
  summary:
    'Memory from `cudaMalloc` is no array, whatever it is cast to. A texture over it is linear or pitch2D.',
  evidence: 'docs',
  symptoms: { cudaErrorInvalidResourceHandle: 6, crash: 5 },
  example: `float* data;
cudaMalloc(&data, n * sizeof(float));
cudaBindTextureToArray(tex, (cudaArray*)data);`,
  mend: ['cudaBindTextureToArray(tex, (cudaArray*)data)', 'cudaBindTexture(0, tex, data)'],
  check: ({ pointersAsArrays }) =>
    pointersAsArrays.map(({ name, at, call }) => ({
      severity: 'error',
      name,
      at,
      headline: 'plain device memory is used as an array',
      why: `\`${call}\` needs a \`cudaArray\` here, and is given a pointer to linear memory.`,
      effect: { kind: 'undefined' },
      fix: { label: 'allocate with cudaMallocArray, or describe the memory as linear or pitch2D' },
    })),
};
