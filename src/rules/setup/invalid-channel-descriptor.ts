import { formatName } from '../../sampler/formats.ts';
import { type ChannelDesc, descName, formatOf } from '../../scene/channel-desc.ts';
import { noSuchFetch, storageFails } from '../failures.ts';
import type { Rule } from '../rule.ts';

export const invalidChannelDescriptor: Rule = {
  id: 'invalid-channel-descriptor',
  title: 'A texel format that no texture has',
  summary:
    'A texel has 1, 2 or 4 equal channels: integers of 8, 16 or 32 bits, or floats of 16 or 32. Three channels, `double`, 8-bit floats and a zeroed descriptor are refused.',
  evidence: 'measured',
  symptoms: { cudaErrorInvalidChannelDescriptor: 10, noMatchingFetch: 6 },
  example: {
    channels: 4,
    pattern: 'letterF',
    binding: { channelDesc: { bits: [32, 32, 32, 0], kind: 'float' } },
  },
  check(facts) {
    const { api, declared, channelDesc, fetches } = facts;
    const isDeclared = api === 'reference' && declared !== undefined && !formatOf(declared);
    const desc = isDeclared ? declared : channelDesc;
    if (!desc || formatOf(desc)) return;
    const [headline, rule, remedy] = faultOf(desc);
    const right = declared && formatOf(declared);
    return {
      severity: 'error',
      topic: isDeclared ? 'declared' : 'channelDesc',
      headline,
      why: `The format is \`${descName(desc)}\`. ${rule}`,
      effect: isDeclared
        ? noSuchFetch(fetches[0]?.fetch)
        : storageFails(facts, 'cudaErrorInvalidChannelDescriptor'),
      fix: {
        label: right ? `describe it as ${formatName(right)}` : remedy,
        binding: { channelDesc: null },
      },
    };
  },
};

function faultOf({ bits }: ChannelDesc): [headline: string, rule: string, remedy: string] {
  const used = bits.filter(Boolean);
  const describe = 'use cudaCreateChannelDesc<T>()';
  if (!used.length) {
    return ['the channel descriptor is empty', 'It was zeroed and never filled in.', describe];
  }
  if (used.length === 3) {
    return [
      'no texture has 3 channels',
      'A texel has 1, 2 or 4 channels.',
      'pad the texels to 4 channels',
    ];
  }
  if (used.includes(64)) {
    const remedy = 'store floats, or fetch int2 and use __hiloint2double';
    return ['no texture holds 64-bit values', 'A channel has at most 32 bits.', remedy];
  }
  const rule =
    'All channels have one size: 8, 16 or 32 bits for integers, and 16 or 32 for floats.';
  return ['no texture has these channel sizes', rule, describe];
}
