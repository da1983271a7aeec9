import { type ArgumentName, FETCH_ARGUMENTS } from '../../sampler/fetches.ts';
import { suitedFetchFix } from '../common-fixes.ts';
import { missesStorage, suitedFetch } from '../derived-facts.ts';
import type { Problem, Rule } from '../rule.ts';

export const fetchReadsAPart: Rule = {
  id: 'fetch-reads-a-part',
  title: 'A fetch that reaches only the first row, layer or level',
  summary:
    'A fetch with too few arguments works, with 0 for those that it lacks: `tex1D` reads row 0 of a 2D array, and `tex2D` layer 0 of a layered one.',
  evidence: 'measured',
  symptoms: { differsFromCpu: 1, mipLevels: 7 },
  example: { size: [8, 8, 4], pattern: 'index', binding: { storage: 'layered', fetch: 'tex2D' } },
  check(facts) {
    const { storage, size, levels, fetches } = facts;
    if (!storage || !size) return;
    const suited = suitedFetch(facts);
    const parts = [
      ['y', 'row', suited.startsWith('tex1D') ? 1 : size[1]],
      ['layer', 'layer', storage === 'layered' ? size.at(-1) : 1],
      ['lod', 'level', storage === 'mipmapped' ? levels : 1],
    ] as const;
    return fetches.flatMap(({ fetch }, fetchIndex): Problem[] => {
      const given: readonly ArgumentName[] = FETCH_ARGUMENTS[fetch];
      const lacked = parts.find(
        ([argument, , count = 1]) => count > 1 && !given.includes(argument),
      );
      if (!lacked || missesStorage(facts, fetch)) return [];
      const [argument, part, count] = lacked;
      return [
        {
          severity: 'note',
          topic: 'fetch',
          fetchIndex,
          headline: `${fetch} reaches only the first ${part}`,
          why: `The storage has ${count} ${part}s, and \`${fetch}\` has no \`${argument}\` argument, so it fetches at ${argument} = 0.`,
          fix: suitedFetchFix(facts),
        },
      ];
    });
  },
};
