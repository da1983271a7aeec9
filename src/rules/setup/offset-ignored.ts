import { APPLY_OFFSET, alignPointer } from '../common-fixes.ts';
import { bytesPerTexel, memoryEffect, misalignment } from '../memory-facts.ts';
import { referenceExample } from '../reference-example.ts';
import type { Rule } from '../rule.ts';

export const offsetIgnored: Rule = {
  id: 'offset-ignored',
  title: 'The offset that a bind returns is ignored',
  summary:
    'A reference bound to a misaligned pointer starts at the aligned address below it. The kernel must add the returned offset to each index.',
  evidence: 'measured',
  symptoms: { shifted: 10, garbage: 3, differsFromCpu: 2 },
  example: {
    ...referenceExample({ storage: 'linear', offset: 16, returnedOffset: 'ignored' }),
    size: [32],
    pattern: 'index',
  },
  check(facts) {
    const { api, returnedOffset, storage } = facts;
    const [lead, bytes] = [misalignment(facts), bytesPerTexel(facts)];
    if (api !== 'reference' || !lead || !returnedOffset || returnedOffset === 'null') return;
    const isWhole = lead % (bytes ?? 1) === 0;
    const start = `The pointer is ${lead} bytes past an aligned address, and the texture starts at that address.`;
    if (returnedOffset === 'applied' && isWhole) {
      if (storage !== 'pitch2D') return;
      return {
        severity: 'note',
        topic: 'offset',
        headline: 'the left edge is not where the data starts',
        why: `${start} Adding the returned offset to x finds the right texels, but the address mode acts at the texture's edge and not the data's. The playground doesn't model that.`,
        effect: { kind: 'undefined' },
        evidence: 'unmeasured',
        fix: alignPointer(facts),
      };
    }
    const { effect, sequel } = memoryEffect(facts);
    const shift = bytes && isWhole ? `${lead / bytes} texels` : `${lead} bytes`;
    const cause = isWhole
      ? `The bind returns that offset, and the kernel never adds it: index 0 reads what lies ${shift} before the pointer.`
      : 'No whole number of texels makes up for that.';
    return {
      severity: 'error',
      topic: isWhole ? 'returnedOffset' : 'offset',
      headline: `reads start ${shift} too early`,
      why: `${start} ${cause}${sequel}`,
      effect: effect ?? (returnedOffset === 'applied' ? { kind: 'undefined' } : undefined),
      fix: isWhole && storage === 'linear' ? APPLY_OFFSET : alignPointer(facts),
      probe: [0.5, 0.5],
    };
  },
};
