import type { CodeProblem, CodeRule } from './code-rule.ts';
import { axesOf, countsTexels } from './coordinates.ts';
import { fetchingProgram } from './example-programs.ts';
import { constantOf, ratio, soleUnknown } from './quantity.ts';

export const texelCoordinatesWhenNormalized: CodeRule = {
  id: 'texel-coordinates-when-normalized',
  title: 'Coordinates in texels on a normalized texture',
  summary:
    'With normalized coordinates the texture spans 0 to 1, so whole indices read its edge, or one spot again and again.',
  evidence: 'measured',
  symptoms: { edges: 5, garbage: 3 },
  example: fetchingProgram({
    fetch: 'tex1D<float>(tex, x + 0.5f)',
    settings: ['modes.normalizedCoords = 1;'],
  }),
  mend: ['x + 0.5f', '(x + 0.5f) / width'],
  check: ({ textures }) =>
    textures
      .filter(({ facts }) => facts.normalizedCoords)
      .flatMap((texture) =>
        axesOf(texture).flatMap(({ at, coordinate, length }): CodeProblem[] => {
          const {
            operator,
            operands: [index, divisor] = [],
            isWhole: isInteger,
          } = soleUnknown(coordinate) ?? {};
          const isTruncated =
            operator === '/' &&
            isInteger &&
            countsTexels(index) &&
            (ratio(divisor, length) ?? (constantOf(divisor) ? 0 : 1)) === 1;
          if (!isTruncated && !countsTexels(coordinate)) return [];
          return [
            {
              severity: 'warning',
              name: texture.facts.name,
              at,
              headline: isTruncated
                ? 'an integer division makes its coordinate 0'
                : 'its coordinates are normalized, and this one counts texels',
              why: `The texture spans 0 to 1, and this coordinate is ${isTruncated ? 'an index divided by a length in integers' : 'a thread index that grows by whole texels'}.`,
              fix: {
                label: isTruncated
                  ? 'divide as floats: (i + 0.5f) / n'
                  : 'divide by the length, or turn normalized coordinates off',
              },
            },
          ];
        }),
      ),
};
