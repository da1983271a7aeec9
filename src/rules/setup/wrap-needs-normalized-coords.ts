import { ADDRESS_TOPICS, addressedAxes, isUnnormalized } from '../derived-facts.ts';
import type { Rule } from '../rule.ts';

export const wrapNeedsNormalizedCoords: Rule = {
  id: 'wrap-needs-normalized-coords',
  title: 'Wrap or mirror without normalized coordinates',
  summary:
    'With coordinates in texels, wrap and mirror act as clamp. The wrap that a zeroed descriptor leaves is no finding.',
  evidence: 'measured',
  symptoms: { edges: 10, modeIgnored: 10, differsFromCpu: 4 },
  example: { pattern: 'letterF', sampler: { addressMode: ['wrap', 'wrap', null] } },
  check(facts) {
    const { addressMode = [], storage, size } = facts;
    if (!isUnnormalized(facts) || storage === 'linear') return;
    if (storage === 'mipmapped' && facts.levels !== 1) return;
    const axes = [0, 1, 2]
      .slice(0, addressedAxes(facts))
      .filter((axis) => addressMode[axis] === 'wrap' || addressMode[axis] === 'mirror');
    if (!axes.length) return;
    const staysInside =
      facts.fetches.length > 0 && facts.fetches.every((site) => site.leavesRange === false);
    const [axis] = axes;
    const length = size?.[axis];
    const instance = length
      ? ` So ${'xyz'[axis]} = ${length + 1.5} reads texel ${length - 1}, like everything past the edge.`
      : '';
    return {
      severity: staysInside ? 'note' : 'warning',
      topic: ADDRESS_TOPICS[axis],
      headline: `${addressMode[axis]} acts as clamp`,
      why: `\`${ADDRESS_TOPICS[axis]} = ${addressMode[axis]}\` works only with normalized coordinates, and these are in texels.${instance}`,
      fix: { label: 'turn on normalizedCoords', sampler: { normalizedCoords: true } },
      otherFix: {
        label: 'set it to clamp, and keep the values',
        addressMode: Object.fromEntries(axes.map((each) => [each, 'clamp'])),
      },
      probe: [0, 1, 2].map((each) => (each === axis && length ? length + 1.5 : undefined)),
    };
  },
};
