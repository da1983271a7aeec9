import { callFails } from '../failures.ts';
import type { CodeRule } from './code-rule.ts';

export const arrayUsedAsPointer: CodeRule = {
  id: 'array-used-as-pointer',
  title: 'A cudaArray used as a pointer',
  summary:
    'An array has a layout of its own, and no address. `cudaMemcpy` refuses it, and a kernel can reach it only through a texture or a surface.',
  evidence: 'measured',
  symptoms: { cudaErrorInvalidValue: 6, cudaErrorIllegalAddress: 5 },
  example: `cudaArray_t array;
cudaChannelFormatDesc desc = cudaCreateChannelDesc<float>();
cudaMallocArray(&array, &desc, w, h);
cudaMemcpy(array, data, w * h * sizeof(float), kind);`,
  mend: [
    'cudaMemcpy(array, data, w * h * sizeof(float),',
    'cudaMemcpy2DToArray(array, 0, 0, data, w * 4, w * 4, h,',
  ],
  check: ({ arraysAsPointers }) =>
    arraysAsPointers.map(({ name, at, use }) => {
      const isCall = use.startsWith('cu');
      return {
        severity: 'error',
        name,
        at,
        headline: 'an array is used as a pointer',
        why: `A \`cudaArray\` is a handle and has no linear address, so it can't serve ${isCall ? `\`${use}\`` : use}.`,
        evidence: use === 'cudaMemcpy' ? 'measured' : 'docs',
        effect:
          use === 'cudaMemcpy'
            ? callFails('copy', use, 'cudaErrorInvalidValue')
            : { kind: 'undefined' },
        fix: {
          label: /free/i.test(use)
            ? 'free it with cudaFreeArray'
            : 'copy with the calls for arrays, such as cudaMemcpy2DToArray, and read it through a texture',
        },
      };
    }),
};
