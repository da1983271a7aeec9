import { leavesRange } from '../derived-facts.ts';
import { limitsOf } from '../gpu-limits.ts';
import type { Fix, Rule } from '../rule.ts';

export const modesOnLinearMemory: Rule = {
  id: 'modes-on-linear-memory',
  title: 'An address or filter mode on linear memory',
  summary: '`tex1Dfetch` ignores every mode: it reads one texel, and 0 out of range.',
  evidence: 'measured',
  symptoms: { modeIgnored: 8, edges: 8, noFiltering: 8, someZeros: 5 },
  example: {
    size: [16],
    sampler: { addressMode: ['clamp', null, null] },
    binding: { storage: 'linear' },
  },
  check(facts) {
    const { storage, filterMode, addressMode = [], borderColor, size } = facts;
    if (storage !== 'linear') return;
    const [mode] = addressMode;
    // A border of 0 is what linear memory does anyway.
    const isAddressed = mode && (mode !== 'border' || borderColor?.some(Boolean));
    const isFiltered = filterMode === 'linear';
    if (!isAddressed && !isFiltered) return;
    const ignored = [
      isAddressed && `addressMode[0] = ${mode}`,
      isFiltered && 'filterMode = linear',
    ].filter(Boolean);
    const length = size?.[0];
    const drop: Fix = {
      label: 'drop the modes, and keep the values',
      addressMode: { 0: null },
      sampler: { filterMode: 'point' },
    };
    const move: Fix = {
      label: 'store it in a 1D array',
      binding: { storage: 'array', fetch: null, referenceType: null },
      sampler: mode === 'wrap' || mode === 'mirror' ? { normalizedCoords: true } : undefined,
    };
    const fitsArray = (length ?? 1) <= limitsOf(facts.arch).array1D[0][0];
    return {
      severity: leavesRange(facts) ? 'warning' : 'note',
      topic: isAddressed ? 'addressMode[0]' : 'filterMode',
      headline: `linear memory ignores its ${isAddressed ? 'address' : 'filter'} mode`,
      why: `\`tex1Dfetch\` takes no notice of \`${ignored.join('` or `')}\`. It reads one texel, and an index out of range${length ? `, such as -1 or ${length},` : ''} reads 0.`,
      ...(fitsArray ? { fix: move, otherFix: drop } : { fix: drop }),
      probe: isAddressed && length ? [length + 0.5] : undefined,
    };
  },
};
