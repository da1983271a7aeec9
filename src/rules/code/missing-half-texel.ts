import { isUnnormalized } from '../derived-facts.ts';
import type { CodeProblem, CodeRule } from './code-rule.ts';
import { axesOf, countsTexels, scaledIndex } from './coordinates.ts';
import { fetchingProgram } from './example-programs.ts';
import { isWhole, ratio } from './quantity.ts';

export const missingHalfTexel: CodeRule = {
  id: 'missing-half-texel',
  title: 'Bare thread indices under linear filtering',
  summary:
    'A whole coordinate lies on the edge between two texels, so each fetch is a mean. That may be meant, as a blur.',
  evidence: 'measured',
  symptoms: { halfTexel: 8, shifted: 7 },
  example: fetchingProgram({
    fetch: 'tex1D<float>(tex, x)',
    settings: ['modes.filterMode = cudaFilterModeLinear;'],
  }),
  mend: ['(tex, x)', '(tex, x + 0.5f)'],
  check: ({ textures }) =>
    textures
      .filter(({ facts }) => facts.filterMode === 'linear')
      .flatMap((texture) =>
        axesOf(texture)
          .filter(({ coordinate, length }) => {
            if (isUnnormalized(texture.facts))
              return countsTexels(coordinate) && isWhole(coordinate);
            const scaled = texture.facts.normalizedCoords ? scaledIndex(coordinate) : undefined;
            return scaled && !scaled.isShifted && ratio(scaled.divisor, length) === 1;
          })
          .map(
            ({ at }): CodeProblem => ({
              severity: 'note',
              name: texture.facts.name,
              at,
              headline: 'each fetch lands between texels',
              why: 'The centre of texel i is at i + 0.5. At i itself, linear filtering gives the mean of texels i - 1 and i.',
              fix: { label: 'add 0.5f to each index, unless the blur is meant' },
            }),
          ),
      ),
};
