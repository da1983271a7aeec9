import type { FetchName } from '../../sampler/fetches.ts';
import { referenceTypeFor } from '../../scene/resource-shape.ts';
import { suitedFetchFix } from '../common-fixes.ts';
import { missesStorage, storageName, suitedFetch } from '../derived-facts.ts';
import type { Problem, Rule } from '../rule.ts';

export const fetchMissesStorage: Rule = {
  id: 'fetch-misses-storage',
  title: "A fetch function that doesn't suit the storage",
  summary:
    'Linear memory needs `tex1Dfetch`, which reads no plain array or pitch2D; a 3D array needs `tex3D`, which reads nothing else. A wrong pair gives 0, and no error.',
  evidence: 'measured',
  symptoms: { zeros: 8 },
  example: { size: [16], binding: { storage: 'linear', fetch: 'tex1D' } },
  check(facts) {
    const suited = suitedFetch(facts);
    const compiles = (fetch: FetchName): boolean =>
      !facts.referenceType || facts.referenceType === referenceTypeFor(fetch);
    return facts.fetches.flatMap(({ fetch }, fetchIndex): Problem[] =>
      compiles(fetch) && missesStorage(facts, fetch)
        ? [
            {
              severity: 'error',
              topic: 'fetch',
              fetchIndex,
              headline: `${fetch} on ${storageName(facts)} reads 0`,
              why: `\`${fetch}\` can't read ${storageName(facts)}, and returns 0 everywhere. The fetch for this storage is \`${suited}\`.`,
              effect: { kind: 'zeros' },
              fix: suitedFetchFix(facts),
            },
          ]
        : [],
    );
  },
};
