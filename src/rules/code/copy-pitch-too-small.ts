import { callFails } from '../failures.ts';
import type { CodeProblem, CodeRule } from './code-rule.ts';
import { arrayRow, copyName, exceeds } from './copy-sizes.ts';
import { constantOf, quantityText, scale } from './quantity.ts';

export const copyPitchTooSmall: CodeRule = {
  id: 'copy-pitch-too-small',
  title: 'A copy whose pitch is less than a row',
  summary: 'A pitch is in bytes. If it is less than the bytes of a row, the copy fails.',
  evidence: 'measured',
  symptoms: { cudaErrorInvalidPitchValue: 10, cudaErrorInvalidValue: 5 },
  example: `cudaArray_t array;
cudaChannelFormatDesc desc = cudaCreateChannelDesc<float>();
cudaMallocArray(&array, &desc, w, h);
cudaMemcpy2DToArray(array, 0, 0, data, w, w * sizeof(float), h, kind);`,
  mend: ['data, w,', 'data, w * sizeof(float),'],
  check: ({ copies }) =>
    copies.flatMap((copy): CodeProblem[] => {
      const { array, call, width, height, pitch, isWidthInTexels } = copy;
      const texelBytes = isWidthInTexels ? arrayRow(copy)?.texelBytes : 1;
      const row = width && texelBytes ? scale(width, texelBytes) : undefined;
      const isWidthWrong = isWidthInTexels && exceeds(width, array?.size?.[0]);
      if (!row || !pitch || isWidthWrong || constantOf(height) === 1 || !exceeds(row, pitch))
        return [];
      return [
        {
          severity: 'error',
          name: copyName(copy),
          at: copy.pitchAt ?? copy.at,
          headline: "the copy's pitch is less than a row",
          why: `The pitch is ${quantityText(pitch)}, and a row has ${quantityText(row)} bytes. A pitch counts bytes, not texels.`,
          effect: callFails(
            'copy',
            call,
            call.includes('2DToArray') ? 'cudaErrorInvalidPitchValue' : 'cudaErrorInvalidValue',
          ),
          fix: { label: 'give the pitch in bytes' },
        },
      ];
    }),
};
