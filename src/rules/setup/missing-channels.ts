import { counted } from '../../sampler/count-text.ts';
import { formatName } from '../../sampler/formats.ts';
import { descriptorsDiffer, texelFormat } from '../derived-facts.ts';
import type { Problem, Rule } from '../rule.ts';

export const missingChannels: Rule = {
  id: 'missing-channels',
  title: 'A fetch of channels that the texture lacks',
  summary:
    'Missing channels read 0, alpha too: a `float4` fetch of one channel gives `(v, 0, 0, 0)`.',
  evidence: 'measured',
  symptoms: { someZeros: 6 },
  example: { pattern: 'letterF', binding: { returns: { type: 'float32', channels: 4 } } },
  check(facts) {
    const format = texelFormat(facts);
    if (!format || descriptorsDiffer(facts)) return;
    const { channels } = format;
    const has = `The texture has ${counted(channels, 'channel')}`;
    return facts.fetches.flatMap(({ fetch, returns, component = 0 }, fetchIndex): Problem[] => {
      if (fetch === 'tex2Dgather') {
        if (component < channels) return [];
        return [
          {
            severity: 'warning',
            topic: 'component',
            fetchIndex,
            headline: `there is no channel ${component} to gather`,
            ...(facts.api === 'reference'
              ? {
                  why: `${has}. A reference then gathers some other channel, and which one hasn't been measured.`,
                  effect: { kind: 'undefined' },
                  evidence: 'unmeasured',
                }
              : { why: `${has}, and a channel that it lacks reads 0.`, effect: { kind: 'zeros' } }),
            fix: { label: 'gather component 0', binding: { component: 0 } },
          },
        ];
      }
      if (!returns || returns.channels <= channels) return [];
      const values = ['x', 'y', 'z', 'w']
        .slice(0, returns.channels)
        .map((name, i) => (i < channels ? name : 0));
      return [
        {
          severity: 'warning',
          topic: 'returns',
          fetchIndex,
          headline: 'the extra channels read 0',
          why: `${has}, so a \`${formatName(returns)}\` fetch gives \`(${values.join(', ')})\`.`,
          fix: {
            label: `fetch only ${channels === 1 ? 'that channel' : 'those channels'}`,
            binding: { returns: null },
          },
        },
      ];
    });
  },
};
