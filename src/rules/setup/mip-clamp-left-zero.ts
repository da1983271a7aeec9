import type { Rule } from '../rule.ts';

export const mipClampLeftZero: Rule = {
  id: 'mip-clamp-left-zero',
  title: '`maxMipmapLevelClamp` left at 0',
  summary: 'A zeroed descriptor limits the level to 0, so every `lod` reads the full-size texture.',
  evidence: 'measured',
  symptoms: { mipLevels: 10, modeIgnored: 3 },
  example: {
    size: [16, 16],
    pattern: 'letterF',
    sampler: { normalizedCoords: true },
    binding: { storage: 'mipmapped', maxMipmapLevelClamp: 0 },
  },
  check({ storage, levels, maxMipmapLevelClamp, fetches }) {
    const fetchIndex = fetches.findIndex(({ fetch }) => fetch.endsWith('Lod'));
    const isZero = maxMipmapLevelClamp === null || maxMipmapLevelClamp === 0;
    if (storage !== 'mipmapped' || !isZero || levels === 1 || fetchIndex < 0) return;
    return {
      severity: levels || maxMipmapLevelClamp === null ? 'error' : 'note',
      topic: 'maxMipmapLevelClamp',
      fetchIndex,
      headline: 'every lod reads level 0',
      why: `\`maxMipmapLevelClamp\` is 0, as a zeroed descriptor leaves it, so ${levels ? `levels 1 to ${levels - 1}` : 'the smaller levels'} are never read.`,
      fix: {
        label: `set maxMipmapLevelClamp to ${levels ? levels - 1 : 'the last level'}`,
        binding: { maxMipmapLevelClamp: null },
      },
      lod: Math.min(2, (levels ?? 2) - 1),
    };
  },
};
