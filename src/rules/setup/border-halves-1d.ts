import type { Rule } from '../rule.ts';

export const borderHalves1D: Rule = {
  id: 'border-halves-1d',
  title: 'Border on axis 1 of a filtered 1D texture object',
  summary:
    '`tex1D` is a 2D fetch at y = 0, so half of each filtered value is border colour. A 1D reference ignores that axis, so porting one changes its results.',
  evidence: 'measured',
  symptoms: { halved: 10, differsFromCpu: 3 },
  example: {
    size: [10],
    sampler: { filterMode: 'linear', addressMode: ['clamp', 'border', null] },
  },
  check({ api, filterMode, addressMode, borderColor, storage, size, fetches }) {
    if (api !== 'object' || filterMode !== 'linear' || addressMode?.[1] !== 'border') return;
    if (storage === 'linear' || storage === 'layered' || size?.length === 3) return;
    const fetchIndex = fetches.findIndex(({ fetch }) => fetch === 'tex1D' || fetch === 'tex1DLod');
    if (fetchIndex < 0) return;
    return {
      severity: 'error',
      topic: 'addressMode[1]',
      fetchIndex,
      headline: borderColor?.some(Boolean)
        ? 'half of every value is border colour'
        : 'every value comes back halved',
      why: 'A 1D texture is one row of a 2D one. With `addressMode[1] = border`, linear filtering blends that row with the border, half and half.',
      fix: { label: 'set addressMode[1] to clamp', addressMode: { 1: 'clamp' } },
    };
  },
};
