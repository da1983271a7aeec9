import { storageFails } from '../failures.ts';
import type { CodeProblem, CodeRule } from './code-rule.ts';

export const emptyAxis: CodeRule = {
  id: 'empty-axis',
  title: 'Storage without rows or layers',
  summary:
    'A 3D array and pitch2D need a height, a layered array needs layers, and linear memory needs a size.',
  evidence: 'docs',
  symptoms: { cudaErrorInvalidValue: 3 },
  example: `cudaArray_t array;
cudaChannelFormatDesc desc = cudaCreateChannelDesc<float>();
cudaMalloc3DArray(&array, &desc, make_cudaExtent(w, h, 0), cudaArrayLayered);`,
  mend: ['h, 0', 'h, 1'],
  check: ({ textures }) =>
    textures.flatMap(({ facts, places, at }): CodeProblem[] => {
      const { name, size = [], storage, sizeInBytes } = facts;
      const axis = size.indexOf(0);
      if (axis < 1 && sizeInBytes !== 0) return [];
      const isLayers = storage === 'layered' && axis === size.length - 1;
      const lacked = storage === 'linear' ? 'size' : isLayers ? 'number of layers' : 'height';
      return [
        {
          severity: 'error',
          name,
          at: places.size ?? at,
          headline: `the ${lacked} is 0`,
          why: `The storage is given a ${lacked} of 0, and so holds no texel.`,
          effect:
            storage === 'linear' ? { kind: 'zeros' } : storageFails(facts, 'cudaErrorInvalidValue'),
          fix: { label: `set the ${lacked} before it is used` },
        },
      ];
    }),
};
