import { canNormalize, formatName } from '../../sampler/formats.ts';
import { isInteger, readsElements, texelFormat } from '../derived-facts.ts';
import { bindFails, callFails, LAUNCH } from '../failures.ts';
import type { Fix, Rule } from '../rule.ts';

const POINT: Fix = { label: 'set filterMode to point', sampler: { filterMode: 'point' } };
const NORMALIZE: Fix = {
  label: 'set readMode to normalizedFloat',
  sampler: { readMode: 'normalizedFloat' },
  binding: { returns: null },
};

export const linearFilterOnIntegers: Rule = {
  id: 'linear-filter-on-integers',
  title: 'Linear filtering of an integer read',
  summary:
    'Only a fetch that returns floats can be filtered. An object fails when it is created; a reference binds, and then the launch fails.',
  evidence: 'measured',
  symptoms: { cudaErrorInvalidFilterSetting: 10, noFiltering: 4 },
  example: { type: 'uint8', pattern: 'letterF', sampler: { filterMode: 'linear' } },
  check(facts) {
    const format = texelFormat(facts);
    if (facts.filterMode !== 'linear' || !format || !isInteger(format)) return;
    const isNarrow = canNormalize(format.type);
    if (isNarrow && !readsElements(facts)) return;
    const error = 'cudaErrorInvalidFilterSetting';
    return {
      severity: 'error',
      topic: 'filterMode',
      headline: "integers can't be filtered",
      why: `Linear filtering needs a fetch that returns floats, and this one returns \`${formatName(format)}\`. ${
        isNarrow
          ? 'A normalized read turns 8- and 16-bit integers into floats.'
          : '32-bit integers have no normalized read: to blend them, store them as floats.'
      }`,
      effect:
        facts.api === 'reference' ? callFails('launch', LAUNCH, error) : bindFails(facts, error),
      ...(isNarrow ? { fix: NORMALIZE, otherFix: POINT } : { fix: POINT }),
    };
  },
};
