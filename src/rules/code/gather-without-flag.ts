import type { CodeProblem, CodeRule } from './code-rule.ts';
import { fetchingProgram } from './example-programs.ts';

export const gatherWithoutFlag: CodeRule = {
  id: 'gather-without-flag',
  title: 'A gather from an array without the gather flag',
  summary: 'It works on an H100, but the documentation asks for `cudaArrayTextureGather`.',
  evidence: 'measured',
  symptoms: {},
  example: fetchingProgram({
    fetch: 'tex2Dgather<float4>(tex, x, 1).x',
    allocation: { parameters: 'int w, int h', size: 'w, h' },
  }),
  mend: ['w, h)', 'w, h, cudaArrayTextureGather)'],
  check: ({ textures }) =>
    textures.flatMap(({ facts, array }): CodeProblem[] => {
      if (array?.canGather !== false || !facts.fetches.some(({ fetch }) => fetch === 'tex2Dgather'))
        return [];
      return [
        {
          severity: 'note',
          name: facts.name,
          at: array.at,
          headline: 'its array lacks the gather flag',
          why: '`tex2Dgather` works on a plain array on an H100, but the documentation asks for the flag.',
          fix: { label: 'allocate it with cudaArrayTextureGather' },
        },
      ];
    }),
};
