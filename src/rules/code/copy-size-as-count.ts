import type { CodeProblem, CodeRule } from './code-rule.ts';
import { arrayRow, copyName } from './copy-sizes.ts';
import { multiply, quantityText, ratio } from './quantity.ts';

export const copySizeAsCount: CodeRule = {
  id: 'copy-size-as-count',
  title: 'A copy whose width or size counts texels',
  summary:
    '`cudaMemcpy2DToArray` and `cudaMemcpyToArray` take bytes. A count is accepted, and only a part of the data arrives.',
  evidence: 'measured',
  symptoms: { someZeros: 8, garbage: 3 },
  example: `cudaArray_t array;
cudaChannelFormatDesc desc = cudaCreateChannelDesc<float>();
cudaMallocArray(&array, &desc, w, h);
cudaMemcpy2DToArray(array, 0, 0, data, w * sizeof(float), w, h, kind);`,
  mend: ['w, h, kind', 'w * sizeof(float), h, kind'],
  check({ copies }) {
    // An array that is filled in tiles has copies that start within a row.
    const tiled = new Set(
      copies.filter(({ start }) => start?.[0]?.terms.length).map(({ array }) => array),
    );
    return copies.flatMap((copy): CodeProblem[] => {
      const { array, width, bytes, isWidthInTexels } = copy;
      const row = arrayRow(copy);
      const given = width ?? bytes;
      const count = width ? array?.size?.[0] : array?.size?.reduce(multiply);
      if (!row || !given || row.texelBytes === 1 || isWidthInTexels || tiled.has(array)) return [];
      if (given.isBytes || ratio(given, count) !== 1) return [];
      return [
        {
          severity: 'error',
          name: copyName(copy),
          at: copy.extentAt ?? copy.at,
          headline: `only 1/${row.texelBytes} of ${width ? 'each row' : 'the data'} is copied`,
          why: `The copy is given ${quantityText(given)}, which counts texels. It takes bytes, and each texel has ${row.texelBytes}.`,
          fix: { label: `multiply it by ${row.texelBytes}` },
        },
      ];
    });
  },
};
