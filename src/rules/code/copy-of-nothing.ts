import type { CodeProblem, CodeRule } from './code-rule.ts';
import { copyName } from './copy-sizes.ts';
import { constantOf } from './quantity.ts';

export const copyOfNothing: CodeRule = {
  id: 'copy-of-nothing',
  title: 'A copy with a height or depth of 0',
  summary:
    'An array has 0 for the axes that it lacks, but a copy needs 1 there. With 0 it is accepted, and copies nothing.',
  evidence: 'measured',
  symptoms: { zeros: 6 },
  example: `cudaArray_t array;
cudaChannelFormatDesc desc = cudaCreateChannelDesc<float>();
cudaMallocArray(&array, &desc, w, 0);
cudaMemcpy2DToArray(array, 0, 0, data, w * sizeof(float), w * sizeof(float), 0, kind);`,
  mend: ['0, kind', '1, kind'],
  check: ({ copies }) =>
    copies.flatMap((copy): CodeProblem[] => {
      const axis = (['height', 'depth'] as const).find((name) => constantOf(copy[name]) === 0);
      if (!axis || constantOf(copy.width) === 0) return [];
      return [
        {
          severity: 'error',
          name: copyName(copy),
          at: copy.extentAt ?? copy.at,
          headline: 'nothing is copied',
          why: `\`${copy.call}\` is given a ${axis} of 0, and does nothing. An axis that the array lacks has a length of 1 in a copy.`,
          fix: { label: `give a ${axis} of at least 1` },
        },
      ];
    }),
};
