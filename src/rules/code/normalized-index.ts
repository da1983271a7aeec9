import type { CodeProblem, CodeRule } from './code-rule.ts';
import { isWhole } from './quantity.ts';

export const normalizedIndex: CodeRule = {
  id: 'normalized-index',
  title: 'Normalized coordinates on linear memory',
  summary:
    '`tex1Dfetch` takes an integer index whatever the modes say, so a coordinate from 0 to 1 is cut to 0.',
  evidence: 'docs',
  symptoms: { modeIgnored: 5 },
  example: `texture<float, 1> table(1);
__global__ void k(float* out, int n) {
  out[threadIdx.x] = tex1Dfetch(table, (threadIdx.x + 0.5f) / n);
}
void attach(float* data) { cudaBindTexture(0, table, data); }`,
  mend: ['(threadIdx.x + 0.5f) / n', 'threadIdx.x'],
  check: ({ textures }) =>
    textures
      .filter(({ facts }) => facts.storage === 'linear' && facts.normalizedCoords)
      .flatMap(({ facts, fetches }) =>
        fetches
          .filter(
            ({ coordinates: [index] }, place) =>
              facts.fetches[place].fetch === 'tex1Dfetch' && index?.isFloat && !isWhole(index),
          )
          .map(
            ({ at }): CodeProblem => ({
              severity: 'warning',
              name: facts.name,
              at,
              headline: 'linear memory has no normalized coordinates',
              why: '`tex1Dfetch` takes an integer index, so this fraction is cut off.',
              fix: { label: 'give an index, or use an array and tex1D' },
            }),
          ),
      ),
};
