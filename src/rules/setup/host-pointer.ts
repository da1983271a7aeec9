import { illegalRead } from '../failures.ts';
import type { Rule } from '../rule.ts';

export const hostPointer: Rule = {
  id: 'host-pointer',
  title: 'A texture on host memory',
  summary:
    "Creating the object succeeds, since the pointer isn't checked. The first fetch kills the kernel.",
  evidence: 'measured',
  symptoms: { cudaErrorIllegalAddress: 10 },
  example: { size: [32], binding: { storage: 'linear', pointer: 'host' } },
  check(facts) {
    if (facts.pointer !== 'host') return;
    return {
      severity: 'error',
      topic: 'pointer',
      headline: 'its data is in host memory',
      ...illegalRead(
        facts,
        true,
        "The texture is given a host pointer, and the GPU can't read that memory.",
      ),
      fix: { label: 'copy the data to the device', binding: { pointer: 'device' } },
    };
  },
};
