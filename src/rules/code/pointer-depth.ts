import { compileFails } from '../failures.ts';
import type { CodeRule } from './code-rule.ts';

export const pointerDepth: CodeRule = {
  id: 'pointer-depth',
  title: 'A descriptor, handle or reference at the wrong pointer depth',
  summary: "The argument has one `&` too many or too few, and the call doesn't compile.",
  evidence: 'docs',
  symptoms: {},
  example: `void make(cudaTextureObject_t* tex, cudaResourceDesc* res, cudaTextureDesc modes) {
  cudaCreateTextureObject(tex, &res, &modes, NULL);
}`,
  mend: ['&res', 'res'],
  check: ({ depthSlips }) =>
    depthSlips.map(({ name, at, call, given, wanted }) => ({
      severity: 'error',
      name,
      at,
      headline: `${given} is passed for ${wanted}`,
      why: `\`${call}\` takes a \`${wanted}\` here, and is given a \`${given}\`.`,
      effect: compileFails(
        `argument of type "${given}" is incompatible with parameter of type "${wanted}"`,
      ),
      fix: { label: given.length > wanted.length ? 'drop the &, or add a *' : 'pass its address' },
    })),
};
