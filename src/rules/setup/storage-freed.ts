import { illegalRead } from '../failures.ts';
import type { Rule } from '../rule.ts';

export const storageFreed: Rule = {
  id: 'storage-freed',
  title: 'Storage freed before the launch',
  summary:
    'A texture neither copies its storage nor keeps it alive. Fetching from a freed array kills the kernel.',
  evidence: 'measured',
  symptoms: { cudaErrorIllegalAddress: 9, flaky: 6, garbage: 2 },
  example: { pattern: 'letterF', binding: { life: 'freed' } },
  check(facts) {
    if (facts.life !== 'freed') return;
    const cause =
      'A texture neither copies its storage nor keeps it alive, so the kernel reads freed memory.';
    return {
      severity: 'error',
      topic: 'life',
      headline: 'its storage is freed before the launch',
      ...illegalRead(facts, facts.storage === 'array', cause),
      fix: { label: 'free it after the kernel ends', binding: { life: 'kept' } },
    };
  },
};
