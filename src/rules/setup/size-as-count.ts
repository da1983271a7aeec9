import { leavesRange } from '../derived-facts.ts';
import { bytesPerTexel, windowOf } from '../memory-facts.ts';
import type { Rule } from '../rule.ts';

export const sizeAsCount: Rule = {
  id: 'size-as-count',
  title: 'A size in texels, not bytes',
  summary:
    'Linear memory is bound by its size in bytes. A count is accepted, and everything past that many bytes reads 0.',
  evidence: 'measured',
  symptoms: { someZeros: 10, zeros: 3, differsFromCpu: 2 },
  example: { size: [32], pattern: 'index', binding: { storage: 'linear', sizeInBytes: 32 } },
  check(facts) {
    const { storage, sizeInBytes, dataBytes, offset = 0 } = facts;
    const bytes = bytesPerTexel(facts);
    if (storage !== 'linear' || !sizeInBytes || !dataBytes || !bytes) return;
    const held = Math.floor((dataBytes - offset) / bytes);
    const covered = windowOf({ ...facts, offset, returnedOffset: 'applied' })?.width ?? held;
    if (covered >= held) return;
    const isCount = sizeInBytes === held;
    return {
      severity: isCount ? 'error' : leavesRange(facts) ? 'warning' : 'note',
      topic: 'sizeInBytes',
      headline: `texels from ${covered} on read 0`,
      why: `The size is given as ${sizeInBytes}, and it counts bytes: that covers ${covered} of the ${held} texels, at ${bytes} bytes each.`,

      fix: { label: `bind all ${dataBytes - offset} bytes`, binding: { sizeInBytes: null } },
      probe: [covered + 0.5],
    };
  },
};
