import { callFails } from '../failures.ts';
import { referenceExample } from '../reference-example.ts';
import type { Rule } from '../rule.ts';

export const referenceLookedUpByName: Rule = {
  id: 'reference-looked-up-by-name',
  title: 'A reference looked up by a name string',
  summary:
    '`cudaGetTextureReference` no longer takes a name. By address it works, and gives a `const` pointer.',
  evidence: 'measured',
  symptoms: { cudaErrorInvalidTexture: 7 },
  example: referenceExample({ api: 'lowLevel', lookup: 'name' }),
  check({ api, lookup, cuda = Infinity }) {
    // Name strings were accepted until CUDA 5.0.
    if (api !== 'reference' || lookup !== 'name' || cuda < 5) return;
    return {
      severity: 'error',
      topic: 'lookup',
      headline: "a name string doesn't find the reference",
      why: "`cudaGetTextureReference` takes the reference's address, and it is given its name in quotes.",
      effect: callFails('bind', 'cudaGetTextureReference', 'cudaErrorInvalidTexture'),
      fix: { label: 'look it up by address', binding: { lookup: 'address' } },
    };
  },
};
