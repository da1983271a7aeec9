import type { CodeProblem, CodeRule } from './code-rule.ts';
import { axesOf, scaledIndex } from './coordinates.ts';
import { fetchingProgram } from './example-programs.ts';
import { add, constant, constantPart, ratio } from './quantity.ts';

export const dividedByLastIndex: CodeRule = {
  id: 'divided-by-last-index',
  title: 'i / (N - 1) as a normalized coordinate',
  summary:
    "0 and 1 are the texture's edges, not the centres of its first and last texels, so the samples drift by up to half a texel.",
  evidence: 'measured',
  symptoms: { halfTexel: 6, shifted: 6, differsFromCpu: 5 },
  example: fetchingProgram({
    fetch: 'tex1D<float>(tex, x / (n - 1.0f))',
    settings: ['modes.normalizedCoords = 1;'],
  }),
  mend: ['x / (n - 1.0f)', '(x + 0.5f) / n'],
  check: ({ textures }) =>
    textures
      .filter(({ facts }) => facts.normalizedCoords)
      .flatMap((texture) =>
        axesOf(texture)
          .filter(({ coordinate, length }) => {
            const { divisor, isShifted } = scaledIndex(coordinate) ?? {};
            if (!divisor || isShifted) return false;
            return constantPart(divisor) === -1 || ratio(add(divisor, constant(1)), length) === 1;
          })
          .map(
            ({ at }): CodeProblem => ({
              severity: 'note',
              name: texture.facts.name,
              at,
              headline: 'i / (N - 1) misses the texel centres',
              why: "It runs from the texture's left edge to its right edge, half a texel outside the first and last centres.",
              fix: { label: 'use (i + 0.5f) / N' },
            }),
          ),
      ),
};
