import { POINTER_ALIGNMENT } from '../../scene/memory-layout.ts';
import { APPLY_OFFSET, alignPointer } from '../common-fixes.ts';
import { bindFails } from '../failures.ts';
import { bytesPerTexel, misalignment } from '../memory-facts.ts';
import type { Rule } from '../rule.ts';

export const misalignedPointer: Rule = {
  id: 'misaligned-pointer',
  title: "A pointer that isn't a multiple of 512",
  summary:
    "An object refuses such a pointer, and so does a reference's bind that is given no place to return an offset.",
  evidence: 'measured',
  symptoms: { cudaErrorInvalidValue: 6 },
  example: { size: [32], pattern: 'index', binding: { storage: 'linear', offset: 16 } },
  check(facts) {
    const { api, offset = 0, returnedOffset, storage } = facts;
    const lead = misalignment(facts);
    if (!lead || (api !== 'object' && returnedOffset !== 'null')) return;
    const canOffset =
      api === 'reference' && storage === 'linear' && lead % (bytesPerTexel(facts) ?? 1) === 0;
    return {
      severity: 'error',
      topic: 'offset',
      headline: "the pointer isn't aligned",
      why: `It is ${offset} bytes into its allocation, and a texture must start at a multiple of ${POINTER_ALIGNMENT}.${api === 'reference' ? ' The bind could make up for that with an offset, but is given null for it.' : ''}`,
      effect: bindFails(facts, 'cudaErrorInvalidValue'),
      fix: canOffset ? APPLY_OFFSET : alignPointer(facts),
    };
  },
};
