import { descName } from '../../scene/channel-desc.ts';
import { callFails } from '../failures.ts';
import type { CodeProblem, CodeRule } from './code-rule.ts';
import { arrayRow, copyName, exceeds } from './copy-sizes.ts';
import { multiply, quantityText, ratio } from './quantity.ts';

export const copyLargerThanArray: CodeRule = {
  id: 'copy-larger-than-array',
  title: 'A copy that is larger than its array',
  summary:
    'The copy fails. `cudaMemcpy2DToArray` takes its width in bytes, but `cudaMemcpy3D` takes its extent in texels when one side is an array.',
  evidence: 'measured',
  symptoms: { cudaErrorInvalidValue: 8 },
  example: `cudaArray_t array;
cudaChannelFormatDesc desc = cudaCreateChannelDesc<float>();
cudaMallocArray(&array, &desc, w, h);
cudaMemcpy2DToArray(array, 0, 0, data, w * sizeof(float4), w * sizeof(float4), h, kind);`,
  mend: ['<float>', '<float4>'],
  check: ({ copies }) =>
    copies.flatMap((copy): CodeProblem[] => {
      const { array, call, width, height, depth, bytes, isWidthInTexels } = copy;
      const row = arrayRow(copy);
      const size = array?.size;
      if (!size) return [];
      const whole = row && size.slice(1).reduce(multiply, row.bytes);
      const tooLarge = (
        [
          [
            width,
            isWidthInTexels ? size[0] : row?.bytes,
            isWidthInTexels ? 'texels a row' : 'bytes a row',
          ],
          [height, size[1], 'rows'],
          [depth, size[2], 'slices'],
          [bytes, whole, 'bytes'],
        ] as const
      ).find(([given, held]) => exceeds(given, held));
      if (!tooLarge?.[0] || !tooLarge[1]) return [];
      const [given, held, unit] = tooLarge;
      const isInBytes = isWidthInTexels && ratio(given, row?.bytes) === 1;
      const texels = array.desc ? ` of \`${descName(array.desc)}\`` : '';
      return [
        {
          severity: 'error',
          name: copyName(copy),
          at: (isWidthInTexels && copy.extentAt) || copy.at,
          headline: isInBytes
            ? "the copy's extent is given in bytes"
            : 'the copy is larger than the array',
          why: `The copy has ${quantityText(given)} ${unit}, and the array${texels} holds ${quantityText(held)}.`,
          effect: callFails('copy', call, 'cudaErrorInvalidValue'),
          fix: {
            label: isInBytes
              ? 'give the width in texels'
              : "make the array's size and texel type those of the data",
          },
        },
      ];
    }),
};
