import { isUnnormalized } from '../derived-facts.ts';
import type { Rule } from '../rule.ts';

export const mipmapsNeedNormalizedCoords: Rule = {
  id: 'mipmaps-need-normalized-coords',
  title: 'Unnormalized coordinates on a mipmapped array',
  summary:
    'An array with several levels reads its coordinates as normalized, whatever the descriptor says. Wrap and mirror still act as clamp.',
  evidence: 'measured',
  symptoms: { mipLevels: 8, edges: 3, modeIgnored: 4 },
  example: {
    pattern: 'letterF',
    binding: { storage: 'mipmapped' },
    view: { camera: { x: 0.125, y: 0.125, zoom: 4 } },
  },
  check(facts) {
    if (facts.storage !== 'mipmapped' || facts.levels === 1 || !isUnnormalized(facts)) return;
    const width = facts.size?.[0];
    return {
      severity: facts.levels ? 'warning' : 'note',
      topic: 'normalizedCoords',
      headline: 'its coordinates are read as normalized',
      why: `\`normalizedCoords\` is off, but a mipmapped array scales coordinates anyway: the whole texture lies between 0 and 1${width ? `, not 0 and ${width}` : ''}.`,
      fix: { label: 'turn on normalizedCoords', sampler: { normalizedCoords: true } },
      probe: [0.5, 0.5, 0.5],
    };
  },
};
