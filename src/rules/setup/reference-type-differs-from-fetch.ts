import { referenceTypeFor } from '../../scene/resource-shape.ts';
import { suitedFetch } from '../derived-facts.ts';
import { noSuchFetch } from '../failures.ts';
import { referenceExample } from '../reference-example.ts';
import type { Problem, Rule } from '../rule.ts';

export const referenceTypeDiffersFromFetch: Rule = {
  id: 'reference-type-differs-from-fetch',
  title: "A fetch that doesn't suit the reference's type",
  summary:
    'Each fetch function takes one type of reference, so `tex2D` on a 3D reference is a compile error.',
  evidence: 'measured',
  symptoms: { noMatchingFetch: 8 },
  example: { ...referenceExample({ referenceType: '3D', fetch: 'tex2D' }), size: [8, 8, 8] },
  check(facts) {
    const { api, referenceType, fetches } = facts;
    if (api !== 'reference' || !referenceType) return;
    const suited = suitedFetch(facts);
    return fetches.flatMap(({ fetch }, fetchIndex): Problem[] => {
      const needed = referenceTypeFor(fetch);
      if (needed === referenceType) return [];
      const blamesFetch = !facts.storage || referenceTypeFor(suited) === referenceType;
      return [
        {
          severity: 'error',
          topic: blamesFetch ? 'fetch' : 'referenceType',
          fetchIndex,
          headline: `${fetch} can't fetch a ${referenceType} reference`,
          why: `\`${fetch}\` takes a reference of \`cudaTextureType${needed}\`, and this one is declared as \`cudaTextureType${referenceType}\`.`,
          effect: noSuchFetch(fetch),
          fix: blamesFetch
            ? { label: `use a ${referenceType} fetch`, binding: { fetch: null } }
            : { label: `declare it as cudaTextureType${needed}`, binding: { referenceType: null } },
        },
      ];
    });
  },
};
