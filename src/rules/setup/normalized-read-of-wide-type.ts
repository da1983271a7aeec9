import { canNormalize, formatName } from '../../sampler/formats.ts';
import { formatOf } from '../../scene/channel-desc.ts';
import { texelFormat } from '../derived-facts.ts';
import { bindFails, noSuchFetch } from '../failures.ts';
import type { Rule } from '../rule.ts';

export const normalizedReadOfWideType: Rule = {
  id: 'normalized-read-of-wide-type',
  title: 'Normalized read of floats or 32-bit integers',
  summary:
    'Only 8- and 16-bit integers have a normalized read. An object fails when it is created; a reference compiles and binds, but no fetch of it compiles.',
  evidence: 'measured',
  symptoms: { cudaErrorInvalidNormSetting: 10, noMatchingFetch: 9 },
  example: { channels: 4, pattern: 'letterF', sampler: { readMode: 'normalizedFloat' } },
  check(facts) {
    const isReference = facts.api === 'reference';
    const format = isReference && facts.declared ? formatOf(facts.declared) : texelFormat(facts);
    if (facts.readMode !== 'normalizedFloat' || !format || canNormalize(format.type)) return;
    return {
      severity: 'error',
      topic: 'readMode',
      headline: `${formatName(format)} has no normalized read`,
      why: `\`cudaReadModeNormalizedFloat\` scales 8- and 16-bit integers to 0..1 or -1..1, and exists for no other type. For coordinates from 0 to 1, the setting is \`${isReference ? 'normalized' : 'normalizedCoords'}\`.`,
      effect: isReference
        ? noSuchFetch(facts.fetches[0]?.fetch)
        : bindFails(facts, 'cudaErrorInvalidNormSetting'),
      fix: {
        label: 'set readMode to elementType',
        sampler: { readMode: 'elementType' },
        binding: { returns: null },
      },
    };
  },
};
