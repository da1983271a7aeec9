import { countText } from '../../sampler/count-text.ts';
import { PITCH_ALIGNMENT } from '../../scene/memory-layout.ts';
import { rightPitch } from '../common-fixes.ts';
import { bindFails } from '../failures.ts';
import { MAX_PITCH } from '../gpu-limits.ts';
import type { Rule } from '../rule.ts';

export const pitchNotAligned: Rule = {
  id: 'pitch-not-aligned',
  title: "A pitch that isn't a multiple of 32, or is too large",
  summary:
    'Packed rows from `cudaMalloc` work only when their bytes happen to be a multiple of 32. `cudaMallocPitch` always gives a valid pitch.',
  evidence: 'measured',
  symptoms: { cudaErrorInvalidValue: 10 },
  example: { size: [10, 8], pattern: 'letterF', binding: { storage: 'pitch2D', rows: 'packed' } },
  check(facts) {
    const { storage, pitch } = facts;
    if (storage !== 'pitch2D' || pitch === undefined) return;
    // A reference of one row may have any pitch that holds the row.
    const isOneRow = facts.api === 'reference' && facts.size?.[1] === 1;
    const isAligned = isOneRow || pitch % PITCH_ALIGNMENT === 0;
    if (isAligned && pitch <= MAX_PITCH) return;
    return {
      severity: 'error',
      topic: 'pitch',
      headline: `a pitch of ${pitch} bytes is refused`,
      why: isAligned
        ? `A pitch is at most ${countText(MAX_PITCH)} bytes.`
        : `A pitch must be a multiple of ${PITCH_ALIGNMENT} bytes, and ${pitch} leaves ${pitch % PITCH_ALIGNMENT} over.`,
      effect: bindFails(facts, 'cudaErrorInvalidValue'),
      fix: rightPitch(facts),
    };
  },
};
