import { descName } from '../../scene/channel-desc.ts';
import { POINTER_ALIGNMENT } from '../../scene/memory-layout.ts';
import { callFails } from '../failures.ts';
import type { CodeCopy } from './code-facts.ts';
import type { CodeProblem, CodeRule } from './code-rule.ts';
import { arrayRow, copyName, exceeds } from './copy-sizes.ts';
import { add, constant, constantOf, multiply, quantityText, ratio, scale } from './quantity.ts';

/** Two slips that make the copy too large for all but a few sizes. */
function likelyTooLarge(copy: CodeCopy): CodeProblem[] {
  const { width, height, array, at, isWidthInTexels } = copy;
  const row = arrayRow(copy);
  const [columns, rows] = array?.size ?? [];
  if (!row || !width) return [];
  const texels = isWidthInTexels ? width : scale(width, 1 / row.texelBytes);
  const isSwapped =
    ratio(texels, rows) === 1 && ratio(height, columns) === 1 && ratio(rows, columns) !== 1;
  const padded = width.terms[0]?.unknowns.find(({ operator }) => operator === 'pitch')
    ?.operands?.[0];
  const isPitch =
    ratio(padded, row.bytes) === 1 &&
    row.bytes.terms.some(({ factor }) => factor % POINTER_ALIGNMENT !== 0);
  if (!isSwapped && !isPitch) return [];
  return [
    {
      severity: 'warning',
      name: copyName(copy),
      at,
      headline: isSwapped
        ? "the copy's width and height are the array's height and width"
        : "the copy's width is a padded pitch",
      why: `The copy doesn't fit in the array, unless ${isSwapped ? 'that is square' : 'the rows happen to need no padding'}.`,
      effect: callFails('copy', copy.call, 'cudaErrorInvalidValue'),
      fix: {
        label: isSwapped
          ? 'give the width first, in both calls'
          : "give a row's own bytes as the width",
      },
    },
  ];
}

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
      const { array, call, bytes, isWidthInTexels } = copy;
      const [width, height, depth] = [copy.width, copy.height, copy.depth].map(
        (length, axis) => length && add(length, constant(constantOf(copy.start?.[axis]) ?? 0)),
      );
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
      if (!tooLarge?.[0] || !tooLarge[1]) return likelyTooLarge(copy);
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
          why: `The copy reaches ${quantityText(given)} ${unit}, and the array${texels} holds ${quantityText(held)}.`,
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
